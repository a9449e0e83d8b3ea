import { describe, expect, it, onTestFinished } from "vitest";
import { ROSTER } from "../../src/engine/rulesets/ms-era/data/roster.js";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { openClub } from "../support/club.js";
import { since } from "../support/news.js";

describe("a question in the attacker's turn", () => {
  it("is put to the defender, whom the ping and the status name", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    expect(club.lastPost()).toMatchObject({ pinged: [club.bo.id], attachments: [] });
    expect((await club.watcher.run("game status")).text).toContain("Waiting for Blue (Bo) to answer: Sacrifice");
  });

  it("refuses a second attack, naming who is awaited", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    const before = await club.stored();
    expect((await club.ann.run("attack", { attacker: "GUN1", target: "ZAK4" })).text).toContain(
      "Waiting for Blue (Bo)",
    );
    expect((await club.bo.run("move", { unit: "ZAK4", to: "E4" })).text).toContain("waiting for your answer");
    expect(await club.stored()).toEqual(before);
  });

  it("carries on after the answer without repeating the dice, and pings the attacker again", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    await club.restart();
    await club.bo.press(await club.bo.press(club.lastPost(), "Answer"), "Sacrifice ZAK4 Zaku");
    expect(club.lastPost()).toMatchObject({
      text: expect.stringMatching(/^ZAK4 Zaku sacrifices itself/),
      pinged: [club.ann.id],
      attachments: [],
    });
  });

  it("finishes with the figures that the game began with, though the roster changes", async () => {
    const club = await openClub();
    await awaitSacrifice(club, { blue: "2x Zaku; Hand: Backup" });
    const zaku = ROSTER.find(({ name }) => name === "Zaku");
    const ball = ROSTER.find(({ name }) => name === "Ball");
    const figures = structuredClone({ zaku, ball });
    onTestFinished(() => {
      Object.assign(zaku, figures.zaku);
      Object.assign(ball, figures.ball);
    });
    await club.restart(() => {
      Object.assign(zaku, { defence: 5, cost: 3 });
      Object.assign(ball, { ranged: 4 });
    });

    await club.bo.run("use", { action: "none" });
    expect(club.lastPost().text).toMatch(/^💥 ZAK2 Zaku is destroyed: 1 credit to Red/);
    await club.ann.run("end");
    await club.ann.run("end");
    await club.bo.run("use", { action: "backup", with: "Ball, A1" });
    expect((await club.bo.run("unit", { name: "BAL2" })).text).toContain("Ranged 1");
  });
});

describe("standing orders", () => {
  it("answer without a pause", async () => {
    const club = await openClub();
    await startBattle(club, { at: { GUN1: "E9", ZAK2: "E7", ZAK4: "E5" } });
    await club.bo.run("orders", { topic: "sacrifice", setting: "always" });
    club.nextDice([6, 6, 1, 1], [3, 2]);
    const channel = since(club);
    expect((await club.ann.run("attack", { target: "ZAK2" })).text).toContain("ZAK4 Zaku sacrifices itself");
    expect(channel.pinged()).toEqual([]);
  });

  it("make nobody's buttons stale", async () => {
    const club = await openClub();
    await startBattle(club);
    const panel = await club.ann.run("play");
    for (const player of [club.ann, club.bo]) await player.run("orders", { topic: "ambush", setting: "never" });
    expect((await club.ann.press(panel, "End turn")).text).toContain("Blue to play");
  });

  it("tell a player who only types commands that one has lapsed", async () => {
    const club = await openClub();
    await startBattle(club, { blue: "Gouf; Zaku", at: { GUN1: "E9", GOU2: "E7" } });
    await club.bo.run("orders", { topic: "ambush", setting: "always", unit: "gouf" });
    club.nextDice([6, 6, 1, 1], [3, 2]);
    await club.ann.run("attack", { target: "GOU2" });
    for (const _ of [1, 2]) await club.ann.run("end");
    expect((await club.bo.run("move", { to: "D2" })).text).toContain("order for GOU2 has lapsed");
    expect((await club.bo.run("move", { to: "D1" })).text).not.toContain("lapsed");
  });

  it("lapse when their unit is destroyed, which only their owner is told", async () => {
    const club = await openClub();
    await startBattle(club, { blue: "Gouf; Zaku", at: { GUN1: "E9", GOU2: "E7" } });
    const given = await club.bo.run("orders", { topic: "ambush", setting: "always", unit: "gouf" });
    expect(given.text).toContain("GOU2: Spring it whatever the odds");
    club.nextDice([6, 6, 1, 1], [3, 2]);
    await club.ann.run("attack", { target: "GOU2" });

    expect((await club.bo.run("play")).text).toContain("Your Ambush order for GOU2 has lapsed");
    expect((await club.bo.run("hand")).text).toContain("has lapsed");
    expect((await club.bo.run("orders")).text).not.toContain("GOU2");
    expect(await club.db.standingOrder.count()).toBe(0);
    expect(JSON.stringify(club.ann.sees())).not.toContain("lapsed");
  });
});
