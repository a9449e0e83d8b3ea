import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { awaitSacrifice, forfeitOnTime, startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { hoursLeft } from "../support/places.js";
import { endTurn, lastCall } from "../support/players.js";
import { buttonsOn, textOf } from "../support/reading.js";
import { announced } from "../support/records.js";

const HOUR = 3_600_000;

async function timeLeft(club: Club) {
  return hoursLeft(club, (await club.watcher.run("game status")).text);
}

async function bankOf({ watcher }: Club, side: string) {
  return Number(new RegExp(`${side}: (\\d+) hours? in the bank`).exec((await watcher.run("game status")).text)[1]);
}

async function postsDuring(club: Club, hours: number, stride = 1) {
  const before = club.posts().length;
  const began = club.clock.time;
  for (let passed = 0; passed < hours; passed += stride) await club.pass(stride);
  return club
    .posts()
    .slice(before)
    .map((post) => ({ hour: Math.round((post.sentAt - began) / HOUR), text: textOf(post), pinged: post.pinged }));
}

async function lateBattle() {
  const club = await openClub();
  await startBattle(club);
  await club.pass(121);
  return club;
}

describe("the clock", () => {
  it("shows its pace in the lobby, and runs only once every seat is taken", async () => {
    const club = await openClub();
    await club.ann.run("game new", { pace: "brisk" });
    expect(club.posts()[0].text).toContain(
      "Pace: brisk. 8 hours for each turn and 2 hours for a question. Slower turns draw on a bank of 16 hours",
    );
    expect(await postsDuring(club, 100, 50)).toEqual([]);
    await club.bo.run("game join");
    expect(await timeLeft(club)).toBe(24);
  });

  it("is absent on request, and when only one person plays", async () => {
    const club = await openClub();
    expect((await club.ann.run("game new", { computer: "easy", pace: "brisk" })).text).toContain("has no clock");
    await club.ann.run("game new", { pace: "no clock" });
    await club.bo.run("game join");
    expect(await postsDuring(club, 1000, 500)).toEqual([]);
    expect((await club.ann.run("game pause")).text).toContain("no clock to pause");
  });

  it("reminds once when the free time is gone and once before the deadline, pinging only the player", async () => {
    const club = await openClub();
    await startBattle(club);
    expect(hoursLeft(club, club.lastPost().text)).toBe(24 + 96);
    const pinged = [club.ann.id];
    expect(await postsDuring(club, 119)).toEqual([
      { hour: 24, pinged, text: expect.stringContaining("waiting for you") },
      { hour: 114, pinged, text: expect.stringContaining("nearly up") },
    ]);
  });

  it("covers three days' absence after a fast week, from a bank that never passed its cap", async () => {
    const club = await openClub();
    await startBattle(club);
    for (const player of [club.ann, club.bo, club.ann, club.bo]) {
      await club.pass(2);
      await endTurn(player);
    }
    expect(await bankOf(club, "Red")).toBe(120);
    expect((await postsDuring(club, 72, 24)).map(({ text }) => text).join()).not.toContain("out of time");
    await endTurn(club.ann);
    expect(await bankOf(club, "Red")).toBe(120 - 48);
  });

  it("never runs out on a move a day, even with an empty bank", async () => {
    const club = await openClub();
    await startBattle(club);
    await club.pass(119.9);
    await endTurn(club.ann);
    for (const _ of [1, 2]) {
      await endTurn(club.bo);
      await club.pass(23.9);
      await endTurn(club.ann);
    }
    expect(await bankOf(club, "Red")).toBe(0);
    expect(club.posts().map(textOf).join()).not.toContain("out of time");
  });
});

describe("when a friendly game's clock runs out", () => {
  it("ends nothing by itself, and the late player can still move", async () => {
    const club = await lateBattle();
    const notice = club.lastPost();
    expect(notice.text).toContain("Red is out of time.");
    expect(buttonsOn(notice).map(({ label }) => label)).toEqual([
      "Give more time",
      "Skip their turn",
      "Claim the win",
      "Play",
    ]);
    expect(await postsDuring(club, 480, 240)).toEqual([]);

    expect(buttonsOn(await club.bo.run("play")).map(({ label }) => label)).toContain("Claim the win");
    expect((await club.ann.press(notice, "Claim the win")).text).toContain("for the other players");
    expect((await club.watcher.press(notice, "Claim the win")).text).toContain("aren't playing");
    await endTurn(club.ann);
    expect((await club.bo.press(notice, "Claim the win")).text).toContain("no longer out of time");
  });

  it("lets the opponent claim the win", async () => {
    const club = await lateBattle();
    await club.bo.press(club.lastPost(), "Claim the win");
    expect(club.posts().map(textOf).join()).toMatch(/Blue wins.*Red ran out of time/s);
  });

  it("lets the opponent give another day, once for each press that counts", async () => {
    const club = await lateBattle();
    const notice = club.lastPost();
    await club.bo.press(notice, "Give more time");
    expect((await club.bo.press(notice, "Give more time")).text).toContain("no longer out of time");
    expect(await timeLeft(club)).toBe(24);
    await club.pass(24);
    expect(club.lastPost().text).toContain("Red is out of time.");
  });

  it.each(RULESETS.map(({ id }) => id))(
    "lets the opponent skip set-up and turns of %s",
    async (system) => {
      const club = await openClub();
      await club.ann.run("game new", { system });
      await club.bo.run("game join");
      await club.ann.run("force ready");
      for (const _ of [1, 2, 3]) {
        await club.pass(200);
        const other = club.lastPost().text.includes("Red is out") ? club.bo : club.ann;
        expect((await other.run("game overdue", { choice: "skip" })).text).toContain("turn is skipped");
      }
      expect(club.posts().filter(({ text }) => text.includes("misses this turn"))).toHaveLength(3);
      expect(lastCall(club).call.attachments).toHaveLength(1);
    },
    60_000,
  );

  it("forfeits by itself where the game says so", async () => {
    const club = await openClub();
    await startBattle(club);
    await forfeitOnTime(club);
    await club.pass(121);
    expect(club.posts().map(textOf).join()).toMatch(/Blue wins.*Red ran out of time/s);
  });
});

describe("a question", () => {
  it("is on the defender's clock, and takes its default after 12 hours", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    expect(club.lastPost().text).toMatch(/Blue: time runs out/);
    expect(await timeLeft(club)).toBe(12);

    const [post, ...others] = await postsDuring(club, 13);
    expect(others).toEqual([]);
    expect(post).toMatchObject({ hour: 12, pinged: [club.ann.id] });
    expect(post.text).toMatch(/Blue did not answer in time.*ZAK2 Zaku is destroyed/s);
    expect((await club.ann.run("move", { unit: "GUN1", to: "E10" })).text).toContain("moves");
  });

  it("does not run out in the player's quiet hours", async () => {
    const club = await openClub();
    await club.bo.run("me", { timezone: "Tokyo", quiet: "8pm-6am" });
    await awaitSacrifice(club);
    // It is 9:00 in Tokyo, so 12 hours end at 21:00, and the player has until an hour after 6:00.
    expect(await timeLeft(club)).toBe(22);
  });
});

describe("time that is charged to nobody", () => {
  it("includes the bot being down, credited once and before any deadline", async () => {
    const club = await openClub();
    await startBattle(club);
    await club.pass(10);
    const posts = club.posts().length;
    await club.restart(() => (club.clock.time += 500 * HOUR));
    expect(await timeLeft(club)).toBe(110);
    await club.restart();
    await club.ann.run("move", { unit: "GUN1", to: "into cover" });
    await club.restart(() => (club.clock.time += 5 * HOUR));
    expect(await timeLeft(club)).toBe(110);
    expect(club.posts().slice(posts).map(textOf).join()).not.toMatch(/waiting for you|out of time/);
  });

  it("includes the bot's machine being asleep", async () => {
    const club = await openClub({ longestHeartbeatGapMs: 90_000 });
    await startBattle(club);
    expect(await postsDuring(club, 500, 500)).toEqual([]);
    expect(await timeLeft(club)).toBe(120);
  });

  it("includes a pause, which both players must want, as they must its end", async () => {
    const club = await openClub();
    await startBattle(club);
    await club.ann.run("game pause");
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
    await club.pass(10);
    await club.bo.press(club.lastPost(), "Accept");
    expect(await postsDuring(club, 300, 150)).toEqual([]);

    await club.bo.run("game resume");
    expect((await club.bo.run("game status")).text).toContain("Paused");
    await club.ann.run("game resume");
    expect(await timeLeft(club)).toBe(110);
  });

  it("does not include more than two weeks of a pause that one player won't end", async () => {
    const club = await openClub();
    await startBattle(club);
    for (const player of [club.ann, club.bo]) await player.run("game pause");
    expect(await postsDuring(club, 14 * 24, 24)).toEqual([
      { hour: 14 * 24, pinged: [club.ann.id], text: expect.stringContaining("running again") },
    ]);
    expect(await timeLeft(club)).toBe(120);
  });

  it("includes days away, of which a year has only so many", async () => {
    const club = await openClub();
    await startBattle(club);
    await club.pass(4);
    expect((await club.ann.run("me", { away: 40 })).text).toContain("5 days left");
    expect(await timeLeft(club)).toBe(116 + 40 * 24);
    expect(await postsDuring(club, 240, 120)).toEqual([]);

    expect((await club.ann.run("me", { away: 0 })).text).toContain("35 days left");
    expect(await timeLeft(club)).toBe(116);
    expect((await club.ann.run("me", { away: 36 })).text).toContain("You have 35 days away left");
  });
});

describe("/me", () => {
  it.each([
    ["Mumbai", "05:30"],
    ["kyiv", "02:00"],
    ["EST", "19:00"],
    ["UTC+5:45", "05:45"],
    ["America/Sao_Paulo", "21:00"],
  ])("knows the time in %s", async (timezone, time) => {
    const { ann } = await openClub();
    expect((await ann.run("me", { timezone })).text).toContain(`where it is ${time}`);
  });

  it("moves a reminder after the quiet hours, and the last warning before them", async () => {
    const club = await openClub();
    await club.ann.run("me", { timezone: "utc+2", quiet: "19:00 to 07:00" });
    await startBattle(club);
    // The reminders would otherwise be at 2:00 and at 20:00 there.
    expect((await postsDuring(club, 119)).map(({ hour }) => hour)).toEqual([29, 113]);
  });

  it.each([
    [{ timezone: "Berlim" }, "Did you mean Berlin?"],
    [{ timezone: "IST" }, "don't know the time zone"],
    [{ quiet: "night" }, "two whole hours"],
    [{ timezone: "Paris", quiet: "18-9" }, "from 1 to 12 hours"],
  ])("refuses %j, and saves nothing", async (options, reason) => {
    const { ann } = await openClub();
    expect((await ann.run("me", options)).text).toContain(reason);
    expect((await ann.run("me")).text).toMatch(/Time zone:\*\* UTC.*Quiet hours:\*\* none/s);
    expect((await ann.run("me", { timezone: "UTC+2" })).text).toContain("UTC+2, where it is 02:00");
  });
});

describe("an idle game", () => {
  it("is closed after 60 days, a week after a warning, and frees its channel", async () => {
    const club = await openClub();
    await club.ann.run("game new");
    expect(await postsDuring(club, 61 * 24, 24)).toEqual([
      { hour: 53 * 24, pinged: [club.ann.id], text: expect.stringContaining("will be closed") },
      { hour: 60 * 24, pinged: [], text: expect.stringContaining("closed with no result") },
    ]);
    expect(announced(club, "secret")).toBe("5e".repeat(32));
    expect((await club.bo.press(club.lastPost(), "Download the log")).attachments).toHaveLength(1);
    expect((await club.bo.run("game new")).text).toContain("You are Red");
  });

  it("stays open if a player says so", async () => {
    const club = await openClub();
    await club.ann.run("game new");
    await club.pass(54 * 24);
    await club.ann.press(club.lastPost(), "Keep it open");
    expect(await postsDuring(club, 50 * 24, 240)).toEqual([]);
  });
});

describe("an ordinary heartbeat", () => {
  it("is not written before an answer, which it could hold up past its deferral", async () => {
    const { ann, channel, clock, db, discord } = await openClub();
    const before = await db.heartbeat.findMany();
    clock.time += 60_000;
    await discord.command(ann.person, channel, "help", {});
    expect(await db.heartbeat.findMany()).toEqual(before);
  });
});
