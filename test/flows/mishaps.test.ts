import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { holdingWriteLock } from "../support/databases.js";
import { begin, openLeague, openTables } from "../support/leagues.js";
import { concede } from "../support/players.js";
import { playOn } from "../support/stored-games.js";

/** Damages a saved game, and returns a function that mends it. */
async function spoil({ db }: Club, gameId: string, text: (saved: string) => string) {
  const { revision, match } = await db.snapshot.findFirstOrThrow({ where: { gameId }, orderBy: { revision: "desc" } });
  const save = (saved: string) => db.snapshot.updateMany({ where: { gameId, revision }, data: { match: saved } });
  await save(text(match));
  return () => save(match);
}

async function damagedBattle(text = (saved: string) => saved.replace('"units":[', '"units":[Gundam')) {
  const club = await openClub();
  await startBattle(club);
  const { id } = await club.db.game.findFirstOrThrow();
  return { club, id, mend: await spoil(club, id, text) };
}

describe("a damaged game", () => {
  it.each([
    ["is not JSON", (saved: string) => saved.replace('"units":[', '"units":[Gundam')],
    ["does not fit its format (invalid_type)", (saved: string) => saved.replace('"units":', '"Gundam":')],
  ])("is set aside and reported once, without its contents, if it %s", async (fault, text) => {
    const { club, id } = await damagedBattle(text);
    const { ann, bo } = club;
    const before = await club.stored();
    expect((await ann.run("end")).text).toContain(`damaged, so I can't read it. Nothing has been deleted`);
    expect((await bo.run("play")).text).toContain("damaged");
    const notices = club.posts().filter(({ text }) => text.includes("set it aside"));
    expect(notices).toMatchObject([{ pinged: [ann.id, bo.id], text: expect.stringContaining(id) }]);
    const errors = club.takeErrors();
    expect(errors).toMatchObject([{ gameId: id, fault: `Its position ${before.revisions - 1} ${fault}` }]);
    expect(JSON.stringify(errors)).not.toContain("Gundam");
    expect(await club.stored()).toEqual(before);
  });

  it("is found by its clock, and stops neither other games, nor lists, nor quick rolls, nor a new game", async () => {
    const { club } = await damagedBattle();
    const other = club.discord.addChannel("other");
    await club.ann.in(other).run("game new", { opponent: club.bo.person });
    await club.bo.in(other).run("game join");
    await club.pass(60);
    expect(club.takeErrors()).toHaveLength(1);
    expect(club.lastPost().text).toContain("set it aside");
    expect(club.ann.in(other).sees().at(-1).pinged).not.toEqual([]);
    expect((await club.ann.run("game list")).text).toContain(`<#${other.id}>`);
    expect((await club.ann.run("attack", { attacker: "3", target: "2" })).ephemeral).toBe(false);
    expect((await club.ann.run("game new")).text).toContain("You are Red");
  });

  it("carries on at the first start after it is mended, with no time lost", async () => {
    const { club, id, mend } = await damagedBattle();
    const deadlineIn = (post) => Number(/<t:(\d+):R>/.exec(post.text)[1]);
    const deadline = deadlineIn(club.lastPost());
    await club.ann.run("play");
    await club.restart();
    expect(club.takeErrors()).toMatchObject([{ gameId: id }, { gameId: id }]);
    await club.pass(500);
    await club.restart(async () => {
      club.clock.time += 2 * 3_600_000;
      await mend();
    });
    expect(club.lastPost()).toMatchObject({
      pinged: [club.ann.id],
      text: expect.stringContaining("read this game again"),
    });
    expect(deadlineIn(club.lastPost())).toBe(deadline + 502 * 3600);
    await club.ann.run("end");
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
  });

  it("carries on in a thread if its channel has another game by then", async () => {
    const { club, id, mend } = await damagedBattle();
    await club.ann.run("play");
    club.takeErrors();
    await club.watcher.run("game new");
    await club.restart(mend);
    const { channelId } = await club.db.game.findUniqueOrThrow({ where: { id } });
    const thread = club.discord.channels(club.ann.person).find((each) => each.id === channelId);
    expect(thread.thread.parentId).toBe(club.channel.id);
    expect((await club.ann.in(thread).run("end")).text).toContain("Blue to play");
  });

  it("names its scenario or a seat, if that is the damaged part", async () => {
    const club = await openClub();
    for (const spoilPart of [
      () => club.db.scenario.updateMany({ data: { json: "{" } }),
      () => club.db.seat.deleteMany(),
    ]) {
      await club.ann.run("game new");
      await spoilPart();
      await club.ann.run("play");
    }
    expect(club.takeErrors().map(({ fault }) => fault)).toEqual([
      "Its scenario is not JSON",
      "One of its seats is missing",
    ]);
  });

  it("never comes back once a player has erased their data, or after 60 days", async () => {
    const erasing = async ({ ann }: Club) => ann.press(await ann.run("me", { data: "erase" }), "Erase my data");
    for (const meanwhile of [erasing, (club: Club) => club.pass(61 * 24)]) {
      const { club, mend } = await damagedBattle();
      await club.bo.run("play");
      club.takeErrors();
      await meanwhile(club);
      await club.restart(mend);
      expect((await club.watcher.run("game join")).text).toContain("was cancelled");
    }
  });

  it("still ends, is announced and is rated if only its past is damaged", async () => {
    const club = await openLeague(2);
    await begin(club);
    const [{ red, blue, thread }] = await openTables(club);
    for (const player of [red, blue]) await player.in(thread).run("force ready");
    const { id } = await club.db.game.findFirstOrThrow();
    await playOn(club, id);
    await club.db.snapshot.updateMany({
      where: { revision: { lte: 2 } },
      data: { match: '["Ambush",?', events: "[{" },
    });
    for (const player of [red, blue])
      expect((await player.in(thread).run("play")).attachments[0].alt).toContain("0 credits");
    await concede(red.in(thread));
    expect(club.watcher.in(thread).sees().at(-1).text).toMatch(/Dice secret[\s\S]*Game over/);
    expect(await club.db.leagueMatch.findMany()).toMatchObject([{ status: "done", source: "game", isRated: true }]);
  });

  it("goes on if only its past is damaged, and still pings", async () => {
    const club = await openClub();
    await startBattle(club);
    for (const method of ["PATCH", "POST"])
      club.discord.failNext({ method, path: /^\/channels\//, status: 500, times: 4 });
    await club.ann.run("end");
    await club.db.snapshot.updateMany({ data: { events: "[{" } });
    await club.pass(0.01);
    expect(club.lastPost()).toMatchObject({
      pinged: [club.bo.id],
      text: expect.stringContaining("a report is missing"),
    });
    expect((await club.bo.run("game log")).text).toContain("damaged");
    expect((await club.bo.run("end")).text).toContain("Red to play");
  });

  it("is left to the organiser at a league's deadline, and costs neither player the match", async () => {
    const club = await openLeague(2);
    await begin(club, { format: "round robin", days: 1 });
    const { id } = await club.db.game.findFirstOrThrow();
    await spoil(club, id, () => "");
    await club.pass(25);
    expect(club.takeErrors()).toMatchObject([{ gameId: id }]);
    expect(await openTables(club)).toHaveLength(1);
    expect(await club.db.season.findFirstOrThrow()).toMatchObject({ isHeld: true });
  });
});

describe("a locked database", () => {
  it("gives a clear error, changes nothing, and recovers", async () => {
    const club = await openClub();
    await startBattle(club);
    const before = await club.stored();
    const { message } = await holdingWriteLock(club.databaseUrl, () =>
      club.discord.command(club.ann.person, club.channel, "end"),
    );
    expect(message.text).toContain("My database is locked by other work, so nothing has changed");
    expect(club.takeErrors()).toMatchObject([{ trouble: "busy" }]);
    expect(await club.stored()).toEqual(before);
    expect((await club.ann.run("end")).text).toContain("Blue to play");
  });

  it("has answers deferred in time even when it has lasted long enough to be an outage", async () => {
    const club = await openClub({ deferAfterMs: 0, longestHeartbeatGapMs: 90_000 });
    club.clock.time += 100_000;
    const isDeferred = () => club.ann.sees().filter(({ loading }) => loading).length === 3;
    const rolls = await holdingWriteLock(club.databaseUrl, async () => {
      const sent = range(1, 3).map(() => club.discord.command(club.ann.person, club.channel, "roll", { dice: "2d6" }));
      await club.discord.until(isDeferred);
      return sent;
    });
    expect(await Promise.all(rolls)).toMatchObject(range(1, 3).map(() => ({ deferred: true })));
    await club.settle();
    expect(await club.db.outage.count({ where: { until: { gte: new Date(club.clock.time) } } })).toBe(1);
  });
});

describe("an interaction that reaches a second process", () => {
  it("does not confirm its own caution", async () => {
    const club = await openClub();
    await startBattle(club, { at: { GUN1: "E9", ZAK2: "E7" } });
    expect((await club.ann.run("end")).text).toContain("send the command again");
    const before = await club.stored();
    await club.restart();
    club.discord.redeliver();
    await club.notice();
    expect(club.takeRefusals()).toMatchObject([{ code: 40060 }]);
    expect(await club.stored()).toEqual(before);
    expect((await club.ann.run("end")).text).toContain("Blue to play");
  });
});

describe("requests that come together", () => {
  it("share one long roll, and never replace a saved force unasked", async () => {
    const club = await openClub();
    const together = async (command: string, ...values) => {
      const answers = await Promise.all(
        values.map((each) => club.discord.command(club.ann.person, club.channel, command, each)),
      );
      return answers.map(({ message }) => message.text);
    };
    const roll = { dice: `2d6 ${"for a long reason ".repeat(6)}` };
    for (const answer of await together("roll", roll, roll, roll)) expect(answer).toContain("Rolled");
    const saves = await together("force save", { name: "Mine", text: "Gundam" }, { name: "Mine", text: "2x Zaku" });
    expect(saves.filter((answer) => /replace/i.test(answer))).toHaveLength(1);
  });
});

describe("too many interactions at once", () => {
  const isRefused = ({ message }) => message.text.includes("Too many commands at once");

  it("are refused privately, for their sender alone, until the allowance has refilled", async () => {
    const club = await openClub({ rateLimit: { concurrent: 100, burst: 3, perSecond: 1 } });
    const roll = ({ person }) => club.discord.command(person, club.channel, "roll", { dice: "2d6" });
    const answers = await Promise.all(range(1, 5).map(() => roll(club.ann)));
    expect(answers.map(isRefused)).toEqual([false, false, false, true, true]);
    expect(answers[4].message.ephemeral).toBe(true);
    expect(await club.ann.suggestions("attack", "attacker")).toEqual([]);
    expect(isRefused(await roll(club.bo))).toBe(false);
    club.clock.time += 1000;
    expect([await roll(club.ann), await roll(club.ann)].map(isRefused)).toEqual([false, true]);
  });
});
