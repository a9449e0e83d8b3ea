import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { startBot } from "../../src/bot.js";
import { startStandIn } from "../../src/practice/stand-in/index.js";
import { textIn } from "../../src/practice/stand-in/message-layout.js";
import { restore } from "../../src/store/backup.js";
import { bringUpToDate, storeAt } from "../../src/store/database.js";
import { migrationsFor } from "../../src/store/migrations.js";
import { withFile } from "../../src/store/sqlite/file.js";
import { scratchDatabase } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";
import { releases } from "./fixtures.js";

const NOW = "'2030-01-01T00:00:00.000+00:00'";
const NEVER = "'9999-01-01T00:00:00.000+00:00'";

describe("the posts that version 0.1.0 left waiting", () => {
  it("are sent once, in order, under the nonces that they had", async () => {
    const path = releases()[0].unpack();
    // The fixture has a league's posts 19 and 20, and a game's rows 873 to 875, whose second post starts at 874.
    await withFile(path, (file) =>
      file.exec(`INSERT INTO "LeaguePost" ("leagueId", "notice", "dueAt")
        VALUES (1, '{"kind":"ladder season","season":7}', ${NOW}); UPDATE "League" SET "standingsMessageId" = NULL`),
    );
    const databaseUrl = await scratchDatabase();
    const store = await storeAt(databaseUrl);
    await restore(store, path);

    const sent = [];
    const time = Date.UTC(2030, 0, 1, 0, 2);
    const discord = await startStandIn({
      now: () => time,
      onRequest: ({ body }) => body?.nonce && sent.push({ nonce: body.nonce, text: textIn(body) }),
    });
    const db = store.client();
    for (const { discordId: id, name } of await db.player.findMany()) discord.addPerson(name, { id });
    const places = [...(await db.game.findMany()), ...(await db.league.findMany())];
    for (const { channelId: id } of places) discord.addChannel(id, { id });
    const { token, apiUrl } = discord;
    const log = pino({ level: "silent" });
    const bot = await startBot({ token, apiUrl, databaseUrl, log, now: () => new Date(time) });
    onTestFinished(async () => {
      await bot.stop();
      await Promise.all([db.$disconnect(), discord.close()]);
    });
    await bot.settle();
    await bot.settle();

    const postsOf = (prefix: string) => sent.filter(({ nonce }) => nonce.startsWith(prefix));
    expect(postsOf("league")).toMatchObject([
      { nonce: "leaguej.z", text: expect.stringContaining("voided") },
      { nonce: "leaguek.z", text: expect.stringContaining("Pts W-D-L") },
      { nonce: "leaguel.z", text: expect.stringContaining("Season 7") },
    ]);
    expect(postsOf("CXQ_1Erq").map(({ nonce }) => nonce)).toEqual(["CXQ_1Erqo9.0", "CXQ_1Erqo9.z", "CXQ_1Erqoa.z"]);
    expect(await db.outbox.count()).toBe(0);
  });

  it("keep their order and their waits, and no later post is given an id that was used before", async () => {
    const store = await storeAt(await scratchDatabase());
    await store.migrate(migrationsFor(store.provider).slice(0, 1));
    const league = (id: number) =>
      `INSERT INTO "League" ("id", "guildId", "key", "name", "channelId", "rules", "creditedUntil") VALUES (${id}, '1', '${id}', 'Cup', '1', '{}', ${NOW})`;
    const post = (leagueId: number, notice: string, attempts: number, dueAt: string) =>
      `INSERT INTO "LeaguePost" ("leagueId", "notice", "attempts", "dueAt") VALUES (${leagueId}, '${notice}', ${attempts}, ${dueAt})`;
    const old = store.client();
    for (const statement of [
      league(1),
      league(2),
      post(1, "first", 1, NOW),
      post(2, "stuck", 0, NEVER),
      post(1, "second", 0, NOW),
      post(1, "sent", 0, NOW),
      `DELETE FROM "LeaguePost" WHERE "notice" = 'sent'`,
    ])
      await old.$executeRawUnsafe(statement);
    await old.$disconnect();

    await bringUpToDate(store, { backupFolder: scratchFolder() });
    const db = store.client();
    const rows = await db.outbox.findMany({ orderBy: { id: "asc" } });
    const dueAt = new Date("2030-01-01");
    const later = await db.outbox.create({ data: { leagueId: 1, intent: "", revision: 0, dueAt, createdAt: dueAt } });
    await db.$disconnect();
    expect(rows).toMatchObject([
      { leagueId: 1, formerId: 1, intent: "first", attempts: 1, isSuspended: false, dueAt },
      { leagueId: 2, formerId: 2, intent: "stuck", attempts: 0, isSuspended: true, dueAt: new Date("9999-01-01") },
      { leagueId: 1, formerId: 3, intent: "second", attempts: 0, isSuspended: false, dueAt },
    ]);
    expect(later.id).toBeGreaterThan(4);
  });
});
