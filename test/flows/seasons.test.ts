import { describe, expect, it } from "vitest";
import { alterState } from "../support/battles.js";
import { failWrites } from "../support/databases.js";
import {
  begin,
  expectRatingsToFollowLog,
  favouritesWin,
  type LeagueTestServer,
  openLeague,
  openTables,
  postSaying,
  reportWin,
  tableIn,
} from "../support/leagues.js";
import { concede } from "../support/players.js";
import { textOf } from "../support/reading.js";

const REPORT_ONLY = { "report-only": true };
const DAY = 24;

async function tableOf({ organiser }: LeagueTestServer, options = {}) {
  return tableIn((await organiser.run("ladder standings", options)).text);
}

function threadsOf({ discord, organiser }: LeagueTestServer) {
  return discord.channels(organiser.person).filter(({ thread }) => thread);
}

describe("a 16-player Swiss season", () => {
  it("runs from creation to champion, with a drop, a dispute, a voided result and a restart", async () => {
    const server = await openLeague(16, { missions: "Skirmish, Escape", pace: "no clock" });
    const { organiser, players } = server;
    await begin(server, { "knock-out": "2" });

    const first = await openTables(server);
    expect(first.map(({ better, worse }) => `${better.name} ${worse.name}`)).toEqual(
      [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => `P${seed} P${seed + 8}`),
    );
    const [played, disputed, voided] = first;
    for (const player of [played.red, played.blue]) await player.in(played.thread).run("force ready");
    await concede(played.worse.in(played.thread));
    await disputed.worse.run("ladder report", { result: "win" });
    await disputed.better.press(server.lastPost(), "Dispute");
    await reportWin(voided.better, voided.worse);
    await organiser.run("league void", { match: `#${voided.number}`, reason: "Illegal force" });
    await favouritesWin(server);
    expect((await organiser.run("league status")).text).toContain("1 match of 8 still open");
    await organiser.run("league result", {
      match: `#${disputed.number}`,
      player: disputed.better.person,
      result: "win",
      reason: "Asked both",
    });

    expect(postSaying(server, "Round 2 of 4\\*\\* opens").pinged).toEqual([organiser.id]);
    await players[15].run("ladder leave");
    await server.restart();
    await server.pass(13);
    expect(postSaying(server, "Round 2 of 4 · Escape").text).toContain("has the bye");
    for (const _ of ["round 2", "round 3", "round 4", "the final"]) {
      await favouritesWin(server);
      await server.pass(12);
    }

    expect(postSaying(server, "Season 1 is over").text).toContain(`<@${players[0].id}> is the champion`);
    const table = await tableOf(server, { season: 1 });
    expect([table.length, table[0], table.at(-1)]).toEqual([
      16,
      expect.stringMatching(/^1 P1 12 4-0-0/),
      expect.stringMatching(/^16 \(P16\) 0 0-0-1/),
    ]);
    const swiss = await server.db.leagueMatch.findMany({ where: { round: { lte: 4 } } });
    expect(new Set(swiss.map(({ firstId, secondId }) => [firstId, secondId].sort().join())).size).toBe(32);
    expect([
      threadsOf(server).length,
      await server.db.game.count(),
      await server.db.game.count({ where: { status: "live" } }),
    ]).toEqual([30, 30, 0]);
    await expectRatingsToFollowLog(server);
  }, 120_000);
});

describe("opening a round", () => {
  it("shows the pairings first, and lets the organiser swap them", async () => {
    const server = await openLeague(5);
    const { organiser, players } = server;
    const preview = await organiser.run("league start", { format: "swiss" });
    expect(preview.text).toMatch(/P1 v P3.*P4 v P2.*P5 has the bye/s);
    await server.pass(100 * DAY);
    expect(server.posts().map(textOf).join()).not.toContain(" v ");

    await organiser.run("league swap", { player: players[4].person, other: players[0].person });
    await organiser.press(preview, "Open the round");
    expect(postSaying(server, "is open until").text).toMatch(
      new RegExp(`P5 v P3.*P4 v P2.*<@${players[0].id}> has the bye`, "s"),
    );
    expect(
      (await organiser.run("league swap", { player: players[1].person, other: players[2].person })).text,
    ).toContain("already open");
  });

  it("takes in a late entry, and then refuses the button that showed the old pairings", async () => {
    const server = await openLeague(3, REPORT_ONLY);
    const preview = await server.organiser.run("league start", { format: "swiss" });
    expect((await server.ann.run("ladder join")).text).toContain("paired in the next round");
    const newPreview = await server.organiser.press(preview, "Open the round");
    expect(newPreview.text).toMatch(/pairings have changed[\s\S]*Ann/);
    await server.organiser.press(newPreview, "Open the round");
    expect(postSaying(server, "is open until").pinged).toHaveLength(4);
  });

  it("makes one set of games when it is asked for twice at once", async () => {
    const server = await openLeague(4);
    const { discord, organiser, channel } = server;
    await organiser.run("league start", { format: "swiss" });
    const answers = await Promise.all([1, 2].map(() => discord.command(organiser.person, channel, "league open")));
    await server.settle();
    expect(answers.map(({ message }) => message.text.includes("already open")).sort()).toEqual([false, true]);
    expect([threadsOf(server).length, await server.db.game.count()]).toEqual([2, 2]);
  });

  it("makes each thread and game once, across rate limits, lost answers and a restart part of the way through", async () => {
    const server = await openLeague(8);
    const { discord, organiser, db } = server;
    await organiser.run("league start", { format: "swiss" });
    const mend = await failWrites(server, 'INSERT ON "Game"', '(SELECT count(*) FROM "Game") = 2');
    discord.failNext({ method: "POST", path: /threads$/, status: 429 });
    discord.failNext({ method: "POST", path: /threads$/, status: 500, when: "after", times: 4 });
    await organiser.run("league open");
    expect(await db.game.count()).toBe(2);
    expect(server.takeErrors().length).toBeGreaterThan(0);

    await server.restart(mend);
    await server.pass(1);
    server.takeRefusals();
    expect([threadsOf(server).length, await db.game.count()]).toEqual([4, 4]);
    const openingPost = [
      { text: expect.stringContaining("Dice hash") },
      { pinged: [expect.any(String), expect.any(String)] },
    ];
    expect((await openTables(server)).map(({ red, thread }) => red.in(thread).sees())).toMatchObject(
      Array(4).fill(openingPost),
    );
  });
});

describe("a round's deadline", () => {
  it("reminds once, and then decides a game on its score, a no-show by forfeit and a double no-show as two losses", async () => {
    const server = await openLeague(6, { pace: "no clock" });
    await begin(server, { days: 7, rounds: 1 });
    const [absent, halfThere, fighting] = await openTables(server);
    await halfThere.blue.in(halfThere.thread).run("force ready");
    for (const player of [fighting.red, fighting.blue]) await player.in(fighting.thread).run("force ready");
    await alterState(server, (state) => state.sides[1].score.push({ kind: "mission", amount: 1, reason: "Intel" }));
    const status = await server.organiser.run("league status");
    expect(status.text).toContain(`waiting for ${absent.red.name} and ${absent.blue.name} · `);
    expect(status.text).toContain(`waiting for ${halfThere.red.name} · `);

    for (const _ of [1, 2, 3, 4, 5, 6, 7]) await server.pass(DAY);
    expect(
      server
        .posts()
        .filter(({ text }) => text.includes("Still to finish"))
        .map(({ pinged }) => pinged.length),
    ).toEqual([6]);
    const matches = await server.db.leagueMatch.findMany({ orderBy: { number: "asc" } });
    expect(matches.map(({ result, isRated }) => [result, isRated])).toEqual([
      ["neither", false],
      ["second", false],
      ["second", true],
    ]);
    expect(postSaying(server, "Season 1 is over").text).toContain("champion");
  });

  it("is the only limit on a pair who have not chosen forces, whose no-shows are then told together", async () => {
    const server = await openLeague(8);
    await begin(server, { rounds: 1 });
    await server.pass(13 * DAY);
    expect(await openTables(server)).toHaveLength(4);
    await server.pass(DAY);
    const told = server
      .posts()
      .map(({ text }) => text.match(/both lost/g)?.length ?? 0)
      .filter(Boolean);
    expect(told).toEqual([4]);
  });

  it("gives an organiser no win for dropping their opponent, if nobody has approved it by then", async () => {
    const server = await openLeague(1, REPORT_ONLY);
    await server.organiser.run("ladder join");
    await begin(server);
    await server.organiser.run("league drop", { player: server.players[0].person });
    await server.pass(14 * DAY);
    expect(postSaying(server, "forfeit").text).toContain("P1 and Di both lost");
  });

  it("can be extended, and the players nudged or dropped, from the status", async () => {
    const server = await openLeague(4, REPORT_ONLY);
    const { organiser, players } = server;
    await begin(server, { days: 3 });
    await players[0].run("ladder report", { result: "win" });
    const status = await organiser.run("league status");
    await organiser.press(status, "Nudge");
    expect(server.lastPost().pinged.toSorted()).toEqual(players.slice(1).map(({ id }) => id));
    await organiser.press(status, "Extend 2 days");
    expect((await organiser.press(status, "Extend 2 days")).text).toContain("deadline has changed");
    await server.pass(4 * DAY);
    expect(await openTables(server)).toHaveLength(1);

    await organiser.press(await organiser.choose(await organiser.run("league status"), "P4"), "Drop them");
    expect(await tableOf(server)).toEqual([
      "1 P2 3 1-0-0 3 3",
      "2 P1 3 1-0-0 0 0",
      "3 P3 0 0-0-1 3 0",
      "4 (P4) 0 0-0-1 0 0",
    ]);
  });

  it("leaves to an organiser whatever the league's rules say to", async () => {
    const server = await openLeague(2, REPORT_ONLY, {
      "no-show": "organiser",
      "knock-out-draw": "organiser",
      "preview-hours": 0,
      "win-points": 2,
    });
    const {
      organiser,
      players: [one, two],
    } = server;
    await begin(server, { "knock-out": "2" });
    for (const _ of [1, 2]) await server.pass(15 * DAY);
    expect(server.posts().filter(({ text }) => text.includes("can't end by itself"))).toMatchObject([
      { pinged: [organiser.id] },
    ]);
    await reportWin(one, two);
    await reportWin(one, two, "draw");
    expect(postSaying(server, "Final.*can't end by itself").text).toContain("drew");
    await organiser.run("league result", { match: "2", player: two.person, result: "win", reason: "Roll-off" });
    expect(await tableOf(server, { season: 1 })).toEqual(["1 P2 0 0-0-1 2 0", "2 P1 2 1-0-0 0 0"]);
  });
});

describe("other seasons", () => {
  it("play a round robin to its end, and reset the ratings if asked", async () => {
    const server = await openLeague(3, REPORT_ONLY, { "preview-hours": 0 });
    await begin(server, { format: "round robin", ratings: "reset" });
    expect(postSaying(server, "Round 1 of 3 ·").text).toContain("P1 sits this round out");
    for (const _ of [1, 2, 3]) await favouritesWin(server);
    expect(await tableOf(server, { season: 1 })).toEqual(["1 P1 6 2-0-0 3", "2 P2 3 1-0-1 0", "3 P3 0 0-0-2 0"]);
    expect(await tableOf(server)).toEqual(["1 P1 1500? 0-0-0", "2 P2 1500? 0-0-0", "3 P3 1500? 0-0-0"]);

    await server.organiser.run("league void", { match: "1", reason: "Found out later" });
    expect(
      (await tableOf(server, { season: 1 })).map((line) => Number(line.split(" ")[2])).reduce((a, b) => a + b),
    ).toBe(6);
    await expectRatingsToFollowLog(server);
  });

  it("announce a new champion when a correction makes one", async () => {
    const server = await openLeague(2, REPORT_ONLY);
    const [one, two] = server.players;
    await begin(server);
    await reportWin(one, two);
    await server.organiser.run("league result", { match: "1", player: two.person, result: "win", reason: "Recount" });
    expect(postSaying(server, "That makes").pinged).toEqual([two.id]);
  });

  it("close an open ladder on its day, with the table as it then stood", async () => {
    const server = await openLeague(3, REPORT_ONLY);
    const [one, two] = server.players;
    await server.organiser.run("league start", { format: "ladder", days: 30 });
    await reportWin(two, one);
    await server.pass(30 * DAY);
    expect(postSaying(server, "Season 1 is over").text).toContain(`<@${two.id}> is the champion`);
    await reportWin(one, two);
    expect(await tableOf(server, { season: 1 })).toEqual(["1 P2 1662? 1-0-0", "2 P1 1338? 0-0-1"]);
  });

  it("can be closed early, which voids open tables and ends their games", async () => {
    const server = await openLeague(2);
    await begin(server);
    const question = await server.organiser.run("league close");
    expect(question.text).toContain("1 open match will be voided");
    await server.organiser.press(question, "Close, and carry ratings");
    expect(await server.db.game.findMany()).toMatchObject([{ status: "cancelled" }]);
    expect((await server.organiser.run("league start", { format: "swiss" })).text).toContain("Season 2 has begun");
  });
});
