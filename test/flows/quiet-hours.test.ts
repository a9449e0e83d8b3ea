import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { begin, openLeague, postSaying } from "../support/leagues.js";
import { threadsOf } from "../support/places.js";
import { startTestServer, type TestServer, type TestUser } from "../support/test-server.js";

/**
 * Puts a member in quiet hours, given that the test's clock starts at midnight. Returns a check that they have been
 * pinged since, and only silently.
 */
async function putToSleep({ discord }: TestServer, member: TestUser) {
  await member.run("me", { quiet: "23-7" });
  const before = discord.pingsOf(member.person);
  return () => {
    const now = discord.pingsOf(member.person);
    expect(now.filter(({ silent }) => !silent)).toEqual(before.filter(({ silent }) => !silent));
    expect(now.length).toBeGreaterThan(before.length);
  };
}

describe("in their quiet hours, a player hears nothing", () => {
  it("of being brought into the thread of a game that they start or join", async () => {
    const server = await startTestServer();
    const checks = [await putToSleep(server, server.ann), await putToSleep(server, server.bo)];
    await server.ann.run("game new", { thread: true });
    await server.bo.press(server.lastPost(), "Join");
    expect(threadsOf(server)[0].thread.memberIds).toEqual([server.ann.id, server.bo.id]);
    for (const expectOnlySilentPings of checks) expectOnlySilentPings();
  });

  it("of a thread whose invitation pings somebody who is awake", async () => {
    const server = await startTestServer();
    const expectOnlySilentPings = await putToSleep(server, server.ann);
    await server.ann.run("game new", { thread: true, opponent: server.bo.person });
    expect(threadsOf(server)[0].thread.memberIds).toContain(server.ann.id);
    expect(server.discord.pingsOf(server.bo.person)).toMatchObject([{ silent: false }]);
    expectOnlySilentPings();
  });

  it("of a game's move to a thread, when they take direct messages", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const spare = server.discord.addChannel("spare");
    server.discord.deleteChannel(server.channel);
    await server.notice();
    await server.bo.in(spare).run("me", { dms: true });
    const expectOnlySilentPings = await putToSleep(server, { ...server.bo, ...server.bo.in(spare) });
    await server.ann.press(await server.ann.in(spare).run("play"), "Move it to a new thread");
    server.takeRefusals();
    expect(threadsOf(server)[0].thread.memberIds).toEqual([server.ann.id, server.bo.id]);
    expectOnlySilentPings();
  });

  it("of a game that is set aside as damaged", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const expectOnlySilentPings = await putToSleep(server, server.bo);
    await server.restart(() => server.db.game.updateMany({ data: { clock: "{" } }));
    await server.ann.run("play");
    expect(postSaying(server, "set it aside")).toMatchObject({ pinged: [server.ann.id], silent: false });
    expectOnlySilentPings();
    expect(server.takeErrors()).toHaveLength(1);
  });

  it("of a league's challenge or report", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    const expectOnlySilentPings = await putToSleep(server, two);
    await one.run("ladder challenge", { opponent: two.person });
    expect(postSaying(server, "challenges")).toMatchObject({ pinged: [two.id], silent: true });
    await one.run("ladder report", { result: "win", opponent: two.person });
    expectOnlySilentPings();
  });

  it.each([false, true])("of a round, which pings the others aloud (report-only: %s)", async (isReportOnly) => {
    const server = await openLeague(4, isReportOnly ? { "report-only": true } : {});
    const [sleeper, ...others] = server.players;
    const expectOnlySilentPings = await putToSleep(server, sleeper);
    await begin(server);
    expectOnlySilentPings();
    for (const { person } of others) expect(server.discord.pingsOf(person)).toMatchObject([{ silent: false }]);
  });
});

describe("the organiser role", () => {
  async function leagueWithMarshal() {
    const server = await openLeague(2);
    const role = server.discord.addRole("Marshals", { mentionable: true });
    await server.organiser.run("settings", { organisers: role });
    const marshal = server.member("Ed", { roleIds: [role.id] });
    await marshal.run("league settings", { pace: "relaxed" });
    const [one, two] = server.players;
    await one.run("ladder report", { result: "win", opponent: two.person });
    return { server, role, marshal, dispute: () => two.press(postSaying(server, "reports"), "Dispute") };
  }

  it("is pinged aloud while everybody is awake", async () => {
    const { server, role, dispute } = await leagueWithMarshal();
    await dispute();
    expect(postSaying(server, "settle it")).toMatchObject({ pinged: [server.organiser.id, role.id], silent: false });
  });

  it("is pinged silently while somebody who may hold it is in quiet hours", async () => {
    const { server, marshal, dispute } = await leagueWithMarshal();
    const expectOnlySilentPings = await putToSleep(server, marshal);
    await dispute();
    expect(postSaying(server, "settle it")).toMatchObject({ pinged: [server.organiser.id], silent: false });
    expectOnlySilentPings();
  });
});
