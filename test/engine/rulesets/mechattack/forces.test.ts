import { describe, expect, it } from "vitest";
import { present } from "../../../../src/engine/basics/lists.js";
import { fill } from "../../../../src/engine/forms/filling.js";
import { READY_MADE } from "../../../../src/engine/rulesets/mechattack/data/ready-made.js";
import { mechAttack } from "../../../../src/engine/rulesets/mechattack/index.js";
import { plainLines } from "../../../support/report.js";
import { skirmish } from "./skirmish.js";

const { forces, rules, setUp, story } = mechAttack;

function viewAt(points?: number) {
  return rules.view(setUp.create({ points }), 0);
}

function edited(draft: string, id: string, ...values: string[]) {
  const form = present(
    forces.edits(viewAt(), draft).find((each) => each.id === id),
    id,
  );
  const filled = fill(form, { values, typed: true });
  return filled.done ? filled.result : "";
}

describe("forces", () => {
  it.for([
    ["Bobcat", "Size 1 mecha · armour 1 · Class 1, GMS", 2],
    ["Raptor", "Size 2 mecha · armour 2 · 2x Class 1, PDS, GMS", 4],
    ["Seeker", "Size 1 mecha · armour 1 · Class 2", 2],
    ["Strider", "Size 2 mecha · armour 2 · Class 2, PDS, CM", 4],
    ["Standard infantry", "Infantry · armour 2 · Class 1, PDS, GMS", 2],
    ["Support infantry", "Infantry · armour 2 · Class 3", 3],
    ["Badger", "Size 3 mecha · armour 3 · Class 3, Melee weapon, Swarm (6 packs), AutoRepair", 6],
    ["Bison", "Size 4 vehicle · armour 5 · Class 5, PDS, CM", 8],
  ] as const)("list the %s (MA-U1 to MA-U8, MA-B6)", ([name, profile, cost]) => {
    const card = plainLines(story.unit(undefined, name));
    expect(card).toContain(profile);
    expect(card.at(-1)).toMatch(`${cost} points`);
  });

  it.for(READY_MADE)("offer $name, which spends all of its $points points", ({ name, points, draft }) => {
    expect(forces.readyMade(viewAt(points)).map(({ value }) => value)).toContain(name);
    expect(plainLines(forces.review(viewAt(points), draft).lines).at(-1)).toMatch(`${points} of ${points} points`);
  });

  it.for([
    ["Titan (size 6)", "Sizes run from 1 to 5", "MA-B1"],
    ["Mech (size 2) with Class 5", "1 build point over the 4", "MA-B2, MA-B3"],
    ["Mech (size 1) with AutoRepair, CM, PDS", "1 build point over the 2", "MA-B4"],
    ["Mech (size 1) with GMS, Swarm, 2x Armour", "2 build points over the 2", "MA-B5, MA-B6"],
    ["Car (size 2, vehicle) with Melee weapon", "only mecha", "MA-B8"],
    ["Mech (size 2) with 2x PDS", "only one PDS", "MA-B9"],
    ["Bison (Elite)", "costs 16 points", "MA-B10"],
    ["Standard infantry (Elite)", "always Trained", "MA-B10"],
    ["Mech (size 1) with Melee weapon", "needs Size 2 or more", "MA-B8"],
    ["Mech (size 1) with Swarm", "swarm missiles need Size 2 or more", "MA-B13"],
    ["Car (size 1, vehicle) with 2x GMS", "a second GMS needs Size 2 or more", "MA-B13"],
    ["Raptr", "Did you mean Raptor?", "a typo"],
    ["Raptor with CM", "give its size", "a changed roster unit"],
    ["Mech (size 1, size 2)", "only one size", "a repeat"],
  ] as const)("refuse “%s” with “%s” (%s)", ([draft, reason]) => {
    expect(forces.review(viewAt(), draft).problems.join(" ")).toContain(reason);
  });

  it.each([
    [6, 4, 1],
    [9, 4, 1],
    [10, 4, 2],
    [14, 4, 2],
    [15, 6, 3],
    [30, 12, 6],
  ])("at %i points have at most %i units, and %i infantry bases (MA-B11, MA-B12)", (points, units, bases) => {
    const problemsWith = (draft: string) => forces.review(viewAt(points), draft).problems;
    expect(problemsWith(`${units}x Seeker (Novice)`)).toEqual([]);
    expect(problemsWith(`${units + 1}x Seeker (Novice)`)).toEqual([expect.stringContaining(`allows ${units} units`)]);
    expect(problemsWith(`${bases}x Standard infantry`)).toEqual([]);
    expect(problemsWith(`${bases + 1}x Standard infantry`)).toEqual([expect.stringContaining(`${bases} infantry`)]);
  });

  it("add 1 armour for each build point, and 2 × Size packs for each rack (MA-B5, MA-B6)", () => {
    const battle = skirmish({ red: ["Hulk (size 2) with 3x Armour, Swarm at A1"], blue: ["Seeker at F5"] });
    expect(battle.unit("HUL1")).toMatchObject({ armour: 5, weapons: ["Swarm (4 packs)"] });
  });

  it("can be designed by menus alone", () => {
    const hull = edited("", "design", "Size 2 vehicle", "Veteran");
    const armed = edited(edited(hull, "fit", "1", "Class 3"), "fit", "1", "Armour");
    expect(armed).toBe("Lancer (size 2, vehicle, Veteran) with Class 3, Armour");
    expect(edited(armed, "strip", "1", "Class 3")).toBe("Lancer (size 2, vehicle, Veteran) with Armour");
    expect(() => edited(armed, "fit", "1", "GMS")).toThrow("1 build point over");
  });
});
