import { describe, expect, it } from "vitest";
import { alterState } from "../support/battles.js";
import { begin, type LeagueTestServer, openLeague, openTables, postSaying } from "../support/leagues.js";
import { endTurn } from "../support/players.js";
import { textOf } from "../support/reading.js";

const DAY = 24;
const SIDES = ["Red", "Blue"];

/** Sets up the league's only game, with both forces chosen. `mover` is to play, and `waiter` is not. */
async function battleIn(server: LeagueTestServer) {
  const [{ red, blue, thread }] = await openTables(server);
  for (const player of [red, blue]) await player.in(thread).run("force ready");
  const isRedToPlay = (await red.in(thread).run("game status")).text.includes("Red to play");
  const [mover, waiter] = (isRedToPlay ? [0, 1] : [1, 0]).map((seat) => {
    const player = [red, blue][seat];
    return { ...player, ...player.in(thread), seat, side: SIDES[seat], wins: ["first", "second"][seat] };
  });
  return { mover, waiter, thread, told: () => server.watcher.in(thread).sees().map(textOf).join("\n") };
}

/** A one-round season of 14 days, in which each player has had a turn, and `mover` leads. */
async function seasonBattle(options = {}, settings = {}) {
  const server = await openLeague(2, options, settings);
  await begin(server);
  const battle = await battleIn(server);
  for (const player of [battle.mover, battle.waiter]) await endTurn(player);
  await alterState(server, (state) =>
    state.sides[battle.mover.seat].score.push({ kind: "mission", amount: 1, reason: "Intel" }),
  );
  return { server, ...battle };
}

function matchIn({ db }: LeagueTestServer) {
  return db.leagueMatch.findFirstOrThrow();
}

describe("at a round's deadline", () => {
  it("a leader who went away loses, and the post gives the times", async () => {
    const { server, mover, waiter, told } = await seasonBattle();
    await mover.run("me", { away: 15 });
    await server.pass(2 * DAY);
    expect((await waiter.run("game status")).text).toMatch(new RegExp(`48 hours.*Now that is ${mover.side}`));
    expect((await server.organiser.run("league status")).text).toContain(`${mover.name} has been much the slower`);
    await server.pass(12 * DAY);
    expect(await matchIn(server)).toMatchObject({ result: waiter.wins, isRated: true });
    expect(told()).toMatch(new RegExp(`14 days.*so ${mover.side} loses for delay`));
  });

  it.each(["score", "draw"])(
    "so does one who hands over at the last moment, with unfinished:%s",
    async (unfinished) => {
      const { server, mover, waiter } = await seasonBattle({ pace: "no clock" }, { unfinished });
      await server.pass(14 * DAY - 1);
      await endTurn(mover);
      await server.pass(1);
      expect(await matchIn(server)).toMatchObject({ result: waiter.wins });
    },
  );

  it("a trailing player gains nothing by handing over at the last moment", async () => {
    const { server, mover, waiter } = await seasonBattle({ pace: "no clock" });
    await endTurn(mover);
    await server.pass(13 * DAY);
    await endTurn(waiter);
    await server.pass(DAY);
    expect(await matchIn(server)).toMatchObject({ result: mover.wins });
  });

  // Two turns each fill the 336 hours. 60% of them is 201.6.
  it.each([
    [100, 68, "mover", "the score decides"],
    [102, 66, "waiter", "loses for delay"],
  ])("a leader who takes %i hours a turn against %i gives the game to the %s", async (slow, quick, winner, reason) => {
    const battle = await seasonBattle({ pace: "relaxed" });
    const { server, mover, waiter } = battle;
    for (const [player, hours] of [
      [mover, slow],
      [waiter, quick],
      [mover, slow],
    ]) {
      await server.pass(hours);
      await endTurn(player);
    }
    await server.pass(quick);
    expect(await matchIn(server)).toMatchObject({ result: battle[winner].wins });
    expect(battle.told()).toContain(reason);
  });

  it.each([
    [49, "waiter", /waiting for \w+ for the last 49 hours, so \w+ loses for delay/],
    [47, "mover", /the score decides/],
  ])(
    "a slightly slower leader who sits out the last %i hours gives the game to the %s",
    async (last, winner, reason) => {
      const battle = await seasonBattle({ pace: "no clock" });
      const { server, mover, waiter } = battle;
      // The leader takes 8 of the 14 days, which is under 60%.
      await server.pass(8 * DAY - last);
      await endTurn(mover);
      await server.pass(6 * DAY);
      await endTurn(waiter);
      await server.pass(last);
      expect(await matchIn(server)).toMatchObject({ result: battle[winner].wins });
      expect(battle.told()).toMatch(reason);
    },
  );

  it("a pause counts against whoever asked for it, even on the other's turn", async () => {
    const { server, mover, waiter, told } = await seasonBattle();
    await endTurn(mover);
    for (const player of [mover, waiter]) await player.run("game pause");
    expect(told()).toContain(`counts as time taken by ${mover.side}`);
    await server.pass(14 * DAY);
    expect(await matchIn(server)).toMatchObject({ result: waiter.wins });
  });

  it("whoever asked for a pause can end it alone, so it is no trap", async () => {
    const { server, mover, waiter } = await seasonBattle({ pace: "relaxed" });
    await endTurn(mover);
    for (const player of [mover, waiter]) await player.run("game pause");
    await server.pass(DAY);
    expect((await waiter.run("game resume")).text).toContain("Waiting for");
    expect((await mover.run("game resume")).text).toContain("is granted");
    await waiter.run("me", { away: 20 });
    await server.pass(13 * DAY);
    expect(await matchIn(server)).toMatchObject({ result: mover.wins });
  });

  it("an organiser's pause, and time when the bot was down, count against nobody", async () => {
    const { server, mover, thread, told } = await seasonBattle();
    await server.restart(() => (server.clock.time += 5 * DAY * 3_600_000));
    await server.organiser.in(thread).run("game pause");
    await server.pass(14 * DAY + 0.1);
    expect(await matchIn(server)).toMatchObject({ result: mover.wins });
    expect(told()).toContain("Red has taken 0 hours and Blue 0 hours");
  });

  it("choosing a force at the last moment loses, whoever is to play by then", async () => {
    const server = await openLeague(2, { pace: "no clock" });
    await begin(server);
    const [{ red, blue, thread }] = await openTables(server);
    await red.in(thread).run("force ready");
    await server.pass(14 * DAY - 1);
    await blue.in(thread).run("force ready");
    await server.pass(1);
    expect(await matchIn(server)).toMatchObject({ result: "first" });
  });

  it("the score does not decide a battle in which somebody has had no turn", async () => {
    const server = await openLeague(2);
    await begin(server);
    await server.pass(14 * DAY - 1);
    const { mover, told } = await battleIn(server);
    await alterState(server, (state) =>
      state.sides[mover.seat].score.push({ kind: "mission", amount: 1, reason: "Intel" }),
    );
    await server.pass(1);
    expect(await matchIn(server)).toMatchObject({ result: "draw" });
    expect(told()).toContain("before both players had finished a turn");
  });

  it("a game that was locked for days is left to an organiser, though it is open again", async () => {
    const { server, mover, thread } = await seasonBattle();
    await endTurn(mover);
    server.discord.archive(thread, { locked: true });
    await server.notice();
    await server.pass(14 * DAY - 1);
    server.discord.reopen(thread);
    await server.notice();
    await server.pass(1);
    expect(await matchIn(server)).toMatchObject({ status: "playing" });
    expect(postSaying(server, "can't end by itself").pinged).toEqual([server.organiser.id]);
  });

  it("a game stored with no record of stops is judged on its whole past", async () => {
    const { server, waiter } = await seasonBattle({ pace: "no clock" });
    await server.pass(13 * DAY);
    const { id, clock } = await server.db.game.findFirstOrThrow();
    const older = JSON.stringify({ ...JSON.parse(clock), stops: undefined });
    await server.db.game.update({ where: { id }, data: { clock: older } });
    await server.pass(DAY);
    expect(await matchIn(server)).toMatchObject({ result: waiter.wins });
  });
});

describe("a game from a challenge", () => {
  async function ladderBattle(options = {}, season?: object) {
    const server = await openLeague(2, options);
    const [one, two] = server.players;
    if (season) await server.organiser.run("league start", { format: "ladder", ...season });
    await one.run("ladder challenge", { opponent: two.person });
    await two.run("ladder accept");
    return { server, ...(await battleIn(server)) };
  }

  it("is lost, not voided, by a player who leaves it idle, whatever else they press", async () => {
    const { server, mover, waiter, told } = await ladderBattle({ pace: "no clock" });
    await server.pass(54 * DAY);
    const warning = mover.sees().findLast(({ ephemeral }) => !ephemeral);
    expect(warning.text).toContain(`as a loss for ${mover.side}`);
    expect((await mover.press(warning, "Keep it open")).text).toContain("only playing keeps it open");
    await mover.run("game draw");
    await mover.run("game decline");
    await server.pass(7 * DAY);
    expect(await matchIn(server)).toMatchObject({ result: waiter.wins, isRated: true });
    expect(told()).toContain(`${mover.side} has not played for 60 days`);
  });

  it("gains no time from a seat that is passed to and fro", async () => {
    const { server, mover, waiter, thread } = await ladderBattle();
    const friend = server.ann.in(thread);
    await mover.run("game substitute", { player: server.ann.person });
    await friend.run("game accept");
    await server.pass(100);
    await friend.run("game substitute", { player: mover.person });
    await mover.run("game accept");
    await server.pass(50);
    expect(await matchIn(server)).toMatchObject({ result: waiter.wins, isRated: true });
  });

  it("counts for a ladder season that ends while its leader drags it out", async () => {
    const { server, mover, waiter } = await ladderBattle({}, { days: 3 });
    await server.ann.run("ladder join");
    await server.ann.run("ladder report", { result: "loss", opponent: mover.person });
    await mover.run("me", { away: 45 });
    await server.pass(3 * DAY);
    expect(postSaying(server, "Extra time").pinged).toHaveLength(2);
    expect(server.posts().map(textOf).join()).not.toContain("champion");
    await server.pass(14 * DAY);
    expect(postSaying(server, "Season 1 is over").text).toContain(`<@${waiter.id}> is the champion`);
  });
});
