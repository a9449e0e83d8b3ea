import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { parseMap } from "../../src/engine/board/map.js";
import { saveServerMap } from "../../src/games/saved/maps.js";
import { startTestServer, type TestServer, type TestUser } from "../support/test-server.js";

function newChannels({ discord }: TestServer, channels: number) {
  return range(1, channels).map((number) => discord.addChannel(`room-${number}`));
}

async function startGames(server: TestServer, member: TestUser, games: number, options = {}) {
  const channels = newChannels(server, games);
  for (const channel of channels) await member.in(channel).run("game new", options);
  return channels;
}

const liveGames = ({ db }: TestServer) => db.game.count({ where: { status: "live" } });

describe("a person's games", () => {
  it("stop at 50, whether started, joined or taken over, and invitations use up none", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    const [first] = await startGames(server, ann, 50, { opponent: bo.person });
    expect(await liveGames(server)).toBe(50);
    expect((await ann.run("game new")).text).toContain("Ann is in 50 games");
    await bo.run("game new");
    expect((await ann.run("game join")).text).toContain("Ann is in 50 games");
    await bo.run("game substitute", { player: ann.person });
    expect((await ann.press(server.lastPost(), /Take|Accept|Agree/)).text).toContain("Ann is in 50 games");

    await ann.in(first).run("game cancel");
    await ann.run("game join");
    expect(await server.db.seat.count({ where: { player: { name: "Ann" }, game: { status: "live" } } })).toBe(50);
  });

  it("stop at 10 with the computer, even when they are all asked for at once", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    await Promise.all(newChannels(server, 14).map((channel) => ann.in(channel).run("game new", { computer: "easy" })));
    expect(await liveGames(server)).toBe(10);

    const lobby = await ann.press(await ann.run("game new"), "Ready");
    expect((await ann.press(lobby, "Add easy computer")).text).toContain("10 games with the computer");
    await startGames(server, bo, 1, { computer: "easy" });
    expect(await liveGames(server)).toBe(12);
  });

  it("can't be left to the computer and somebody who was only invited, where they would count for nobody", async () => {
    const { ann, bo, db } = await startTestServer();
    await ann.run("game new", { opponent: bo.person });
    expect((await ann.run("game substitute", { computer: "hard" })).text).toContain("the computer playing alone");
    expect(await db.seat.count({ where: { computer: { not: null } } })).toBe(0);
  });

  it("leave out those in a server that has removed the bot", async () => {
    const server = await startTestServer();
    const [first] = await startGames(server, server.ann, 10, { computer: "easy" });
    await server.db.game.updateMany({ where: { channelId: first.id }, data: { obstacle: "removed" } });
    await server.ann.run("game new", { computer: "easy" });
    expect(await liveGames(server)).toBe(11);
  });

  it("stop at 200 new ones a day, however soon each is cancelled or left", async () => {
    const server = await startTestServer();
    const { ann, bo, db } = server;
    await ann.run("game new");
    await bo.run("game join");
    await ann.run("game substitute", { computer: "easy" });
    await bo.run("game cancel");
    const game = await db.game.findFirstOrThrow();
    const { playerId } = await db.formerSeat.findFirstOrThrow();
    const ids = range(2, 200).map(String);
    await db.game.createMany({ data: ids.map((id) => ({ ...game, id, channelId: id })) });
    await db.seat.createMany({ data: ids.map((gameId) => ({ gameId, index: 0, playerId })) });
    expect((await ann.run("game new")).text).toContain("200 new games in 24 hours");
    server.clock.time += 24 * 3_600_000;
    await ann.run("game new");
    expect(await liveGames(server)).toBe(1);
  });
});

describe("text that waits on a button", () => {
  it("is kept for a person's latest 20, and displaces nobody else's", async () => {
    const { ann, bo, db } = await startTestServer();
    const theirs = await bo.run("force import");
    const forms = [];
    for (const _ of range(1, 21)) forms.push((await ann.run("force import")).modal);
    expect(await db.paste.count()).toBe(21);
    expect((await ann.submit(forms[1], "# Kept\nGundam")).text).toContain("Kept");
    expect((await bo.submit(theirs.modal, "# Theirs\nGundam")).text).toContain("Theirs");
  });

  it("is kept for the 50,000 long rolls that were used last", async () => {
    const { ann, db } = await startTestServer();
    await db.savedRoll.create({ data: { id: "oldest", control: "", usedAt: new Date(0) } });
    await db.$executeRaw`WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < 50000)
      INSERT INTO "SavedRoll" ("id", "control") SELECT CAST(n AS TEXT), '' FROM numbers`;
    const rolled = await ann.run("roll", { dice: `2d6 # ${"a long label ".repeat(10)}` });
    expect(await db.savedRoll.count()).toBe(50_000);
    expect(await db.savedRoll.count({ where: { id: "oldest" } })).toBe(0);
    expect((await ann.press(rolled, "Roll again")).text).toContain("a long label");
  });
});

it("keeps a server to 25 maps, even when the last are saved at once", async () => {
  const { db } = await startTestServer();
  const save = (number: number) => saveServerMap({ db }, "1", parseMap(`Map ${number}`, "..\n.."));
  for (const number of range(1, 23)) await save(number);
  await Promise.allSettled(range(24, 30).map(save));
  expect(await db.serverMap.count()).toBe(25);
});
