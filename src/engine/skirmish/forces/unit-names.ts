import { Refusal } from "../../basics/refusal.js";
import { allNamed, foldText } from "../../text/names.js";
import { numberedName, tidyText } from "../../text/pasted.js";
import { quoted } from "../../text/words.js";
import { checkGivenName, type UnitLine } from "./notation.js";
import type { UnitRules } from "./unit-rules.js";

/** The names that players give their units, and the default names of designs made by menu. */

/** No two start with the same three letters, which make a unit's tag, and none is on any roster. */
const DESIGN_NAMES = [
  "Lancer",
  "Corsair",
  "Halberd",
  "Kestrel",
  "Monsoon",
  "Nomad",
  "Paladin",
  "Javelin",
  "Tempest",
  "Vanguard",
  "Wyvern",
  "Sentinel",
  "Outrider",
  "Firebrand",
  "Ironside",
  "Aurora",
] as const;

export function isNameFree(name: string, taken: readonly string[]): boolean {
  return allNamed(name, taken, (each) => [each]).length === 0;
}

/** Whether the name is one that the menus give a design until its player names it. */
export function isDesignName(name: string): boolean {
  return DESIGN_NAMES.some((each) => each === name);
}

/** Returns a default name for a design that no unit of the force has. */
export function designName<Force, Unit>(units: UnitRules<Force, Unit>, force: Force): string {
  const taken = units.unitsOf(force).map(units.nameOf);
  const isFree = (name: string): boolean => isNameFree(name, taken);
  return DESIGN_NAMES.find(isFree) ?? numberedName(DESIGN_NAMES[0], isFree);
}

/** Tidies a name that was typed in a form, and refuses one that a draft could not keep. */
export function typedName(typed: string): string {
  const name = tidyText(typed);
  if (foldText(name).trim() === "") throw new Refusal("A name needs a letter, a digit or a sign that can be seen.");
  checkGivenName(name);
  if (/[(),;]/.test(name))
    throw new Refusal(`${quoted(name)} can't be a name. Leave out brackets, commas and semicolons.`);
  return name;
}

/** Returns the line's given name, or else the unit's `own`. Refuses the name of a different roster unit. */
export function nameGiven({ givenName }: UnitLine, own: string, roster: readonly { readonly name: string }[]): string {
  if (givenName === undefined) return own;
  const others = roster.map(({ name }) => name).filter((name) => name !== own);
  if (isNameFree(givenName, others)) return givenName;
  throw new Refusal(`${quoted(givenName)} can't be a name, because a different unit on the roster has it.`);
}
