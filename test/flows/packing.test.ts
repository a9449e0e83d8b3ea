import { describe, expect, it, vi } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { verifyLog } from "../../src/games/record/verify-log.js";
import { packGame } from "../../src/games/storage/packing.js";
import { recordsNewestFirst } from "../../src/games/storage/past.js";
import { restore } from "../../src/store/backup.js";
import { storeAt } from "../../src/store/database.js";
import { startBattle } from "../support/battles.js";
import { everythingIn, failWrites } from "../support/databases.js";
import { concede } from "../support/players.js";
import { buttonOn } from "../support/reading.js";
import { finishedGame, logOf } from "../support/records.js";
import { isCaution, nextUse, snapshotsOf, storedGame } from "../support/stored-games.js";
import { startTestServer, type TestServer } from "../support/test-server.js";
import { releases } from "../upgrades/fixtures.js";

const MOST_BYTES = 40_000;

/** Every value of every row that belongs to a game, in a database that holds only one. */
async function bytesOfGame({ db }: TestServer) {
  const { game, ...tables } = await everythingIn(db);
  const rows = [...game, ...Object.values(tables).flatMap((all) => all.filter(({ gameId }) => gameId))];
  const sizeOf = (value) => (value instanceof Uint8Array ? value.length : Buffer.byteLength(String(value ?? "")));
  return rows.flatMap(Object.values).reduce((total, value) => total + sizeOf(value), 0);
}

/** Plays without running the scheduled jobs, so the game is not packed yet. */
async function playToTheEnd(server: TestServer) {
  const { id } = await server.db.game.findFirstOrThrow();
  for (let game = await storedGame(server.db, id); game.status === "live"; game = await storedGame(server.db, id)) {
    const { person, options } = nextUse(game);
    const player = [server.ann, server.bo].find((each) => each.id === person.discordId);
    if (isCaution(await player.run("use", options))) await player.run("use", options);
  }
}

/** Returns all that a player can read of the game's past. */
async function everythingTold({ ann }: TestServer) {
  const told = [await logOf(ann), (await ann.run("play")).text, (await ann.run("hand")).text];
  for (let page = await ann.run("game replay"); ; page = await ann.press(page, "Next")) {
    told.push(page.text, page.attachments[0].alt);
    if (buttonOn(page, "Next").disabled) return told;
  }
}

/** A conceded game whose past takes several packs, as its opening position was stored again many times. */
async function longGame(server: TestServer, copies = 1200) {
  const { db } = server;
  await startBattle(server);
  const { revision, ...last } = await db.snapshot.findFirstOrThrow({ orderBy: { revision: "desc" } });
  const copy = { ...last, interactionId: null, events: "[]", rolls: "[]" };
  await db.snapshot.createMany({
    data: Array.from({ length: copies }, (_, index) => ({ ...copy, revision: revision + index + 1 })),
  });
  await db.game.updateMany({ data: { revision: revision + copies } });
  await concede(server.ann);
  return storedGame(db, last.gameId);
}

const pack = ({ db }: TestServer, { id }) => packGame({ db, now: () => new Date() }, id);

describe.each(RULESETS)("a default game of $name", ({ id: system }) => {
  it.each(["Bo", "the computer"])(
    "against %s ends up under 40 KB, and reads as it did",
    async (opponent) => {
      const server = await startTestServer();
      await server.ann.run("game new", opponent === "Bo" ? { system } : { system, computer: "easy" });
      if (opponent === "Bo") await server.bo.run("game join");
      await playToTheEnd(server);
      const before = await everythingTold(server);
      expect(await bytesOfGame(server)).toBeGreaterThan(MOST_BYTES);
      await server.settle();
      expect(await bytesOfGame(server)).toBeLessThan(MOST_BYTES);
      expect(await everythingTold(server)).toEqual(before);
      expect(verifyLog(before[0]).faults).toEqual([]);
    },
    240_000,
  );
});

describe("packing", () => {
  it("keeps every value of the games that each release had ended", async () => {
    for (const { unpack } of releases()) {
      const { db, databaseUrl, restart } = await startTestServer();
      await restart(async () => {
        await restore(await storeAt(databaseUrl), unpack());
        for (const { id } of await db.game.findMany({ where: { status: { not: "live" } } })) {
          const before = await snapshotsOf(db, id);
          await pack({ db }, { id });
          expect(await db.snapshot.count({ where: { gameId: id } })).toBe(1);
          expect(await snapshotsOf(db, id)).toEqual(before);
        }
        expect(await db.snapshotPack.count()).toBeGreaterThanOrEqual(RULESETS.length);
        await db.league.deleteMany();
        await db.game.deleteMany();
        expect(await db.snapshotPack.count()).toBe(0);
      });
    }
  });

  it("leaves a live game alone, and an ended one until its last post has gone out", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.settle();
    server.discord.failNext({ method: "POST", path: /^\/channels\//, status: 500, times: 4 });
    await concede(server.ann);
    await server.settle();
    expect(await server.db.snapshotPack.count()).toBe(0);
    await server.pass(0.01);
    await server.settle();
    expect(server.lastPost().text).toContain("Game over");
    expect(await server.db.snapshotPack.count()).toBe(1);
  });

  it("loses nothing if it stops part of the way, or runs twice at once", async () => {
    const server = await startTestServer();
    const game = await longGame(server);
    const before = await everythingTold(server);
    const transact = server.db.$transaction.bind(server.db);
    const lost = new Error("Connection terminated");
    const stopping = vi.fn().mockImplementationOnce(transact).mockRejectedValue(lost);
    const db = new Proxy(server.db, { get: (target, key) => (key === "$transaction" ? stopping : target[key]) });
    await expect(pack({ db }, game)).rejects.toBe(lost);
    expect(await server.db.snapshotPack.count()).toBe(1);
    expect(await everythingTold(server)).toEqual(before);
    await Promise.all([pack(server, game), pack(server, game)]);
    expect([await server.db.snapshotPack.count(), await server.db.snapshot.count()]).toEqual([3, 1]);
    expect(await everythingTold(server)).toEqual(before);
  });

  it("deletes no row unless its pack is stored, and does not keep trying", async () => {
    const server = await startTestServer();
    await finishedGame(server);
    const before = await logOf(server.ann);
    await failWrites(server, 'INSERT ON "SnapshotPack"');
    for (const _ of [1, 2]) await server.settle();
    expect(server.takeErrors()).toMatchObject([{ msg: "A game could not be packed" }]);
    expect(await logOf(server.ann)).toBe(before);
  });

  it("keeps the six notices that each seat is still shown, and no others", async () => {
    const server = await startTestServer();
    const { id: gameId } = await longGame(server, 10);
    await server.db.notice.deleteMany();
    const notices = (seatIndex, last) =>
      range(1, last).map((revision) => ({ gameId, seatIndex, revision, events: "[]" }));
    await server.db.notice.createMany({ data: [...notices(0, 9), ...notices(1, 2)] });
    await pack(server, { id: gameId });
    const left = await server.db.notice.findMany({ orderBy: [{ seatIndex: "asc" }, { revision: "asc" }] });
    expect(left).toMatchObject([...notices(0, 9).slice(3), ...notices(1, 2)]);
  });

  it("hides nothing from a reader who had begun before it", async () => {
    const server = await startTestServer();
    const game = await longGame(server);
    const revisions = [];
    for await (const { revision } of recordsNewestFirst(server.db, game)) {
      if (revisions.length === 0) await pack(server, game);
      revisions.unshift(revision);
    }
    expect(revisions).toEqual([...Array(game.revision + 1).keys()]);
  });

  it("lets no interaction of the game be applied again, to the channel's next game", async () => {
    const server = await startTestServer();
    const { ann, discord, db } = server;
    await startBattle(server);
    await ann.run("end");
    await concede(ann);
    const [founding, ready] = await db.snapshot.findMany({ orderBy: { revision: "asc" } });
    await server.restart();
    expect(await db.snapshot.count()).toBe(1);
    async function redeliver({ interactionId }) {
      const refused = discord.refusals.length;
      discord.redeliver(interactionId);
      await discord.until(() => discord.refusals.length > refused);
      expect(server.takeRefusals()).toMatchObject([{ code: 40060 }]);
    }
    await redeliver(founding);
    expect(await db.game.count()).toBe(1);
    await ann.run("game new");
    await redeliver(ready);
    expect(await db.game.findFirst({ where: { status: "live" } })).toMatchObject({ revision: 0 });
  });

  it.each(["records", "positions"])("treats one changed bit of its %s as a damaged past", async (column) => {
    const server = await startTestServer();
    await finishedGame(server);
    await server.settle();
    const { [column]: bytes } = await server.db.snapshotPack.findFirstOrThrow();
    bytes[bytes.length - 20] ^= 1;
    await server.db.snapshotPack.updateMany({ data: { [column]: bytes } });
    expect((await server.ann.run("game replay")).text).toContain("damaged");
    for (const command of ["play", "game status"]) expect((await server.ann.run(command)).text).toContain("Game over");
  });
});
