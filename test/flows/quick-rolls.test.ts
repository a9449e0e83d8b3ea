import { describe, expect, it, onTestFinished, vi } from "vitest";
import { rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { startBattle } from "../support/battles.js";
import { startTestServer } from "../support/test-server.js";

describe("a quick roll", () => {
  it("answers publicly with the dice, each modifier once, and the reason for the result", async () => {
    const server = await startTestServer();
    server.nextDice([6, 6], [5, 4, 4, 2, 1]);
    const roll = await server.ann.run("attack", {
      attacker: "zaku",
      target: "Gundam",
      range: 1.5,
      cover: true,
      with: "arsenal",
    });
    expect(roll).toMatchObject({ ephemeral: false, pinged: [] });
    expect(roll.text.split("\n").slice(0, -1)).toEqual([
      "**Zaku shoots Gundam**",
      "```",
      "Attack  [6][6]",
      "Defence [5] 4  4  2  1",
      "```",
      "-# Attack: 2 dice (ranged 2, Arsenal +1, long range −1)",
      "-# Defence: 5 dice (defence 4, cover +1)",
      "Both sixes beat the 5: 2 hits.",
      "Gundam has 2 of 4 hits left.",
    ]);
  });

  it("explains the reroll that it chose for an Ace", async () => {
    const server = await startTestServer();
    server.nextDice([4, 3, 1], [5, 2, 2, 1], [6]);
    const { text } = await server.ann.run("melee", { attacker: "Gouf", target: "Gundam", with: "ace" });
    expect(text).toMatch(/Ace rerolls a 1 into a 6[\s\S]*1 hit[\s\S]*best odds/);
  });

  it.each([
    "ace",
    "ace, 2 arsenal, 1 damage, 2 tragedy, ambush, target ace, shield, target 1 damage, 3 revenge, minoffski screen",
  ])("rolls again for whoever presses, after a restart, with: %s", async (modifiers) => {
    const server = await startTestServer();
    const first = await server.ann.run("attack", { attacker: "Gelgoog", target: "Psycho Gundam", with: modifiers });
    await server.restart();
    const again = await server.bo.press(first, "Roll again");
    expect(again).toMatchObject({ ephemeral: false, text: first.text.replace(server.ann.id, server.bo.id) });
    expect(again.id).not.toBe(first.id);
  });

  it("is still public when its answer had to be deferred", async () => {
    const server = await startTestServer({ deferAfterMs: 0 });
    await startBattle(server);
    await server.watcher.run("attack", { attacker: "Dom", target: "GM" });
    expect(server.lastPost().text).toContain("Dom shoots GM");
  });

  it.each([
    [{ attacker: "101", target: "2" }, "at most 100 dice"],
    [{ attacker: "100", target: "2", with: "arsenal" }, "at most 100 dice"],
    [{ attacker: "Z".repeat(81), target: "2" }, "at most 80 characters"],
    [{ attacker: "Gundum", target: "2" }, "Did you mean Gundam?"],
    [{ attacker: "3", target: "2", with: "sheild" }, "Did you mean shield?"],
    [{ attacker: "3" }, "needs an attacker and a target"],
  ])("privately refuses %o", async (options, reason) => {
    const { ann } = await startTestServer();
    expect(await ann.run("attack", options)).toMatchObject({ ephemeral: true, text: expect.stringContaining(reason) });
  });

  it.each([
    ["melee", { cover: true }, "The cover option means nothing to a melee in MS ERA"],
    ["melee", { range: 1 }, "The range option means nothing to a melee in MS ERA"],
    ["attack", { weapon: "rifle" }, "The weapon option means nothing to a shot in MS ERA"],
  ])("refuses by name what /%s has no use for: %o", async (command, options, reason) => {
    const { ann } = await startTestServer();
    expect((await ann.run(command, { attacker: "2", target: "2", ...options })).text).toContain(reason);
  });

  it("stays within Discord's limits at 100 dice a side", async () => {
    const { ann } = await startTestServer();
    expect((await ann.run("melee", { attacker: "100", target: "100d6", with: "ace, target ace" })).text).toContain(
      "100 dice",
    );
    expect((await ann.run("odds", { attacker: "100", target: "1" })).text).toContain("At least one hit: >99.9%");
  });

  it("keeps every item of a list that was built from suggestions, whose names Discord sends back", async () => {
    const { ann } = await startTestServer();
    const [ace] = await ann.autocomplete("odds", "with", { with: "ace" });
    const [both] = await ann.autocomplete("odds", "with", { with: `${ace.name}, shi` });
    const { text } = await ann.run("odds", { attacker: "3", target: "2", with: `${both.name}, arsenal` });
    expect(text).toMatch(/Arsenal \+1\), with Ace[\s\S]*Shield \+1/);
  });

  it("completes a list of modifiers", async () => {
    const { ann } = await startTestServer();
    const [first] = await ann.autocomplete("attack", "with", { with: "ace, shi" });
    expect(first.value).toBe("ace, shield");
  });
});

describe("/odds", () => {
  it("gives each outcome and at least one hit, to one decimal", async () => {
    const { ann } = await startTestServer();
    // One die against one: 15 of the 36 pairs are won by each side, and 6 are tied.
    const { text } = await ann.run("odds", { attacker: "1", target: "1", kind: "melee" });
    expect(text).toMatch(/1 counter-hit +41\.7%.*\nNo hits +16\.7%.*\n1 hit +41\.7%[\s\S]*At least one hit: 41\.7%/);
  });
});

describe("/roll", () => {
  it("rolls in public, and again at a press", async () => {
    const server = await startTestServer();
    server.nextDice([6, 2, 3], [1, 1, 1]);
    const roll = await server.ann.run("roll", { dice: "3D6 + 1 for **initiative** @everyone" });
    expect(roll).toMatchObject({ ephemeral: false, pinged: [], text: expect.stringContaining("Total: 12") });
    expect(roll.text).toContain("3d6+1 · for \\*\\*initiative");
    expect((await server.bo.press(roll, "Roll again")).text).toContain("Total: 4");
  });
});

describe("beside a game", () => {
  it("makes numbers a quick roll, and a spectator's names too", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const before = await server.stored();
    expect((await server.ann.run("attack", { attacker: "3", target: "2" })).text).toContain("Quick roll");
    expect((await server.watcher.run("attack", { attacker: "Gundam", target: "Zaku" })).text).toContain("Quick roll");
    expect(await server.stored()).toEqual(before);
  });

  it.each([
    [{ attacker: "Gundam", target: "Zaku" }, "could be ZAK2 or ZAK4"],
    [{ attacker: "Gundam", target: "2" }, "GUN1 is on this channel's board, but “2” is not"],
    [{ attacker: "GUN1", target: "ZAK2", cover: true }, "I work out cover myself"],
  ])("asks a player rather than guess at %o", async (options, question) => {
    const server = await startTestServer();
    await startBattle(server, { at: { GUN1: "E9", ZAK2: "E7", ZAK4: "E6" } });
    expect(await server.ann.run("attack", options)).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining(question),
    });
  });
});

it("works out the largest melee of two Aces on a worker thread, and a usual one at once", async () => {
  const { ann } = await startTestServer();
  const { attacks } = rulesetNamed("ms-era");
  const onThisThread = [vi.spyOn(attacks, "quickOdds"), vi.spyOn(attacks, "quickRoll")];
  onTestFinished(() => vi.restoreAllMocks());
  const largest = { attacker: "100", target: "99", with: "ace, target ace, shield" };
  expect((await ann.run("odds", { ...largest, kind: "melee" })).text).toContain("At least one hit");
  const rolled = await ann.run("melee", largest);
  expect((await ann.press(rolled, "Roll again")).text).toContain("Sortie played the Ace");
  expect(onThisThread.map(({ mock }) => mock.calls.length)).toEqual([0, 0]);

  await ann.run("odds", { ...largest, attacker: "4", target: "3" });
  await ann.run("melee", { ...largest, attacker: "4", target: "3" });
  expect(onThisThread.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});
