import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { MAX_COMPUTER_GAMES } from "../../src/games/lobby/game-limits.js";
import { startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { openLeague } from "../support/leagues.js";
import { concede } from "../support/players.js";
import { hasControl, textOf } from "../support/reading.js";

/** Ann starts a game and concedes it. Returns the result's post. */
async function finishGame(club: Club, options = {}, guests = [club.bo]) {
  await club.ann.run("game new", options);
  for (const guest of guests) await guest.run("game join");
  for (const player of [club.ann, ...guests]) await player.run("force ready");
  await concede(club.ann);
  return club.lastPost();
}

const WHOLE = { scenario: true, seats: { orderBy: { index: "asc" }, include: { player: true } } };

async function bothGames({ db }: Club) {
  const games = await db.game.findMany({ orderBy: { createdAt: "asc" }, include: WHOLE });
  expect(games).toHaveLength(2);
  return games;
}

function seatsOf({ seats }) {
  return seats.map(({ player, computer, isInvited }) => `${player?.name ?? computer}${isInvited ? "?" : ""}`);
}

describe("Rematch", () => {
  it.each(RULESETS)("sets up the same battle of $name, with sides swapped and a seat kept", async ({ id, setUp }) => {
    const club = await openClub();
    const map = setUp.maps(undefined).at(-1).value;
    const measure = setUp.takes.includes("measure") ? { measure: "centimetres" } : {};
    const result = await finishGame(club, { system: id, map, pace: "brisk", ...measure });
    await club.ann.press(result, "Rematch");
    const [first, second] = await bothGames(club);
    expect(JSON.parse(second.scenario.json)).toEqual(JSON.parse(first.scenario.json));
    expect(JSON.parse(second.clock).pace).toBe("brisk");
    expect(seatsOf(second)).toEqual(["Bo?", "Ann"]);
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
    expect(textOf(club.lastPost())).toContain(`<@${club.ann.id}> (Blue) challenges <@${club.bo.id}>`);
  });

  it("makes one game of any number of presses, and seats both players if both press", async () => {
    const club = await openClub();
    const result = await finishGame(club, { points: 6 });
    await Promise.all([club.ann, club.bo, club.ann].map((player) => player.press(result, "Rematch")));
    const [first, second] = await bothGames(club);
    expect(seatsOf(second)).toEqual(["Bo", "Ann"]);
    expect(second.scenario.json).toBe(first.scenario.json);
  });

  it("seats the computer again, which chooses its force", async () => {
    const club = await openClub();
    await club.ann.press(await finishGame(club, { computer: "easy" }, []), "Rematch");
    expect(seatsOf((await bothGames(club))[1])).toEqual(["easy", "Ann"]);
    await club.ann.run("force ready");
    expect(club.lastPost().pinged).toEqual([club.ann.id]);
  });

  it("keeps team-mates together", async () => {
    const club = await openClub();
    const guests = [club.bo, club.watcher, club.organiser];
    await finishGame(club, { players: 4, teams: 2 }, guests);
    for (const guest of guests) if (!hasControl(club.lastPost(), "Rematch")) await concede(guest);
    await club.organiser.press(club.lastPost(), "Rematch");
    const [first, second] = await bothGames(club);
    const names = (game) => seatsOf(game).map((name) => name.replace("?", ""));
    const [red, blue, green, gold] = names(first);
    expect(names(second)).toEqual([blue, red, gold, green]);
  });

  it("plays a co-op mission again in the same seat", async () => {
    const club = await openClub();
    const { value } = (await club.ann.suggestions("game new", "mission")).at(-1);
    await club.ann.press(await finishGame(club, { mission: value }, []), "Rematch");
    const [first, second] = await bothGames(club);
    expect(seatsOf(second)).toEqual(["Ann"]);
    expect(second.scenario.json).toBe(first.scenario.json);
  });

  it("turns a spectator away, and starts nothing in a channel that has another game", async () => {
    const club = await openClub();
    const result = await finishGame(club);
    expect((await club.watcher.press(result, "Rematch")).text).toContain("Only its players");
    await club.watcher.run("game new");
    expect((await club.ann.press(result, "Rematch")).text).toContain("already has a game");
    await bothGames(club);
  });

  it("can be asked for again if it was called off, but not once it has been played", async () => {
    const club = await openClub();
    const result = await finishGame(club);
    await club.ann.press(result, "Rematch");
    await club.bo.run("game cancel");
    for (const player of [club.bo, club.ann]) await player.press(result, "Rematch");
    for (const player of [club.bo, club.ann]) await player.run("force ready");
    await concede(club.bo);
    expect((await club.ann.press(result, "Rematch")).text).toContain("has been played");
    expect(await club.db.game.count()).toBe(3);
  });

  it("counts towards the limit on games with the computer", async () => {
    const club = await openClub();
    const result = await finishGame(club, { computer: "easy" }, []);
    for (let made = 0; made < MAX_COMPUTER_GAMES; made++)
      await club.ann.in(club.discord.addChannel(`table-${made}`)).run("game new", { computer: "easy" });
    expect((await club.ann.press(result, "Rematch")).text).toContain("games with the computer at once");
  });

  it("stays in the game's thread", async () => {
    const club = await openClub();
    await club.ann.run("game new", { thread: true, computer: "easy" });
    const thread = club.discord.channels(club.ann.person).find((channel) => channel.thread);
    const ann = club.ann.in(thread);
    await ann.run("force ready");
    await concede(ann);
    await club.ann.press(
      ann.sees().findLast((message) => !message.ephemeral),
      "Rematch",
    );
    expect((await bothGames(club))[1]).toMatchObject({ liveChannelId: thread.id, parentId: club.channel.id });
  });

  it("is not started in another channel, which the other player may not see", async () => {
    const club = await openClub();
    await startBattle(club);
    const list = await club.ann.in(club.discord.addChannel("staff")).run("game list");
    await concede(club.bo);
    const panel = await club.ann.press(list, "v Bo");
    expect((await club.ann.press(panel, "Rematch")).text).toContain("in the same channel");
    expect(await club.db.game.count()).toBe(1);
  });

  it("leaves open the seat of a player who has erased their data, and does not bring them back", async () => {
    const club = await openClub();
    const result = await finishGame(club);
    await club.bo.press(await club.bo.run("me", { data: "erase" }), /^Erase/);
    await club.ann.press(result, "Rematch");
    expect(textOf(club.lastPost())).toContain("is looking for an opponent");
    expect(await club.db.player.findMany()).toMatchObject([{ name: "Ann" }]);
  });

  it("is not offered after a league's game", async () => {
    const club = await openLeague(2);
    const [p1, p2] = club.players;
    await p1.run("ladder challenge", { opponent: p2.person });
    await p2.run("ladder accept");
    const thread = club.discord.channels(p1.person).find((channel) => channel.thread);
    await concede(p1.in(thread));
    const result = p2.in(thread).sees().at(-1);
    expect([hasControl(result, "Replay"), hasControl(result, "Rematch")]).toEqual([true, false]);
  });
});
