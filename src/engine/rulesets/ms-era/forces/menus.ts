import { range } from "../../../basics/lists.js";
import { choiceOf, choose, type Filling } from "../../../forms/form.js";
import {
  changeField,
  chooseUnit,
  type ForceChoice,
  type IndexedUnit,
  type MenuRules,
  unitField,
  whyNotChange,
  withUnitAt,
} from "../../../skirmish/forces/menus.js";
import { anyOf } from "../../../skirmish/forces/slots.js";
import type { Edit, Refit, UnitRules } from "../../../skirmish/forces/unit-rules.js";
import { count, dotted } from "../../../text/words.js";
import { ATTACHED_CARDS, type AttachedCard, CARD_TEXT, HAND_CARDS } from "../data/cards.js";
import { CUSTOMISATION_RULES } from "../data/customisations.js";
import { type Design, describeDesign, design, figuresOf, MAX_BASE, MAX_CUSTOMISATIONS, profileOf } from "./design.js";
import {
  type Force,
  type Limits,
  problemsAtAnySize,
  type Recruit,
  whyNotCommanded,
  whyNotEquipped,
  whyNotField,
} from "./force.js";
import { FITTINGS, formatFitting } from "./notation.js";

type Rules = MenuRules<Force, Recruit>;

const CARRIED = anyOf("cards", ATTACHED_CARDS);
const HAND = anyOf("hand", HAND_CARDS);

const BODIES = [
  { value: "suit", label: "Mobile suit", note: "jumps terrain and rides in Transports" },
  { value: "tank", label: "Tank" },
  { value: "vehicle", label: "Other vehicle" },
] as const;

function recruitOf(unit: Design): Recruit {
  return { design: unit, cards: [], isCommand: false };
}

function withCard(unit: Recruit, card: AttachedCard): Recruit {
  return { ...unit, cards: [...unit.cards, card] };
}

function withoutCommand(force: Force): Force {
  return { ...force, units: force.units.map((unit) => ({ ...unit, isCommand: false })) };
}

function* designUnit(name: string, limits: Limits): Filling<Recruit> {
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

const REFITS: readonly Refit<Recruit>[] = [
  {
    id: "equip",
    label: "Give a unit a card",
    unitLabel: "Add a card",
    summary: "A Shield, an Ace or another that it carries",
    prompt: "Add which card?",
    options: (unit) => CARRIED.additions(unit, (card) => CARD_TEXT[card]),
  },
  {
    id: "strip",
    label: "Take a card off a unit",
    unitLabel: "Remove a card",
    summary: "It goes back on your sheet",
    prompt: "Remove which card?",
    options: CARRIED.removals,
  },
];

export function unitRules(limits: Limits): UnitRules<Force, Recruit> {
  return {
    noun: "unit",
    mostInDraft: 16,
    unitsOf: ({ units }) => units,
    withUnits(force, units) {
      const changed = { ...force, units };
      return whyNotCommanded(changed) ? withoutCommand(changed) : changed;
    },
    problemsAtAnySize: (force) => problemsAtAnySize(force, limits),
    nameOf: (unit) => unit.design.name,
    withName: (unit, name) => ({ ...unit, design: { ...unit.design, name } }),
    summarise({ design: unit, cards, isCommand }) {
      const profile = dotted(profileOf(unit), cards.join(", "));
      const notes = [
        "R, M and D are its dice to shoot, in melee and to defend.",
        `It costs ${count(unit.cost, "point")}, and takes ${count(unit.defence, "hit")}.`,
        ...unit.customisations.map(({ name }) => `${name}: ${CUSTOMISATION_RULES[name].text}`),
        ...[...new Set(cards)].map((card) => `${card}: ${CARD_TEXT[card]}`),
      ];
      return { title: isCommand ? `${unit.name} (command)` : unit.name, profile, brief: profile, notes };
    },
    roster: limits.roster.toSorted((a, b) => a.cost - b.cost).map(recruitOf),
    describe: (unit) => describeDesign(unit.design).note,
    design: (name) => designUnit(name, limits),
    inherit(unit, { cards, isCommand }) {
      const carried = cards.filter((card) => !whyNotEquipped(withCard(unit, card), limits));
      return { ...unit, cards: carried, isCommand };
    },
    refits: REFITS,
  };
}

function* addCard(rules: Rules, force: Force): Filling<Force> {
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
  const field = changeField<Force, Recruit, ForceChoice<Force>>(rules, force, `Who carries the ${card}?`, places);
  return (yield* choose<ForceChoice<Force>>({ ...field, usual: others.length === 0 ? only : undefined })).force;
}

function* chooseCommander(rules: Rules, force: Force): Filling<Force> {
  const commandedBy = ({ index }: IndexedUnit<Recruit>): Force => ({
    ...force,
    units: force.units.map((unit, each) => ({ ...unit, isCommand: each === index })),
  });
  const whyNot = (member: IndexedUnit<Recruit>): string | undefined =>
    member.unit.isCommand ? `${member.unit.design.name} already commands.` : whyNotCommanded(commandedBy(member));
  return commandedBy(yield* choose(unitField(rules, force, { prompt: "Which unit commands?", whyNot })));
}

/** The edits that reach beyond one unit: the hand, and the command. */
export function cardEdits(rules: Rules, force: Force): Edit<Force>[] {
  return [
    {
      id: "card",
      label: "Add a card",
      summary: "To a unit or your hand. One is free for each point of the game, then ½ point each",
      fill: () => addCard(rules, force),
    },
    {
      id: "discard",
      label: "Remove a hand card",
      summary: "It goes back on your sheet",
      fill: () => chooseUnit("Remove which card?", HAND.removals(force)),
    },
    {
      id: "command",
      label: "Choose a command unit",
      unitLabel: "Give command",
      summary: "With two units of a type, one gets an extra card",
      fill: () => chooseCommander(rules, force),
    },
    {
      id: "relieve",
      label: "Have no command unit",
      unitLabel: "End command",
      summary: "Its extra card is no longer free",
      *fill() {
        const whyNot = ({ unit }: IndexedUnit<Recruit>): string | undefined =>
          unit.isCommand ? undefined : `${unit.design.name} does not command.`;
        yield* choose(unitField(rules, force, { whyNot }));
        return withoutCommand(force);
      },
    },
  ];
}
