import { range } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { MAX_COPIES, oneEach, uncounted, withoutCount } from "../../../skirmish/forces/counts.js";
import {
  checkOnce,
  FAR_TOO_MUCH,
  formatUnitLine,
  linesOf,
  nameAndTraits,
  parseUnitLine,
  splitOutsideBrackets,
  type UnitLine,
} from "../../../skirmish/forces/notation.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import { allNamed, didYouMean, normalise } from "../../../text/names.js";
import { listOf, quoted } from "../../../text/words.js";
import {
  type AttachedCard,
  CARD_COST,
  CARDS,
  type Card,
  HAND_CARDS,
  type HandCard,
  isHandCard,
} from "../data/cards.js";
import { CUSTOMISATION_RULES, CUSTOMISATIONS } from "../data/customisations.js";
import { type Design, design, type Fitting, isSameType, MAX_BASE } from "./design.js";
import type { Force, Recruit } from "./force.js";

export const NOTATION = ["Gundam with Shield, Ace", "2x Zaku", "Lancer (base 3, Melee, Recon -R)", "Hand: Ambush"].join(
  "\n",
);

const BODIES = ["suit", "tank", "vehicle"] as const;
const COMMAND_WORDS = ["command", "commander", "commandunit"];

const EXAMPLE = "Lancer (base 3, Melee)";
const BASE = /^(?:base(?: value)? ?)?(\d+)\*?$/i;
const HAND = /^hand(?: cards?)?\s*:/i;
const SEPARATOR = /,|\s(?:with|w\/|and|&|\+)\s/;

/** A unit as it is written, with the traits and the cards that follow it. */
interface Group {
  readonly text: string;
  readonly traits: string[];
  /** Each with its text, which may have a count. */
  readonly cards: { readonly card: AttachedCard; readonly text: string }[];
}

/** Reads a force as a person would type it. It is not checked against the rules. */
export function parseForce(text: string, roster: readonly Design[]): Force {
  const groups: Group[] = [];
  const hand: HandCard[] = [];
  for (const line of linesOf(text)) {
    const items = splitOutsideBrackets(line.replace(HAND, ""), SEPARATOR);
    for (const [index, item] of items.entries()) {
      const card = cardNamed(uncounted(item));
      const copies = range(1, card ? (withoutCount(item).copies ?? 1) : 0);
      const holder = groups.at(-1);
      if (card && isHandCard(card)) hand.push(...copies.map(() => card));
      else if (HAND.test(line)) throw notInHand(item);
      else if (card && holder) holder.cards.push({ card, text: item });
      else if (card) throw new Refusal(`${card} must go on a unit, as in “Zaku with ${card}”.`);
      else if (holder && index > 0 && isTrait(item)) holder.traits.push(item);
      else groups.push({ text: item, traits: [], cards: [] });
    }
  }
  if (groups.length > MAX_COPIES) throw new Refusal(FAR_TOO_MUCH);
  const units = groups.flatMap((group) => recruitsOf(group, roster));
  if (units.length > MAX_COPIES || hand.length > MAX_COPIES || units.some(({ cards }) => cards.length > MAX_COPIES))
    throw new Refusal(FAR_TOO_MUCH);
  return { units, hand };
}

function notInHand(item: string): Refusal {
  const help = didYouMean(item, HAND_CARDS) || ` Those are ${listOf(HAND_CARDS)}. Put anything else on another line.`;
  return new Refusal(`${quoted(item)} is not a hand card.${help}`);
}

function recruitsOf({ text, traits, cards }: Group, roster: readonly Design[]): Recruit[] {
  const isOwnDesign = (words: readonly string[]): boolean => words.some((word) => BASE.test(word));
  const entry = parseUnitLine(text, traits, { example: EXAMPLE, isOwnDesign });
  const read = unitFrom({ name: entry.name, traits: [...entry.traits, ...traits] }, roster);
  const unit = { ...read, design: { ...read.design, name: nameGiven(entry, read.design.name, roster) } };
  const carried = cards.flatMap(({ card, text: written }) => {
    const { copies = 1 } = withoutCount(written);
    // Arsenal is the only card that a unit can carry twice.
    if (entry.copies === 1 || (card === "Arsenal" && copies === 2)) return range(1, copies).map(() => card);
    oneEach(written, entry);
    return card;
  });
  return range(1, entry.copies).map(() => ({ ...unit, cards: carried }));
}

function cardNamed(text: string): Card | undefined {
  return allNamed(text, CARDS, (card) => [card, `${card}s`])[0];
}

function rosterUnitNamed(text: string, roster: readonly Design[]): Design | undefined {
  return allNamed(text, roster, (unit) => [unit.name, `${unit.name}s`])[0];
}

/** Outside the brackets, a base needs its word. */
function isTrait(text: string): boolean {
  const words = [...BODIES, ...COMMAND_WORDS, ...CUSTOMISATIONS, ...FITTINGS.map(formatFitting)];
  const isBase = /^base/i.test(text) && BASE.test(text);
  return isBase || allNamed(inAuthorsSpelling(text), words, (word) => [word]).length > 0;
}

export function isDetail(text: string): boolean {
  return cardNamed(text) !== undefined || isTrait(text);
}

export function priceOf(text: string, roster: readonly Design[]): number | undefined {
  return cardNamed(text) ? CARD_COST : rosterUnitNamed(text, roster)?.cost;
}

/** "Zaku", "Zaku (command)" or "Lancer (base 3, Melee)". */
export function parseUnit(text: string, roster: readonly Design[]): Omit<Recruit, "cards"> {
  return unitFrom(nameAndTraits(text, EXAMPLE), roster);
}

function unitFrom({ name, traits }: Omit<UnitLine, "extras">, roster: readonly Design[]): Omit<Recruit, "cards"> {
  if (splitOutsideBrackets(`1x ${name} (base 1)`, SEPARATOR).length > 1)
    throw new Refusal(`${quoted(name)} can't be a name. Leave out “and”, “&” and “+”.`);
  const listed = rosterUnitNamed(name, roster);
  const number = traits.find((trait) => /^\d+$/.test(trait));
  if (number && (listed || cardNamed(name))) {
    throw new Refusal(
      `Is the ${number} after ${name} a count, a cost or a base? Write “${number}x ${name}”, “${name} - ${number} pts” or “${name} (base ${number})”.`,
    );
  }
  const { base, body, fittings, isCommand } = parseTraits(traits);
  if (base !== undefined) return { design: design(name, base, fittings, body), isCommand };
  if (!listed) {
    const help = didYouMean(name, [...roster.map((unit) => unit.name), ...CARDS]);
    throw new Refusal(
      `${quoted(name)} is not a roster unit or a card.${help || " For your own design, add its base: “Lancer (base 3)”."}`,
    );
  }
  if (fittings.length === 0 && body === undefined) return { design: listed, isCommand };
  const refitted = design(listed.name, listed.base, [...listed.customisations, ...fittings], body ?? listed.body);
  return { design: refitted, isCommand };
}

interface Traits {
  base?: number;
  body?: Design["body"];
  fittings: Fitting[];
  isCommand: boolean;
}

function parseTraits(words: readonly string[]): Traits {
  const traits: Traits = { fittings: [], isCommand: false };
  const settled = new Map<string, string>();
  for (const word of words) {
    const [, base] = BASE.exec(word) ?? [];
    const body = BODIES.find((each) => each === normalise(word));
    if (base !== undefined || body !== undefined) checkOnce(settled, body ? "body" : "base", word);
    if (base !== undefined) traits.base = Number(base);
    else if (body !== undefined) traits.body = body;
    else if (COMMAND_WORDS.includes(normalise(word))) traits.isCommand = true;
    else if (/^base/i.test(word)) throw new Refusal(`I can't read ${quoted(word)}. Write a base as “base 3”.`);
    else traits.fittings.push(parseFitting(word));
  }
  if (traits.base !== undefined && (traits.base < 1 || traits.base > MAX_BASE)) {
    throw new Refusal(`A base value runs from 1 to ${MAX_BASE}.`);
  }
  return traits;
}

/** Every way to take a customisation. */
export const FITTINGS: readonly Fitting[] = CUSTOMISATIONS.flatMap((name): Fitting[] =>
  CUSTOMISATION_RULES[name].lowersEither ? (["R", "M"] as const).map((lowers) => ({ name, lowers })) : [{ name }],
);

export function formatFitting({ name, lowers }: Fitting): string {
  return lowers === undefined ? name : `${name} -${lowers}`;
}

function inAuthorsSpelling(word: string): string {
  return word.replace(/armoured/i, "Armored");
}

function parseFitting(word: string): Fitting {
  const text = inAuthorsSpelling(word);
  const [fitting] = allNamed(text, FITTINGS, (each) => [formatFitting(each)]);
  if (fitting) return fitting;
  const [name] = allNamed(text, CUSTOMISATIONS, (each) => [each]);
  if (name) throw new Refusal(`${name} lowers Ranged or Melee. Write “${name} -R” or “${name} -M”.`);
  const card = cardNamed(text);
  if (card) throw new Refusal(`${card} is a card. Put it outside the brackets, as in “Zaku with ${card}”.`);
  const help = didYouMean(text, CUSTOMISATIONS) || ` They are: ${CUSTOMISATIONS.join(", ")}.`;
  throw new Refusal(`${quoted(word)} is not a customisation.${help}`);
}

/** Text that `parseForce` reads back as the same force. */
export function formatForce(force: Force, roster: readonly Design[]): string {
  const units = force.units.map((unit) => {
    const cards = unit.cards.length > 0 ? ` with ${unit.cards.join(", ")}` : "";
    return `${formatUnit(unit, roster)}${cards}`;
  });
  return [...units, ...(force.hand.length > 0 ? [`Hand: ${force.hand.join(", ")}`] : [])].join("\n");
}

export function formatUnit({ design: unit, isCommand }: Omit<Recruit, "cards">, roster: readonly Design[]): string {
  const alike = roster.filter((each) => each.body === unit.body && isSameType(each, unit));
  const command = isCommand ? ["command"] : [];
  if (alike.some(({ name }) => name === unit.name))
    return formatUnitLine({ name: unit.name, traits: command, extras: [] });
  // Written as a design, a renamed Ball would lose its own outline on the board.
  const hasOwnOutline = unit.silhouette !== design(unit.name, unit.base, unit.customisations, unit.body).silhouette;
  const listed = hasOwnOutline && alike.find(({ silhouette }) => silhouette === unit.silhouette);
  if (listed) return formatUnitLine({ name: listed.name, givenName: unit.name, traits: command, extras: [] });
  const build = [
    `base ${unit.base}`,
    ...unit.customisations.map(formatFitting),
    ...(unit.body === "suit" ? [] : [unit.body]),
  ];
  // Outside brackets, "and" would start another unit.
  const names = SEPARATOR.test(`${unit.name} `) ? { name: "Design", givenName: unit.name } : { name: unit.name };
  return formatUnitLine({ ...names, traits: [...build, ...command], extras: [] });
}
