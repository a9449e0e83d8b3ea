import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, it } from "vitest";
import { verifyLog } from "../../src/games/record/verify-log.js";
import { RENEW_DICE_SECRETS } from "../../src/games/storage/restores.js";
import { restore } from "../../src/store/backup.js";
import { storeAt } from "../../src/store/database.js";
import { migrationsFor } from "../../src/store/migrations.js";
import { copyFromFile } from "../../src/store/postgresql/copying.js";
import { withFile } from "../../src/store/sqlite/file.js";
import { sortie } from "../support/cli.js";
import { askPostgresql } from "../support/databases.js";
import { concede } from "../support/players.js";
import { logOf } from "../support/records.js";
import { scratchFolder } from "../support/scratch.js";
import { playOn, storedGame } from "../support/stored-games.js";
import { startTestServer, type TestServer } from "../support/test-server.js";
import { playedIn010, unpackPlayedBackup } from "./fixtures.js";
import { shownOf } from "./playing-on.js";

const GAMES = playedIn010("bot-games");

/** Makes the database as version 0.1.0 left it, for the bot to migrate when it starts. */
async function leaveInPlace(url: string, backup: string) {
  if (url.startsWith("file:")) {
    const path = url.slice("file:".length);
    for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
    return copyFileSync(backup, path);
  }
  await askPostgresql(url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  await (await storeAt(url)).migrate(migrationsFor("postgresql").slice(0, 1));
  const client = new pg.Client(url);
  await client.connect();
  await withFile(backup, (file) => copyFromFile(client, file)).finally(() => client.end());
}

async function restoreBackup(url: string, backup: string) {
  await restore(await storeAt(url), backup, undefined, undefined, RENEW_DICE_SECRETS);
}

/** Starts the bot on the database of 0.1.0, in a Discord server that has its people and channels. */
async function upgrade(install: typeof restoreBackup) {
  const server = await startTestServer({ rollsBySecret: true, seed: "a7" });
  const backup = unpackPlayedBackup();
  await withFile(backup, (file) => {
    for (const { discordId: id, name } of file.prepare("SELECT * FROM Player").all())
      server.discord.addPerson(name, { id });
    for (const { channelId: id } of file.prepare("SELECT * FROM Game").all()) server.discord.addChannel(id, { id });
  });
  await server.restart(async () => {
    await server.db.$disconnect();
    await install(server.databaseUrl, backup);
    server.clock.time += 3_600_000;
  });
  return server;
}

async function tableOf(server: TestServer, id: string) {
  const load = () => storedGame(server.db, id);
  const { location, seatRecords } = await load();
  const channel = server.discord.channels(server.watcher.person).find((each) => each.id === location.channelId);
  const seated = (member) => ({ ...member, ...member.in(channel) });
  const players = seatRecords.map(({ person }) => seated(server.member(person.name, { id: person.discordId })));
  return { load, players, watcher: seated(server.watcher) };
}

async function expectAsItWas({ load, players, watcher }, old) {
  const { match } = await load();
  const { headline, outcome, turn, scores, pieces } = shownOf(match);
  expect(old).toMatchObject({ headline, turn, scores, units: pieces.map(({ tag }) => tag) });
  expect([outcome, match.pause?.question.prompt]).toEqual([old.outcome, old.question]);
  expect(watcher.sees(), "the posts that were waiting").not.toEqual([]);
  expect(JSON.parse(await logOf(watcher)).entries.filter(({ restore }) => !restore)).toHaveLength(old.entries);
  for (const seat of old.noticed) expect((await players[seat].run("hand")).text).toContain("Told to you lately");
  if (old.outcome) return;
  for (const player of players) expect((await player.run("play", { recap: true })).text).toMatch(/[A-Z]{2,}\d/);
}

/** Takes back the player's last action, with consent if that is needed. */
async function undo({ players }, seat: number) {
  const answer = await players[seat].run("undo");
  if (answer.text.includes("Taken back")) return;
  await players[seat].press(answer, "Ask to undo it");
  await players[1 - seat].run("game accept");
}

/** Each of these goes back to a position that 0.1.0 stored, or carries out what it left unfinished. */
const CARRY_ON = {
  async live(server, table, { id }) {
    const { revision, seatIndex } = await lastActionOf(server, id);
    await undo(table, seatIndex);
    expect(await standingOf(server, id, revision)).toBe("undone");
    await playOn(server, id);
  },
  async paused(server, table, { id }) {
    const { revision, seatIndex } = await lastActionOf(server, id);
    while ((await table.load()).match.pause) await playOn(server, id);
    expect(JSON.stringify(table.watcher.sees().map(({ text }) => text))).not.toContain("Correction");
    await undo(table, seatIndex);
    expect(await standingOf(server, id, revision)).toBe("undone");
    await playOn(server, id);
  },
  async queued(server, { load, players }, { id }) {
    const planner = (await load()).seatRecords.find(({ queue }) => queue.steps.length > 0);
    expect((await players[planner.seat].run("queue show")).text).toMatch(/1 · \w+\*\* End/);
    while ((await load()).seatRecords[planner.seat].queue.steps.length > 0) await playOn(server, id);
    expect(await lastActionOf(server, id)).toMatchObject({ seatIndex: planner.seat, interactionId: null });
  },
};

function lastActionOf({ db }: TestServer, gameId: string) {
  return db.snapshot.findFirstOrThrow({ where: { gameId, seatIndex: { not: null } }, orderBy: { revision: "desc" } });
}

async function standingOf({ db }: TestServer, gameId: string, revision: number) {
  return (await db.snapshot.findFirstOrThrow({ where: { gameId, revision } })).standing;
}

async function expectToReplay({ watcher }) {
  const first = await watcher.run("game replay");
  expect(first.text).toMatch(/Replay: set-up.*Red's force/s);
  const last = await watcher.press(first, "Last");
  expect(last).toMatchObject({ text: expect.stringMatching(/turn (\d+) of \1/), attachments: [{}] });
}

describe.each([
  ["where it lies", leaveInPlace],
  ["restored from its backup", restoreBackup],
])("the database of a bot that ran version 0.1.0, %s", (_, install) => {
  it("has games that all open, play on, undo, replay, are packed and verify", { timeout: 240_000 }, async () => {
    const server = await upgrade(install);
    expect(await server.db.outbox.count()).toBe(0);
    const logs = new Map<string, string>();
    for (const old of GAMES) {
      const table = await tableOf(server, old.id);
      await expectAsItWas(table, old);
      if (old.stage !== "finished") {
        await CARRY_ON[old.stage](server, table, old);
        await concede(table.players[0]);
      }
      await server.settle();
      expect(await server.db.snapshot.count({ where: { gameId: old.id } }), `${old.name} is packed`).toBe(1);
      await expectToReplay(table);
      logs.set(old.name, await logOf(table.watcher));
      const { faults, rolls } = verifyLog(logs.get(old.name), old.hash);
      expect(faults, old.name).toEqual([]);
      if (old.rolls) expect(rolls).toEqual(old.rolls);
    }

    const { name, hash } = GAMES.find(({ stage }) => stage === "paused");
    const folder = scratchFolder();
    writeFileSync(join(folder, "log.json"), logs.get(name));
    const verified = await sortie(folder, ["verify", "log.json", "--hash", hash]).exit;
    expect(verified).toEqual({ code: 0, output: expect.stringMatching(/^OK\./) });
  });
});
