import { present } from "../../basics/lists.js";
import { memoisedText } from "../../basics/memo.js";
import type { Seat } from "../../basics/seat.js";
import type { NamedChoice, Role } from "../../core/attacks.js";
import type { Named } from "../../text/piece-names.js";
import { whyNotHostile } from "../actions/fields.js";
import { replaceQuotedNames } from "../forces/quoted-names.js";
import { tagged } from "../units.js";
import { refuseFor } from "./refusals.js";

/** One value for each party to an attack. */
export type Sides<T> = Readonly<Record<Role, T>>;

export interface Combatant {
  readonly name: string;
  /** The bare number that was typed in place of a unit, if one was. */
  readonly figure?: number;
}

/** The two units with these tags. Refuses an attack on the attacker's own side. */
export function opponents<Unit extends Named & { readonly seat: Seat }>(
  units: readonly Unit[],
  tags: Sides<string>,
): Sides<Unit> {
  const attacker = tagged(units, tags.attacker);
  const target = tagged(units, tags.target);
  refuseFor(whyNotHostile(attacker.seat, target));
  return { attacker, target };
}

/** What a quick roll calls one combatant at the start of a sentence: "Zaku", "The defending Zaku" or "The target". */
export function combatantName(role: Role, sides: Sides<Combatant>): string {
  const { name, figure } = sides[role];
  if (figure !== undefined) return `The ${role}`;
  if (sides.attacker.name !== sides.target.name) return name;
  return `The ${role === "attacker" ? "attacking" : "defending"} ${name}`;
}

/** A roster unit, weapon or part as autocomplete suggests it. */
export function suggestion(name: string, note?: string, aliases?: readonly string[]): NamedChoice {
  return { value: name, label: name, note, aliases };
}

/**
 * Returns a function that reads a model's draft with a game's own parser. The unit does not keep an awkward name.
 * Autocomplete reads a draft for every suggestion, so recent ones are cached.
 */
export function modelReader<Unit extends object>(parse: (draft: string) => readonly Unit[]): (draft: string) => Unit {
  return memoisedText((draft) => present(parse(replaceQuotedNames(draft, () => "Model"))[0], "a model's unit"), 256);
}
