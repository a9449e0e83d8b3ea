import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { battleInThread, codesRefused, postsIn } from "../support/places.js";
import { concede, endTurn, isOver, typeOnce } from "../support/players.js";
import { buttonsOn, textOf } from "../support/reading.js";
import { playOn } from "../support/stored-games.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const EDIT = { method: "PATCH", path: /^\/channels\/\d+\/messages\/\d+$/ };
const SEND = { method: "POST", path: /^\/channels\/\d+\/messages$/ };
/** discord.js tries four times before it gives up on a server error. */
const OUTAGE = { status: 500, times: 4 };

const labelsOn = (message) => buttonsOn(message).map(({ label }) => label);

function timesTold(posts, words: string) {
  return posts.map(textOf).join("\n").split(words).length - 1;
}

async function battle() {
  const server = await startTestServer();
  await startBattle(server);
  return { server, before: server.posts().length };
}

describe("a default game of MS ERA", () => {
  const seeds = ["5e", "7a", "13", "c4"];

  async function messagesToPlay(server: TestServer, players, hoursATurn: number, hoursAnAction = 0) {
    for (const player of players) await player.run("force ready");
    const { id } = await server.db.game.findFirstOrThrow();
    while (!isOver(server)) {
      const call = server.lastPost();
      await playOn(server, id);
      while (await server.db.outbox.count()) await server.pass(5 / 3600);
      const isCalled = server.lastPost().id !== call.id && server.lastPost().pinged.length > 0;
      await server.pass(isCalled ? hoursATurn + hoursAnAction : hoursAnAction);
    }
    await server.pass(1);
    expect(textOf(server.lastPost())).toContain("Game over");
    expect(server.posts().slice(0, -1).flatMap(labelsOn)).toEqual([]);
    expect(await server.db.sentMessage.count()).toBe(0);
    expect(server.posts().filter(({ text, editedAt }) => text.includes("Dice hash") && !editedAt)).toHaveLength(1);
    return server.posts().length;
  }

  it.each(seeds)("takes two people at most 20 public messages, by post, with seed %s", async (seed) => {
    const server = await startTestServer({ seed });
    await server.ann.run("game new");
    await server.bo.run("game join");
    expect(await messagesToPlay(server, [server.ann, server.bo], 6)).toBeLessThanOrEqual(20);
  });

  it("takes at most 20 with three days between actions", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { pace: "no clock" });
    await server.bo.run("game join");
    expect(await messagesToPlay(server, [server.ann, server.bo], 0, 72)).toBeLessThanOrEqual(20);
  });

  it("takes no more by post when a channel is allowed three edits of old messages in 20 seconds", async () => {
    const server = await startTestServer({ seed: "7a" });
    const { discord, clock, hooks } = server;
    const edits: number[] = [];
    hooks.onRequest = ({ method, path }) => {
      if (method !== EDIT.method || !EDIT.path.test(path)) return;
      const isRefused = edits.filter((time) => time > clock.time - 20_000).length >= 3;
      discord.refuseOldEdits(isRefused);
      if (!isRefused) edits.push(clock.time);
    };
    await server.ann.run("game new");
    await server.bo.run("game join");
    expect(await messagesToPlay(server, [server.ann, server.bo], 20)).toBeLessThanOrEqual(20);
    expect(
      server
        .posts()
        .slice(2)
        .filter(({ pinged }) => pinged.length === 0)
        .map(textOf),
    ).toEqual([]);
    expect(new Set(codesRefused(server))).toEqual(new Set([30046]));
  });

  it.each(seeds)("takes at most 20 against the computer, with seed %s", async (seed) => {
    const server = await startTestServer({ seed });
    await server.ann.run("game new", { computer: "easy" });
    expect(await messagesToPlay(server, [server.ann], 0)).toBeLessThanOrEqual(20);
  });
});

describe("a turn", () => {
  it("grows under its board and ping, and is followed by one picture with the next ping", async () => {
    const { server, before } = await battle();
    const { attachments } = server.lastPost();
    await server.ann.run("move", { to: "G15" });
    expect(labelsOn(server.lastPost())).toEqual(["Play", "Text board"]);
    expect(textOf(server.lastPost())).toMatch(/Red to play.*\n.*G16 → G15\.\n.*time runs out/);
    await server.restart();
    await server.ann.run("move", { to: "G14" });
    await endTurn(server.ann);
    const [turn, next, ...others] = server.posts().slice(before - 1);
    expect(textOf(turn)).toMatch(/Red to play.*G16 → G15.*G15 → G14.*Red ends the turn\.$/s);
    expect(turn.attachments).toEqual(attachments);
    expect(labelsOn(turn)).toEqual([]);
    expect(next).toMatchObject({
      pinged: [server.bo.id],
      attachments: [{}],
      text: expect.stringMatching(/^\*\*Round 1/),
    });
    expect(others).toEqual([]);
  });

  it("goes on below a question, which pings in a message of its own and then loses its buttons", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    expect(server.lastPost()).toMatchObject({ pinged: [server.bo.id], text: expect.stringContaining("shoots ZAK2") });
    await server.bo.run("use", { action: "ZAK4" });
    expect(server.posts().slice(-3).map(labelsOn)).toEqual([[], [], ["Play", "Text board"]]);
  });

  it("reports an undo, and keeps the text of what was undone", async () => {
    const { server, before } = await battle();
    await server.ann.run("move", { to: "G15" });
    await server.ann.run("undo");
    expect(server.posts()).toHaveLength(before);
    expect(textOf(server.lastPost())).toMatch(/G16 → G15\.\n↩ Red takes back/);
  });

  it("continues in another message when it outgrows one", async () => {
    const { server, before } = await battle();
    for (const _ of range(1, 60)) {
      await server.ann.run("move", { to: "G15" });
      await server.ann.run("undo");
    }
    expect(server.posts()).toHaveLength(before + 1);
    expect(timesTold(server.posts(), "takes back")).toBe(60);
    expect(timesTold(server.posts(), "G16 → G15")).toBe(120);
    await endTurn(server.ann);
    expect(server.posts().slice(0, -1).flatMap(labelsOn)).toEqual([]);
  });

  it.each(RULESETS)("of the computer's is added to the message before, in $name", async ({ id: system }) => {
    const server = await startTestServer();
    await server.ann.run("game new", { system, computer: "easy" });
    await server.ann.run("force ready");
    for (let step = 0; step < 8 && !isOver(server); step++) await typeOnce(server, server.ann);
    expect(timesTold(server.posts(), "Blue to play")).toBeGreaterThan(0);
    const pictures = server.posts().filter(({ attachments }) => attachments.length > 0);
    expect(pictures.map(({ pinged }) => pinged)).toEqual(pictures.map(() => [server.ann.id]));
  });
});

describe("a turn's message that cannot be appended to", () => {
  const causes = {
    "is no longer the game's latest": [(server) => server.ann.run("game pause"), []],
    "was deleted": [(server) => server.discord.deleteMessage(server.lastPost()), [10008]],
    "is blocked by AutoMod": [(server) => server.discord.failNext({ ...EDIT, status: 400, code: 200000 }), []],
    "meets an outage": [(server) => server.discord.failNext({ ...EDIT, ...OUTAGE }), []],
    "is edited, but the answer is lost": [
      (server) => server.discord.failNext({ ...EDIT, ...OUTAGE, when: "after" }),
      [],
    ],
  };

  describe.each(Object.entries(causes))("because it %s", (_, [cause, refusals]) => {
    it("is followed by a new one, which is appended to", async () => {
      const { server } = await battle();
      await cause(server);
      const earlier = server.posts().length;
      for (const to of ["G15", "G14"]) await server.ann.run("move", { to });
      expect(server.posts().slice(earlier).map(textOf)).toEqual([
        "GUN1 Gundam moves G16 → G15.\nGUN1 Gundam moves G15 → G14.",
      ]);
      expect(timesTold(server.posts(), "G16 → G15")).toBe(1);
      expect(codesRefused(server)).toEqual(refusals);
    });

    it("does not hold up the next ping", async () => {
      const { server } = await battle();
      await cause(server);
      await endTurn(server.ann);
      expect(server.lastPost()).toMatchObject({
        pinged: [server.bo.id],
        text: expect.stringContaining("Red ends the"),
      });
      expect(timesTold(server.posts(), "Red ends the turn")).toBe(1);
      expect(server.posts().filter((post) => labelsOn(post).includes("Play"))).toHaveLength(1);
      expect(codesRefused(server)).toEqual(refusals);
    });
  });

  it("is updated later, if Discord takes no edits of old messages for a while", async () => {
    const { server, before } = await battle();
    server.discord.refuseOldEdits();
    await server.pass(2);
    await server.ann.run("move", { to: "G15" });
    await endTurn(server.ann);
    for (const _ of range(1, 7)) await server.pass(5 / 3600);
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
    expect(codesRefused(server)).toEqual([30046, 30046, 30046, 30046]);
    server.discord.refuseOldEdits(false);
    await server.pass(0.5);
    expect(
      server
        .posts()
        .slice(before - 1)
        .map(labelsOn),
    ).toEqual([[], [], ["Play", "Text board"]]);
    expect(timesTold(server.posts(), "G16 → G15")).toBe(1);
  });

  it("is not waited for when Discord takes no edits of old messages, if the computer's answer would wait too", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { computer: "easy" });
    await server.ann.run("force ready");
    const call = server.lastPost();
    server.discord.refuseOldEdits();
    await server.pass(2);
    const { id } = await server.db.game.findFirstOrThrow();
    await playOn(server, id);
    expect(server.lastPost().id).not.toBe(call.id);
    expect(codesRefused(server)).toEqual([30046]);
  });

  it("is given up on after 20 refusals", async () => {
    const { server } = await battle();
    server.discord.refuseOldEdits();
    await server.pass(2);
    await concede(server.ann);
    for (const _ of range(1, 24)) await server.pass(1);
    expect(codesRefused(server)).toHaveLength(20);
    expect(await server.db.sentMessage.count()).toBe(0);
  });

  it("is followed by a new one in a thread that was archived", async () => {
    const server = await startTestServer();
    const thread = await battleInThread(server);
    server.discord.failNext({ ...EDIT, status: 400, code: 50083 });
    await server.ann.in(thread).run("move", { to: "G15" });
    expect(textOf(postsIn(server, thread).at(-1))).toBe("GUN1 Gundam moves G16 → G15.");
  });
});

describe("a delivery that the process did not live to finish", () => {
  /** Lets a delivery run, then puts back the outbox rows, and the copies of messages too if it `diedBeforeStoring`. */
  async function repeat(server: TestServer, act: () => Promise<unknown>, diedBeforeStoring: boolean) {
    const { db } = server;
    let stored: Promise<unknown[][]> | undefined;
    server.hooks.onRequest = ({ method }) => {
      if (method === "PATCH") stored ??= Promise.all([db.outbox.findMany(), db.sentMessage.findMany()]);
    };
    const copies = await db.sentMessage.findMany();
    await act();
    const [rows] = await stored;
    expect(rows).not.toEqual([]);
    await server.restart(async () => {
      await db.outbox.createMany({ data: rows });
      if (diedBeforeStoring)
        await db.$transaction([db.sentMessage.deleteMany(), db.sentMessage.createMany({ data: copies })]);
      server.clock.time += 60_000;
    });
    expect(await db.outbox.count()).toBe(0);
  }

  it.each([true, false])("posts nothing twice (it died before storing the edit: %s)", async (diedBeforeStoring) => {
    const { server, before } = await battle();
    await repeat(server, () => server.ann.run("move", { to: "G15" }), diedBeforeStoring);
    await repeat(server, () => endTurn(server.ann), diedBeforeStoring);
    expect(server.posts()).toHaveLength(before + 1);
    expect(["G16 → G15", "Red ends the turn"].map((words) => timesTold(server.posts(), words))).toEqual([1, 1]);
  });

  it("does not repeat the turn's end in the ping that follows an outage", async () => {
    const { server } = await battle();
    server.discord.failNext({ ...SEND, ...OUTAGE });
    await endTurn(server.ann);
    await server.restart();
    await server.pass(0.1);
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
    expect(timesTold(server.posts(), "Red ends the turn")).toBe(1);
  });
});

describe("the result", () => {
  it("ends with the winner and Rematch, in the channel and in the private reply that may land below it", async () => {
    const { server } = await battle();
    for (const message of [await concede(server.ann), server.lastPost()]) {
      expect(textOf(message)).toMatch(/\*\*Game over · Blue wins\*\*\n🏆 .* Red conceded\.$/);
      expect(labelsOn(message)).toEqual(["Rematch", "Replay", "Download the log"]);
    }
  });

  it("is repeated to somebody who ends the game by claiming the win, or by accepting a draw", async () => {
    const late = (await battle()).server;
    await late.pass(200);
    const claimed = await late.bo.press(late.lastPost(), "Claim the win");
    const { server } = await battle();
    await server.ann.run("game draw");
    const accepted = await server.bo.run("game accept");
    expect([claimed.text, accepted.text]).toEqual([
      expect.stringContaining("Blue wins"),
      expect.stringContaining("A draw"),
    ]);
    for (const reply of [claimed, accepted]) expect(labelsOn(reply)).toContain("Rematch");
  });
});
