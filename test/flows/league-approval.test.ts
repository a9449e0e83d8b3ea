import { describe, expect, it } from "vitest";
import { everythingIn } from "../support/databases.js";
import {
  begin,
  expectRatingsToFollowLog,
  importRows,
  type LeagueTestServer,
  linkName,
  openLeague,
  openTables,
  postSaying,
  reportWin,
} from "../support/leagues.js";

const REPORT_ONLY = { "report-only": true };
const reason = "Because";

/** Di, the only organiser, plays. P1 has beaten P2 in #1, and Di in #2. */
async function withPlayingOrganiser() {
  const server = await openLeague(3, REPORT_ONLY);
  const [one, two] = server.players;
  await server.organiser.run("ladder join");
  await reportWin(one, two);
  await reportWin(one, server.organiser);
  return { ...server, ed: server.member("Ed", { organiser: true }) };
}

/** Returns all the stored rows that the standings follow from. */
async function recordOf({ db }: LeagueTestServer) {
  const { leagueMatch, member, season, entrant, league } = await everythingIn(db);
  const matches = leagueMatch.filter(({ status, source }) => status !== "void" || source);
  return {
    matches: matches.map((match) => ({ ...match, correction: null })),
    members: member,
    season,
    entrant,
    rules: league[0].rules,
  };
}

const request = (server: LeagueTestServer) => postSaying(server, "as organiser, asks to");
const entering = ({ organiser }, options) => organiser.run("league result", { result: "win", reason, ...options });
const closing = async ({ organiser }, label = /and carry/) =>
  organiser.press(await organiser.run("league close"), label);

async function leadSeason({ ed, organiser, players }, ratings: string) {
  await ed.run("league start", { format: "ladder", ratings });
  await reportWin(organiser, players[2]);
}

/** Each route has its set-up, the organiser's change, and the player who can confirm it. */
const ROUTES = {
  "entering their own win": {
    act: (server) => entering(server, { player: server.organiser.person, opponent: server.players[1].person }),
    confirmer: "P2",
  },
  "amending their own loss": { act: (server) => entering(server, { match: "2", name: "Di" }), confirmer: "P1" },
  "voiding their own loss": {
    act: ({ organiser }) => organiser.run("league void", { match: "2", reason }),
    confirmer: "P1",
  },
  "entering a loss for the leader": {
    act: (server) => entering(server, { player: server.players[2].person, opponent: server.players[0].person }),
    confirmer: "P2",
  },
  "voiding a win of the leader's": {
    act: ({ organiser }) => organiser.run("league void", { match: "1", reason }),
    confirmer: "P3",
  },
  "importing their own wins": { act: ({ organiser }) => importRows(organiser, "2029-01-13,Di,P1"), confirmer: "P1" },
  "importing wins over a made-up name": {
    act: ({ organiser }) => importRows(organiser, "2029-01-13,Di,Gil"),
    confirmer: "P3",
  },
  "importing the leader's losses": {
    act: ({ organiser }) => importRows(organiser, "2029-01-13,Gil,P1"),
    confirmer: "P3",
  },
  "linking a name to themselves": {
    before: ({ ed }) => importRows(ed, "2029-01-13,Gil,P1"),
    act: ({ organiser }) => linkName(organiser, "Gil", organiser),
    confirmer: "P1",
  },
  "linking a name that they beat to the leader": {
    before: ({ ed }) => importRows(ed, "2029-01-13,Di,Gil"),
    act: ({ organiser, players }) => linkName(organiser, "Gil", players[0]),
    confirmer: "P1",
  },
  "linking a losing name to the leader": {
    before: ({ ed }) => importRows(ed, "2029-01-13,P3,Gil"),
    act: ({ organiser, players }) => linkName(organiser, "Gil", players[0]),
    confirmer: "P1",
  },
  "undoing an import of their losses": {
    before: ({ ed }) => importRows(ed, "2029-01-13,P2,Di"),
    act: ({ organiser }) => organiser.run("league undo", { what: "import 4", reason }),
    confirmer: "P2",
  },
  "undoing a link to their losses": {
    async before({ ed, organiser }) {
      await importRows(ed, "2029-01-13,P2,Gil");
      await linkName(ed, "Gil", organiser);
    },
    act: ({ organiser }) => organiser.run("league undo", { what: "Link of Gil to Di", reason }),
    confirmer: "P2",
  },
  "dropping the leader": {
    act: ({ organiser, players }) => organiser.run("league drop", { player: players[0].person }),
    confirmer: "P3",
  },
  "swapping a pairing": {
    before: ({ organiser }) => organiser.run("league start", { format: "swiss" }),
    act: ({ organiser, players }) =>
      organiser.run("league swap", { player: organiser.person, other: players[1].person }),
    confirmer: "P3",
  },
  "extending a round that they have yet to play": {
    before: begin,
    act: ({ organiser }) => organiser.run("league extend", { days: 30 }),
    confirmer: "P3",
  },
  "changing what a loss is worth, in a season": {
    before: begin,
    act: ({ organiser }) => organiser.run("league settings", { "loss-points": 1 }),
    confirmer: "P3",
  },
  "changing how a ladder season's unfinished games are decided": {
    before: ({ organiser }) => organiser.run("league start", { format: "ladder" }),
    act: ({ organiser }) => organiser.run("league settings", { unfinished: "draw" }),
    confirmer: "P3",
  },
  "changing that while an ended ladder season's last matches finish": {
    async before({ ed, players }) {
      await ed.run("league start", { format: "ladder" });
      await players[1].run("ladder report", { result: "win", opponent: players[2].person });
      await players[2].run("ladder dispute");
      await closing({ organiser: ed });
    },
    act: ({ organiser }) => organiser.run("league settings", { unfinished: "draw" }),
    confirmer: "P3",
  },
  "shortening the time to dispute a report": {
    act: ({ organiser }) => organiser.run("league settings", { "confirm-hours": 1 }),
    confirmer: "P3",
  },
  "starting a season that resets the ratings": {
    act: ({ organiser }) => organiser.run("league start", { format: "ladder", days: 1, ratings: "reset" }),
    confirmer: "P3",
  },
  "resetting the ratings by closing a season that they lead": {
    before: (server) => leadSeason(server, "carry"),
    act: (server) => closing(server, /and reset/),
    confirmer: "P3",
  },
  "keeping their rating by closing a season that they lead, which was to reset it": {
    before: (server) => leadSeason(server, "reset"),
    act: closing,
    confirmer: "P3",
  },
  "closing a season": {
    before: ({ organiser }) => organiser.run("league start", { format: "ladder" }),
    act: closing,
    confirmer: "P3",
  },
};

describe("an organiser who plays", () => {
  it.each(Object.entries(ROUTES))("needs another person for %s", async (_, route) => {
    const server = await withPlayingOrganiser();
    // A player who has yet to play can't confirm.
    await reportWin(server.players[2], server.players[1], "draw");
    await route.before?.(server);
    const before = await recordOf(server);
    expect((await route.act(server)).text).toContain("nothing changes until");
    const post = request(server);
    expect(post.pinged).not.toEqual([]);
    for (const other of [server.organiser, server.watcher])
      expect((await other.press(post, "Confirm")).text).toContain("a second organiser");
    await server.pass(100);
    expect(await recordOf(server)).toEqual(before);

    const confirmer = server.players.find(({ name }) => name === route.confirmer);
    expect((await confirmer.press(post, "Confirm")).text).toContain("Confirmed, and done");
    expect(await recordOf(server)).not.toEqual(before);
    await expectRatingsToFollowLog(server);
  });

  it("needs every opponent who loses by an import, and shows them what it does", async () => {
    const server = await withPlayingOrganiser();
    const [one, two, three] = server.players;
    await importRows(server.organiser, "2029-01-13,Di,P1", "2029-01-14,Di,P2", "2029-01-15,P3,Di");
    const post = request(server);
    expect(post.text).toMatch(/import 3 past matches.*P3: 1 won, 0 drawn, 0 lost.*Di: 2 won, 0 drawn, 1 lost/s);
    expect(post.pinged.toSorted()).toEqual([one.id, two.id, three.id]);
    expect((await three.press(post, "Confirm")).text).toContain("That needs the opponent");
    expect((await one.run("ladder confirm")).text).toContain("still waits for P2");
    expect((await one.press(post, "Confirm")).text).toContain("You have confirmed that");
    expect(await server.db.leagueMatch.count()).toBe(2);
    await server.restart();
    await two.run("ladder confirm");
    expect(await server.db.leagueMatch.count()).toBe(5);
  });

  it("can't have a change between others confirmed by whoever gains, and whoever loses can turn it down", async () => {
    const server = await withPlayingOrganiser();
    const [one, two] = server.players;
    await server.organiser.run("league void", { match: "1", reason });
    const post = request(server);
    expect(post.pinged).toEqual([one.id, two.id]);
    expect((await two.press(post, "Confirm")).text).toContain("who gains nothing");
    expect((await one.press(post, "Dispute")).text).toContain("Turned down");
    expect(server.lastPost().pinged).toEqual([server.organiser.id]);
    expect((await server.ed.press(post, "Confirm")).text).toContain("no longer waiting");
  });

  it("needs their own opponent, or a second organiser, to drop that opponent", async () => {
    const server = await openLeague(3, REPORT_ONLY);
    const { organiser, players } = server;
    await organiser.run("ladder join");
    await begin(server);
    await organiser.run("league drop", { player: players[1].person });
    expect((await players[0].press(request(server), "Confirm")).text).toContain("That needs the opponent");
    await server.member("Ed", { organiser: true }).press(request(server), "Confirm");
    expect((await organiser.run("ladder history")).text).toContain("Di beat P2 · forfeit");
  });

  it("does not become neutral by leaving the league", async () => {
    const server = await withPlayingOrganiser();
    await server.organiser.run("ladder leave");
    expect((await server.organiser.run("league void", { match: "1", reason })).text).toContain("nothing changes until");
  });

  it("rules alone on other players' dispute, and makes changes that can't help them", async () => {
    const server = await withPlayingOrganiser();
    const { organiser, players } = server;
    await players[1].run("ladder report", { result: "win", opponent: players[2].person });
    await players[2].run("ladder dispute");
    expect((await entering(server, { match: "3", name: "P3" })).text).toContain("P3 beat P2");
    expect((await organiser.run("league settings", { "win-points": 2, name: "Vase" })).text).toContain("Saved");
  });

  it("is refused at once what could not be done anyway", async () => {
    const server = await withPlayingOrganiser();
    const { organiser, players } = server;
    await begin(server);
    const swap = await organiser.run("league swap", { player: players[0].person, other: players[1].person });
    expect(swap.text).toContain("already open");
    expect(await server.db.pendingChange.count()).toBe(0);
  });

  it("can import alone in a new league, for the first player who joins to confirm", async () => {
    const server = await openLeague(0);
    const { organiser, ann } = server;
    await organiser.run("ladder join");
    await importRows(organiser, "2029-01-13,Di,Ann");
    expect((await organiser.run("league status")).text).toContain("Di asked to import 1 past match");
    await ann.run("ladder join");
    const [{ name }] = await ann.autocomplete("ladder confirm", "match");
    await ann.run("ladder confirm", { match: name });
    expect((await organiser.run("ladder history")).text).toContain("Di beat Ann");
  });

  it("needs both players to referee a game between two rivals", async () => {
    const server = await openLeague(2);
    const { organiser } = server;
    await begin(server);
    await organiser.run("ladder join");
    const [{ red, blue, thread }] = await openTables(server);
    for (const player of [red, blue]) await player.in(thread).run("force ready");
    const { revisions } = await server.stored();
    await organiser.in(thread).run("referee score", { side: "Red", to: 4, reason });
    await red.in(thread).run("game accept");
    expect((await server.stored()).revisions).toBe(revisions);
    await blue.in(thread).run("game accept");
    expect((await server.stored()).revisions).toBe(revisions + 1);
  });

  it("can't cancel or pause a game between two rivals, or give one's seat away", async () => {
    const server = await openLeague(2);
    const { organiser, ann, db } = server;
    await begin(server);
    await organiser.run("ladder join");
    const [{ thread }] = await openTables(server);
    expect((await organiser.in(thread).run("game cancel")).text).toContain("You play in this league");
    expect((await organiser.in(thread).run("game pause")).text).toContain("You aren't playing");
    await organiser.in(thread).run("game substitute", { side: "Red", player: ann.person });
    await ann.in(thread).run("game accept");
    expect((await organiser.in(thread).run("game accept")).text).toContain("isn't waiting for you");
    expect(await db.formerSeat.count()).toBe(0);
  });
});

describe("a change that waits", () => {
  it("lapses if a name has gained matches since it was asked for", async () => {
    const server = await openLeague(2);
    const { organiser, players } = server;
    await importRows(organiser, "2029-01-13,Gil,Tom");
    await linkName(organiser, "Gil", organiser);
    await importRows(organiser, "2029-01-14,Gil,Tom");
    expect((await players[0].press(request(server), "Confirm")).text).toContain("has lapsed");
    expect(await server.db.member.count({ where: { name: "Gil" } })).toBe(1);
    expect(await server.db.pendingChange.count()).toBe(0);
  });

  it("lapses if it is an import that another has overtaken", async () => {
    const server = await withPlayingOrganiser();
    for (const organiser of [server.organiser, server.ed]) await importRows(organiser, "2029-01-13,P2,P3");
    expect((await server.ed.press(request(server), "Confirm")).text).toContain("has lapsed");
    expect(await server.db.leagueMatch.count()).toBe(3);
  });

  it("lapses if it is an import and one of its players erases their data, which leaves their name nowhere", async () => {
    const server = await withPlayingOrganiser();
    const { organiser, db } = server;
    const leaver = server.member("Zelda");
    await leaver.run("ladder join");
    await importRows(organiser, "2029-01-13,Zelda,P1");
    const asked = request(server);
    await leaver.press(await leaver.run("me", { data: "erase" }), "Erase my data");
    expect(postSaying(server, "has lapsed").pinged).toEqual([organiser.id]);
    expect((await server.ed.press(asked, "Confirm")).text).toContain("no longer waiting");
    expect(JSON.stringify(await everythingIn(db))).not.toContain("Zelda");
  });

  it("can be taken back by whoever asked, and goes if they erase their data", async () => {
    const server = await withPlayingOrganiser();
    const { organiser, players, db } = server;
    await organiser.run("league drop", { player: players[0].person });
    expect((await organiser.run("ladder dispute")).text).toContain("Taken back");
    await organiser.run("league void", { match: "2", reason });
    const { attachments } = await organiser.run("me", { data: "export" });
    expect(Buffer.from(attachments[0].bytes).toString()).toContain("asked to void #2");
    await organiser.press(await organiser.run("me", { data: "erase" }), "Erase my data");
    expect([await db.pendingChange.count(), await db.leagueMatch.count({ where: { correction: null } })]).toEqual([
      0, 2,
    ]);
  });
});

describe("voiding an erased player's match", () => {
  const erase = async (member) => member.press(await member.run("me", { data: "erase" }), "Erase my data");

  it.each([
    ["its first player", [0], 1],
    ["its second player", [1], 0],
    ["both its players", [0, 1], 2],
  ])("pings whoever can answer, if %s erased", async (_, erased, answerer) => {
    const server = await openLeague(3);
    await reportWin(server.players[0], server.players[1]);
    for (const index of erased) await erase(server.players[index]);
    await server.organiser.run("league void", { match: "1", reason });
    expect(request(server).pinged).toEqual([server.players[answerer].id]);
    await server.players[answerer].press(request(server), "Confirm");
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ status: "void" }]);
  });
});
