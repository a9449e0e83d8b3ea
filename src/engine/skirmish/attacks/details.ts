import { orRefusal, Refusal } from "../../basics/refusal.js";
import type { AttackDetail, AttackKind, Attacks, NamedChoice, QuickAttack } from "../../core/attacks.js";
import type { Choice } from "../../forms/form.js";
import { phrasesIn } from "../../text/missing-commas.js";
import { allNamed, normalise } from "../../text/names.js";
import { nearName } from "../../text/unclear-name.js";
import { quoted } from "../../text/words.js";
import { isModifier, suggestedModifiers } from "./modifiers.js";

/** An attack's weapon, part, range and cover have options of their own, but players also write them in `with`. */

export type Details = Pick<QuickAttack, AttackDetail | "modifiers">;

const COVER =
  /^(?:(?:target|defender)(?:['’]s)?\s+)?(?<no>no\s+|not\s+)?(?:in\s+)?cover(?:[\s:=]+(?<answer>true|yes|false|no))?$/i;
const RANGE = /^(?:at\s+)?(?:range[\s:=]*(?<after>\d+(?:\.\d+)?)|(?<before>\d+(?:\.\d+)?)\s*range)$/i;
const DISTANCE = /^(?:at\s+)?(?:range[\s:=]*)?(?<figure>\d+(?:\.\d+)?)\s*(?:["”″]|in|inch|inches|sticks?)$/i;
const LABELLED = /^(?<detail>weapon|part)[\s:=]+(?<name>.+)$/i;
export const LONGEST_RANGE = 1000;
/** No name is longer, and the patterns above are quick on no more. */
const LONGEST_PHRASE = 60;

function isAmong(phrase: string, choices: readonly NamedChoice[] = []): boolean {
  return allNamed(phrase, choices, ({ value, aliases = [] }) => [value, ...aliases]).length > 0;
}

function rangeIn(phrase: string): number | undefined {
  const figure = DISTANCE.exec(phrase)?.groups?.figure;
  if (figure !== undefined)
    throw nearName(phrase, `${quoted(phrase)}: a range is a bare number, in the game's own unit.`, [`range ${figure}`]);
  const { before, after = before } = RANGE.exec(phrase)?.groups ?? {};
  if (Number(after) > LONGEST_RANGE) throw new Refusal(`${quoted(phrase)}: a range is at most ${LONGEST_RANGE}.`);
  return after === undefined ? undefined : Number(after);
}

function detailIn(
  attacks: Attacks<unknown>,
  weapons: readonly NamedChoice[],
  { weapon, part }: Details,
  phrase: string,
): Partial<Details> | undefined {
  if (phrase.length > LONGEST_PHRASE) return undefined;
  const cover = COVER.exec(phrase)?.groups;
  if (cover) return { cover: !cover.no && !/^(false|no)$/i.test(cover.answer ?? "") };
  const range = rangeIn(phrase);
  if (range !== undefined) return { range };
  if (isModifier(attacks.modifiers, phrase)) return undefined;
  const { detail, name } = LABELLED.exec(phrase)?.groups ?? {};
  if (detail !== undefined) return { [detail.toLowerCase()]: name };
  if (weapon === undefined && isAmong(phrase, weapons)) return { weapon: phrase };
  if (part === undefined && isAmong(phrase, attacks.parts)) return { part: phrase };
  return undefined;
}

/** Cuts each item that lacks commas into its phrases. `weapons` are the attacker's. */
export function withCommas(
  attacks: Attacks<unknown>,
  weapons: readonly NamedChoice[],
  items: readonly string[],
): string[] {
  const isPhrase = (text: string): boolean =>
    isModifier(attacks.modifiers, text) ||
    orRefusal(() => detailIn(attacks, weapons, { modifiers: [] }, text)) !== undefined;
  return items.flatMap((item) => (item.length > 2 * LONGEST_PHRASE ? item : phrasesIn(item, isPhrase)));
}

/** Moves each detail out of the modifiers and into its own place. `weapons` are the attacker's. */
export function withDetailsInPlace(
  attacks: Attacks<unknown>,
  weapons: readonly NamedChoice[],
  given: Details,
): Details {
  let details = given;
  const modifiers: string[] = [];
  for (const phrase of given.modifiers) {
    const found = detailIn(attacks, weapons, details, phrase);
    if (!found) modifiers.push(phrase);
    for (const [name, value] of Object.entries(found ?? {})) {
      const earlier = details[name as AttackDetail]; // `detailIn` returns nothing but details.
      const isSame = typeof earlier === "string" ? normalise(earlier) === normalise(String(value)) : earlier === value;
      if (earlier !== undefined && !isSame)
        throw new Refusal(`The ${name} is given twice, the second time as ${quoted(phrase)}. Keep one.`);
    }
    details = { ...details, ...found };
  }
  return { ...details, modifiers };
}

/** Everything that is suggested for `with`. */
export function phrasesFor(attacks: Attacks<unknown>, kind: AttackKind): Choice[] {
  const modifiers = suggestedModifiers(attacks.modifiers, kind);
  const needsCover = attacks.details(kind).includes("cover") && !isModifier(attacks.modifiers, "cover");
  return needsCover ? [{ value: "cover", label: "cover", note: "target: it is in cover" }, ...modifiers] : modifiers;
}
