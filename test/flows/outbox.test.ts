import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { drainOutbox, orUnreadable } from "../../src/discord/delivery/drain-outbox.js";
import { readHostMetrics } from "../../src/games/storage/tables/host-metrics.js";
import { claimOutboxRows } from "../../src/games/storage/tables/outbox.js";
import { claimLeaguePost } from "../../src/league/posts/outbox.js";
import { startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { hasPostgresql } from "../support/databases.js";
import { openLeague, postSaying, reportWin } from "../support/leagues.js";
import { concede } from "../support/players.js";

const SEND = { method: "POST", path: /^\/channels\/\d+\/messages$/ };
/** discord.js tries four times before it gives up on a server error. */
const OUTAGE = { ...SEND, status: 500, times: 4 };
const SET_ASIDE = "An unreadable post is set aside";

const who = (id: number) => ({ id, name: `P${id}` });
const REPORT_WITH_NO_RESULT = {
  kind: "reported",
  card: { number: 1, first: who(1), second: who(2), status: "reported", isRated: true, playedAt: 0 },
};

/** Stores an outbox row that is due in a minute, so that later posts queue behind it. */
async function leaveWaiting({ db, clock }: Club, owner: object, intent: string) {
  const createdAt = new Date(clock.time);
  const data = { revision: 0, ...owner, intent, createdAt, dueAt: new Date(clock.time + 60_000) };
  await db.outbox.create({ data });
}

async function leagueOfTwo() {
  const club = await openLeague(2);
  const [p1, p2] = club.players;
  const { id: leagueId } = await club.db.league.findFirstOrThrow();
  return { club, p1, p2, leagueId, challenge: () => p1.run("ladder challenge", { opponent: p2.person }) };
}

describe("a post that cannot be read", () => {
  it.each([
    ["is not JSON", '{"kind":"act","reason":"secret'],
    ["is of an unknown kind", '{"kind":"fanfare"}'],
    ["is null", "null"],
    ["cannot be worded", JSON.stringify(REPORT_WITH_NO_RESULT)],
  ])("holds up none of a league's later posts when it %s", async (_, intent) => {
    const { club, leagueId, challenge } = await leagueOfTwo();
    await leaveWaiting(club, { leagueId }, intent);
    await challenge();
    await club.pass(0.1);
    expect(club.lastPost().text).toContain("challenges");
    const errors = club.takeErrors();
    expect(errors).toMatchObject([{ msg: SET_ASIDE, leagueId }]);
    expect(JSON.stringify(errors)).not.toContain("secret");
    expect(await club.db.outbox.count()).toBe(0);
  });

  // PostgreSQL's text cannot hold a zero byte.
  it.skipIf(hasPostgresql)("holds up no later post when part of it has been zeroed", async () => {
    const { club, leagueId, challenge } = await leagueOfTwo();
    await leaveWaiting(club, { leagueId }, "{}");
    await club.db.$executeRawUnsafe(`UPDATE "Outbox" SET "intent" = CAST(x'7b2200000000' AS TEXT)`);
    await challenge();
    await club.pass(0.1);
    expect(club.lastPost().text).toContain("challenges");
    expect(club.takeErrors()).toMatchObject([{ msg: SET_ASIDE, leagueId }]);
  });

  it("still gives the result and the dice secret when it was a game's last", async () => {
    const club = await openClub();
    await startBattle(club);
    club.discord.failNext(OUTAGE);
    await concede(club.ann);
    await club.db.outbox.updateMany({ where: { intent: { contains: "result" } }, data: { intent: "{" } });
    await club.pass(0.1);
    const { diceSecret } = await club.db.game.findFirstOrThrow();
    expect(club.lastPost().text).toContain(diceSecret);
    expect(club.lastPost().text).toContain("beats");
    expect(club.takeErrors()).toMatchObject([{ msg: SET_ASIDE }]);
  });

  it("does not stop a result from being recorded behind it", async () => {
    const { club, p1, p2 } = await leagueOfTwo();
    club.discord.failNext(OUTAGE);
    await p1.run("ladder report", { result: "win", opponent: p2.person });
    await club.db.outbox.updateMany({ data: { intent: "{" } });
    expect((await p2.run("ladder confirm", { opponent: p1.person })).text).toContain("confirmed");
    await club.pass(0.1);
    expect(postSaying(club, /beat/).text).toContain("P1");
    expect(club.takeErrors()).toMatchObject([{ msg: SET_ASIDE }]);
  });

  it.each([
    ["is not JSON", "{"],
    ["is of an unknown kind", '{"kind":"fanfare"}'],
    ["cannot be worded", '{"kind":"result"}'],
  ])("becomes a game's call to play, ahead of its later posts, when it %s", async (_, intent) => {
    const club = await openClub();
    await startBattle(club);
    const { id: gameId, revision } = await club.db.game.findFirstOrThrow();
    const before = club.posts().length;
    await leaveWaiting(club, { gameId, revision }, intent);
    await club.ann.run("end");
    await club.pass(0.1);
    expect(club.posts().slice(before)).toMatchObject([{ pinged: [club.ann.id] }, { pinged: [club.bo.id] }]);
    expect(club.takeErrors()).toMatchObject([{ msg: SET_ASIDE, gameId }]);
    expect(await club.db.outbox.count()).toBe(0);
  });

  it("is sent all the same when only its list of direct messages is damaged", async () => {
    const club = await openClub();
    await startBattle(club);
    club.discord.failNext(OUTAGE);
    await club.ann.run("end");
    await club.db.outbox.updateMany({ data: { directs: "[" } });
    await club.pass(0.1);
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
  });
});

describe("a post whose wording fails for a reason outside it", () => {
  it.each([
    ["is kept for as long as the database is in trouble", "P2028", 8, 1],
    ["is tried five times if a thread keeps failing", "ERR_WORKER_OUT_OF_MEMORY", 5, 0],
  ])("%s", async (_, code, tries, rowsLeft) => {
    const { club, leagueId } = await leagueOfTwo();
    const app = { db: club.db, now: () => new Date(club.clock.time), serves: () => true };
    const fail = vi.fn(() => Promise.reject(Object.assign(new Error("Failed"), { code })));
    const sender = {
      outboxItemSchema: z.unknown(),
      claim: () => claimLeaguePost(app, leagueId),
      send: () => orUnreadable(fail),
    };
    await leaveWaiting(club, { leagueId }, "{}");
    for (let sweep = 0; sweep < 8; sweep++) {
      club.clock.time += 15 * 60_000;
      await drainOutbox(app, sender, pino({ level: "silent" }));
    }
    expect(fail).toHaveBeenCalledTimes(tries);
    expect(await club.db.outbox.count()).toBe(rowsLeft);
  });
});

describe("a league's posts", () => {
  const metrics = ({ db, clock }: Club) => readHostMetrics(db, new Date(clock.time));

  it("are sent once and in order when Discord took one but its answer was lost", async () => {
    const { club, p1, p2 } = await leagueOfTwo();
    const before = club.posts().length;
    club.discord.failNext({ ...OUTAGE, when: "after" });
    await reportWin(p1, p2);
    await club.pass(0.01);
    expect(club.posts().slice(before)).toMatchObject([
      { text: expect.stringContaining("reports") },
      { text: expect.stringMatching(/P1 \d+ \(\+/) },
    ]);
  });

  it("are claimed with a result that was added just after they were read", async () => {
    const { club, leagueId } = await leagueOfTwo();
    await leaveWaiting(club, { leagueId }, "as read");
    const waiting = await club.db.outbox.findMany();
    await club.db.outbox.updateMany({ data: { intent: "with the result" } });
    const app = { db: club.db, now: () => new Date(club.clock.time + 60_000), serves: () => true };
    expect((await claimOutboxRows(app, { leagueId }, waiting, 1)).rows).toMatchObject([{ intent: "with the result" }]);
    expect(await claimOutboxRows(app, { leagueId }, waiting, 1)).toBeUndefined();
  });

  it("count towards the host's figures while they are on their way", async () => {
    const { club, challenge } = await leagueOfTwo();
    club.discord.failNext(OUTAGE);
    await challenge();
    club.clock.time += 2999;
    expect(await metrics(club)).toMatchObject({ outboxRows: 1, outboxLagSeconds: 3 });
    await club.pass(0.01);
    expect(await metrics(club)).toMatchObject({ outboxRows: 0, outboxLagSeconds: 0 });
  });

  it("are held, and left out of those figures, until a channel that refuses them takes them", async () => {
    const { club, p1, p2 } = await leagueOfTwo();
    club.discord.deny(club.channel, ["SendMessages"]);
    await reportWin(p1, p2);
    expect(club.takeRefusals()).toMatchObject([{ code: 50013 }]);
    expect(await metrics(club)).toMatchObject({ outboxRows: 0 });
    expect((await club.organiser.run("league status")).text).toContain("I can't post");
    club.discord.deny(club.channel, []);
    await club.pass(0.01);
    expect(postSaying(club, "reports").pinged).toEqual([p2.id]);
    expect(await club.db.outbox.count()).toBe(0);
  });

  it("stop being tried after a week of refusals, and follow the league to another channel", async () => {
    const { club, p2, challenge } = await leagueOfTwo();
    club.discord.deny(club.channel, ["SendMessages"]);
    await challenge();
    await club.db.outbox.updateMany({ where: { attempts: 1 }, data: { attempts: 7 * 24 } });
    await club.pass(1);
    await club.pass(2);
    expect(club.takeRefusals()).toHaveLength(2);
    const elsewhere = club.organiser.in(club.discord.addChannel("elsewhere"));
    await elsewhere.run("league settings", { "move-here": true });
    expect(elsewhere.sees().flatMap(({ pinged }) => pinged)).toEqual([p2.id]);
    expect(await club.db.outbox.count()).toBe(0);
  });
});
