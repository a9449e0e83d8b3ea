import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { type Club, type Member, openClub } from "../support/club.js";
import { begin, openLeague, postSaying } from "../support/leagues.js";
import { threadsOf } from "../support/places.js";

/**
 * Puts a member in quiet hours, given that the test's clock starts at midnight. Returns a check that they have been
 * pinged since, and only silently.
 */
async function putToSleep({ discord }: Club, member: Member) {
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
    const club = await openClub();
    const checks = [await putToSleep(club, club.ann), await putToSleep(club, club.bo)];
    await club.ann.run("game new", { thread: true });
    await club.bo.press(club.lastPost(), "Join");
    expect(threadsOf(club)[0].thread.memberIds).toEqual([club.ann.id, club.bo.id]);
    for (const expectOnlySilentPings of checks) expectOnlySilentPings();
  });

  it("of a thread whose invitation pings somebody who is awake", async () => {
    const club = await openClub();
    const expectOnlySilentPings = await putToSleep(club, club.ann);
    await club.ann.run("game new", { thread: true, opponent: club.bo.person });
    expect(threadsOf(club)[0].thread.memberIds).toContain(club.ann.id);
    expect(club.discord.pingsOf(club.bo.person)).toMatchObject([{ silent: false }]);
    expectOnlySilentPings();
  });

  it("of a game's move to a thread, when they take direct messages", async () => {
    const club = await openClub();
    await startBattle(club);
    const spare = club.discord.addChannel("spare");
    club.discord.deleteChannel(club.channel);
    await club.notice();
    await club.bo.in(spare).run("me", { dms: true });
    const expectOnlySilentPings = await putToSleep(club, { ...club.bo, ...club.bo.in(spare) });
    await club.ann.press(await club.ann.in(spare).run("play"), "Move it to a new thread");
    club.takeRefusals();
    expect(threadsOf(club)[0].thread.memberIds).toEqual([club.ann.id, club.bo.id]);
    expectOnlySilentPings();
  });

  it("of a game that is set aside as damaged", async () => {
    const club = await openClub();
    await startBattle(club);
    const expectOnlySilentPings = await putToSleep(club, club.bo);
    await club.restart(() => club.db.game.updateMany({ data: { clock: "{" } }));
    await club.ann.run("play");
    expect(postSaying(club, "set it aside")).toMatchObject({ pinged: [club.ann.id], silent: false });
    expectOnlySilentPings();
    expect(club.takeErrors()).toHaveLength(1);
  });

  it("of a league's challenge or report", async () => {
    const club = await openLeague(2);
    const [one, two] = club.players;
    const expectOnlySilentPings = await putToSleep(club, two);
    await one.run("ladder challenge", { opponent: two.person });
    expect(postSaying(club, "challenges")).toMatchObject({ pinged: [two.id], silent: true });
    await one.run("ladder report", { result: "win", opponent: two.person });
    expectOnlySilentPings();
  });

  it.each([false, true])("of a round, which pings the others aloud (report-only: %s)", async (isReportOnly) => {
    const club = await openLeague(4, isReportOnly ? { "report-only": true } : {});
    const [sleeper, ...others] = club.players;
    const expectOnlySilentPings = await putToSleep(club, sleeper);
    await begin(club);
    expectOnlySilentPings();
    for (const { person } of others) expect(club.discord.pingsOf(person)).toMatchObject([{ silent: false }]);
  });
});

describe("the organiser role", () => {
  async function leagueWithMarshal() {
    const club = await openLeague(2);
    const role = club.discord.addRole("Marshals", { mentionable: true });
    await club.organiser.run("settings", { organisers: role });
    const marshal = club.member("Ed", { roleIds: [role.id] });
    await marshal.run("league settings", { pace: "relaxed" });
    const [one, two] = club.players;
    await one.run("ladder report", { result: "win", opponent: two.person });
    return { club, role, marshal, dispute: () => two.press(postSaying(club, "reports"), "Dispute") };
  }

  it("is pinged aloud while everybody is awake", async () => {
    const { club, role, dispute } = await leagueWithMarshal();
    await dispute();
    expect(postSaying(club, "settle it")).toMatchObject({ pinged: [club.organiser.id, role.id], silent: false });
  });

  it("is pinged silently while somebody who may hold it is in quiet hours", async () => {
    const { club, marshal, dispute } = await leagueWithMarshal();
    const expectOnlySilentPings = await putToSleep(club, marshal);
    await dispute();
    expect(postSaying(club, "settle it")).toMatchObject({ pinged: [club.organiser.id], silent: false });
    expectOnlySilentPings();
  });
});
