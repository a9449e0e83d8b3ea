import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { openLeague, postSaying, reportWin } from "../support/leagues.js";
import { postsIn, threadsOf } from "../support/places.js";
import { concede, endTurn } from "../support/players.js";
import { buttonsOn, textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const labelsOn = (message) => buttonsOn(message).map(({ label }) => label);

/** Does something to the post that has just been made, which must then have no buttons and end with those words. */
async function expectSettled(server: TestServer, post, act: (post) => unknown, words: string) {
  expect(labelsOn(post)).not.toEqual([]);
  await act(post);
  const after = server.posts().find(({ id }) => id === post.id);
  expect(labelsOn(after)).toEqual([]);
  expect(textOf(after).split("\n").at(-1)).toContain(words);
  expect(textOf(after)).not.toMatch(/Waiting for|looking for|lapses <t|Silence confirms|That needs/);
}

describe("a lobby's post", () => {
  it("says who plays once its seats are full, and leads to the panel until the battle starts", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    await server.bo.press(server.lastPost(), "Join");
    const lobby = server.lastPost();
    expect([server.posts().length, labelsOn(lobby)]).toEqual([2, ["Your force"]]);
    expect(textOf(lobby)).toContain(`against Blue (<@${server.bo.id}>)`);
    expect(textOf(lobby)).not.toContain("looking for");
    for (const player of [server.ann, server.bo]) await player.run("force ready");
    expect(labelsOn(server.posts().find(({ id }) => id === lobby.id))).toEqual([]);
  });

  it("offers only the seats that are left, even below a later post", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { players: 4, teams: 2 });
    await server.bo.run("game join");
    await server.ann.run("force ready");
    await server.watcher.run("game join");
    expect(server.posts().length).toBeGreaterThan(2);
    expect(labelsOn(server.posts()[1])).toEqual(["Join", "Add easy computer", "Add hard computer", "Your force"]);
  });

  it("says that its game was called off", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    await expectSettled(server, server.lastPost(), () => server.ann.run("game cancel"), "called off");
  });

  it.each([
    ["game join", "against Blue"],
    ["game cancel", "called off"],
  ])("is settled in the channel above its thread too, after /%s", async (command, words) => {
    const server = await startTestServer();
    await server.ann.run("game new", { thread: true, opponent: server.bo.person });
    const [thread] = threadsOf(server);
    await expectSettled(server, server.lastPost(), () => server.bo.in(thread).run(command), words);
    expect(postsIn(server, thread).flatMap(labelsOn)).not.toContain("Join");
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
    const server = await startTestServer();
    await startBattle(server, { at: { GUN1: "E9", ZAK2: "E7" } });
    await ask(server);
    await expectSettled(server, server.lastPost(), () => answer(server), `The request ${how}`);
  });

  it("says how it was settled when both were waiting to be posted", async () => {
    const server = await startTestServer();
    await startBattle(server);
    server.discord.failNext({ method: "POST", path: /^\/channels\/\d+\/messages$/, status: 500, times: 4 });
    await draw(server);
    await server.bo.run("game accept");
    await server.pass(0.1);
    expect(textOf(postSaying(server, "asks for a draw"))).toContain("is granted");
  });
});

describe("a clock's post", () => {
  it.each([
    ["Give more time", "Red was given more time"],
    ["Skip their turn", "Red's turn was skipped"],
    ["Claim the win", "The game has ended"],
  ])("that says who is out of time is settled by %s", async (label, words) => {
    const server = await startTestServer();
    await startBattle(server);
    await server.pass(200);
    await expectSettled(server, server.lastPost(), (post) => server.bo.press(post, label), words);
  });

  it.each([
    ["its button", (server, post) => server.bo.press(post, "Keep it open")],
    ["a move", (server) => server.ann.run("move", { to: "G15" })],
  ])("that warns of an idle game is settled by %s", async (_, act) => {
    const server = await startTestServer();
    await startBattle(server);
    while (!textOf(server.lastPost()).includes("Nobody has played")) await server.pass(24);
    await expectSettled(server, server.lastPost(), (post) => act(server, post), "The game stays open");
  });
});

describe("a league's post", () => {
  const challenge = ([p1, p2]) => p1.run("ladder challenge", { opponent: p2.person });
  const report = ([p1, p2]) => p1.run("ladder report", { result: "win", opponent: p2.person });

  it.each([
    ["challenge is accepted", challenge, ({ players }) => players[1].run("ladder accept")],
    ["challenge is declined", challenge, ({ players }) => players[1].run("ladder decline")],
    ["challenge is withdrawn", challenge, ({ players }) => players[0].run("ladder decline")],
    ["challenge has lapsed", challenge, (server) => server.pass(8 * 24)],
    ["report is confirmed", report, ({ players }) => players[1].run("ladder confirm")],
    ["report is confirmed", report, (server) => server.pass(8 * 24)],
    ["report is disputed", report, ({ players }) => players[1].run("ladder dispute")],
    [
      "report is replaced",
      report,
      ({ players: [p1, p2] }) => p1.run("ladder report", { result: "draw", opponent: p2.person }),
    ],
    ["match is void", report, ({ organiser }) => organiser.run("league void", { match: "1", reason: "A test" })],
  ])("says that the %s", async (words, ask, answer) => {
    const server = await openLeague(2);
    await ask(server.players);
    await expectSettled(server, postSaying(server, /challenges|reports/), () => answer(server), words);
  });

  it.each([
    ["Confirm", "confirmed"],
    ["Dispute", "turned down"],
  ])("that asks to approve a change is settled by %s", async (label, how) => {
    const server = await openLeague(1);
    const [p1] = server.players;
    await server.organiser.run("ladder join");
    await reportWin(p1, server.organiser);
    await server.organiser.run("league void", { match: "1", reason: "A test" });
    await expectSettled(
      server,
      postSaying(server, "as organiser"),
      (post) => p1.press(post, label),
      `The change is ${how}`,
    );
  });
});

describe("a post of which no copy is kept, as one from 0.1.0 or from before a restore", () => {
  it("changes nothing when a settled request's buttons are pressed, even while another is open", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.ann.run("game draw");
    const post = server.lastPost();
    await server.db.sentMessage.deleteMany();
    await server.ann.run("game decline");
    expect(textOf(server.lastPost())).toContain("is withdrawn");
    await server.ann.run("game pause");
    const before = await server.db.game.findMany();
    for (const label of ["Accept", "Decline"])
      expect(await server.bo.press(post, label)).toMatchObject({
        ephemeral: true,
        text: expect.stringMatching(/request/),
      });
    expect(await server.db.game.findMany()).toEqual(before);
  });

  it("seats nobody when a full or ended lobby's buttons are pressed, even in the channel's next game", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    const post = server.lastPost();
    await server.db.sentMessage.deleteMany();
    await server.bo.press(post, "Join");
    expect((await server.watcher.press(post, "Join")).text).toContain("Every seat is taken");
    expect((await server.ann.press(post, "Add easy computer")).text).toContain("Every seat is taken");
    await server.ann.run("game cancel");
    await server.ann.run("game new");
    expect((await server.watcher.press(post, "Join")).text).toContain("was cancelled");
    expect((await server.ann.press(post, "Add easy computer")).text).toContain("was cancelled");
  });
});

describe("the copies of open posts", () => {
  it("name nobody who has erased their data", async () => {
    const server = await openLeague(2);
    const [p1, p2] = server.players;
    await p1.run("ladder report", { result: "win", opponent: p2.person });
    await p1.run("game new", { opponent: p2.person });
    const copies = async () => (await server.db.sentMessage.findMany()).map(({ json }) => json).join();
    expect(await copies()).toContain(p2.id);
    await p2.press(await p2.run("me", { data: "erase" }), /^Erase/);
    expect(await copies()).not.toContain(p2.id);
    expect(await copies()).not.toMatch(/\bP2\b/);
  });
});
