import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { openLeague, postSaying, reportWin } from "../support/leagues.js";
import { postsIn, threadsOf } from "../support/places.js";
import { concede, endTurn } from "../support/players.js";
import { buttonsOn, textOf } from "../support/reading.js";

const labelsOn = (message) => buttonsOn(message).map(({ label }) => label);

/** Does something to the post that has just been made, which must then have no buttons and end with those words. */
async function expectSettled(club: Club, post, act: (post) => unknown, words: string) {
  expect(labelsOn(post)).not.toEqual([]);
  await act(post);
  const after = club.posts().find(({ id }) => id === post.id);
  expect(labelsOn(after)).toEqual([]);
  expect(textOf(after).split("\n").at(-1)).toContain(words);
  expect(textOf(after)).not.toMatch(/Waiting for|looking for|lapses <t|Silence confirms|That needs/);
}

describe("a lobby's post", () => {
  it("says who plays once its seats are full, and leads to the panel until the battle starts", async () => {
    const club = await openClub();
    await club.ann.run("game new");
    await club.bo.press(club.lastPost(), "Join");
    const lobby = club.lastPost();
    expect([club.posts().length, labelsOn(lobby)]).toEqual([2, ["Your force"]]);
    expect(textOf(lobby)).toContain(`against Blue (<@${club.bo.id}>)`);
    expect(textOf(lobby)).not.toContain("looking for");
    for (const player of [club.ann, club.bo]) await player.run("force ready");
    expect(labelsOn(club.posts().find(({ id }) => id === lobby.id))).toEqual([]);
  });

  it("offers only the seats that are left, even below a later post", async () => {
    const club = await openClub();
    await club.ann.run("game new", { players: 4, teams: 2 });
    await club.bo.run("game join");
    await club.ann.run("force ready");
    await club.watcher.run("game join");
    expect(club.posts().length).toBeGreaterThan(2);
    expect(labelsOn(club.posts()[1])).toEqual(["Join", "Add easy computer", "Add hard computer", "Your force"]);
  });

  it("says that its game was called off", async () => {
    const club = await openClub();
    await club.ann.run("game new");
    await expectSettled(club, club.lastPost(), () => club.ann.run("game cancel"), "called off");
  });

  it.each([
    ["game join", "against Blue"],
    ["game cancel", "called off"],
  ])("is settled in the channel above its thread too, after /%s", async (command, words) => {
    const club = await openClub();
    await club.ann.run("game new", { thread: true, opponent: club.bo.person });
    const [thread] = threadsOf(club);
    await expectSettled(club, club.lastPost(), () => club.bo.in(thread).run(command), words);
    expect(postsIn(club, thread).flatMap(labelsOn)).not.toContain("Join");
  });
});

describe("a request's post", () => {
  const undo = async ({ ann, nextDice }) => {
    nextDice([6, 1, 1, 1], [6, 6]);
    await ann.run("attack", { attacker: "GUN1", target: "ZAK2" });
    await ann.press(await ann.run("undo"), /^Ask/);
  };
  const draw = ({ ann }) => ann.run("game draw");
  const pause = ({ ann }) => ann.run("game pause");
  const substitute = ({ ann, watcher }) => ann.run("game substitute", { player: watcher.person });

  it.each([
    ["a draw", "is granted", draw, ({ bo }) => bo.run("game accept")],
    ["a pause", "is granted", pause, ({ bo }) => bo.run("game accept")],
    ["an undo", "is granted", undo, ({ bo }) => bo.run("game accept")],
    ["a substitution", "is granted", substitute, ({ watcher }) => watcher.run("game accept")],
    ["a draw", "is declined", draw, ({ bo }) => bo.run("game decline")],
    ["a pause", "is withdrawn", pause, ({ ann }) => ann.run("game decline")],
    ["an undo", "has lapsed", undo, ({ ann }) => endTurn(ann)],
    [
      "a substitution",
      "is replaced",
      substitute,
      ({ ann, organiser }) => ann.run("game substitute", { player: organiser.person }),
    ],
    ["a pause", "ended with the game", pause, ({ bo }) => concede(bo)],
  ])("for %s says that it %s", async (_, how, ask, answer) => {
    const club = await openClub();
    await startBattle(club, { at: { GUN1: "E9", ZAK2: "E7" } });
    await ask(club);
    await expectSettled(club, club.lastPost(), () => answer(club), `The request ${how}`);
  });

  it("says how it was settled when both were waiting to be posted", async () => {
    const club = await openClub();
    await startBattle(club);
    club.discord.failNext({ method: "POST", path: /^\/channels\/\d+\/messages$/, status: 500, times: 4 });
    await draw(club);
    await club.bo.run("game accept");
    await club.pass(0.1);
    expect(textOf(postSaying(club, "asks for a draw"))).toContain("is granted");
  });
});

describe("a clock's post", () => {
  it.each([
    ["Give more time", "Red was given more time"],
    ["Skip their turn", "Red's turn was skipped"],
    ["Claim the win", "The game has ended"],
  ])("that says who is out of time is settled by %s", async (label, words) => {
    const club = await openClub();
    await startBattle(club);
    await club.pass(200);
    await expectSettled(club, club.lastPost(), (post) => club.bo.press(post, label), words);
  });

  it.each([
    ["its button", (club, post) => club.bo.press(post, "Keep it open")],
    ["a move", (club) => club.ann.run("move", { to: "G15" })],
  ])("that warns of an idle game is settled by %s", async (_, act) => {
    const club = await openClub();
    await startBattle(club);
    while (!textOf(club.lastPost()).includes("Nobody has played")) await club.pass(24);
    await expectSettled(club, club.lastPost(), (post) => act(club, post), "The game stays open");
  });
});

describe("a league's post", () => {
  const challenge = ([p1, p2]) => p1.run("ladder challenge", { opponent: p2.person });
  const report = ([p1, p2]) => p1.run("ladder report", { result: "win", opponent: p2.person });

  it.each([
    ["challenge is accepted", challenge, ({ players }) => players[1].run("ladder accept")],
    ["challenge is declined", challenge, ({ players }) => players[1].run("ladder decline")],
    ["challenge is withdrawn", challenge, ({ players }) => players[0].run("ladder decline")],
    ["challenge has lapsed", challenge, (club) => club.pass(8 * 24)],
    ["report is confirmed", report, ({ players }) => players[1].run("ladder confirm")],
    ["report is confirmed", report, (club) => club.pass(8 * 24)],
    ["report is disputed", report, ({ players }) => players[1].run("ladder dispute")],
    [
      "report is replaced",
      report,
      ({ players: [p1, p2] }) => p1.run("ladder report", { result: "draw", opponent: p2.person }),
    ],
    ["match is void", report, ({ organiser }) => organiser.run("league void", { match: "1", reason: "A test" })],
  ])("says that the %s", async (words, ask, answer) => {
    const club = await openLeague(2);
    await ask(club.players);
    await expectSettled(club, postSaying(club, /challenges|reports/), () => answer(club), words);
  });

  it.each([
    ["Confirm", "confirmed"],
    ["Dispute", "turned down"],
  ])("that asks to approve a change is settled by %s", async (label, how) => {
    const club = await openLeague(1);
    const [p1] = club.players;
    await club.organiser.run("ladder join");
    await reportWin(p1, club.organiser);
    await club.organiser.run("league void", { match: "1", reason: "A test" });
    await expectSettled(
      club,
      postSaying(club, "as organiser"),
      (post) => p1.press(post, label),
      `The change is ${how}`,
    );
  });
});

describe("a post of which no copy is kept, as one from 0.1.0 or from before a restore", () => {
  it("changes nothing when a settled request's buttons are pressed, even while another is open", async () => {
    const club = await openClub();
    await startBattle(club);
    await club.ann.run("game draw");
    const post = club.lastPost();
    await club.db.sentMessage.deleteMany();
    await club.ann.run("game decline");
    expect(textOf(club.lastPost())).toContain("is withdrawn");
    await club.ann.run("game pause");
    const before = await club.db.game.findMany();
    for (const label of ["Accept", "Decline"])
      expect(await club.bo.press(post, label)).toMatchObject({
        ephemeral: true,
        text: expect.stringMatching(/request/),
      });
    expect(await club.db.game.findMany()).toEqual(before);
  });

  it("seats nobody when a full or ended lobby's buttons are pressed, even in the channel's next game", async () => {
    const club = await openClub();
    await club.ann.run("game new");
    const post = club.lastPost();
    await club.db.sentMessage.deleteMany();
    await club.bo.press(post, "Join");
    expect((await club.watcher.press(post, "Join")).text).toContain("Every seat is taken");
    expect((await club.ann.press(post, "Add easy computer")).text).toContain("Every seat is taken");
    await club.ann.run("game cancel");
    await club.ann.run("game new");
    expect((await club.watcher.press(post, "Join")).text).toContain("was cancelled");
    expect((await club.ann.press(post, "Add easy computer")).text).toContain("was cancelled");
  });
});

describe("the copies of open posts", () => {
  it("name nobody who has erased their data", async () => {
    const club = await openLeague(2);
    const [p1, p2] = club.players;
    await p1.run("ladder report", { result: "win", opponent: p2.person });
    await p1.run("game new", { opponent: p2.person });
    const copies = async () => (await club.db.sentMessage.findMany()).map(({ json }) => json).join();
    expect(await copies()).toContain(p2.id);
    await p2.press(await p2.run("me", { data: "erase" }), /^Erase/);
    expect(await copies()).not.toContain(p2.id);
    expect(await copies()).not.toMatch(/\bP2\b/);
  });
});
