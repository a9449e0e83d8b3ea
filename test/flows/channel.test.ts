import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { battleInThread, codesRefused, postsIn } from "../support/places.js";
import { concede, endTurn, isOver, typeOnce } from "../support/players.js";
import { buttonsOn, textOf } from "../support/reading.js";
import { playOn } from "../support/stored-games.js";

const EDIT = { method: "PATCH", path: /^\/channels\/\d+\/messages\/\d+$/ };
const SEND = { method: "POST", path: /^\/channels\/\d+\/messages$/ };
/** discord.js tries four times before it gives up on a server error. */
const OUTAGE = { status: 500, times: 4 };

const labelsOn = (message) => buttonsOn(message).map(({ label }) => label);

function timesTold(posts, words: string) {
  return posts.map(textOf).join("\n").split(words).length - 1;
}

async function battle() {
  const club = await openClub();
  await startBattle(club);
  return { club, before: club.posts().length };
}

describe("a default game of MS ERA", () => {
  const seeds = ["5e", "7a", "13", "c4"];

  async function messagesToPlay(club: Club, players, hoursATurn: number, hoursAnAction = 0) {
    for (const player of players) await player.run("force ready");
    const { id } = await club.db.game.findFirstOrThrow();
    while (!isOver(club)) {
      const call = club.lastPost();
      await playOn(club, id);
      while (await club.db.outbox.count()) await club.pass(5 / 3600);
      const isCalled = club.lastPost().id !== call.id && club.lastPost().pinged.length > 0;
      await club.pass(isCalled ? hoursATurn + hoursAnAction : hoursAnAction);
    }
    await club.pass(1);
    expect(textOf(club.lastPost())).toContain("Game over");
    expect(club.posts().slice(0, -1).flatMap(labelsOn)).toEqual([]);
    expect(await club.db.sentMessage.count()).toBe(0);
    expect(club.posts().filter(({ text, editedAt }) => text.includes("Dice hash") && !editedAt)).toHaveLength(1);
    return club.posts().length;
  }

  it.each(seeds)("takes two people at most 20 public messages, by post, with seed %s", async (seed) => {
    const club = await openClub({ seed });
    await club.ann.run("game new");
    await club.bo.run("game join");
    expect(await messagesToPlay(club, [club.ann, club.bo], 6)).toBeLessThanOrEqual(20);
  });

  it("takes at most 20 with three days between actions", async () => {
    const club = await openClub();
    await club.ann.run("game new", { pace: "no clock" });
    await club.bo.run("game join");
    expect(await messagesToPlay(club, [club.ann, club.bo], 0, 72)).toBeLessThanOrEqual(20);
  });

  it("takes no more by post when a channel is allowed three edits of old messages in 20 seconds", async () => {
    const club = await openClub({ seed: "7a" });
    const { discord, clock, hooks } = club;
    const edits: number[] = [];
    hooks.onRequest = ({ method, path }) => {
      if (method !== EDIT.method || !EDIT.path.test(path)) return;
      const isRefused = edits.filter((time) => time > clock.time - 20_000).length >= 3;
      discord.refuseOldEdits(isRefused);
      if (!isRefused) edits.push(clock.time);
    };
    await club.ann.run("game new");
    await club.bo.run("game join");
    expect(await messagesToPlay(club, [club.ann, club.bo], 20)).toBeLessThanOrEqual(20);
    expect(
      club
        .posts()
        .slice(2)
        .filter(({ pinged }) => pinged.length === 0)
        .map(textOf),
    ).toEqual([]);
    expect(new Set(codesRefused(club))).toEqual(new Set([30046]));
  });

  it.each(seeds)("takes at most 20 against the computer, with seed %s", async (seed) => {
    const club = await openClub({ seed });
    await club.ann.run("game new", { computer: "easy" });
    expect(await messagesToPlay(club, [club.ann], 0)).toBeLessThanOrEqual(20);
  });
});

describe("a turn", () => {
  it("grows under its board and ping, and is followed by one picture with the next ping", async () => {
    const { club, before } = await battle();
    const { attachments } = club.lastPost();
    await club.ann.run("move", { to: "G15" });
    expect(labelsOn(club.lastPost())).toEqual(["Play", "Text board"]);
    expect(textOf(club.lastPost())).toMatch(/Red to play.*\n.*G16 → G15\.\n.*time runs out/);
    await club.restart();
    await club.ann.run("move", { to: "G14" });
    await endTurn(club.ann);
    const [turn, next, ...others] = club.posts().slice(before - 1);
    expect(textOf(turn)).toMatch(/Red to play.*G16 → G15.*G15 → G14.*Red ends the turn\.$/s);
    expect(turn.attachments).toEqual(attachments);
    expect(labelsOn(turn)).toEqual([]);
    expect(next).toMatchObject({
      pinged: [club.bo.id],
      attachments: [{}],
      text: expect.stringMatching(/^\*\*Round 1/),
    });
    expect(others).toEqual([]);
  });

  it("goes on below a question, which pings in a message of its own and then loses its buttons", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    expect(club.lastPost()).toMatchObject({ pinged: [club.bo.id], text: expect.stringContaining("shoots ZAK2") });
    await club.bo.run("use", { action: "ZAK4" });
    expect(club.posts().slice(-3).map(labelsOn)).toEqual([[], [], ["Play", "Text board"]]);
  });

  it("reports an undo, and keeps the text of what was undone", async () => {
    const { club, before } = await battle();
    await club.ann.run("move", { to: "G15" });
    await club.ann.run("undo");
    expect(club.posts()).toHaveLength(before);
    expect(textOf(club.lastPost())).toMatch(/G16 → G15\.\n↩ Red takes back/);
  });

  it("continues in another message when it outgrows one", async () => {
    const { club, before } = await battle();
    for (const _ of range(1, 60)) {
      await club.ann.run("move", { to: "G15" });
      await club.ann.run("undo");
    }
    expect(club.posts()).toHaveLength(before + 1);
    expect(timesTold(club.posts(), "takes back")).toBe(60);
    expect(timesTold(club.posts(), "G16 → G15")).toBe(120);
    await endTurn(club.ann);
    expect(club.posts().slice(0, -1).flatMap(labelsOn)).toEqual([]);
  });

  it.each(RULESETS)("of the computer's is added to the message before, in $name", async ({ id: system }) => {
    const club = await openClub();
    await club.ann.run("game new", { system, computer: "easy" });
    await club.ann.run("force ready");
    for (let step = 0; step < 8 && !isOver(club); step++) await typeOnce(club, club.ann);
    expect(timesTold(club.posts(), "Blue to play")).toBeGreaterThan(0);
    const pictures = club.posts().filter(({ attachments }) => attachments.length > 0);
    expect(pictures.map(({ pinged }) => pinged)).toEqual(pictures.map(() => [club.ann.id]));
  });
});

describe("a turn's message that cannot be appended to", () => {
  const causes = {
    "is no longer the game's latest": [(club) => club.ann.run("game pause"), []],
    "was deleted": [(club) => club.discord.deleteMessage(club.lastPost()), [10008]],
    "is blocked by AutoMod": [(club) => club.discord.failNext({ ...EDIT, status: 400, code: 200000 }), []],
    "meets an outage": [(club) => club.discord.failNext({ ...EDIT, ...OUTAGE }), []],
    "is edited, but the answer is lost": [(club) => club.discord.failNext({ ...EDIT, ...OUTAGE, when: "after" }), []],
  };

  describe.each(Object.entries(causes))("because it %s", (_, [cause, refusals]) => {
    it("is followed by a new one, which is appended to", async () => {
      const { club } = await battle();
      await cause(club);
      const earlier = club.posts().length;
      for (const to of ["G15", "G14"]) await club.ann.run("move", { to });
      expect(club.posts().slice(earlier).map(textOf)).toEqual([
        "GUN1 Gundam moves G16 → G15.\nGUN1 Gundam moves G15 → G14.",
      ]);
      expect(timesTold(club.posts(), "G16 → G15")).toBe(1);
      expect(codesRefused(club)).toEqual(refusals);
    });

    it("does not hold up the next ping", async () => {
      const { club } = await battle();
      await cause(club);
      await endTurn(club.ann);
      expect(club.lastPost()).toMatchObject({ pinged: [club.bo.id], text: expect.stringContaining("Red ends the") });
      expect(timesTold(club.posts(), "Red ends the turn")).toBe(1);
      expect(club.posts().filter((post) => labelsOn(post).includes("Play"))).toHaveLength(1);
      expect(codesRefused(club)).toEqual(refusals);
    });
  });

  it("is updated later, if Discord takes no edits of old messages for a while", async () => {
    const { club, before } = await battle();
    club.discord.refuseOldEdits();
    await club.pass(2);
    await club.ann.run("move", { to: "G15" });
    await endTurn(club.ann);
    for (const _ of range(1, 7)) await club.pass(5 / 3600);
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
    expect(codesRefused(club)).toEqual([30046, 30046, 30046, 30046]);
    club.discord.refuseOldEdits(false);
    await club.pass(0.5);
    expect(
      club
        .posts()
        .slice(before - 1)
        .map(labelsOn),
    ).toEqual([[], [], ["Play", "Text board"]]);
    expect(timesTold(club.posts(), "G16 → G15")).toBe(1);
  });

  it("is not waited for when Discord takes no edits of old messages, if the computer's answer would wait too", async () => {
    const club = await openClub();
    await club.ann.run("game new", { computer: "easy" });
    await club.ann.run("force ready");
    const call = club.lastPost();
    club.discord.refuseOldEdits();
    await club.pass(2);
    const { id } = await club.db.game.findFirstOrThrow();
    await playOn(club, id);
    expect(club.lastPost().id).not.toBe(call.id);
    expect(codesRefused(club)).toEqual([30046]);
  });

  it("is given up on after 20 refusals", async () => {
    const { club } = await battle();
    club.discord.refuseOldEdits();
    await club.pass(2);
    await concede(club.ann);
    for (const _ of range(1, 24)) await club.pass(1);
    expect(codesRefused(club)).toHaveLength(20);
    expect(await club.db.sentMessage.count()).toBe(0);
  });

  it("is followed by a new one in a thread that was archived", async () => {
    const club = await openClub();
    const thread = await battleInThread(club);
    club.discord.failNext({ ...EDIT, status: 400, code: 50083 });
    await club.ann.in(thread).run("move", { to: "G15" });
    expect(textOf(postsIn(club, thread).at(-1))).toBe("GUN1 Gundam moves G16 → G15.");
  });
});

describe("a delivery that the process did not live to finish", () => {
  /** Lets a delivery run, then puts back the outbox rows, and the copies of messages too if it `diedBeforeStoring`. */
  async function repeat(club: Club, act: () => Promise<unknown>, diedBeforeStoring: boolean) {
    const { db } = club;
    let stored: Promise<unknown[][]> | undefined;
    club.hooks.onRequest = ({ method }) => {
      if (method === "PATCH") stored ??= Promise.all([db.outbox.findMany(), db.sentMessage.findMany()]);
    };
    const copies = await db.sentMessage.findMany();
    await act();
    const [rows] = await stored;
    expect(rows).not.toEqual([]);
    await club.restart(async () => {
      await db.outbox.createMany({ data: rows });
      if (diedBeforeStoring)
        await db.$transaction([db.sentMessage.deleteMany(), db.sentMessage.createMany({ data: copies })]);
      club.clock.time += 60_000;
    });
    expect(await db.outbox.count()).toBe(0);
  }

  it.each([true, false])("posts nothing twice (it died before storing the edit: %s)", async (diedBeforeStoring) => {
    const { club, before } = await battle();
    await repeat(club, () => club.ann.run("move", { to: "G15" }), diedBeforeStoring);
    await repeat(club, () => endTurn(club.ann), diedBeforeStoring);
    expect(club.posts()).toHaveLength(before + 1);
    expect(["G16 → G15", "Red ends the turn"].map((words) => timesTold(club.posts(), words))).toEqual([1, 1]);
  });

  it("does not repeat the turn's end in the ping that follows an outage", async () => {
    const { club } = await battle();
    club.discord.failNext({ ...SEND, ...OUTAGE });
    await endTurn(club.ann);
    await club.restart();
    await club.pass(0.1);
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
    expect(timesTold(club.posts(), "Red ends the turn")).toBe(1);
  });
});

describe("the result", () => {
  it("ends with the winner and Rematch, in the channel and in the private reply that may land below it", async () => {
    const { club } = await battle();
    for (const message of [await concede(club.ann), club.lastPost()]) {
      expect(textOf(message)).toMatch(/\*\*Game over · Blue wins\*\*\n🏆 .* Red conceded\.$/);
      expect(labelsOn(message)).toEqual(["Rematch", "Replay", "Download the log"]);
    }
  });

  it("is repeated to somebody who ends the game by claiming the win, or by accepting a draw", async () => {
    const late = (await battle()).club;
    await late.pass(200);
    const claimed = await late.bo.press(late.lastPost(), "Claim the win");
    const { club } = await battle();
    await club.ann.run("game draw");
    const accepted = await club.bo.run("game accept");
    expect([claimed.text, accepted.text]).toEqual([
      expect.stringContaining("Blue wins"),
      expect.stringContaining("A draw"),
    ]);
    for (const reply of [claimed, accepted]) expect(labelsOn(reply)).toContain("Rematch");
  });
});
