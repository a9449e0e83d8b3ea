import { range } from "../../../basics/lists.js";
import { choiceOf, choose, type Filling, outright } from "../../../forms/form.js";
import {
  changeField,
  chooseUnit,
  type ForceChoice,
  refit,
  unitEdit,
  whyNotChange,
  withUnitAt,
} from "../../../skirmish/forces/edits.js";
import { listSlot } from "../../../skirmish/forces/slots.js";
import type { MenuEdit, MenuRules } from "../../../skirmish/forces/unit-rules.js";
import { dotted } from "../../../text/words.js";
import { ATTACHED_CARDS, CARD_TEXT, HAND_CARDS } from "../data/cards.js";
import { CUSTOMISATION_RULES } from "../data/customisations.js";
import { type Design, describeDesign, design, figuresOf, MAX_BASE, MAX_CUSTOMISATIONS } from "../data/design.js";
import {
  type Force,
  type Limits,
  type Recruit,
  recruitOf,
  whyNotCommanded,
  whyNotField,
  withCard,
  withCommander,
} from "./force.js";
import { FITTINGS, formatFitting } from "./notation.js";

const CARRIED = listSlot("cards", ATTACHED_CARDS);
const HAND = listSlot("hand", HAND_CARDS);

const BODIES = [
  { value: "suit", label: "Mobile suit", note: "jumps terrain and rides in Transports" },
  { value: "tank", label: "Tank" },
  { value: "vehicle", label: "Other vehicle" },
] as const;

export function* designUnit(name: string, limits: Limits): Filling<Recruit> {
  const whyNot = (unit: Design): string | undefined => whyNotField(unit, limits);
  const bases = range(1, MAX_BASE).map((base) => {
    const unit = design(name, base);
    return { unit, value: String(base), label: `Base ${base}`, note: describeDesign(unit).note };
  });
  let built = yield* chooseUnit("Which base value?", bases, whyNot);

  while (built.customisations.length < MAX_CUSTOMISATIONS) {
    const isFirst = built.customisations.length === 0;
    const done = { value: "none", label: isFirst ? "None" : "No other", unit: built };
    const choices = FITTINGS.map((fitting) => {
      const unit = design(name, built.base, [...built.customisations, fitting]);
      const note = dotted(figuresOf(unit), CUSTOMISATION_RULES[fitting.name].text);
      return { unit, note, value: formatFitting(fitting), label: formatFitting(fitting) };
    });
    built = yield* chooseUnit(isFirst ? "Which customisation?" : "A second customisation?", [done, ...choices], whyNot);
    if (built === done.unit) break;
  }

  const bodies = BODIES.map((body) => ({ ...body, unit: design(name, built.base, built.customisations, body.value) }));
  return recruitOf(yield* chooseUnit("What is it?", bodies, whyNot));
}

function* addCard(force: Force, rules: MenuRules<Force, Recruit>): Filling<Force> {
  const attached = ATTACHED_CARDS.map((card) => ({
    value: card,
    label: card,
    note: CARD_TEXT[card],
    places: force.units.map((unit, index) => ({
      value: String(index + 1),
      label: `${index + 1}. ${unit.design.name}`,
      note: rules.units.summarise(unit).brief,
      force: withUnitAt(rules, force, index, withCard(unit, card)),
    })),
  }));
  const inHand = HAND_CARDS.map((card) => ({
    value: card,
    label: `${card} (secret)`,
    note: CARD_TEXT[card],
    places: [{ value: "hand", label: "Your hand", force: { ...force, hand: [...force.hand, card] } }],
  }));
  const { value: card, places } = yield* choose({
    ...choiceOf<(typeof attached | typeof inHand)[number]>("Add which card?", [...attached, ...inHand]),
    whyNot({ value, places }) {
      const problems = places.map((place) => whyNotChange(rules, force, place.force));
      if (problems.includes(undefined)) return undefined;
      return problems.at(-1) ?? `Add a unit first, to carry the ${value}.`;
    },
  });
  const [only, ...others] = places;
  const field = changeField(rules, force, `Who carries the ${card}?`, places);
  return (yield* choose<ForceChoice<Force>>({ ...field, usual: others.length === 0 ? only : undefined })).force;
}

export const EDITS: readonly MenuEdit<Force, Recruit>[] = [
  refit({
    id: "equip",
    label: "Give a unit a card",
    unitLabel: "Add a card",
    summary: "A Shield, an Ace or another that it carries",
    prompt: "Add which card?",
    options: (unit) => CARRIED.additions(unit, (card) => CARD_TEXT[card]),
  }),
  refit({
    id: "strip",
    label: "Take a card off a unit",
    unitLabel: "Remove a card",
    summary: "It goes back on your sheet",
    prompt: "Remove which card?",
    options: (unit) => CARRIED.removals(unit),
  }),
  {
    id: "card",
    label: "Add a card",
    summary: "To a unit or your hand. One is free for each point of the game, then ½ point each",
    fill: addCard,
  },
  {
    id: "discard",
    label: "Remove a hand card",
    summary: "It goes back on your sheet",
    fill: (force) => chooseUnit("Remove which card?", HAND.removals(force)),
  },
  unitEdit({
    id: "command",
    label: "Choose a command unit",
    unitLabel: "Give command",
    summary: "With two units of a type, one gets an extra card",
    prompt: "Which unit commands?",
    whyNot: ({ index, unit }, force) =>
      unit.isCommand ? `${unit.design.name} already commands.` : whyNotCommanded(withCommander(force, index)),
    change: ({ index }, force) => outright(withCommander(force, index)),
  }),
  unitEdit({
    id: "relieve",
    label: "Have no command unit",
    unitLabel: "End command",
    summary: "Its extra card is no longer free",
    whyNot: ({ unit }) => (unit.isCommand ? undefined : `${unit.design.name} does not command.`),
    change: (_, force) => outright(withCommander(force, undefined)),
  }),
];
