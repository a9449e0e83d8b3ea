import { range } from "../../../lists.js";
import { allNamed, didYouMean, normalise } from "../../../names.js";
import { Refusal } from "../../../refusal.js";
import { formatEntry, linesOf, MAX_COPIES, nameAndTraits, withoutCount } from "../../../setup/notation.js";
import { quoted } from "../../../words.js";
import { type AttachedCard, CARDS, type Card, type HandCard, isHandCard } from "../data/cards.js";
import { CUSTOMISATION_RULES, CUSTOMISATIONS } from "../data/customisations.js";
import { type Design, design, type Fitting, isSameType, MAX_BASE } from "./design.js";
import type { Force, Recruit } from "./force.js";

export const NOTATION = ["Gundam with Shield, Ace", "2x Zaku", "Lancer (base 3, Melee, Recon -R)", "Hand: Ambush"].join(
  "\n",
);

const BODIES = ["suit", "tank", "vehicle"] as const;
const COMMAND_WORDS = ["command", "commander", "commandunit"];

/** Reads a force as a person would type it. It is not checked against the rules. */
export function parseForce(text: string, roster: readonly Design[]): Force {
  const groups: { copies: number; design: Design; isCommand: boolean; cards: AttachedCard[] }[] = [];
  const hand: HandCard[] = [];
  for (const item of itemsIn(text)) {
    const { copies, rest } = withoutCount(item);
    const card = cardNamed(rest);
    if (card === undefined) {
      groups.push({ copies, ...parseUnit(rest, roster), cards: [] });
    } else if (isHandCard(card)) {
      hand.push(...range(1, copies).map(() => card));
    } else {
      const holder = groups.at(-1);
      if (!holder) throw new Refusal(`${card} must go on a unit, as in “Zaku with ${card}”.`);
      holder.cards.push(...range(1, copies).map(() => card));
    }
  }
  const units = groups.flatMap(({ copies, ...unit }) => range(1, copies).map(() => ({ ...unit })));
  if (units.length > MAX_COPIES || hand.length > MAX_COPIES || units.some(({ cards }) => cards.length > MAX_COPIES)) {
    throw new Refusal("That is far more than a force can hold.");
  }
  return { units, hand };
}

/** Units and cards, in order. Commas inside brackets belong to a design. */
function itemsIn(text: string): string[] {
  return linesOf(text)
    .map((line) => line.replace(/^hand(?: cards?)?\s*:/i, ""))
    .flatMap((line) => line.split(/(?:,|\s(?:with|w\/|and|&|\+)\s)(?![^(]*\))|(?<=^[^(]*)(?:,|\s(?:with|w\/)\s)/i))
    .map((item) => item.replace(/\s+/g, " ").trim())
    .filter((item) => item !== "");
}

function cardNamed(text: string): Card | undefined {
  return allNamed(text, CARDS, (card) => [card, `${card}s`])[0];
}

/** "Zaku", "Zaku (command)" or "Lancer (base 3, Melee)". */
export function parseUnit(text: string, roster: readonly Design[]): Omit<Recruit, "cards"> {
  const { name, traits } = nameAndTraits(text, "Lancer (base 3, Melee)");
  if (itemsIn(`1x ${name} (base 1)`).length > 1)
    throw new Refusal(`${quoted(name)} can't be a name. Leave out “and”, “&” and “+”.`);
  const [listed] = allNamed(name, roster, (unit) => [unit.name, `${unit.name}s`]);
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
  for (const word of words) {
    const [, base] = /^(?:base)?(\d+)$/.exec(normalise(word)) ?? [];
    const body = BODIES.find((each) => each === normalise(word));
    if (base !== undefined) traits.base = Number(base);
    else if (body !== undefined) traits.body = body;
    else if (COMMAND_WORDS.includes(normalise(word))) traits.isCommand = true;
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

function parseFitting(word: string): Fitting {
  const text = word.replace(/armoured/i, "Armored");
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
  const isListed = roster.some((each) => each.name === unit.name && each.body === unit.body && isSameType(each, unit));
  const build = [
    `base ${unit.base}`,
    ...unit.customisations.map(formatFitting),
    ...(unit.body === "suit" ? [] : [unit.body]),
  ];
  const traits = [...(isListed ? [] : build), ...(isCommand ? ["command"] : [])];
  return formatEntry({ name: unit.name, traits, extras: [] });
}
