import { range } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { MAX_COPIES, oneEach, uncounted, withoutCount } from "../../../skirmish/forces/counts.js";
import {
  FAR_TOO_MUCH,
  formatUnitLine,
  linesOf,
  nameAndTraits,
  parseUnitLine,
  splitOutsideBrackets,
  type UnitLine,
} from "../../../skirmish/forces/notation.js";
import {
  isNot,
  isOptionIn,
  type OptionGroup,
  readOptions,
  withOwn,
  writeOptions,
} from "../../../skirmish/forces/options.js";
import { choiceSlot, listSlot, numberSlot } from "../../../skirmish/forces/slots.js";
import { nameGiven } from "../../../skirmish/forces/unit-names.js";
import type { FindModel } from "../../../skirmish/forces/unit-rules.js";
import { allNamed, didYouMean } from "../../../text/names.js";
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
import { CUSTOMISATION_RULES, CUSTOMISATIONS, type Customisation } from "../data/customisations.js";
import { type Design, design, type Fitting, isSameType, MAX_BASE } from "../data/design.js";
import type { Force, Recruit } from "./force.js";

export const NOTATION = "For example: Gundam with Shield, Ace; 2x Zaku; Lancer (base 3, Melee, Recon -R); Hand: Ambush";

const EXAMPLE = "Lancer (base 3, Melee)";
const HAND = /^hand(?: cards?)?\s*:/i;
const SEPARATOR = /,|\s(?:with|w\/|and|&|\+)\s/;

/** Every way to take a customisation. */
export const FITTINGS: readonly Fitting[] = CUSTOMISATIONS.flatMap((name): Fitting[] =>
  CUSTOMISATION_RULES[name].lowersEither ? (["R", "M"] as const).map((lowers) => ({ name, lowers })) : [{ name }],
);

export function formatFitting({ name, lowers }: Fitting): string {
  return lowers === undefined ? name : `${name} -${lowers}`;
}

const BASE = numberSlot("base", { pattern: /^(?:base(?: value)? ?)?(\d+)\*?$/i });
const FITTING = listSlot("customisations", FITTINGS, {
  namesOf: (fitting) => [formatFitting(fitting), formatFitting(fitting).replace("Armored", "Armoured")],
});
const BODY = choiceSlot<"body", Design["body"]>("body", ["suit", "tank", "vehicle"]);
/** It is a list because saying so twice is no mistake. */
const COMMAND = listSlot("commandWords", ["command", "commander", "command unit"]);

const TRAITS: OptionGroup<Design & { commandWords: string[] }> = {
  slots: [BASE, FITTING, BODY, COMMAND],
  refuse(word) {
    if (/^base/i.test(word)) return new Refusal(`I can't read ${quoted(word)}. Write a base as “base 3”.`);
    const name = customisationNamed(word);
    if (name) return new Refusal(`${name} lowers Ranged or Melee. Write “${name} -R” or “${name} -M”.`);
    const card = cardNamed(word);
    if (card) return new Refusal(`${card} is a card. Put it outside the brackets, as in “Zaku with ${card}”.`);
    const help = didYouMean(inAuthorsSpelling(word), CUSTOMISATIONS) || ` They are: ${CUSTOMISATIONS.join(", ")}.`;
    return new Refusal(`${quoted(word)} is not a customisation.${help}`);
  },
};

/** A unit as it is written, with the traits and the cards that follow it. */
interface Group {
  readonly text: string;
  /** It stands where a card should, so it is more likely a mistaken card than part of a model's name. */
  readonly followsWith: boolean;
  readonly traits: string[];
  /** Each with its text, which may have a count. */
  readonly cards: { readonly card: AttachedCard; readonly text: string }[];
}

/** Reads a force as a person would type it. It is not checked against the rules. */
export function parseForce(text: string, roster: readonly Design[], findModel?: FindModel<Recruit>): Force {
  const groups: Group[] = [];
  const hand: HandCard[] = [];
  for (const line of linesOf(text)) {
    const items = splitOutsideBrackets(line.replace(HAND, ""), SEPARATOR);
    for (const [index, item] of items.entries()) {
      const card = cardNamed(uncounted(item));
      const copies = range(1, card ? (withoutCount(item).copies ?? 1) : 0);
      const holder = groups.at(-1);
      if (card && isHandCard(card)) hand.push(...copies.map(() => card));
      else if (HAND.test(line)) throw notInHand(item, HAND_CARDS);
      else if (card && holder) holder.cards.push({ card, text: item });
      else if (card) throw new Refusal(`${card} must go on a unit, as in “Zaku with ${card}”.`);
      else if (holder && index > 0 && isTrait(item)) holder.traits.push(item);
      else groups.push({ text: item, followsWith: line.includes(` with ${item}`), traits: [], cards: [] });
    }
  }
  if (groups.length > MAX_COPIES) throw new Refusal(FAR_TOO_MUCH);
  const units = groups.flatMap((group) => recruitsOf(group, roster, group.followsWith ? undefined : findModel));
  if (units.length > MAX_COPIES || hand.length > MAX_COPIES || units.some(({ cards }) => cards.length > MAX_COPIES))
    throw new Refusal(FAR_TOO_MUCH);
  return { units, hand };
}

const notInHand = isNot("a hand card", `Those are ${listOf(HAND_CARDS)}. Put anything else on another line.`);

function recruitsOf(
  { text, traits, cards }: Group,
  roster: readonly Design[],
  findModel?: FindModel<Recruit>,
): Recruit[] {
  const line = parseUnitLine(text, traits, { example: EXAMPLE, isOwnDesign: (words) => words.some(BASE.accepts) });
  const words = [...line.traits, ...traits];
  const model = words.some(BASE.accepts) ? undefined : findModel?.(line.name);
  const read = unitFrom({ name: line.name, traits: words }, roster, model?.design);
  const unit = { ...read, design: { ...read.design, name: nameGiven(line, read.design.name, roster) } };
  const carried = cards.flatMap(({ card, text: written }) => {
    const { copies = 1 } = withoutCount(written);
    // Arsenal is the only card that a unit can carry twice.
    if (line.copies === 1 || (card === "Arsenal" && copies === 2)) return range(1, copies).map(() => card);
    oneEach(written, line);
    return card;
  });
  return range(1, line.copies).map(() => ({ ...unit, cards: withOwn(model?.cards ?? [], carried) }));
}

function cardNamed(text: string): Card | undefined {
  return allNamed(text, CARDS, (card) => [card, `${card}s`])[0];
}

function rosterUnitNamed(text: string, roster: readonly Design[]): Design | undefined {
  return allNamed(text, roster, (unit) => [unit.name, `${unit.name}s`])[0];
}

function inAuthorsSpelling(word: string): string {
  return word.replace(/armoured/i, "Armored");
}

function customisationNamed(text: string): Customisation | undefined {
  return allNamed(inAuthorsSpelling(text), CUSTOMISATIONS, (name) => [name])[0];
}

/** Outside the brackets, a base needs its word. */
function isTrait(text: string): boolean {
  if (BASE.accepts(text)) return /^base/i.test(text);
  return isOptionIn(TRAITS.slots, text) || customisationNamed(text) !== undefined;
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

function unitFrom(
  { name, traits }: Omit<UnitLine, "extras">,
  roster: readonly Design[],
  model?: Design,
): Omit<Recruit, "cards"> {
  if (splitOutsideBrackets(`1x ${name} (base 1)`, SEPARATOR).length > 1)
    throw new Refusal(
      `${quoted(name)} can't be a name as it stands. Put it in quotes, or leave out “and”, “&” and “+”.`,
    );
  const listed = model ?? rosterUnitNamed(name, roster);
  const number = traits.find((trait) => /^\d+$/.test(trait));
  if (number && (listed || cardNamed(name))) {
    throw new Refusal(
      `Is the ${number} after ${name} a count, a cost or a base? Write “${number}x ${name}”, “${name} - ${number} pts” or “${name} (base ${number})”.`,
    );
  }
  const { base, body, customisations = [], commandWords } = readOptions(TRAITS, traits);
  const isCommand = commandWords !== undefined;
  if (base !== undefined) {
    if (base < 1 || base > MAX_BASE) throw new Refusal(`A base value runs from 1 to ${MAX_BASE}.`);
    return { design: design(name, base, customisations, body), isCommand };
  }
  if (!listed) {
    const names = [...roster.map((unit) => unit.name), ...CARDS];
    throw isNot("a roster unit or a card", "For your own design, add its base: “Lancer (base 3)”.")(name, names);
  }
  if (customisations.length === 0 && body === undefined) return { design: listed, isCommand };
  const refitted = design(listed.name, listed.base, [...listed.customisations, ...customisations], body ?? listed.body);
  return { design: refitted, isCommand };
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
  const build = writeOptions([BASE, FITTING, BODY], unit, { body: "suit" });
  return formatUnitLine({ name: unit.name, traits: [...build, ...command], extras: [] });
}
