import { describe, expect, it } from "vitest";
import { failWrites } from "../support/databases.js";
import {
  begin,
  expectRatingsToFollowLog,
  type LeagueTestServer,
  openLeague,
  openTables,
  postSaying,
  reportWin,
  tableIn,
} from "../support/leagues.js";
import { concede } from "../support/players.js";
import { hasControl, textOf } from "../support/reading.js";

async function challengeAccepted(server: LeagueTestServer) {
  const [one, two] = server.players;
  await one.run("ladder challenge", { opponent: two.person });
  await two.press(postSaying(server, "challenges"), "Accept");
  const [table] = await openTables(server);
  return table;
}

async function battleBegun(server: LeagueTestServer) {
  const table = await challengeAccepted(server);
  for (const player of [table.red, table.blue]) await player.in(table.thread).run("force ready");
  return table;
}

const ladderOf = (server: LeagueTestServer) => tableIn(server.posts()[0].text);

describe("a challenge", () => {
  it("becomes a thread, a game, a result and a rating with nobody typing a score", async () => {
    const server = await openLeague(2);
    const { red, blue, thread } = await battleBegun(server);
    expect(thread.name).toContain("Cup · #1");
    const [_hash, call] = red.in(thread).sees();
    expect(call.pinged.toSorted()).toEqual([red.id, blue.id]);

    await concede(blue.in(thread));
    // Glicko-2 moves two newcomers by 162 points.
    expect(server.lastPost().text).toContain("P1 beat P2\n-# P1 1662 (+162) · P2 1338 (−162)");
    expect(ladderOf(server)).toEqual(["1 P1 1662? 1-0-0", "2 P2 1338? 0-0-1"]);
    expect((await blue.run("ladder stats")).text).toMatch(
      /by force\*\*\nSpearhead: 100% \(1 of 1\).*by unit.*Guncannon: 100%.*Skirmish: 100%/s,
    );
    expect((await challengeAccepted(server)).red).toBe(blue);
  });

  it("is rated in the transaction that ends its game, or else the game does not end", async () => {
    const server = await openLeague(2);
    const { blue, thread } = await battleBegun(server);
    await failWrites(server, 'UPDATE ON "Member"');
    expect((await concede(blue.in(thread))).text).toContain("nothing has changed");
    expect(server.takeErrors()).toHaveLength(1);
    expect(await server.db.game.findFirst()).toMatchObject({ status: "live" });
  });

  it("is open to anybody if it names nobody, can be accepted once, and lapses after a week", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    await one.run("ladder challenge");
    const post = server.lastPost();
    expect((await one.press(post, "Accept")).text).toContain("No such challenge");
    expect((await two.press(post, "Withdraw")).text).toContain("no such challenge");
    expect((await server.ann.press(post, "Accept")).text).toContain("P1 v Ann is on");
    expect((await two.press(post, "Accept")).text).toContain("No such challenge");

    await one.run("ladder challenge", { opponent: two.person });
    await server.pass(7 * 24);
    expect((await two.run("ladder accept")).text).toContain("No such challenge");
  });

  it("can't be cancelled by its players or handed to the computer, and is unrated after a substitution", async () => {
    const server = await openLeague(2);
    const { red, blue, thread } = await challengeAccepted(server);
    expect((await red.in(thread).run("game cancel")).text).toContain("league game");
    expect((await red.in(thread).run("game substitute", { computer: "hard" })).text).toContain("league game");
    await red.in(thread).run("game substitute", { player: server.ann.person });
    await server.ann.in(thread).run("game accept");
    for (const player of [server.ann, blue]) await player.in(thread).run("force ready");
    await concede(blue.in(thread));
    expect(server.lastPost().text).toContain("P1 beat P2 · unrated");
  });

  it("is lost on time by itself", async () => {
    const server = await openLeague(2);
    await battleBegun(server);
    await server.pass(121);
    expect(server.lastPost().text).toMatch(/P\d beat P\d\n-# /);
  });

  it("is refused past the limit on repeat pairings, as is a report, until a month has gone by", async () => {
    const server = await openLeague(2, {}, { "repeat-limit": 2 });
    const [one, two] = server.players;
    for (const _ of [1, 2]) await reportWin(one, two);
    expect((await one.run("ladder challenge", { opponent: two.person })).text).toContain("this league's limit");
    expect((await two.run("ladder report", { result: "loss", opponent: one.person })).text).toContain(
      "this league's limit",
    );
    await server.pass(31 * 24);
    await reportWin(one, two);
  });
});

describe("a report", () => {
  it("counts when the opponent confirms it, and nobody else can", async () => {
    const server = await openLeague(3);
    const [one, two, three] = server.players;
    await two.run("ladder report", { result: "loss", opponent: one.person });
    const post = server.lastPost();
    expect(post).toMatchObject({ text: expect.stringContaining("P1 beat P2"), pinged: [one.id] });
    for (const other of [two, three, server.organiser])
      expect((await other.press(post, "Confirm")).text).toContain("#1 is for P1 to answer");
    expect(ladderOf(server)[0]).toBe("1 P1 1500? 0-0-0");
    await one.press(post, "Confirm");
    expect(ladderOf(server)[0]).toBe("1 P1 1662? 1-0-0");
    expect((await one.press(post, "Dispute")).text).toContain("#1 is settled: P1 beat P2");
    expect((await one.run("ladder confirm")).text).toContain("No such report");
  });

  it("can't be changed behind an old button", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    await one.run("ladder report", { result: "loss", opponent: two.person });
    const post = server.lastPost();
    expect((await one.run("ladder report", { result: "win" })).text).toContain(
      "replaces the result that you gave for #1",
    );
    expect(server.lastPost().text).toContain("P1 has changed their report of");
    expect((await two.press(post, "Confirm")).text).toContain("has been changed to “P1 beat P2”");
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ status: "reported" }]);
  });

  it("is confirmed after 48 hours with no answer, not counting any when the bot was down", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    await one.run("ladder report", { result: "draw", opponent: two.person });
    await server.restart(() => (server.clock.time += 100 * 3_600_000));
    await server.pass(47);
    expect(ladderOf(server)[0]).toBe("1 P1 1500? 0-0-0");
    await server.pass(1.1);
    expect(ladderOf(server)[0]).toBe("1 P1 1500? 0-1-0");
  });

  it("goes to the organisers when the two disagree, and is no longer confirmed automatically", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    await one.run("ladder report", { result: "win", opponent: two.person });
    await two.run("ladder report", { result: "win" });
    expect(server.lastPost()).toMatchObject({
      text: expect.stringContaining("disputed"),
      pinged: [server.organiser.id],
    });
    await server.pass(100);
    expect((await server.organiser.run("league status")).text).toContain("needs an organiser");
    await server.organiser.run("league result", {
      match: "1",
      player: two.person,
      result: "win",
      reason: "Photo of the table",
    });
    expect(ladderOf(server)[0]).toBe("1 P2 1662? 1-0-0");
  });

  it("closes the pairing's bot game once it is confirmed", async () => {
    const server = await openLeague(2);
    const { red, blue, thread } = await battleBegun(server);
    const question = await blue.run("ladder report", { result: "win", opponent: red.person });
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ status: "playing" }]);
    await blue.press(question, "This battle");
    expect(server.lastPost().text).toContain("This would end the battle");
    await red.press(server.lastPost(), "Confirm");
    expect(red.in(thread).sees().at(-1).text).toContain("league has settled this match");
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ result: "second" }]);
    expect(await server.db.game.findMany()).toMatchObject([{ status: "cancelled" }]);
  });

  it.each(["confirms", "reports"])(
    "can be of a separate game, which the opponent %s, and the battle goes on",
    async (how) => {
      const server = await openLeague(2);
      const { red, blue } = await battleBegun(server);
      const question = await blue.run("ladder report", { result: "win", force: "Desert Zakus" });
      await blue.press(question, "A separate game");
      expect((await blue.press(question, "A separate game")).text).toContain("out of date");
      await (how === "confirms"
        ? red.run("ladder confirm")
        : red.run("ladder report", { result: "loss", opponent: blue.person }));
      expect(await server.db.leagueMatch.findMany({ orderBy: { number: "asc" } })).toMatchObject([
        { status: "playing" },
        { status: "done", result: "first", lineUps: expect.stringContaining("Desert Zakus") },
      ]);
      expect(await server.db.game.findMany()).toMatchObject([{ status: "live" }]);
    },
  );

  it("asks whether it is another game, if either player repeats a result that has just been recorded", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    await reportWin(one, two);
    const again = await one.run("ladder report", { result: "win", opponent: two.person });
    const mirrored = await two.run("ladder report", { result: "loss", opponent: one.person });
    expect((await one.press(again, "The same game")).text).toContain("Nothing was added");
    expect(await server.db.leagueMatch.count()).toBe(1);
    await two.press(mirrored, "Another game");
    await server.pass(49);
    expect(ladderOf(server)[0]).toMatch(/^1 P1 .* 2-0-0$/);
  });

  it("is the only way to play in a report-only league", async () => {
    const server = await openLeague(2, { "report-only": true });
    const { red, blue } = await challengeAccepted(server);
    expect(server.lastPost().text).toContain("Play on a real table");
    await reportWin(red, blue);
    expect([await server.db.game.count(), await server.db.leagueMatch.count()]).toEqual([0, 1]);
  });
});

describe("standings and profiles", () => {
  it("are one message that keeps itself up to date, pages privately, and comes back if it is deleted", async () => {
    const server = await openLeague(22);
    const [standings, ...others] = server.posts();
    expect(others).toEqual([]);
    expect(tableIn(standings.text)).toHaveLength(20);
    const page = await server.ann.press(standings, /Page 2 of 2/);
    expect([page.ephemeral, tableIn(page.text)]).toEqual([true, ["21 P21 1500? 0-0-0", "22 P22 1500? 0-0-0"]]);

    expect(tableIn((await server.players[21].run("ladder standings")).text)).toEqual(tableIn(page.text));

    server.discord.deleteMessage(standings);
    await server.ann.run("ladder join");
    expect(server.takeRefusals()).toMatchObject([{ code: 10008 }]);
    expect(server.posts().map(textOf)).toEqual([expect.stringContaining("Cup · Ladder")]);
  });

  it("show the record, head-to-head results, a chart and the matches", async () => {
    const server = await openLeague(3);
    const [one, two, three] = server.players;
    await reportWin(one, two);
    await reportWin(two, one);
    await reportWin(one, three, "draw");
    const profile = await server.ann.run("ladder profile", { player: one.person });
    expect(profile.text).toMatch(
      /provisional.*\n1 won, 1 drawn, 1 lost\n.*\nP2: 1 won, 0 drawn, 1 lost\nP3: 0 won, 1 drawn, 0 lost/,
    );
    expect(profile.attachments).toMatchObject([{ alt: expect.stringContaining("3 matches, from 1500") }]);
    expect((await server.ann.press(profile, "Matches")).text).toMatch(
      /#3` P1 and P3 drew.*#2` P2 beat P1.*#1` P1 beat P2/s,
    );
  });

  it("keep a player's name as text", async () => {
    const server = await openLeague(1);
    const rogue = server.member("@everyone ```**x");
    await rogue.run("ladder join");
    await reportWin(rogue, server.players[0]);
    expect(server.posts().flatMap(({ pinged }) => pinged)).toEqual([server.players[0].id]);
    expect(server.posts()[0].text.match(/```/g)).toHaveLength(2);
  });
});

describe("corrections", () => {
  it("ping both players when their result is changed, but not when it is first entered", async () => {
    const server = await openLeague(2);
    const [one, two] = server.players;
    const entered = { player: one.person, opponent: two.person, result: "win", reason: "Club night" };
    const pingsFor = (act) => server.posts().find(({ text }) => text.includes(act)).pinged;
    await server.organiser.run("league result", entered);
    await server.organiser.run("league result", { ...entered, match: "1", result: "loss" });
    expect(pingsFor("entered")).toEqual([]);
    expect(pingsFor("amended")).toEqual([one.id, two.id]);
  });

  it("leave everything as a fresh calculation would, and are in the audit log with who and why", async () => {
    const server = await openLeague(3);
    const [one, two, three] = server.players;
    const { organiser } = server;
    for (const [winner, loser] of [
      [one, two],
      [two, three],
      [three, one],
    ])
      await reportWin(winner, loser);
    await expectRatingsToFollowLog(server);
    await organiser.run("league result", { match: "1", player: two.person, result: "win", reason: "Typo" });
    await organiser.run("league void", { match: "2", reason: "Wrong league" });
    await organiser.run("league result", {
      player: one.person,
      opponent: three.person,
      result: "draw",
      reason: "Club night",
      another: true,
    });
    await expectRatingsToFollowLog(server);

    const fresh = await openLeague(3);
    await reportWin(fresh.players[1], fresh.players[0]);
    await reportWin(fresh.players[2], fresh.players[0]);
    await reportWin(fresh.players[0], fresh.players[2], "draw");
    expect(ladderOf(server)).toEqual(ladderOf(fresh));
    expect((await organiser.run("league audit")).text).toMatch(
      /Di entered #4: P1 and P3 drew.*Club night.*Di voided #2.*Wrong league.*Di amended #1 from “P1 beat P2” to “P2 beat P1”.*Typo/s,
    );
  });

  it("don't add a second match where an amendment may have been meant", async () => {
    const {
      organiser,
      players: [one, two],
    } = await openLeague(2);
    await reportWin(one, two);
    const entry = { player: two.person, opponent: one.person, result: "win", reason: "Wrong way round" };
    expect((await organiser.run("league result", entry)).text).toContain("To amend that, add match:1");
    expect(await organiser.autocomplete("league result", "match", { match: "p2" })).toEqual([
      { name: "#1 P1 beat P2", value: "1" },
    ]);
    expect((await organiser.run("league result", { ...entry, match: "1st" })).text).toContain("not a match's number");
    expect((await organiser.run("league result", { ...entry, match: "#1 P1 beat P2" })).text).toContain("P2 beat P1");
  });

  it("don't add a result twice, whether it is another game or is waiting for approval", async () => {
    const { organiser, players, db } = await openLeague(2);
    const entry = { player: players[0].person, opponent: players[1].person, result: "win", reason: "Club night" };
    await organiser.run("league result", entry);
    expect((await organiser.run("league result", { ...entry, another: true })).text).toContain("a reason of its own");
    await organiser.run("league result", { ...entry, another: true, reason: "Game 2" });
    expect(await db.leagueMatch.count()).toBe(2);

    const own = { ...entry, player: organiser.person };
    await organiser.run("league result", own);
    expect((await organiser.run("league result", own)).text).toContain("waiting for approval, #3");
    expect((await organiser.run("league result", { ...own, another: true })).text).toContain("a reason of its own");
    expect((await organiser.run("league result", { ...own, match: "3" })).text).toContain("asked for that already");
    expect(await db.leagueMatch.count()).toBe(3);
  });

  it.each(["win", "loss", "draw", "both lose"])(
    "refuse a %s that names somebody who is not in the match",
    async (result) => {
      const { organiser, players, db } = await openLeague(4);
      const [one, two, three, four] = players.map(({ person }) => person);
      await reportWin(players[0], players[1]);
      const before = await db.leagueMatch.findMany();
      for (const who of [
        { player: three, opponent: four },
        { player: two, opponent: three },
        { player: three, opponent: one },
        { opponent: three },
        { name: "P3" },
      ]) {
        const { text } = await organiser.run("league result", { match: "1", result, reason: "x", ...who });
        expect(text).toMatch(/P3”? did not play in #1, which is P1 v P2/);
      }
      expect(await db.leagueMatch.findMany()).toEqual(before);
    },
  );

  it("don't end a battle unless its match is named", async () => {
    const server = await openLeague(2);
    const { red, blue } = await battleBegun(server);
    const entry = { player: red.person, opponent: blue.person, result: "win", reason: "Club night" };
    expect((await server.organiser.run("league result", entry)).text).toContain("in the middle of a battle, #1");
    expect((await server.organiser.run("league result", { ...entry, another: true })).text).toContain("#2");
    expect(await server.db.game.findMany()).toMatchObject([{ status: "live" }]);
  });

  it("are suggested for confirming, like reports, only to those who can answer them", async () => {
    const server = await openLeague(3);
    const { organiser } = server;
    const [one, two, three] = server.players;
    await organiser.run("ladder join");
    await reportWin(one, two);
    await reportWin(one, organiser);
    await organiser.run("league void", { match: "2", reason: "I was tired" });
    await three.run("ladder report", { opponent: one.person, result: "win" });
    const suggestedTo = async (who) =>
      (await who.autocomplete("ladder confirm", "match", {})).map(({ value }) => value);
    expect(await suggestedTo(one)).toEqual(["2", "3"]);
    expect(await suggestedTo(server.member("Ed", { organiser: true }))).toEqual(["2"]);
    for (const other of [two, three, organiser]) expect(await suggestedTo(other)).toEqual([]);
    for (const who of [one, organiser]) {
      const [first] = await who.autocomplete("ladder dispute", "match", {});
      expect(first.name).toBe("#2 Organiser's change: void P1 v Di");
    }
  });

  it("are never what is confirmed by a suggestion that shows the report", async () => {
    const server = await openLeague(1);
    const { organiser } = server;
    const [player] = server.players;
    await organiser.run("ladder join");
    await organiser.run("ladder report", { result: "loss", opponent: player.person });
    await organiser.run("league result", { match: "1", player: organiser.person, result: "win", reason: "Recount" });
    const suggestions = await player.autocomplete("ladder confirm", "match", {});
    expect(suggestions).toEqual([{ name: "#1 P1 beat Di · unconfirmed", value: "1" }]);
    expect((await player.run("ladder confirm", { match: "1" })).text).toContain("P1 beat Di");
  });

  it("leave whoever asked for them free to dispute the report", async () => {
    const server = await openLeague(1);
    const { organiser } = server;
    const [player] = server.players;
    await organiser.run("ladder join");
    await player.run("ladder report", { result: "win", opponent: organiser.person });
    await organiser.run("league result", { match: "1", player: organiser.person, result: "win", reason: "Recount" });
    await organiser.run("ladder dispute", { match: "1" });
    expect(await server.db.leagueMatch.findMany()).toMatchObject([{ status: "disputed" }]);
    const [change] = await player.autocomplete("ladder confirm", "match", {});
    expect(change.name).toBe("#1 Organiser's change: Di beat P1");
  });

  it.each(["opponent", "second organiser"])("of the organiser's own match wait for the %s", async (who) => {
    const server = await openLeague(2);
    const {
      organiser,
      players: [one, two],
    } = server;
    await organiser.run("ladder join");
    await reportWin(one, organiser);
    expect((await organiser.run("league void", { match: "1", reason: "I was tired" })).text).toContain(
      "nothing changes until",
    );
    const request = server.lastPost();
    for (const other of [organiser, two])
      expect((await other.press(request, "Confirm")).text).toContain("a second organiser");
    expect(ladderOf(server)[0]).toBe("1 P1 1662? 1-0-0");

    expect((await organiser.run("league status")).text).toContain("waits for the opponent or a second organiser");
    await (who === "opponent"
      ? one.run("ladder confirm")
      : server.member("Ed", { organiser: true }).press(request, "Confirm"));
    expect(ladderOf(server)[0]).toBe("1 P1 1500? 0-0-0");
    expect((await one.press(request, "Confirm")).text).toContain("no longer waiting");
  });
});

describe("organisers", () => {
  it("are checked on every command, suggestion and button, and may be a role", async () => {
    const server = await openLeague(2);
    const { organiser, discord } = server;
    const role = discord.addRole("Marshals", { mentionable: true });
    const marshal = server.member("Ed", { roleIds: [role.id] });
    const commands = discord.commands(marshal.person, server.channel).filter(({ name }) => name.startsWith("league "));
    expect(commands.length).toBeGreaterThan(10);
    for (const { name, options } of commands) {
      const samples = { 3: "x", 4: 1, 6: marshal.person, 11: { name: "a.csv", bytes: Buffer.from("a") } };
      const required = options
        .filter((option) => option.required)
        .map((option) => [option.name, option.choices?.[0].value ?? samples[option.type]]);
      expect((await marshal.run(name, Object.fromEntries(required))).text, name).toContain("for organisers");
    }
    expect(await marshal.autocomplete("league status", "league")).toEqual([]);

    await organiser.run("settings", { organisers: role });
    expect((await marshal.run("settings", { organisers: role })).text).toContain("Manage Server");
    const preview = await marshal.run("league start", { format: "swiss" });
    await organiser.run("settings", { organisers: { id: discord.guildId } });
    expect((await marshal.press(preview, "Open the round")).text).toContain("for organisers");
  });

  it("never see or change another server's league", async () => {
    const server = await openLeague(2);
    const {
      organiser,
      players: [one, two],
    } = server;
    await one.run("ladder report", { result: "win", opponent: two.person });
    const [standings, report] = server.posts();
    await server.db.league.updateMany({ data: { guildId: "999" } });
    expect((await organiser.run("league void", { match: "1", reason: "x", league: "Cup" })).text).toContain(
      "has no league",
    );
    expect(await organiser.autocomplete("ladder standings", "league")).toEqual([]);
    expect((await two.press(report, "Confirm")).text).toContain("no longer exists");
    expect((await server.ann.press(standings, "Join")).text).toContain("no longer exists");
    expect((await organiser.run("league new", { name: "Cup" })).text).toContain("Players can now join");
    expect((await organiser.run("ladder history", { everybody: true })).text).toContain("none yet");
  });

  it.each([
    [{ name: "cup!" }, "already has a league of that name"],
    [{ name: "B", missions: "skirmish, stronghold" }, "co-operative"],
    [{ name: "B", missions: "skirmsh" }, "Did you mean"],
    [{ name: "B", points: 900 }, "points"],
  ])("are refused the league %j", async (options, reason) => {
    const { organiser, db } = await openLeague(0);
    expect((await organiser.run("league new", options)).text).toContain(reason);
    expect(await db.league.count()).toBe(1);
  });
});

describe("files", () => {
  const file = (text: string) => ({ name: "results.csv", bytes: Buffer.from(text) });
  const SHEET = "Date;Winner;Loser\n3/4/2026;P1;Old Tom\n5/4/2026;=Eve;P1\n";

  it("are imported after a question and a preview, once, and their names can be linked later", async () => {
    const server = await openLeague(2);
    const {
      organiser,
      players: [, two],
    } = server;
    const question = await organiser.run("league import", { file: file(SHEET) });
    expect(question.text).toContain("Row 2: which day is “3/4/2026”?");
    const preview = await organiser.press(question, "3 Apr 2026");
    expect(preview.text).toMatch(/=Eve \(new\).*Old Tom \(new\).*2 matches to add/s);
    expect(await server.db.leagueMatch.count()).toBe(0);
    await organiser.press(preview, "Import");
    expect((await organiser.press(preview, "Import")).text).toContain("That import is over");

    await organiser.press(
      await organiser.run("league link", { "imported-name": "old tom", player: two.person }),
      "Link them",
    );
    await organiser.run("league void", { match: "2", reason: "Friendly" });
    expect(ladderOf(server)).toEqual(["1 P1 1662? 1-0-0", "2 P2 1338? 0-0-1"]);
    const again = await organiser.run("league import", { file: file(SHEET), dates: "day first" });
    expect([again.text, hasControl(again, "Import")]).toEqual([expect.stringContaining("nothing to add"), false]);
    await expectRatingsToFollowLog(server);
  });

  it("keep each row's date, mission, forces and whether it was rated, however long they are", async () => {
    const { organiser, db } = await openLeague(2);
    const draws = Array.from({ length: 600 }, () => "2026-04-01,P1,P2,draw,,,,");
    const heading = "Date,Player 1,Player 2,Winner,Mission,Force 1,Force 2,Rated";
    const sheet = [heading, "2026-04-02,P1,P2,P2,river patrol,Bo's Zakus,,no", ...draws].join("\n");
    await organiser.press(await organiser.run("league import", { file: file(sheet) }), "Import");
    const log = await db.leagueMatch.findMany({ orderBy: { number: "asc" } });
    expect(log).toHaveLength(601);
    expect(log[0]).toMatchObject({ number: 1, result: "draw", isRated: true, mission: null, lineUps: null });
    expect(log[600]).toMatchObject({ number: 601, result: "second", isRated: false, mission: "river-patrol" });
    expect(JSON.parse(log[600].lineUps)).toEqual([{ force: "Bo's Zakus", units: [] }, { units: [] }]);
    expect(await db.leagueMatch.count({ where: { playedAt: { gte: new Date("2026-04-02") } } })).toBe(1);
  });

  it("are all or nothing, and at most 5 MB", async () => {
    const { organiser, db } = await openLeague(0);
    expect((await organiser.run("league import", { file: file(`${SHEET}soon;A;B`) })).text).toMatch(
      /Nothing was saved.*Row 4/s,
    );
    expect((await organiser.run("league import", { file: file("x".repeat(5 * 2 ** 20 + 1)) })).text).toContain(
      "the limit is 5 MB",
    );
    expect([await db.leagueMatch.count(), await db.member.count()]).toEqual([0, 0]);
  });

  it("hold one season's matches, whatever its format, and are refused for a season that there never was", async () => {
    const server = await openLeague(2, { "report-only": true });
    const { organiser } = server;
    const [one, two] = server.players;
    await begin(server);
    await reportWin(one, two);
    await reportWin(two, one);
    await organiser.run("league start", { format: "ladder", days: 1 });
    await reportWin(one, two, "draw");
    await server.pass(25);
    await reportWin(one, two);
    async function numbersIn(season: number) {
      const { attachments } = await organiser.run("league export", { what: "matches", season });
      const rows = Buffer.from(attachments[0].bytes).toString().trim().split("\r\n").slice(1);
      return rows.map((row) => `#${row.split(",")[0]} in ${row.split(",")[9] || "none"}`);
    }
    expect(await numbersIn(1)).toEqual(["#1 in 1"]);
    expect(await numbersIn(2)).toEqual(["#3 in 2"]);
    expect(await numbersIn(0)).toEqual(["#1 in 1", "#2 in none", "#3 in 2", "#4 in none"]);
    expect((await organiser.run("league export", { what: "matches", season: 99 })).text).toBe(
      "Cup has had no season 99.",
    );
  });

  it("are exported so that importing them adds nothing here, and gives another league the same ratings", async () => {
    const server = await openLeague(2);
    const {
      organiser,
      players: [one, two],
    } = server;
    const rogue = server.member("=HYPERLINK(1)");
    await rogue.run("ladder join");
    await reportWin(rogue, one);
    await reportWin(one, two, "draw");
    const download = async (what: string) =>
      (await organiser.run("league export", { what, league: "Cup" })).attachments[0];
    const standings = await download("standings");
    expect([standings.name, Buffer.from(standings.bytes).toString()]).toEqual([
      "cup-standings.csv",
      expect.stringContaining("\r\n1,'=HYPERLINK(1),1,0,0,1662,290,yes\r\n"),
    ]);

    const matches = await download("matches");
    expect((await organiser.run("league import", { file: matches })).text).toContain("nothing to add");
    await organiser.run("league new", { name: "Copy" });
    expect((await organiser.run("league import", { file: matches })).text).toContain("Say which league");
    await organiser.press(await organiser.run("league import", { file: matches, league: "copy" }), "Import");
    expect(tableIn((await one.run("ladder standings", { league: "Copy" })).text)).toEqual(ladderOf(server));
  });
});
