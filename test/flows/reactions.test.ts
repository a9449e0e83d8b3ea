import { describe, expect, it, onTestFinished } from "vitest";
import { ROSTER } from "../../src/engine/rulesets/ms-era/data/roster.js";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { channelTextFromNow } from "../support/channel-text.js";
import { startTestServer } from "../support/test-server.js";

describe("a question in the attacker's turn", () => {
  it("is put to the defender, whom the ping and the status name", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    expect(server.lastPost()).toMatchObject({ pinged: [server.bo.id], attachments: [] });
    expect((await server.watcher.run("game status")).text).toContain("Waiting for Blue (Bo) to answer: Sacrifice");
  });

  it("refuses a second attack, naming who is awaited", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    const before = await server.stored();
    expect((await server.ann.run("attack", { attacker: "GUN1", target: "ZAK4" })).text).toContain(
      "Waiting for Blue (Bo)",
    );
    expect((await server.bo.run("move", { unit: "ZAK4", to: "E4" })).text).toContain("waiting for your answer");
    expect(await server.stored()).toEqual(before);
  });

  it("carries on after the answer without repeating the dice, and pings the attacker again", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    await server.restart();
    await server.bo.press(await server.bo.press(server.lastPost(), "Answer"), "Sacrifice ZAK4 Zaku");
    expect(server.lastPost()).toMatchObject({
      text: expect.stringMatching(/^ZAK4 Zaku sacrifices itself/),
      pinged: [server.ann.id],
      attachments: [],
    });
  });

  it("finishes with the figures that the game began with, though the roster changes", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server, { blue: "2x Zaku; Hand: Backup" });
    const zaku = ROSTER.find(({ name }) => name === "Zaku");
    const ball = ROSTER.find(({ name }) => name === "Ball");
    const figures = structuredClone({ zaku, ball });
    onTestFinished(() => {
      Object.assign(zaku, figures.zaku);
      Object.assign(ball, figures.ball);
    });
    await server.restart(() => {
      Object.assign(zaku, { defence: 5, cost: 3 });
      Object.assign(ball, { ranged: 4 });
    });

    await server.bo.run("use", { action: "none" });
    expect(server.lastPost().text).toMatch(/^💥 ZAK2 Zaku is destroyed: 1 credit to Red/);
    await server.ann.run("end");
    await server.ann.run("end");
    await server.bo.run("use", { action: "backup", with: "Ball, A1" });
    expect((await server.bo.run("unit", { name: "BAL2" })).text).toContain("Ranged 1");
  });
});

describe("standing orders", () => {
  it("answer without a pause", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: { GUN1: "E9", ZAK2: "E7", ZAK4: "E5" } });
    await server.bo.run("orders", { topic: "sacrifice", setting: "always" });
    server.nextDice([6, 6, 1, 1], [3, 2]);
    const channel = channelTextFromNow(server);
    expect((await server.ann.run("attack", { target: "ZAK2" })).text).toContain("ZAK4 Zaku sacrifices itself");
    expect(channel.pinged()).toEqual([]);
  });

  it("make nobody's buttons stale", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const panel = await server.ann.run("play");
    for (const player of [server.ann, server.bo]) await player.run("orders", { topic: "ambush", setting: "never" });
    expect((await server.ann.press(panel, "End turn")).text).toContain("Blue to play");
  });

  it("tell a player who only types commands that one has lapsed", async () => {
    const server = await startTestServer();
    await startBattle(server, { blue: "Gouf; Zaku", at: { GUN1: "E9", GOU2: "E7" } });
    await server.bo.run("orders", { topic: "ambush", setting: "always", unit: "gouf" });
    server.nextDice([6, 6, 1, 1], [3, 2]);
    await server.ann.run("attack", { target: "GOU2" });
    for (const _ of [1, 2]) await server.ann.run("end");
    expect((await server.bo.run("move", { to: "D2" })).text).toContain("order for GOU2 has lapsed");
    expect((await server.bo.run("move", { to: "D1" })).text).not.toContain("lapsed");
  });

  it("lapse when their unit is destroyed, which only their owner is told", async () => {
    const server = await startTestServer();
    await startBattle(server, { blue: "Gouf; Zaku", at: { GUN1: "E9", GOU2: "E7" } });
    const given = await server.bo.run("orders", { topic: "ambush", setting: "always", unit: "gouf" });
    expect(given.text).toContain("GOU2: Spring it whatever the odds");
    server.nextDice([6, 6, 1, 1], [3, 2]);
    await server.ann.run("attack", { target: "GOU2" });

    expect((await server.bo.run("play")).text).toContain("Your Ambush order for GOU2 has lapsed");
    expect((await server.bo.run("hand")).text).toContain("has lapsed");
    expect((await server.bo.run("orders")).text).not.toContain("GOU2");
    expect(await server.db.standingOrder.count()).toBe(0);
    expect(JSON.stringify(server.ann.sees())).not.toContain("lapsed");
  });
});
