import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { MAX_COMPUTER_GAMES } from "../../src/games/lobby/game-limits.js";
import { startBattle } from "../support/battles.js";
import { openLeague } from "../support/leagues.js";
import { concede } from "../support/players.js";
import { hasControl, textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

/** Ann starts a game and concedes it. Returns the result's post. */
async function finishGame(server: TestServer, options = {}, guests = [server.bo]) {
  await server.ann.run("game new", options);
  for (const guest of guests) await guest.run("game join");
  for (const player of [server.ann, ...guests]) await player.run("force ready");
  await concede(server.ann);
  return server.lastPost();
}

const WHOLE = { scenario: true, seats: { orderBy: { index: "asc" }, include: { player: true } } };

async function bothGames({ db }: TestServer) {
  const games = await db.game.findMany({ orderBy: { createdAt: "asc" }, include: WHOLE });
  expect(games).toHaveLength(2);
  return games;
}

function seatsOf({ seats }) {
  return seats.map(({ player, computer, isInvited }) => `${player?.name ?? computer}${isInvited ? "?" : ""}`);
}

describe("Rematch", () => {
  it.each(RULESETS)("sets up the same battle of $name, with sides swapped and a seat kept", async ({ id, setUp }) => {
    const server = await startTestServer();
    const map = setUp.maps(undefined).at(-1).value;
    const measure = setUp.takes.includes("measure") ? { measure: "centimetres" } : {};
    const result = await finishGame(server, { system: id, map, pace: "brisk", ...measure });
    await server.ann.press(result, "Rematch");
    const [first, second] = await bothGames(server);
    expect(JSON.parse(second.scenario.json)).toEqual(JSON.parse(first.scenario.json));
    expect(JSON.parse(second.clock).pace).toBe("brisk");
    expect(seatsOf(second)).toEqual(["Bo?", "Ann"]);
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
    expect(textOf(server.lastPost())).toContain(`<@${server.ann.id}> (Blue) challenges <@${server.bo.id}>`);
  });

  it("makes one game of any number of presses, and seats both players if both press", async () => {
    const server = await startTestServer();
    const result = await finishGame(server, { points: 6 });
    await Promise.all([server.ann, server.bo, server.ann].map((player) => player.press(result, "Rematch")));
    const [first, second] = await bothGames(server);
    expect(seatsOf(second)).toEqual(["Bo", "Ann"]);
    expect(second.scenario.json).toBe(first.scenario.json);
  });

  it("seats the computer again, which chooses its force", async () => {
    const server = await startTestServer();
    await server.ann.press(await finishGame(server, { computer: "easy" }, []), "Rematch");
    expect(seatsOf((await bothGames(server))[1])).toEqual(["easy", "Ann"]);
    await server.ann.run("force ready");
    expect(server.lastPost().pinged).toEqual([server.ann.id]);
  });

  it("keeps team-mates together", async () => {
    const server = await startTestServer();
    const guests = [server.bo, server.watcher, server.organiser];
    await finishGame(server, { players: 4, teams: 2 }, guests);
    for (const guest of guests) if (!hasControl(server.lastPost(), "Rematch")) await concede(guest);
    await server.organiser.press(server.lastPost(), "Rematch");
    const [first, second] = await bothGames(server);
    const names = (game) => seatsOf(game).map((name) => name.replace("?", ""));
    const [red, blue, green, gold] = names(first);
    expect(names(second)).toEqual([blue, red, gold, green]);
  });

  it("plays a co-op mission again in the same seat", async () => {
    const server = await startTestServer();
    const { value } = (await server.ann.autocomplete("game new", "mission")).at(-1);
    await server.ann.press(await finishGame(server, { mission: value }, []), "Rematch");
    const [first, second] = await bothGames(server);
    expect(seatsOf(second)).toEqual(["Ann"]);
    expect(second.scenario.json).toBe(first.scenario.json);
  });

  it("turns a spectator away, and starts nothing in a channel that has another game", async () => {
    const server = await startTestServer();
    const result = await finishGame(server);
    expect((await server.watcher.press(result, "Rematch")).text).toContain("Only its players");
    await server.watcher.run("game new");
    expect((await server.ann.press(result, "Rematch")).text).toContain("already has a game");
    await bothGames(server);
  });

  it("can be asked for again if it was called off, but not once it has been played", async () => {
    const server = await startTestServer();
    const result = await finishGame(server);
    await server.ann.press(result, "Rematch");
    await server.bo.run("game cancel");
    for (const player of [server.bo, server.ann]) await player.press(result, "Rematch");
    for (const player of [server.bo, server.ann]) await player.run("force ready");
    await concede(server.bo);
    expect((await server.ann.press(result, "Rematch")).text).toContain("has been played");
    expect(await server.db.game.count()).toBe(3);
  });

  it("counts towards the limit on games with the computer", async () => {
    const server = await startTestServer();
    const result = await finishGame(server, { computer: "easy" }, []);
    for (let made = 0; made < MAX_COMPUTER_GAMES; made++)
      await server.ann.in(server.discord.addChannel(`table-${made}`)).run("game new", { computer: "easy" });
    expect((await server.ann.press(result, "Rematch")).text).toContain("games with the computer at once");
  });

  it("stays in the game's thread", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { thread: true, computer: "easy" });
    const thread = server.discord.channels(server.ann.person).find((channel) => channel.thread);
    const ann = server.ann.in(thread);
    await ann.run("force ready");
    await concede(ann);
    await server.ann.press(
      ann.sees().findLast((message) => !message.ephemeral),
      "Rematch",
    );
    expect((await bothGames(server))[1]).toMatchObject({ liveChannelId: thread.id, parentId: server.channel.id });
  });

  it("is not started in another channel, which the other player may not see", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const list = await server.ann.in(server.discord.addChannel("staff")).run("game list");
    await concede(server.bo);
    const panel = await server.ann.press(list, "v Bo");
    expect((await server.ann.press(panel, "Rematch")).text).toContain("in the same channel");
    expect(await server.db.game.count()).toBe(1);
  });

  it("leaves open the seat of a player who has erased their data, and does not bring them back", async () => {
    const server = await startTestServer();
    const result = await finishGame(server);
    await server.bo.press(await server.bo.run("me", { data: "erase" }), /^Erase/);
    await server.ann.press(result, "Rematch");
    expect(textOf(server.lastPost())).toContain("is looking for an opponent");
    expect(await server.db.player.findMany()).toMatchObject([{ name: "Ann" }]);
  });

  it("is not offered after a league's game", async () => {
    const server = await openLeague(2);
    const [p1, p2] = server.players;
    await p1.run("ladder challenge", { opponent: p2.person });
    await p2.run("ladder accept");
    const thread = server.discord.channels(p1.person).find((channel) => channel.thread);
    await concede(p1.in(thread));
    const result = p2.in(thread).sees().at(-1);
    expect([hasControl(result, "Replay"), hasControl(result, "Rematch")]).toEqual([true, false]);
  });
});
