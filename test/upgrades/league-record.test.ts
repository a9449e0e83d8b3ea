import { describe, expect, it } from "vitest";
import { formerResultsOf } from "../../src/league/matches/outcomes.js";
import { restore } from "../../src/store/backup.js";
import { bringUpToDate, storeAt } from "../../src/store/database.js";
import { migrationsFor } from "../../src/store/migrations.js";
import { scratchDatabase } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";
import { startTestServer } from "../support/test-server.js";
import { releases } from "./fixtures.js";

const NOW = "'2030-01-01T00:00:00.000+00:00'";

describe("a league of version 0.1.0", () => {
  it("keeps its waiting changes, and has each run of imported matches as an import", async () => {
    const store = await storeAt(await scratchDatabase());
    await store.migrate(migrationsFor(store.provider).slice(0, 1));
    const correction = { result: "second", isRated: true, reason: 'A "serial":9, \\ slip', by: 1, serial: 2 };
    const sources = ["import", "import", "report", "import"];
    const old = store.client();
    for (const statement of [
      `INSERT INTO "Player" ("id", "discordId", "name") VALUES (1, '1', 'Di'), (2, '2', 'Bo')`,
      `INSERT INTO "League" ("id", "guildId", "key", "name", "channelId", "rules", "creditedUntil") VALUES (1, '1', 'cup', 'Cup', '1', '{}', ${NOW})`,
      `INSERT INTO "Member" ("id", "leagueId", "playerId", "isActive") VALUES (5, 1, 1, true), (6, 1, 2, true)`,
      `INSERT INTO "AuditEntry" ("id", "leagueId", "playerId", "act", "at") VALUES (7, 1, 1, 'a', ${NOW}), (9, 1, 1, 'b', ${NOW})`,
      ...sources.map(
        (source, index) =>
          `INSERT INTO "LeagueMatch" ("leagueId", "number", "firstId", "secondId", "status", "source", "playedAt") VALUES (1, ${index + 1}, 6, 5, 'done', '${source}', ${NOW})`,
      ),
      `UPDATE "LeagueMatch" SET "correction" = '${JSON.stringify(correction)}' WHERE "number" = 3`,
    ])
      await old.$executeRawUnsafe(statement);
    await old.$disconnect();

    await bringUpToDate(store, { backupFolder: scratchFolder() });
    const db = store.client();
    const matches = await db.leagueMatch.findMany({ orderBy: { number: "asc" }, include: { pendingChange: true } });
    await db.$disconnect();
    expect(matches.map(({ importNumber }) => importNumber)).toEqual([1, 1, null, 4]);
    const { change, approvers, ...pending } = matches[2].pendingChange;
    expect(pending).toMatchObject({ entryId: 9, serial: 2, playerId: 1 });
    expect(JSON.parse(change)).toEqual({ ...correction, reason: undefined, kind: "result", number: 3 });
    expect(JSON.parse(approvers)).toEqual({ wanted: [6], affected: [6, 5], gaining: [], confirmed: [] });
  });

  it("has its drops, its organisers and its matches' former results taken from its audit log", async () => {
    const store = await storeAt(await scratchDatabase());
    await store.migrate(migrationsFor(store.provider).slice(0, 1));
    const acts = [
      "dropped {15}",
      "amended #1 from “{5} beat {15}” to “{5} and {15} drew”",
      "voided #1 ({5} and {15} drew)",
      "voided #12 ({15} beat {5}), subject to confirmation",
      "confirmed the change to #12",
      "voided #12 ({15} beat {5})",
      "turned down the change to #2",
      "amended #2 from “{5} and {15} both lost” to “{15} beat {5}, unrated”",
      "voided #3 ({5} v {15})",
    ];
    const old = store.client();
    for (const statement of [
      `INSERT INTO "League" ("id", "guildId", "key", "name", "channelId", "rules", "creditedUntil") VALUES (1, '1', 'cup', 'Cup', '1', '{}', ${NOW})`,
      `INSERT INTO "Member" ("id", "leagueId", "isActive") VALUES (5, 1, true), (15, 1, true)`,
      ...acts.map((act) => `INSERT INTO "AuditEntry" ("leagueId", "act", "at") VALUES (1, '${act}', ${NOW})`),
      ...[1, 2, 3, 12].map(
        (number) =>
          `INSERT INTO "LeagueMatch" ("leagueId", "number", "firstId", "secondId", "status", "playedAt") VALUES (1, ${number}, 5, 15, 'void', ${NOW})`,
      ),
    ])
      await old.$executeRawUnsafe(statement);
    await old.$disconnect();

    await bringUpToDate(store, { backupFolder: scratchFolder() });
    const db = store.client();
    const members = await db.member.findMany({ orderBy: { id: "asc" } });
    const matches = await db.leagueMatch.findMany({ orderBy: { number: "asc" } });
    const answers = await db.auditEntry.findMany({ where: { isByOrganiser: false }, orderBy: { id: "asc" } });
    await db.$disconnect();
    expect(members.map(({ barredAt }) => barredAt)).toEqual([null, new Date("2030-01-01")]);
    expect(matches.map((match) => formerResultsOf(match).sort())).toEqual([
      ["draw", "first"],
      ["neither"],
      [],
      ["second"],
    ]);
    expect(answers.map(({ act }) => act)).toEqual(["confirmed the change to #12", "turned down the change to #2"]);
  });

  it("can have its waiting change confirmed, and its import undone", async () => {
    const server = await startTestServer();
    const { db, discord, organiser } = server;
    await server.restart(async () => {
      await restore(await storeAt(server.databaseUrl), releases()[0].unpack());
      server.clock.time += 3_600_000;
      await db.game.deleteMany();
      await db.league.updateMany({ data: { channelId: server.channel.id, standingsMessageId: null } });
      for (const { discordId: id, name } of await db.player.findMany()) discord.addPerson(name, { id });
    });
    const ed = server.member("Ed", { organiser: true, id: "900000000000000001" });
    expect((await organiser.run("league status")).text).toContain("a change waits");
    expect((await ed.run("ladder confirm", { match: "4" })).text).toMatch(/Confirmed.*void/s);
    const [{ name }] = await ed.autocomplete("league undo", "what");
    expect((await ed.run("league undo", { what: name, reason: "Wrong file" })).text).toContain("Import of 1 match, #1");
    expect(await db.leagueMatch.count({ where: { source: "import" } })).toBe(0);
  });
});
