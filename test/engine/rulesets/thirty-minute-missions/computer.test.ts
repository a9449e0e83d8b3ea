import { describe, expect, it } from "vitest";
import { parseSquare } from "../../../../src/engine/board/square.js";
import { choice } from "../../computer-choice.js";
import { skirmish } from "./skirmish.js";

const LAST_HP = { arm: 1, legs: 1, torso: 1 };

describe.each(["easy", "hard"])("a %s computer player", (kind) => {
  it("finishes off a mecha with one HP left", () => {
    const battle = skirmish("Salvager at E5", "Duellist at E4 / Duellist at F4").injured("DUE4", LAST_HP);
    expect(choice(battle, kind)).toContain("DUE4");
  });

  it("uses the weapon that the target doesn't resist (TMM-M3)", () => {
    const battle = skirmish("Breacher at E5", "Marksman at E4").given("BRE1", { sp: 1 });
    expect(choice(battle, kind).slice(0, 4)).toEqual(["shoot", "BRE1", "MAR2", "weapon 1"]);
  });

  it("buys SP for the mecha that can use them (TMM-T2)", () => {
    const battle = skirmish("Bulwark at A16 / Duellist at E5", "Breacher at E4", { ap: 3 });
    battle.given("BUL1", { sp: 0 }).given("DUE1", { sp: 0 });
    expect(choice(battle, kind)).toEqual(["sp", "DUE1"]);
  });

  it("throws a grenade where it catches two enemies (TMM-Y3)", () => {
    const battle = skirmish("Grenadier at E8", "Marksman at D4 / Marksman at F6");
    if (kind === "hard" && choice(battle, kind)[0] === "move") battle.play(...choice(battle, kind));
    expect(choice(battle, kind)).toEqual(["grenade", "GRE1", "E5"]);
  });

  it("repairs a friend's broken arm (TMM-T9)", () => {
    const battle = skirmish("Salvager at A16 / Duellist at B16", "Bulwark at L1").injured("DUE1", { arm: 1 });
    expect(choice(battle.given("DUE1", { sp: 0 }), kind)).toEqual(["repair", "SAL1", "DUE1", "arm"]);
  });

  it("raises its shield as a melee mecha closes in (TMM-X3)", () => {
    const battle = skirmish("Bulwark at E8", "Duellist at E4").given("BUL1", { sp: 1 });
    expect(choice(battle, kind)).toEqual(["phalanx", "BUL1"]);
  });

  it("spends its last SP on a neighbouring wreck (TMM-X6)", () => {
    const battle = skirmish("Salvager at A16", "Bulwark at L1").given("SAL1", { sp: 1 });
    battle.state.wrecks.push({ tag: "BRE2", name: "Breacher", at: parseSquare("B16"), weapons: [] });
    expect(choice(battle, kind)).toEqual(["husk", "SAL1", "BRE2"]);
  });

  it("places a roy roy to flank for a Finesse weapon (TMM-A4)", () => {
    expect(choice(skirmish("Duellist at E5", "Salvager at E4"), kind).slice(0, 2)).toEqual(["royroy", "DUE1"]);
  });

  it("ends the turn when nothing is left to spend", () => {
    expect(choice(skirmish("Breacher at E5", "Marksman at E4").given("BRE1", { sp: 0 }), kind)).toEqual(["end"]);
  });
});

describe("the computer's judgement", () => {
  it("goes for the enemy that hits hardest, at hard (TMM-D1)", () => {
    const battle = skirmish("Breacher at E5", "Grenadier at E4 / Salvager at F4");
    expect(choice(battle, "hard")).toEqual(["melee", "BRE1", "SAL2", "weapon 2", "later"]);
  });
});
