import { describe, expect, it } from "vitest";
import { present } from "../../../../src/engine/basics/lists.js";
import { READY_MADE } from "../../../../src/engine/rulesets/mechastellar/data/ready-made.js";
import { ROSTER } from "../../../../src/engine/rulesets/mechastellar/data/roster.js";
import { BLADES, GUNS } from "../../../../src/engine/rulesets/mechastellar/data/weapons.js";
import { designOf } from "../../../../src/engine/rulesets/mechastellar/forces/design.js";
import { parseForce } from "../../../../src/engine/rulesets/mechastellar/forces/notation.js";
import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import { draftByMenu } from "../menu-edits.js";
import { wordsOf } from "../scripted-battle.js";
import { newGame } from "./skirmish.js";

const { forces, story } = mechaStellar;
const { view } = newGame({ points: 400 });

function design(text: string) {
  return designOf(present(parseForce(text, view.scenario)[0], "a unit"));
}

describe("the roster", () => {
  it("shows every figure of a profile (MST-UNIT-1, MST-UNIT-2)", () => {
    expect(wordsOf(story.unit(undefined, "Gundam")).split("\n")).toEqual([
      "Gundam · 2000 HP",
      'Shooting 9 · Evade +3 · Melee 6 · Move 10" · Armor Save +1',
      'Hi-power beam rifle: 20" · 3 Shots (4 within 10") · 400 damage · PEN 5',
      'Giant bazooka: 18" · 2 Shots (4 within 9") · 700 damage · PEN 2',
      "Beam saber: melee · 500 damage · PEN 5",
      expect.stringMatching(/^Shield: /),
      expect.stringMatching(/^Newtype: /),
      'Battler · Ace pilot · Amuro · Frame 4 · Performance 4 · Sensors 9" · 180 points',
    ]);
  });

  it.each([
    ["MST-WPN-1", GUNS.machineGun, { range: 16, shots: 5, rapidFire: 5 }],
    ["MST-WPN-2", GUNS.beamRifle, { shots: 3, rapidFire: 2 }],
    ["MST-WPN-3", GUNS.hiPowerRifle, { rapidFire: 1 }],
    ["MST-WPN-4", GUNS.bazooka, { damage: 700 }],
    ["MST-WPN-5", GUNS.cannon, { tag: "Indirect" }],
    ["MST-WPN-7", GUNS.missile, { shots: 3, tag: "Single use" }],
    ["MST-WPN-8", BLADES.saber, { pen: 5 }],
    ["MST-WPN-9", BLADES.claw, { pen: BLADES.heatBlade.pen }],
  ])("has the designers' figures for a weapon (%s)", (_, weapon, figures) => {
    expect(weapon).toMatchObject(figures);
  });

  it.each([
    ["GM Cold District", "MST-ROS-1", { shooting: 8, evade: 2, guns: [GUNS.machineGun], traits: ["Shield"] }],
    ["GM Sniper", "MST-ROS-2", { shooting: 9, guns: [GUNS.sniper], traits: ["Gunner's Gambit"] }],
    ["Guncannon", "MST-ROS-3", { guns: expect.arrayContaining([GUNS.cannon]) }],
    ["Gundam", "MST-ROS-4", { pilot: 2, shooting: 9, guns: [GUNS.hiPowerRifle, GUNS.bazooka] }],
    ["Zaku II", "MST-ROS-5", { points: 10 }],
    ["Dom", "MST-ROS-6", { role: "Raid", guns: [GUNS.bazooka] }],
    ["Hy-Gogg", "MST-ROS-7", { shooting: 9, evade: 3, guns: expect.arrayContaining([GUNS.missile]) }],
    ["Gouf", "MST-ROS-8", { evade: 3, traits: ["Flight Mode"] }],
    ["Gelgoog", "MST-ROS-9", { melee: 5 }],
    ["Z'Gok", "MST-ROS-10", { pilot: 2 }],
  ])("has the designers' figures for the %s (%s)", (name, _, figures) => {
    expect(design(name)).toMatchObject(figures);
  });

  it.each(ROSTER)("follows the formulas for the $name's cost, Move and Sensors (MST-ARMY-4, MST-BLD-3)", (suit) => {
    const { name, frame, performance, pilot, role } = suit;
    const traits = { Gundam: 20, "Z'Gok": 10, "GM Cold District": 5, "Gouf Flight Test Type": -5 }[name] ?? 0;
    const lowCost = ["GM Cold District", "Zaku II", "Dom", "Hy-Gogg", "Gouf Flight Test Type"].includes(name) ? 15 : 0;
    expect(suit).toMatchObject({
      points: 5 * frame ** 2 + 10 * performance + 20 * pilot + traits - lowCost,
      move: 6 + performance + { Gunner: -1, Battler: 0, Interceptor: 0, Raid: 4 }[role],
      sensors: 5 + frame,
    });
  });

  it.each(["Zaku", "GM"])("makes Frame 4 1 or 2 points better than a %s of equal Performance (MST-BLD-1)", (name) => {
    const [gundam, grunt] = [design("Gundam"), design(`${name} (Performance 4)`)];
    for (const figure of ["shooting", "evade", "melee"] as const)
      expect([1, 2]).toContain(gundam[figure] - grunt[figure]);
  });
});

describe("an army", () => {
  it.each([
    ["Zaku II (Ace) with bazooka", 50],
    ["Zaku II (Skilled, Performance 4)", 50],
    ["Zaku II (Gunnery Expert, Furious Fusillade)", 40],
    ["Zaku II (Close Combat Expert)", 20],
    ["Gundam (Amuro)", 180],
  ])("prices %s at %i (MST-ARMY-2, MST-ARMY-3, MST-TRT-1, MST-TRT-2, MST-TRT-4, MST-EX-12)", (text, points) => {
    expect(design(text).points).toBe(points);
  });

  it.each([
    ["Gunner", { shooting: 8, evade: 1, melee: 2, move: 7 }],
    ["Battler", { shooting: 7, evade: 2, melee: 4, move: 8 }],
    ["Interceptor", { shooting: 7, evade: 3, melee: 3, move: 8 }],
    ["Raid", { shooting: 6, evade: 3, melee: 3, move: 12 }],
    ["Thrusters", { shooting: 6, evade: 3 }],
    ["Raid, Thrusters", { shooting: 5, evade: 3 }],
  ])("refits a Zaku with %s (MST-ROL-1 to MST-ROL-4, MST-BLD-2)", (fitting, figures) => {
    expect(design(`Zaku (${fitting})`)).toMatchObject(figures);
  });

  it.each([
    ["2x Zaku", "at least 3 units"],
    ["30x Zaku; Zaku", "at most 30 units"],
    ["5x Gelgoog", "425 points, and the limit is 400"],
    ["2x Gundam; Zaku", "Amuro can pilot only one"],
    ["Gundam (Skilled)", "comes with its Ace pilot"],
    ["Gundam (Indomitable)", "does not stack"],
    ["Zaku with bazooka, sniper", "carries 1 ranged weapon"],
    ["Zaku (Performance 11)", "Performance 2 to 10"],
    ["Zaku (Newtpye)", "Did you mean Newtype?"],
  ])("explains what is wrong with %s (MST-UNIT-1, MST-DMG-4, MST-ARMY-1, MST-ARMY-5, MST-ARMY-6)", (draft, reason) => {
    expect(forces.review(view, draft).problems[0]).toContain(reason);
  });

  it("pays 10 points for a new role, and nothing for its own (MST-ARMY-6)", () => {
    expect(["Zaku II (Gunner)", "Zaku II (Battler)"].map((text) => design(text).points)).toEqual([20, 10]);
  });

  it.each([
    [50, 3],
    [100, 4],
    [149, 4],
    [150, 5],
    [300, 8],
    [1399, 29],
  ])("at %i points has at most %i units (MST-ARMY-8)", (points, most) => {
    const problemsWith = (units: number) => forces.review(newGame({ points }).view, `${units}x Zaku II`).problems;
    expect(problemsWith(most)).toEqual([]);
    expect(problemsWith(most + 1)).toEqual([expect.stringContaining(`allows ${most} units`)]);
  });

  it("is built by menu into text that can be typed", () => {
    const edits = [
      ["add", "Zaku II"],
      ["pilot", "1", "Ace"],
      ["weapon", "1", "1 Beam rifle"],
      ["trait", "1", "Shield"],
      ["suit", "1", "Raid"],
    ];
    expect(draftByMenu(forces, view, edits)).toBe("Zaku II (Ace, Raid, Shield) with Beam rifle");
  });

  it.each(READY_MADE)("offers $name at $points points", ({ name, points }) => {
    expect(forces.readyMade(newGame({ points }).view).map(({ value }) => value)).toContain(name);
  });

  it("has four units in every default army", () => {
    expect(forces.readyMade(newGame().view).map(({ draft }) => draft.split("\n").length)).toEqual([4, 4, 4, 4]);
  });
});
