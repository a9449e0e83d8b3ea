import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { awaitSacrifice, forfeitOnTime, startBattle } from "../support/battles.js";
import { hoursLeft } from "../support/places.js";
import { endTurn, lastCall } from "../support/players.js";
import { buttonsOn, textOf } from "../support/reading.js";
import { announced } from "../support/records.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const HOUR = 3_600_000;

async function timeLeft(server: TestServer) {
  return hoursLeft(server, (await server.watcher.run("game status")).text);
}

async function bankOf({ watcher }: TestServer, side: string) {
  return Number(new RegExp(`${side}: (\\d+) hours? in the bank`).exec((await watcher.run("game status")).text)[1]);
}

async function postsDuring(server: TestServer, hours: number, stride = 1) {
  const before = server.posts().length;
  const began = server.clock.time;
  for (let passed = 0; passed < hours; passed += stride) await server.pass(stride);
  return server
    .posts()
    .slice(before)
    .map((post) => ({ hour: Math.round((post.sentAt - began) / HOUR), text: textOf(post), pinged: post.pinged }));
}

async function lateBattle() {
  const server = await startTestServer();
  await startBattle(server);
  await server.pass(121);
  return server;
}

describe("the clock", () => {
  it("shows its pace in the lobby, and runs only once every seat is taken", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { pace: "brisk" });
    expect(server.posts()[0].text).toContain(
      "Pace: brisk. 8 hours for each turn and 2 hours for a question. Slower turns draw on a bank of 16 hours",
    );
    expect(await postsDuring(server, 100, 50)).toEqual([]);
    await server.bo.run("game join");
    expect(await timeLeft(server)).toBe(24);
  });

  it("is absent on request, and when only one person plays", async () => {
    const server = await startTestServer();
    expect((await server.ann.run("game new", { computer: "easy", pace: "brisk" })).text).toContain("has no clock");
    await server.ann.run("game new", { pace: "no clock" });
    await server.bo.run("game join");
    expect(await postsDuring(server, 1000, 500)).toEqual([]);
    expect((await server.ann.run("game pause")).text).toContain("no clock to pause");
  });

  it("reminds once when the free time is gone and once before the deadline, pinging only the player", async () => {
    const server = await startTestServer();
    await startBattle(server);
    expect(hoursLeft(server, server.lastPost().text)).toBe(24 + 96);
    const pinged = [server.ann.id];
    expect(await postsDuring(server, 119)).toEqual([
      { hour: 24, pinged, text: expect.stringContaining("waiting for you") },
      { hour: 114, pinged, text: expect.stringContaining("nearly up") },
    ]);
  });

  it("covers three days' absence after a fast week, from a bank that never passed its cap", async () => {
    const server = await startTestServer();
    await startBattle(server);
    for (const player of [server.ann, server.bo, server.ann, server.bo]) {
      await server.pass(2);
      await endTurn(player);
    }
    expect(await bankOf(server, "Red")).toBe(120);
    expect((await postsDuring(server, 72, 24)).map(({ text }) => text).join()).not.toContain("out of time");
    await endTurn(server.ann);
    expect(await bankOf(server, "Red")).toBe(120 - 48);
  });

  it("never runs out on a move a day, even with an empty bank", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.pass(119.9);
    await endTurn(server.ann);
    for (const _ of [1, 2]) {
      await endTurn(server.bo);
      await server.pass(23.9);
      await endTurn(server.ann);
    }
    expect(await bankOf(server, "Red")).toBe(0);
    expect(server.posts().map(textOf).join()).not.toContain("out of time");
  });
});

describe("when a friendly game's clock runs out", () => {
  it("ends nothing by itself, and the late player can still move", async () => {
    const server = await lateBattle();
    const notice = server.lastPost();
    expect(notice.text).toContain("Red is out of time.");
    expect(buttonsOn(notice).map(({ label }) => label)).toEqual([
      "Give more time",
      "Skip their turn",
      "Claim the win",
      "Play",
    ]);
    expect(await postsDuring(server, 480, 240)).toEqual([]);

    expect(buttonsOn(await server.bo.run("play")).map(({ label }) => label)).toContain("Claim the win");
    expect((await server.ann.press(notice, "Claim the win")).text).toContain("for the other players");
    expect((await server.watcher.press(notice, "Claim the win")).text).toContain("aren't playing");
    await endTurn(server.ann);
    expect((await server.bo.press(notice, "Claim the win")).text).toContain("no longer out of time");
  });

  it("lets the opponent claim the win", async () => {
    const server = await lateBattle();
    await server.bo.press(server.lastPost(), "Claim the win");
    expect(server.posts().map(textOf).join()).toMatch(/Blue wins.*Red ran out of time/s);
  });

  it("lets the opponent give another day, once for each press that counts", async () => {
    const server = await lateBattle();
    const notice = server.lastPost();
    await server.bo.press(notice, "Give more time");
    expect((await server.bo.press(notice, "Give more time")).text).toContain("no longer out of time");
    expect(await timeLeft(server)).toBe(24);
    await server.pass(24);
    expect(server.lastPost().text).toContain("Red is out of time.");
  });

  it.each(RULESETS.map(({ id }) => id))(
    "lets the opponent skip set-up and turns of %s",
    async (system) => {
      const server = await startTestServer();
      await server.ann.run("game new", { system });
      await server.bo.run("game join");
      await server.ann.run("force ready");
      for (const _ of [1, 2, 3]) {
        await server.pass(200);
        const other = server.lastPost().text.includes("Red is out") ? server.bo : server.ann;
        expect((await other.run("game overdue", { choice: "skip" })).text).toContain("turn is skipped");
      }
      expect(server.posts().filter(({ text }) => text.includes("misses this turn"))).toHaveLength(3);
      expect(lastCall(server).call.attachments).toHaveLength(1);
    },
    60_000,
  );

  it("forfeits by itself where the game says so", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await forfeitOnTime(server);
    await server.pass(121);
    expect(server.posts().map(textOf).join()).toMatch(/Blue wins.*Red ran out of time/s);
  });
});

describe("a question", () => {
  it("is on the defender's clock, and takes its default after 12 hours", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    expect(server.lastPost().text).toMatch(/Blue: time runs out/);
    expect(await timeLeft(server)).toBe(12);

    const [post, ...others] = await postsDuring(server, 13);
    expect(others).toEqual([]);
    expect(post).toMatchObject({ hour: 12, pinged: [server.ann.id] });
    expect(post.text).toMatch(/Blue did not answer in time.*ZAK2 Zaku is destroyed/s);
    expect((await server.ann.run("move", { unit: "GUN1", to: "E10" })).text).toContain("moves");
  });

  it("does not run out in the player's quiet hours", async () => {
    const server = await startTestServer();
    await server.bo.run("me", { timezone: "Tokyo", quiet: "8pm-6am" });
    await awaitSacrifice(server);
    // It is 9:00 in Tokyo, so 12 hours end at 21:00, and the player has until an hour after 6:00.
    expect(await timeLeft(server)).toBe(22);
  });
});

describe("time that is charged to nobody", () => {
  it("includes the bot being down, credited once and before any deadline", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.pass(10);
    const posts = server.posts().length;
    await server.restart(() => (server.clock.time += 500 * HOUR));
    expect(await timeLeft(server)).toBe(110);
    await server.restart();
    await server.ann.run("move", { unit: "GUN1", to: "into cover" });
    await server.restart(() => (server.clock.time += 5 * HOUR));
    expect(await timeLeft(server)).toBe(110);
    expect(server.posts().slice(posts).map(textOf).join()).not.toMatch(/waiting for you|out of time/);
  });

  it("includes the bot's machine being asleep", async () => {
    const server = await startTestServer({ longestHeartbeatGapMs: 90_000 });
    await startBattle(server);
    expect(await postsDuring(server, 500, 500)).toEqual([]);
    expect(await timeLeft(server)).toBe(120);
  });

  it("includes a pause, which both players must want, as they must its end", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.ann.run("game pause");
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
    await server.pass(10);
    await server.bo.press(server.lastPost(), "Accept");
    expect(await postsDuring(server, 300, 150)).toEqual([]);

    await server.bo.run("game resume");
    expect((await server.bo.run("game status")).text).toContain("Paused");
    await server.ann.run("game resume");
    expect(await timeLeft(server)).toBe(110);
  });

  it("does not include more than two weeks of a pause that one player won't end", async () => {
    const server = await startTestServer();
    await startBattle(server);
    for (const player of [server.ann, server.bo]) await player.run("game pause");
    expect(await postsDuring(server, 14 * 24, 24)).toEqual([
      { hour: 14 * 24, pinged: [server.ann.id], text: expect.stringContaining("running again") },
    ]);
    expect(await timeLeft(server)).toBe(120);
  });

  it("includes days away, of which a year has only so many", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.pass(4);
    expect((await server.ann.run("me", { away: 40 })).text).toContain("5 days left");
    expect(await timeLeft(server)).toBe(116 + 40 * 24);
    expect(await postsDuring(server, 240, 120)).toEqual([]);

    expect((await server.ann.run("me", { away: 0 })).text).toContain("35 days left");
    expect(await timeLeft(server)).toBe(116);
    expect((await server.ann.run("me", { away: 36 })).text).toContain("You have 35 days away left");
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
    const { ann } = await startTestServer();
    expect((await ann.run("me", { timezone })).text).toContain(`where it is ${time}`);
  });

  it("moves a reminder after the quiet hours, and the last warning before them", async () => {
    const server = await startTestServer();
    await server.ann.run("me", { timezone: "utc+2", quiet: "19:00 to 07:00" });
    await startBattle(server);
    // The reminders would otherwise be at 2:00 and at 20:00 there.
    expect((await postsDuring(server, 119)).map(({ hour }) => hour)).toEqual([29, 113]);
  });

  it.each([
    [{ timezone: "Berlim" }, "Did you mean Berlin?"],
    [{ timezone: "IST" }, "don't know the time zone"],
    [{ quiet: "night" }, "two whole hours"],
    [{ timezone: "Paris", quiet: "18-9" }, "from 1 to 12 hours"],
  ])("refuses %j, and saves nothing", async (options, reason) => {
    const { ann } = await startTestServer();
    expect((await ann.run("me", options)).text).toContain(reason);
    expect((await ann.run("me")).text).toMatch(/Time zone:\*\* UTC.*Quiet hours:\*\* none/s);
    expect((await ann.run("me", { timezone: "UTC+2" })).text).toContain("UTC+2, where it is 02:00");
  });
});

describe("an idle game", () => {
  it("is closed after 60 days, a week after a warning, and frees its channel", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    expect(await postsDuring(server, 61 * 24, 24)).toEqual([
      { hour: 53 * 24, pinged: [server.ann.id], text: expect.stringContaining("will be closed") },
      { hour: 60 * 24, pinged: [], text: expect.stringContaining("closed with no result") },
    ]);
    expect(announced(server, "secret")).toBe("5e".repeat(32));
    expect((await server.bo.press(server.lastPost(), "Download the log")).attachments).toHaveLength(1);
    expect((await server.bo.run("game new")).text).toContain("You are Red");
  });

  it("stays open if a player says so", async () => {
    const server = await startTestServer();
    await server.ann.run("game new");
    await server.pass(54 * 24);
    await server.ann.press(server.lastPost(), "Keep it open");
    expect(await postsDuring(server, 50 * 24, 240)).toEqual([]);
  });
});

describe("an ordinary heartbeat", () => {
  it("is not written before an answer, which it could hold up past its deferral", async () => {
    const { ann, channel, clock, db, discord } = await startTestServer();
    const before = await db.heartbeat.findMany();
    clock.time += 60_000;
    await discord.command(ann.person, channel, "help", {});
    expect(await db.heartbeat.findMany()).toEqual(before);
  });
});
