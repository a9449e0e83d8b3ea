import { Refusal } from "../../basics/refusal.js";
import { allNamed } from "../../text/names.js";
import { numberedName } from "../../text/pasted.js";
import { quoted } from "../../text/words.js";
import { looksCounted } from "./counts.js";
import type { UnitLine } from "./notation.js";
import { isNote, isTotal } from "./segments.js";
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

const PLAIN_WORDS = /^\p{L}[\p{L}\p{M}\d.'-]*(?: [\p{L}\d][\p{L}\p{M}\d.'-]*)*$/u;
const NOTATION_WORD = /(?:^|[ \d])(?:with|and|named|points?|pts?)\b/i;

/** Whether a force's text can have the name without quotes, as no part of it could be read as something else. */
export function isPlainName(name: string): boolean {
  return PLAIN_WORDS.test(name) && !NOTATION_WORD.test(name) && !looksCounted(name) && !isNote(name) && !isTotal(name);
}

/** Returns the line's given name, or else the unit's `own`. Refuses the name of a different roster unit. */
export function nameGiven({ givenName }: UnitLine, own: string, roster: readonly { readonly name: string }[]): string {
  if (givenName === undefined) return own;
  const others = roster.map(({ name }) => name).filter((name) => name !== own);
  if (isNameFree(givenName, others)) return givenName;
  throw new Refusal(`${quoted(givenName)} can't be a name, because a different unit on the roster has it.`);
}
