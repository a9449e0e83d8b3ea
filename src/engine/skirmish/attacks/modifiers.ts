import { memoisedWeakly } from "../../basics/memo.js";
import { Refusal } from "../../basics/refusal.js";
import type { AttackKind, ModifierRule, ModifierTable, Role } from "../../core/attacks.js";
import type { Choice } from "../../forms/form.js";
import { nearMisses, normalise } from "../../text/names.js";
import { nearName } from "../../text/unclear-name.js";
import { quoted } from "../../text/words.js";
import { checkOnce } from "../forces/notation.js";

/** Builds a game's table of modifiers, and reads the phrases of a quick roll's `with` option against it. */

export const ATTACKER: readonly Role[] = ["attacker"];
export const TARGET: readonly Role[] = ["target"];
export const EITHER: readonly Role[] = ["attacker", "target"];

type Names = ModifierRule["names"];

export function inShots(roles: readonly Role[], names: Names, effect: string, most = 1): ModifierRule {
  return { names, attack: roles, melee: [], most, effect };
}

export function inMelee(roles: readonly Role[], names: Names, effect: string, most = 1): ModifierRule {
  return { names, attack: [], melee: roles, most, effect };
}

export function inBoth(roles: readonly Role[], names: Names, effect: string, most = 1): ModifierRule {
  return { names, attack: roles, melee: roles, most, effect };
}

/** How many of each modifier one combatant has. A modifier that was not given is absent. */
export type Modifiers<Name extends string> = Partial<Record<Name, number>>;

const PHRASE =
  /^(?:(?<whose>attacker|target|defender)(?:['’]s)?\s+)?(?:\+?(?<before>\d+)\s*(?:x\s+)?)?(?<name>.+?)(?:\s*(?:\sx|\+)?\s*(?<after>\d+))?$/i;

function entriesOf<Name extends string>(table: ModifierTable<Name>): [Name, ModifierRule][] {
  return Object.entries(table) as [Name, ModifierRule][]; // Object.entries forgets that the keys are the table's.
}

/** Reads phrases such as "ace", "2 arsenal" and "target 1 damage". */
export function parseModifiers<Name extends string>(
  table: ModifierTable<Name>,
  kind: AttackKind,
  phrases: readonly string[],
): Record<Role, Modifiers<Name>> {
  const parsed: Record<Role, Modifiers<Name>> = { attacker: {}, target: {} };
  const numbered = new Map<string, string>();
  for (const phrase of phrases) {
    const { whose, before, name = "", after } = PHRASE.exec(phrase.trim())?.groups ?? {};
    checkNotLoneRole(table, kind, name);
    const [id, rule] = ruleNamed(table, name, phrase);
    const role = roleFor(kind, rule, whose);
    checkNumber(phrase, rule, { before, name, after });
    const amount = (parsed[role][id] ?? 0) + Number(before ?? after ?? 1);
    if (amount > rule.most) throw new Refusal(`${quoted(phrase)}: the ${role} can have at most ${rule.most} of that.`);
    if (before ?? after) checkOnce(numbered, `${role} ${id}`, phrase);
    parsed[role][id] = amount;
  }
  return parsed;
}

/** A modifier that can be larger than this is a figure, such as HP, for which 1 would be a guess. */
const MOST_WITHOUT_NUMBER = 100;

/** Names are compared without their punctuation, which would turn "aim -1" into "aim 1". */
function checkNumber(
  phrase: string,
  rule: ModifierRule,
  { before, name, after }: { readonly before?: string; readonly name: string; readonly after?: string },
): void {
  const example = `“${rule.names[0]} ${after ?? before ?? rule.typical ?? 1}”`;
  if (before && after) throw new Refusal(`${quoted(phrase)} has two numbers. Keep one, as in ${example}.`);
  if (/^[-–—−!~]|[-–—−]\s*$/.test(name) || (after && /[./]$/.test(name)))
    throw new Refusal(
      `${quoted(phrase)}: a modifier can't be negative or a fraction. Write ${example}, or leave it out.`,
    );
  if (!before && !after && rule.most > MOST_WITHOUT_NUMBER)
    throw new Refusal(`${quoted(phrase)} needs a number after it.`);
}

function checkNotLoneRole(table: ModifierTable<string>, kind: AttackKind, name: string): void {
  if (!/^(?:attacker|target|defender)$/i.test(name)) return;
  const role = name.toLowerCase() === "attacker" ? "attacker" : "target";
  const rule = Object.values(table).find((each) => each[kind].includes(role));
  const example = rule ? `, as in “${role} ${rule.names[0]}”` : "";
  throw new Refusal(`${quoted(name)} says whose a modifier is. Write the two with no comma between them${example}.`);
}

function spellingsOf({ names }: ModifierRule): string[] {
  return names.flatMap((name) => [name, `${name}s`]).map((name) => normalise(name));
}

/** Autocomplete asks thousands of times whether some words of a list without commas are a modifier. */
const spellingsIn = memoisedWeakly(
  (table: ModifierTable<string>) => new Set(Object.values(table).flatMap(spellingsOf)),
);

export function isModifier(table: ModifierTable<string>, phrase: string): boolean {
  return spellingsIn(table).has(normalise(PHRASE.exec(phrase.trim())?.groups?.name ?? ""));
}

function ruleNamed<Name extends string>(
  table: ModifierTable<Name>,
  name: string,
  phrase: string,
): [Name, ModifierRule] {
  const entry = entriesOf(table).find(([, rule]) => spellingsOf(rule).includes(normalise(name)));
  if (entry) return entry;
  const problem = `${quoted(phrase)} is not a modifier in this game.`;
  const near = nearMisses(
    name,
    entriesOf(table).map(([, rule]) => rule.names[0]),
  );
  throw near.length > 0 ? nearName(name, problem, near) : new Refusal(`${problem} Autocomplete lists them.`);
}

function roleFor(kind: AttackKind, rule: ModifierRule, whose: string | undefined): Role {
  const what = kind === "melee" ? "a melee" : "a shot";
  const [usual] = rule[kind];
  if (usual === undefined) throw new Refusal(`${quoted(rule.names[0])} has no effect on ${what}. Leave it out.`);
  if (whose === undefined) return usual;
  const role = whose.toLowerCase() === "attacker" ? "attacker" : "target";
  if (!rule[kind].includes(role))
    throw new Refusal(`In ${what}, ${quoted(rule.names[0])} matters only for the ${usual}.`);
  return role;
}

export function suggestedModifiers<Name extends string>(table: ModifierTable<Name>, kind: AttackKind): Choice[] {
  return entriesOf(table).flatMap(([, rule]) =>
    rule[kind].map((role, index) => {
      const value = `${index > 0 ? `${role} ` : ""}${rule.most > 2 ? `${rule.typical ?? 1} ` : ""}${rule.names[0]}`;
      return { value, label: value, note: `${role}: ${rule.effect}` };
    }),
  );
}
