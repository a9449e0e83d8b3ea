import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { present } from "../../../../src/engine/basics/lists.js";
import type { GameOptions } from "../../../../src/engine/core/ruleset.js";
import { fill } from "../../../../src/engine/forms/filling.js";
import { ROSTER } from "../../../../src/engine/rulesets/thirty-minute-missions/data/roster.js";
import { costOf, traitsOf } from "../../../../src/engine/rulesets/thirty-minute-missions/forces/design.js";
import { thirtyMinuteMissions } from "../../../../src/engine/rulesets/thirty-minute-missions/index.js";
import { wordsOf } from "../scripted-battle.js";
import { newGame } from "./skirmish.js";

const PAGE = readFileSync(new URL("../../../../docs/rules/thirty-minute-missions.md", import.meta.url), "utf8");
const { forces, rules } = thirtyMinuteMissions;

function review(mecha: string, options?: GameOptions) {
  const { lines, problems } = forces.review(rules.view(newGame(options).state, 0), `2x Breacher; ${mecha}`);
  return { words: wordsOf(lines), problems: problems.join(" ") };
}

describe("forces", () => {
  it("has a legal roster, whose weapons cost what the rules page says (TMM-U1 to TMM-U7)", () => {
    expect(ROSTER.map(({ name }) => review(name).problems).join("")).toBe("");
    expect(ROSTER.flatMap(({ weapons }) => weapons.map(costOf))).toEqual([2, 1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 1]);
  });

  it.each(ROSTER)("gives $name the figures on the rules page (TMM-U1 to TMM-U7)", (mecha) => {
    const { name, speed, ability, resists, hp } = mecha;
    const weapons = mecha.weapons.map((weapon) => {
      const traits = [weapon.reach, ...traitsOf(weapon), weapon.type, `d${weapon.die}`, `${costOf(weapon)} SP`];
      return `${weapon.name} (${traits.join(", ")})`;
    });
    const chassis = `${name} has Speed ${speed} inches (${speed * 3} cm) and ${ability}, and resists ${resists}.`;
    const parts = `HP: arm ${hp.arm}, legs ${hp.legs}, torso ${hp.torso}, head ${hp.head}.`;
    expect(PAGE.toLowerCase()).toContain(`${chassis} ${parts} ${weapons.join("; ")}`.toLowerCase());
  });

  it("starts a mecha from Speed 0 (TMM-M1, TMM-M2)", () => {
    expect(review("Scout (arm 3)").problems).toContain("spends 2 build points");
  });

  it("starts a mecha from 4 HP (TMM-M1)", () => {
    expect(review("Scout (speed 8)").words).toContain('Scout · Speed 8" · 4 HP');
  });

  it.each([
    ["d4, Finesse", 3],
    ["d4, Short, Finesse", 3],
    ["d6, melee, Finesse", 1],
    ["d6", 2],
    ["melee", 1],
    ["melee, d8", 1],
  ])("prices a weapon with %s at %i (TMM-W1, TMM-W2, TMM-W6)", (traits, cost) => {
    expect(review(`Scout (speed 8) with Gun (${traits})`).words).toMatch(new RegExp(`Gun \\(.*${cost} SP`));
  });

  it.each([
    ["Scout (speed 8, arm 2)", "spends 5 build points"],
    ["Scout (speed 2, arm 4)", 'at least 4"'],
    ["Scout (speed 7)", 'multiple of 2"'],
    ["Scout (speed 8, Mobile, Bombardier)", "can't go together"],
    ["Scout (speed 8) with A (d4), B (d4), C (d4)", "at most 2 weapons"],
    ["Marksman; Bulwark", "this has 4"],
    ["Scout (speed 8, Bombardier); Scout (speed 8, Bombardier)", "at most 1 Bombardier"],
    ["Marksmen", "Did you mean Marksman?"],
  ])("explains %s (TMM-M2, TMM-M5)", (mecha, reason) => {
    expect(review(mecha).problems).toContain(reason);
  });

  it("reads Speed in the game's measure, unless it names one (TMM-G1)", () => {
    for (const speed of ["24", "24 cm", "8in"])
      expect(review(`Scout (speed ${speed})`, { measure: "centimetres" }).words).toContain("Scout · Speed 24 cm");
  });

  it("designs and arms a mecha by menu", () => {
    const view = rules.view(newGame().state, 0);
    const edit = (draft: string, id: string, ...values: string[]) => {
      const form = forces.edits(view, draft).find((each) => each.id === id);
      const filled = fill(present(form, id), { values, typed: false });
      return filled.done ? filled.result : "";
    };
    const mecha = edit("", "design", "3", "head", "Energy", "Mobile");
    expect(edit(mecha, "arm", "1", "melee", "d6", "Energy", "Finesse")).toBe(
      'Lancer (speed 6", head 2, resists Energy, Mobile) with Sabre (melee, d6, Energy, Finesse)',
    );
  });
});
