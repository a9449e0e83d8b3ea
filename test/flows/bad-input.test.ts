import { describe, expect, it, onTestFinished, vi } from "vitest";
import { msEra } from "../../src/engine/rulesets/ms-era/index.js";
import { startBattle } from "../support/battles.js";
import { textOf } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

describe("a refusal", () => {
  it("is private, names the cause and the way forward, and changes nothing", async () => {
    const server = await startTestServer();
    const { ann, bo, watcher } = server;
    await startBattle(server, { red: "GM", at: { GM1: "E10", ZAK2: "E1", ZAK4: "G3" } });
    const before = [await server.stored(), server.posts()];
    const cases = [
      [bo, "move", { unit: "ZAK2", to: "E2" }, /isn't your turn.*Waiting for Red \(Ann\)/],
      [ann, "move", { unit: "ZAK2", to: "E2" }, /not your unit.*Yours: GM1/],
      [ann, "move", { unit: "GM1", to: "E2" }, /can't reach E2: that is 2.7 sticks.*as near as E4/],
      [ann, "move", { to: "Z9" }, /off the board.*A1 to L16/],
      [ann, "move", { to: "D10" }, /tower/],
      [ann, "move", { unit: "GN1", to: "E9" }, /Did you mean GM1\?/],
      [ann, "move", { to: "E9", with: "gusto" }, /no use for “gusto”/],
      [ann, "attack", { attacker: "GM1", target: "ZAK2" }, /ZAK2 is out of range.*Move closer/],
      [ann, "recon", {}, /no Recon unit/],
      [ann, "use", { action: "Barrage" }, /nothing that you can use now.*You can use/],
      [ann, "deploy", { at: "A16" }, /Deployment is over/],
      [ann, "force pick", { name: "Spearhead" }, /locked in/],
      [ann, "orders", { topic: "ambush", setting: "maybe" }, /not a setting for Ambush.*Choose from/],
      [watcher, "end", {}, /aren't playing.*\/board/],
      [watcher, "attack", { attacker: "GM1", target: "ZAK2" }, /aren't playing/],
    ] as const;
    for (const [person, command, options, reason] of cases) {
      expect(await person.run(command, options), command).toMatchObject({
        ephemeral: true,
        text: expect.stringMatching(reason),
      });
    }
    expect([await server.stored(), server.posts()]).toEqual(before);
  });

  it("says how to start when there is no game", async () => {
    const { ann } = await startTestServer();
    for (const command of ["play", "move", "board", "hand", "orders", "end", "game status"]) {
      expect((await ann.run(command)).text, command).toContain("no game in this channel. Start one with /game new");
    }
  });
});

describe("buttons", () => {
  it("act once on a double click", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: { GUN1: "E10", ZAK2: "E6" } });
    const panel = await server.ann.run("play");
    const { revisions } = await server.stored();
    server.nextDice([1, 1, 1], [6, 6], [1, 1, 1], [6, 6]);
    const answers = await Promise.all([1, 2].map(() => server.ann.choose(panel, "Shoot: ZAK2 Zaku")));
    expect((await server.stored()).revisions).toBe(revisions + 1);
    expect(answers.filter(({ text }) => text.includes("out of date"))).toHaveLength(1);
  });

  it("say when they are stale, and offer a fresh panel", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const old = await server.ann.run("play");
    await server.ann.run("move", { to: "G15" });
    const refusal = await server.ann.press(old, "End turn");
    expect(refusal.text).toContain("out of date");
    expect((await server.ann.press(refusal, "Panel")).text).toContain("G16 → G15");
  });

  it("refuse a bystander, and leave the public message alone", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const handOver = server.lastPost();
    expect(await server.watcher.press(handOver, "Play")).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining("aren't playing"),
    });
    expect(await server.bo.press(handOver, "Play")).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining("Waiting for Red"),
    });
    expect(server.lastPost()).toEqual(handOver);
  });
});

describe("an interaction that is delivered twice", () => {
  it("is applied once, even with a restart in between", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: { GUN1: "E10", ZAK2: "E6" } });
    server.nextDice([1, 1, 1], [6, 6]);
    await server.ann.run("attack", { target: "ZAK2" });
    const before = await server.stored();
    await server.restart();
    server.discord.redeliver();
    await server.discord.until(() => server.discord.refusals.length > 0);
    expect(server.takeRefusals()).toMatchObject([{ code: 40060 }]);
    expect(await server.stored()).toEqual(before);
  });
});

describe("a missing channel permission", () => {
  it("is named, and nothing starts or changes without it", async () => {
    const server = await startTestServer();
    server.discord.deny(server.channel, ["SendMessages", "AttachFiles"]);
    expect((await server.ann.run("game new")).text).toContain("Send Messages and Attach Files permissions");
    server.discord.deny(server.channel, []);
    await startBattle(server);
    server.discord.deny(server.channel, ["AttachFiles"]);
    const before = await server.stored();
    expect((await server.ann.run("end")).text).toContain("Attach Files permission");
    expect((await server.ann.run("play")).text).toContain("Attach Files permission");
    expect(await server.stored()).toEqual(before);
  });
});

describe("an unexpected error", () => {
  it("is logged under the reference that the player is given, and the game stays as it was", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const before = await server.stored();
    const perform = vi.spyOn(msEra.rules, "perform");
    onTestFinished(() => perform.mockRestore());
    perform.mockImplementationOnce((table) => {
      table.state.units = [];
      throw new TypeError("A bug");
    });
    const answer = await server.ann.run("move", { to: "G15" });
    const [{ reference, error }] = server.takeErrors();
    expect(error.message).toBe("A bug");
    expect(answer).toMatchObject({
      ephemeral: true,
      text: expect.stringMatching(`nothing has changed[^]*${reference}`),
    });
    expect(await server.stored()).toEqual(before);
    expect((await server.ann.run("move", { to: "G15" })).text).toContain("G16 → G15");
  });
});

describe("users' text", () => {
  it("pings nobody and formats nothing", async () => {
    const server = await startTestServer({ names: ["**@everyone**", "`Bo"] });
    await startBattle(server, { red: "@here ||x|| <@1> *a* ``` (base 2)", at: { HER1: "E9", ZAK2: "E6" } });
    await server.ann.run("attack", { target: "ZAK2" });
    await server.bo.run("game status");
    await server.ann.run("move", { to: "_<@&1>_" });
    const seen = [...server.ann.sees(), ...server.bo.sees()];
    const text = seen.map(textOf).join("\n");
    expect(text).toContain("@\u200bhere \\|\\|x\\|\\| \\<@\u200b1> \\*a\\* \\`\\`\\`");
    expect(text).not.toMatch(/@here|@everyone|<@&?1>|\|\|x/);
    expect(new Set(seen.flatMap((message) => message.pinged))).toEqual(new Set([server.ann.id, server.bo.id]));
  });

  it("fits Discord's limits in the largest game with the longest names", async () => {
    const server = await startTestServer({ names: ["*".repeat(32), "_".repeat(32)] });
    const horde = `12x A${"*".repeat(31)} (base 1); Hand: Barrage`;
    const huddle = ["D7", "E7", "F7", "D6", "E6", "F6", "D5", "E5", "F5"].map((square, index) => [
      `UNI${2 * index + 2}`,
      square,
    ]);
    await startBattle(server, {
      points: 6,
      red: horde,
      blue: horde,
      at: { UNI1: "E10", ...Object.fromEntries(huddle) },
    });
    await server.bo.run("orders", { topic: "sacrifice", setting: "never" });
    for (const command of ["play", "board", "hand", "orders"]) await server.ann.run(command);
    await server.ann.run("board", { "as-text": true });
    await server.ann.run("unit", { name: `A${"*".repeat(31)}` });
    await server.ann.run("use", { action: "barrage", unit: "UNI1", with: "UNI10" });
    expect(
      server
        .posts()
        .map(textOf)
        .join()
        .match(/'s Barrage falls on/g),
    ).toHaveLength(9);
    expect(server.takeRefusals()).toEqual([]);
  });
});
