import { Refusal } from "../../../basics/refusal.js";
import type { Field } from "../../../forms/form.js";
import type { Part, Weapon } from "../data/design.js";
import { partNamed } from "../forces/design.js";
import type { Unit } from "../state.js";
import { isBroken } from "../unit.js";

/** How a weapon and a part are named on the board, both for an attack and for its odds. */

/** What a control calls a weapon. A player's own name for it could be too long. */
export function weaponNumber(unit: Unit, weapon: Weapon): string {
  return `weapon ${unit.weapons.indexOf(weapon) + 1}`;
}

const PART_LATER = "By your standing order";

/** Most attacks miss, so the panel leaves the part until one hits. A command may name it in advance (TMM-N3). */
export function partField(target: Unit): Field<Part | "later"> {
  return {
    kind: "part",
    prompt: "Which part, if it hits?",
    candidates: ["later"],
    usual: "later",
    value: String,
    aliases: () => [PART_LATER],
    describe: (part) =>
      part === "later" ? { label: PART_LATER, note: "or type arm, legs, torso or head" } : { label: part },
    read(text) {
      const part = partNamed(text);
      if (isBroken(target, part)) throw new Refusal(`${target.tag}'s ${part} can take no more. Name an unbroken part.`);
      return part;
    },
  };
}
