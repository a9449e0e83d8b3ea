import { describe, expect, it } from "vitest";
import { restore } from "../../src/store/backup.js";
import { bringUpToDate, storeAt } from "../../src/store/database.js";
import { tablesOf, withFile } from "../../src/store/sqlite/file.js";
import { expectRatingsToFollowLog } from "../support/leagues.js";
import { playOn } from "../support/stored-games.js";
import { startTestServer } from "../support/test-server.js";
import { releases } from "./fixtures.js";

function rowsOf(path: string) {
  return withFile(path, (file) =>
    Object.fromEntries(
      tablesOf(file).map(({ name }) => [name, file.prepare(`SELECT * FROM "${name}" ORDER BY rowid`).all()]),
    ),
  );
}

describe.each(releases())("the database of $version", ({ unpack }) => {
  // A migration that moves a value must add here where it has gone.
  it("keeps every value of every row through the migrations", async () => {
    const path = unpack();
    const before = await rowsOf(path);
    await bringUpToDate(await storeAt(`file:${path}`));
    const after = await rowsOf(path);
    for (const match of before.LeagueMatch.filter(({ correction }) => typeof correction === "string")) {
      const { by, serial, reason, ...wanted } = JSON.parse(match.correction);
      const pending = after.PendingChange.find((row) => row.leagueId === match.leagueId && row.serial === serial);
      expect(JSON.parse(pending.change)).toMatchObject({ ...wanted, number: match.number });
      expect(after.AuditEntry.find(({ id }) => id === pending.entryId)).toMatchObject({ playerId: by, reason });
      match.correction = pending.id;
    }
    const { LeaguePost: leaguePosts = [], ...unmoved } = before;
    expect(after.Outbox.splice(before.Outbox.length)).toMatchObject(
      leaguePosts.map(({ id, notice, ...post }) => ({ ...post, formerId: id, intent: notice })),
    );
    expect(after).toMatchObject(unmoved);
  });

  it("sends what it had yet to post, plays on in every game, and reads every history and league", async () => {
    const server = await startTestServer();
    const { db, discord, organiser } = server;
    await server.restart(async () => {
      await restore(await storeAt(server.databaseUrl), unpack());
      server.clock.time += 3_600_000;
      for (const { discordId: id, name } of await db.player.findMany()) discord.addPerson(name, { id });
      await db.player.updateMany({ data: { directChannelId: null } });
      const places = [...(await db.game.findMany()), ...(await db.league.findMany())];
      for (const { channelId: id } of places) discord.addChannel(id, { id });
      await db.league.updateMany({ data: { standingsMessageId: null } });
    });
    expect(await db.outbox.count()).toBe(0);

    for (const { id, status, channelId } of await db.game.findMany()) {
      const channel = discord.channels(organiser.person).find((each) => each.id === channelId);
      expect((await organiser.in(channel).run("game log")).attachments, `the log of ${id}`).toHaveLength(1);
      if (status === "live") await playOn(server, id);
    }
    expect((await organiser.run("ladder standings")).text).toContain("P1");
    await expectRatingsToFollowLog(server);
  });
});
