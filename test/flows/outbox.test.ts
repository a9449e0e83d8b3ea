import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { drainOutbox, orUnreadable } from "../../src/discord/delivery/drain-outbox.js";
import { readHostMetrics } from "../../src/games/storage/tables/host-metrics.js";
import { claimOutboxRows } from "../../src/games/storage/tables/outbox.js";
import { claimLeaguePost } from "../../src/league/posts/outbox.js";
import { startBattle } from "../support/battles.js";
import { hasPostgresql } from "../support/databases.js";
import { openLeague, postSaying, reportWin } from "../support/leagues.js";
import { concede } from "../support/players.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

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
async function leaveWaiting({ db, clock }: TestServer, owner: object, intent: string) {
  const createdAt = new Date(clock.time);
  const data = { revision: 0, ...owner, intent, createdAt, dueAt: new Date(clock.time + 60_000) };
  await db.outbox.create({ data });
}

async function leagueOfTwo() {
  const server = await openLeague(2);
  const [p1, p2] = server.players;
  const { id: leagueId } = await server.db.league.findFirstOrThrow();
  return { server, p1, p2, leagueId, challenge: () => p1.run("ladder challenge", { opponent: p2.person }) };
}

describe("a post that cannot be read", () => {
  it.each([
    ["is not JSON", '{"kind":"act","reason":"secret'],
    ["is of an unknown kind", '{"kind":"fanfare"}'],
    ["is null", "null"],
    ["cannot be worded", JSON.stringify(REPORT_WITH_NO_RESULT)],
  ])("holds up none of a league's later posts when it %s", async (_, intent) => {
    const { server, leagueId, challenge } = await leagueOfTwo();
    await leaveWaiting(server, { leagueId }, intent);
    await challenge();
    await server.pass(0.1);
    expect(server.lastPost().text).toContain("challenges");
    const errors = server.takeErrors();
    expect(errors).toMatchObject([{ msg: SET_ASIDE, leagueId }]);
    expect(JSON.stringify(errors)).not.toContain("secret");
    expect(await server.db.outbox.count()).toBe(0);
  });

  // PostgreSQL's text cannot hold a zero byte.
  it.skipIf(hasPostgresql)("holds up no later post when part of it has been zeroed", async () => {
    const { server, leagueId, challenge } = await leagueOfTwo();
    await leaveWaiting(server, { leagueId }, "{}");
    await server.db.$executeRawUnsafe(`UPDATE "Outbox" SET "intent" = CAST(x'7b2200000000' AS TEXT)`);
    await challenge();
    await server.pass(0.1);
    expect(server.lastPost().text).toContain("challenges");
    expect(server.takeErrors()).toMatchObject([{ msg: SET_ASIDE, leagueId }]);
  });

  it("still gives the result and the dice secret when it was a game's last", async () => {
    const server = await startTestServer();
    await startBattle(server);
    server.discord.failNext(OUTAGE);
    await concede(server.ann);
    await server.db.outbox.updateMany({ where: { intent: { contains: "result" } }, data: { intent: "{" } });
    await server.pass(0.1);
    const { diceSecret } = await server.db.game.findFirstOrThrow();
    expect(server.lastPost().text).toContain(diceSecret);
    expect(server.lastPost().text).toContain("beats");
    expect(server.takeErrors()).toMatchObject([{ msg: SET_ASIDE }]);
  });

  it("does not stop a result from being recorded behind it", async () => {
    const { server, p1, p2 } = await leagueOfTwo();
    server.discord.failNext(OUTAGE);
    await p1.run("ladder report", { result: "win", opponent: p2.person });
    await server.db.outbox.updateMany({ data: { intent: "{" } });
    expect((await p2.run("ladder confirm", { opponent: p1.person })).text).toContain("confirmed");
    await server.pass(0.1);
    expect(postSaying(server, /beat/).text).toContain("P1");
    expect(server.takeErrors()).toMatchObject([{ msg: SET_ASIDE }]);
  });

  it.each([
    ["is not JSON", "{"],
    ["is of an unknown kind", '{"kind":"fanfare"}'],
    ["cannot be worded", '{"kind":"result"}'],
  ])("becomes a game's call to play, ahead of its later posts, when it %s", async (_, intent) => {
    const server = await startTestServer();
    await startBattle(server);
    const { id: gameId, revision } = await server.db.game.findFirstOrThrow();
    const before = server.posts().length;
    await leaveWaiting(server, { gameId, revision }, intent);
    await server.ann.run("end");
    await server.pass(0.1);
    expect(server.posts().slice(before)).toMatchObject([{ pinged: [server.ann.id] }, { pinged: [server.bo.id] }]);
    expect(server.takeErrors()).toMatchObject([{ msg: SET_ASIDE, gameId }]);
    expect(await server.db.outbox.count()).toBe(0);
  });

  it("is sent all the same when only its list of direct messages is damaged", async () => {
    const server = await startTestServer();
    await startBattle(server);
    server.discord.failNext(OUTAGE);
    await server.ann.run("end");
    await server.db.outbox.updateMany({ data: { directs: "[" } });
    await server.pass(0.1);
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
  });
});

describe("a post whose wording fails for a reason outside it", () => {
  it.each([
    ["is kept for as long as the database is in trouble", "P2028", 8, 1],
    ["is tried five times if a thread keeps failing", "ERR_WORKER_OUT_OF_MEMORY", 5, 0],
  ])("%s", async (_, code, tries, rowsLeft) => {
    const { server, leagueId } = await leagueOfTwo();
    const app = { db: server.db, now: () => new Date(server.clock.time), serves: () => true };
    const fail = vi.fn(() => Promise.reject(Object.assign(new Error("Failed"), { code })));
    const sender = {
      outboxItemSchema: z.unknown(),
      claim: () => claimLeaguePost(app, leagueId),
      send: () => orUnreadable(fail),
    };
    await leaveWaiting(server, { leagueId }, "{}");
    for (let sweep = 0; sweep < 8; sweep++) {
      server.clock.time += 15 * 60_000;
      await drainOutbox(app, sender, pino({ level: "silent" }));
    }
    expect(fail).toHaveBeenCalledTimes(tries);
    expect(await server.db.outbox.count()).toBe(rowsLeft);
  });
});

describe("a league's posts", () => {
  const metrics = ({ db, clock }: TestServer) => readHostMetrics(db, new Date(clock.time));

  it("are sent once and in order when Discord took one but its answer was lost", async () => {
    const { server, p1, p2 } = await leagueOfTwo();
    const before = server.posts().length;
    server.discord.failNext({ ...OUTAGE, when: "after" });
    await reportWin(p1, p2);
    await server.pass(0.01);
    expect(server.posts().slice(before)).toMatchObject([
      { text: expect.stringContaining("reports") },
      { text: expect.stringMatching(/P1 \d+ \(\+/) },
    ]);
  });

  it("are claimed with a result that was added just after they were read", async () => {
    const { server, leagueId } = await leagueOfTwo();
    await leaveWaiting(server, { leagueId }, "as read");
    const waiting = await server.db.outbox.findMany();
    await server.db.outbox.updateMany({ data: { intent: "with the result" } });
    const app = { db: server.db, now: () => new Date(server.clock.time + 60_000), serves: () => true };
    expect((await claimOutboxRows(app, { leagueId }, waiting, 1)).rows).toMatchObject([{ intent: "with the result" }]);
    expect(await claimOutboxRows(app, { leagueId }, waiting, 1)).toBeUndefined();
  });

  it("count towards the host's figures while they are on their way", async () => {
    const { server, challenge } = await leagueOfTwo();
    server.discord.failNext(OUTAGE);
    await challenge();
    server.clock.time += 2999;
    expect(await metrics(server)).toMatchObject({ outboxRows: 1, outboxLagSeconds: 3 });
    await server.pass(0.01);
    expect(await metrics(server)).toMatchObject({ outboxRows: 0, outboxLagSeconds: 0 });
  });

  it("are held, and left out of those figures, until a channel that refuses them takes them", async () => {
    const { server, p1, p2 } = await leagueOfTwo();
    server.discord.deny(server.channel, ["SendMessages"]);
    await reportWin(p1, p2);
    expect(server.takeRefusals()).toMatchObject([{ code: 50013 }]);
    expect(await metrics(server)).toMatchObject({ outboxRows: 0 });
    expect((await server.organiser.run("league status")).text).toContain("I can't post");
    server.discord.deny(server.channel, []);
    await server.pass(0.01);
    expect(postSaying(server, "reports").pinged).toEqual([p2.id]);
    expect(await server.db.outbox.count()).toBe(0);
  });

  it("stop being tried after a week of refusals, and follow the league to another channel", async () => {
    const { server, p2, challenge } = await leagueOfTwo();
    server.discord.deny(server.channel, ["SendMessages"]);
    await challenge();
    await server.db.outbox.updateMany({ where: { attempts: 1 }, data: { attempts: 7 * 24 } });
    await server.pass(1);
    await server.pass(2);
    expect(server.takeRefusals()).toHaveLength(2);
    const elsewhere = server.organiser.in(server.discord.addChannel("elsewhere"));
    await elsewhere.run("league settings", { "move-here": true });
    expect(elsewhere.sees().flatMap(({ pinged }) => pinged)).toEqual([p2.id]);
    expect(await server.db.outbox.count()).toBe(0);
  });
});
