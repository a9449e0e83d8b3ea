import { describe, expect, it } from "vitest";
import { range } from "../../../../src/engine/basics/lists.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import { loadMatch, saveScenario } from "../../../../src/engine/saves/saved-match.js";
import { plainLines } from "../../../support/report.js";
import type { Battle } from "./battle.js";
import { type Layout, skirmish } from "./skirmish.js";

function idleToTheEnd(battle: Battle) {
  while (!battle.outcome) battle.endTurn();
  return battle.outcome;
}

/** Red's first unit stands at A1, and takes the lead by picking up Intel. */
const ahead = (layout: Layout) =>
  skirmish({ blue: ["ZZ at P12"], blips: ["open Intel at B1", "Intel at H8"], ...layout }).play("pickup");

describe("the end", () => {
  it("of a Skirmish comes after round 5, and goes to the most credits (ME-SKIRM-1, ME-WIN-1)", () => {
    const battle = ahead({ red: ["Zaku at A1"] });
    for (const _ of range(1, 9)) battle.endTurn();
    expect(battle.outcome).toBeUndefined();
    expect(battle.endTurn().outcome).toEqual({ winners: ["red"], reason: "Round 5 was the last." });
  });

  it.each([
    ["Dom", ["blue"], " Credits are level, so the side with more points on the board wins."],
    ["GM", [], ""],
  ])("with level credits goes by the points on the board: Zaku against %s (ME-WIN-1)", (unit, winners, note) => {
    const blips = ["open Intel at B1", "open Intel at P11"];
    const battle = ahead({ red: ["Zaku at A1"], blue: [`${unit} at P12`], blips });
    expect(idleToTheEnd(battle.endTurn().play("pickup"))).toEqual({ winners, reason: `Round 5 was the last.${note}` });
  });

  it("of a battle that nobody fought is a draw, and nobody leads in it (ME-WIN-6)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Dom at P12"] });
    expect(battle.match.ruleset.rules.leaders(battle.viewOf("spectator"))).toEqual([]);
    expect(idleToTheEnd(battle)).toEqual({
      winners: [],
      reason: "Round 5 was the last. Nobody scored or took a hit, so nobody wins.",
    });
  });

  it("comes at once when one side has no units, and the credits are itemised (ME-WIN-2, ME-DMG-3)", () => {
    const battle = skirmish({ red: ["Dom at C3"], blue: ["Ball at E3"], blips: ["open Intel at C4"] });
    battle.play("pickup").nextDice([6, 1, 1], [1]).shoot("Dom", "Ball");
    expect(battle.outcome).toEqual({ winners: ["red"], reason: "Only one side has units left." });
    expect(plainLines(battle.match.ruleset.story.score(battle.viewOf("spectator")))).toEqual([
      "Red: 1½ credits",
      "Intel at blip 1 (1) · BAL2 Ball (½)",
      "Blue: 0 credits",
    ]);
  });

  it("keeps the result of a game that ended under version 0.1.0", () => {
    const battle = ahead({ red: ["Zaku at A1"] });
    const { sides, units, turn, round } = battle.state;
    const state = {
      ...battle.state,
      sides: sides.map(({ score, achievements, withdrawn, ...side }) => ({ ...side, credits: score })),
      units: units.slice(1),
      turn: { ...turn, round },
      ending: { reason: "As it was." },
    };
    battle.match = loadMatch(msEra, saveScenario(battle.match), JSON.stringify({ format: 1, state, counter: 0 }));
    expect(battle.outcome).toEqual({ winners: ["red"], reason: "As it was." });
  });
});

describe("a side that is ahead", () => {
  it.each(["skirmish", "river-patrol", "escape"])("loses %s by taking its last unit off (ME-WIN-5)", (mission) => {
    const battle = ahead({ mission, red: ["Zaku at A1"] });
    const reason = "Only one side has units left. A side with no units on the board can't win.";
    expect(battle.caution("withdraw")).toBe(
      `This ends the game, and you lose. ${reason} ZAK1 will leave the game for good.`,
    );
    expect(battle.play("withdraw")).toMatchObject({ outcome: { winners: ["blue"], reason }, credits: { blue: 0 } });
  });

  it("loses by destroying its own last unit (ME-WIN-5)", () => {
    const battle = ahead({ red: ["Zaku at A1"], blue: ["ZZ at A2"], hands: { red: ["Barrage"] } });
    expect(battle.caution("barrage", "Zaku", "ZZ")).toContain("that could lose the game");
    battle.nextDice([6, 6, 6, 6, 6], [1, 1], [1, 1, 1, 1, 1], [6, 6, 6, 6, 6]).play("barrage", "Zaku", "ZZ");
    expect(battle.outcome?.winners).toEqual(["blue"]);
  });

  it("can save half of its points by leaving, but quits the field with any more (ME-MOVE-1, ME-WIN-4)", () => {
    const battle = ahead({ red: ["Zaku at A1", "Dom at A5", "GM at A9"] });
    expect(battle.caution("withdraw", "Dom")).toBe("DOM1 will leave the game for good.");
    expect(battle.play("withdraw", "Dom").outcome).toBeUndefined();
    expect(battle.caution("withdraw", "GM")).toContain("This ends the game, and you lose.");
    expect(battle.play("withdraw", "GM").outcome).toEqual({
      winners: ["blue"],
      reason:
        "Only one side is still fighting. Red quit the field, as more than half of the side's points left the board.",
    });
  });

  it("counts passengers among those who leave (ME-WIN-4)", () => {
    const battle = ahead({ red: ["Zaku at A1", "Gallop at A5", "GM aboard Gallop"] });
    expect(battle.play("withdraw", "Gallop").outcome?.winners).toEqual(["blue"]);
  });

  it("is judged with its team (ME-WIN-4)", () => {
    const others = { blue: ["ZZ at P12"], gold: ["ZZ at P10"], teams: 2 };
    const battle = ahead({ red: ["Ziong at A1"], green: ["Gundam at A5", "GM at A7"], ...others });
    expect(battle.play("withdraw").endTurn().endTurn().outcome).toBeUndefined();
    expect(battle.play("withdraw", "GM").outcome?.winners).toEqual(["blue", "gold"]);
  });

  it("can't win a free-for-all that goes on without it, and is told so first (ME-WIN-4)", () => {
    const battle = ahead({ red: ["Zaku at A1", "Gundam at A5"], green: ["Dom at P1"] });
    expect(battle.caution("withdraw", "Gundam")).toContain("Your side could no longer win.");
    expect(idleToTheEnd(battle.play("withdraw", "Gundam")).winners).toEqual(["blue"]);
  });

  it("gets no more turns in that free-for-all, and no share of a tie (ME-WIN-1, ME-TEAM-3)", () => {
    const battle = ahead({ red: ["Zaku at A1", "Gundam at A5"], green: ["ZZ at P1"] }).play("withdraw", "Gundam");
    expect(battle.endTurn().endTurn().endTurn().awaited).toEqual(["blue"]);
    expect(idleToTheEnd(battle)).toMatchObject({
      winners: ["blue", "green"],
      reason: expect.stringContaining("The sides that are level share the win."),
    });
  });

  it.each([
    ["stolen", "blue"],
    ["stranded", "red"],
  ] as const)("loses %s if it is wiped out before anything has got away (ME-WIN-5)", (mission, defender) => {
    const prize = mission === "stolen" ? " with stolen" : "";
    const battle = ahead({ mission, defender, red: [`Ball at A1${prize}`], blue: ["Dom at A3"] }).endTurn();
    expect(battle.nextDice([6, 1, 1], [1]).shoot("Dom", "Ball").outcome?.winners).toEqual(["blue"]);
  });

  it("loses Stolen! by going home without the stolen unit (ME-WIN-5)", () => {
    const battle = ahead({ mission: "stolen", red: ["Ball at A1 with stolen", "GM at H12"], blue: ["Dom at A3"] });
    battle.endTurn().nextDice([6, 1, 1], [1]).order("red", "sacrifice", "never").shoot("Dom", "Ball").endTurn();
    expect(battle.caution("withdraw", "GM")).toContain("you lose");
  });

  it("loses Stolen! by taking the stolen unit off by the wrong edge (ME-WIN-4)", () => {
    const battle = ahead({ mission: "stolen", red: ["Ball at A1 with stolen", "Gundam at H12"] });
    expect(battle.play("withdraw", "Gundam").play("withdraw", "Ball").outcome).toEqual({
      winners: ["blue"],
      reason: "No attacker is left on the board. Red quit the field, as the stolen unit left by the wrong edge.",
    });
  });
});

describe("ending a turn", () => {
  const lastTurn = (battle: Battle) => battle.nextRound().nextRound().nextRound().nextRound().endTurn();

  it("asks first if it loses the game while something could still be done", () => {
    expect(lastTurn(ahead({ red: ["Zaku at A1"] })).caution("end")).toBe(
      "This ends the game, and you lose. Round 5 was the last.",
    );
  });

  it("does not ask when nothing else is left to do, or when it wins", () => {
    expect(
      lastTurn(ahead({ red: ["Zaku at A1"] }))
        .move("ZZ", "K12")
        .caution("end"),
    ).toBeUndefined();
    const winner = skirmish({ red: ["Zaku at A1"], blue: ["ZZ at P12"], blips: ["open Intel at P11"] });
    expect(lastTurn(winner).play("pickup").caution("end")).toBeUndefined();
  });
});
