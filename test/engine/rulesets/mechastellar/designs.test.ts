import { describe, expect, it } from "vitest";
import { ROSTER } from "../../../../src/engine/rulesets/mechastellar/data/roster.js";
import { PILOTS } from "../../../../src/engine/rulesets/mechastellar/data/traits.js";
import { designOf } from "../../../../src/engine/rulesets/mechastellar/forces/design.js";
import { NOTATION, parseForce } from "../../../../src/engine/rulesets/mechastellar/forces/notation.js";
import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import { draftByMenu } from "../menu-edits.js";
import { wordsOf } from "../scripted-battle.js";
import { newGame } from "./skirmish.js";

const { forces, story, attacks } = mechaStellar;
const { view } = newGame({ points: 400 });
const LANCER = "Lancer (Frame 2, Gunner, Performance 3) with Beam rifle, Heat blade";

function design(text: string) {
  return designOf(parseForce(text, view.scenario)[0]);
}

function problemsWith(text: string) {
  return forces.review(view, `${text}; 2x Zaku`).problems;
}

describe("a design's text (MST-DES-1)", () => {
  it.each([
    LANCER,
    "Lancer (frame 2, performance 3, Gunner) with Beam rifle, Heat hawk",
    "Lancer (heat axe, perf3, gunner) with beam rifle and frame2",
    "Lancer\n- Frame: 2\n- Performance: 3\n- Role: Gunner\n- Weapons: Beam rifle, Heat blade",
  ])("reads %j", (text) => {
    expect(forces.review(view, text).read).toMatchObject({ draft: LANCER, warnings: [] });
  });

  it("has a hint that fits Discord's form, with examples that are legal", () => {
    expect(NOTATION.length).toBeLessThanOrEqual(100);
    expect([...NOTATION.matchAll(/“(.+?)”/g)].map(([, example]) => problemsWith(example))).toEqual([[], []]);
  });

  it.each([
    ["Imp (frame 5)", "Frames run from 1 to 4."],
    ["Imp (frame 0)", "can't be Frame 0"],
    ["Imp (frame 1, frame 2)", "only one frame"],
    ["Imp (frame 2, performance 1)", "Performance 2 to 10"],
    ["Imp (frame 2, performance 11)", "Performance 2 to 10"],
    ["Imp (frame 1) with bazooka, sniper", "at most 1 ranged weapon"],
    ["Imp (frame 4) with bazooka, sniper, cannon", "at most 2 ranged weapons"],
    ["Imp (frame 2) with sniper, sniper", "Beam sniper twice"],
    ["Imp (frame 2) with saber, claw", "Imp carries one melee weapon"],
    ["Imp (frame 4, Indomitable)", "does not stack"],
    ["Imp (Gunner) with sniper", "Give a design of your own a Frame"],
  ])("explains what is wrong with %s", (text, problem) => {
    expect(problemsWith(text)).toEqual([expect.stringContaining(problem)]);
  });

  it("lets a player's designed model take another pilot", () => {
    expect(forces.review(view, "Lancer (Ace)", [{ id: 1, name: "Lancer", draft: LANCER }]).read.draft).toBe(
      "Lancer (Frame 2, Ace, Gunner, Performance 3) with Beam rifle, Heat blade",
    );
  });
});

describe("a design's figures and price (MST-DES-2, MST-DES-3)", () => {
  it.each([
    ["Imp (frame 1) with Machine gun", { hp: 600, shooting: 7, evade: 2, melee: 4, move: 8, sensors: 6, points: 10 }],
    [LANCER, { hp: 800, shooting: 10, evade: 1, melee: 3, move: 8, points: 55, silhouette: "artillery-suit" }],
    ["Imp (frame 3, Raid) with saber", { hp: 1500, shooting: 7, move: 12, points: 75, silhouette: "melee-suit" }],
    ["Imp (frame 4, Ace) with sniper, bazooka", { hp: 2000, evade: 3, melee: 6, save: 1, sensors: 9, points: 150 }],
  ])("of %s follow from the rules", (text, figures) => {
    expect(design(text)).toMatchObject(figures);
  });

  it.each(ROSTER)("make no copy of the $name cheaper than the original", (suit) => {
    const { frame, performance, role, pilot, traits, guns, blade } = suit;
    const kit = [...traits, ...[...guns, blade].map(({ name }) => name)].join(", ");
    const copy = design(`Copy (frame ${frame}, performance ${performance}, ${role}, ${PILOTS[pilot]}) with ${kit}`);
    expect(copy.points).toBeGreaterThanOrEqual(suit.points);
  });
});

describe("designing by menu", () => {
  const body = ["design", "Frame 1", "Gunner", "Performance 3"];
  const gun = ["weapon", "1", "Beam rifle"];
  const blade = ["weapon", "1", "Heat blade"];
  const summaryAfter = (...edits: string[][]) => forces.review(view, draftByMenu(forces, view, edits)).read.units[0];

  it("makes text that can be typed", () => {
    expect(draftByMenu(forces, view, [body, gun, blade, ["frame", "1", "Frame 2"]])).toBe(LANCER);
  });

  it("leads to weapons until the suit has both kinds, and says whose rules these are", () => {
    expect(summaryAfter(body)).toMatchObject({ isUnarmed: true, nextEdit: "weapon" });
    expect(summaryAfter(body).notes[0]).toContain("Sortie's rules and prices, not the designers'");
    expect(summaryAfter(body, gun)).toMatchObject({ isUnarmed: false, nextEdit: "weapon" });
    expect(summaryAfter(body, gun, blade).nextEdit).toBeUndefined();
  });

  it("offers Frame 1 no second gun", () => {
    expect(() => summaryAfter(body, gun, ["weapon", "1", "Beam sniper"])).toThrow("at most 1 ranged weapon");
  });
});

describe("a design in play", () => {
  it("is marked as ours on its card", () => {
    const game = newGame().play("ready", `${LANCER}; 2x Zaku`).play("ready");
    expect(wordsOf(story.unit(game.view, "LAN1"))).toContain("Sortie's rules and prices, not the designers'");
  });

  it("is refused a quick shot if it has no gun", () => {
    const drafts = { attacker: "Imp (Frame 1) with Claw" };
    const attack = { kind: "attack", attacker: "Imp", target: "Dom", modifiers: [], drafts } as const;
    expect(() => attacks.check(attack)).toThrow("Imp has nothing to shoot with.");
  });
});
