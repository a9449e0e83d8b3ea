import { choiceOf, choose, type Field, type Filling } from "../../../form.js";
import { range } from "../../../lists.js";
import { type Change, type Edit, legalChanges } from "../../../setup/drafts.js";
import { count, dotted } from "../../../words.js";
import { ATTACHED_CARDS, CARD_TEXT, HAND_CARDS } from "../data/cards.js";
import { CUSTOMISATION_RULES } from "../data/customisations.js";
import { type Design, design, type Fitting, figuresOf, MAX_BASE, MAX_CUSTOMISATIONS, profileOf } from "./design.js";
import { type Force, type Limits, problemsWith, type Recruit } from "./force.js";
import { FITTINGS, formatFitting } from "./notation.js";

type ForceChange = Change<Force>;

/** The ways to change a force by menu. None leads to an illegal one, except that anything can be removed. */
export function forceEdits(force: Force, limits: Limits): Edit<Force>[] {
  return [
    { id: "add", label: "Add a unit", summary: "From the roster", fill: () => addUnit(force, limits) },
    {
      id: "design",
      label: "Design a unit",
      summary: "From a base value and up to two customisations",
      fill: () => designUnit(force, limits),
    },
    {
      id: "card",
      label: "Add a card",
      summary: "One free for each point of the game, then ½ point each",
      fill: () => addCard(force, limits),
    },
    {
      id: "command",
      label: "Name a command unit",
      summary: "With two units of a type, one gets an extra card",
      fill: () => command(force, limits),
    },
    {
      id: "remove",
      label: "Remove something",
      summary: "A unit, a card or the command",
      fill: () => removeSomething(force),
    },
  ];
}

function changeField<T extends ForceChange>(prompt: string, limits: Limits, changes: readonly T[]): Field<T> {
  return legalChanges(prompt, (force: Force) => problemsWith(force, limits), changes);
}

function withUnit(force: Force, unit: Design): Force {
  return { ...force, units: [...force.units, { design: unit, cards: [], isCommand: false }] };
}

function withChanged(force: Force, index: number, change: Partial<Recruit>): Force {
  return { ...force, units: force.units.map((unit, each) => (each === index ? { ...unit, ...change } : unit)) };
}

function forEachUnit(force: Force, change: (unit: Recruit) => Partial<Recruit>): ForceChange[] {
  return force.units.map((unit, index) => ({
    value: String(index + 1),
    label: `${index + 1}. ${unit.design.name}`,
    note: dotted(profileOf(unit.design), unit.cards.join(", ")),
    force: withChanged(force, index, change(unit)),
  }));
}

export function describeDesign(unit: Design): { label: string; note: string } {
  return { label: unit.name, note: dotted(count(unit.cost, "point"), profileOf(unit)) };
}

function* addUnit(force: Force, limits: Limits): Filling<Force> {
  const changes = limits.roster
    .toSorted((a, b) => a.cost - b.cost)
    .map((unit) => ({ value: unit.name, ...describeDesign(unit), force: withUnit(force, unit) }));
  return (yield* choose(changeField("Add which unit?", limits, changes))).force;
}

function* designUnit(force: Force, limits: Limits): Filling<Force> {
  const built = (base: number, fittings: readonly Fitting[], body?: Design["body"]): Design =>
    design(`${fittings[0]?.name ?? "Standard"} Type ${base}`, base, fittings, body);
  const bases = range(1, MAX_BASE).map((base) => {
    const unit = built(base, []);
    const note = dotted(count(unit.cost, "point"), figuresOf(unit));
    return { base, value: String(base), label: `Base ${base}`, note, force: withUnit(force, unit) };
  });
  const { base } = yield* choose(changeField("Which base value?", limits, bases));

  const fittings: Fitting[] = [];
  while (fittings.length < MAX_CUSTOMISATIONS) {
    const label = fittings.length > 0 ? "No other" : "None";
    const done = { value: "none", label, fitting: undefined, force: withUnit(force, built(base, fittings)) };
    const changes = FITTINGS.map((fitting) => {
      const unit = built(base, [...fittings, fitting]);
      const note = dotted(figuresOf(unit), CUSTOMISATION_RULES[fitting.name].text);
      return {
        fitting,
        value: formatFitting(fitting),
        label: formatFitting(fitting),
        note,
        force: withUnit(force, unit),
      };
    });
    const { fitting } = yield* choose(changeField("Which customisation?", limits, [done, ...changes]));
    if (!fitting) break;
    fittings.push(fitting);
  }

  const { value: body } = yield* choose(
    choiceOf("What is it?", [
      { value: "suit", label: "Mobile suit", note: "jumps terrain and rides in Transports" },
      { value: "tank", label: "Tank" },
      { value: "vehicle", label: "Other vehicle" },
    ] as const),
  );
  return withUnit(force, built(base, fittings, body));
}

function* addCard(force: Force, limits: Limits): Filling<Force> {
  const attached = ATTACHED_CARDS.map((card) => ({
    value: card,
    label: card,
    note: CARD_TEXT[card],
    places: forEachUnit(force, ({ cards }) => ({ cards: [...cards, card] })),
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
      // The last problem is the most general: the sheet or the budget, rather than this unit's own limit.
      const problems = places.map((place) => problemsWith(place.force, limits).at(-1));
      if (problems.includes(undefined)) return undefined;
      return problems[0] ?? `Add a unit first, to carry the ${value}.`;
    },
  });
  const [only, ...others] = places;
  const field = changeField<ForceChange>(`Who carries the ${card}?`, limits, places);
  return (yield* choose({ ...field, usual: others.length === 0 ? only : undefined })).force;
}

function* command(force: Force, limits: Limits): Filling<Force> {
  const uncommanded = { ...force, units: force.units.map((unit) => ({ ...unit, isCommand: false })) };
  const changes = forEachUnit(uncommanded, () => ({ isCommand: true }));
  return (yield* choose(changeField("Which unit commands?", limits, changes))).force;
}

function* removeSomething(force: Force): Filling<Force> {
  const changes = force.units.flatMap(({ design: { name }, cards, isCommand }, index): Omit<ForceChange, "value">[] => [
    { label: `${index + 1}. ${name}`, force: { ...force, units: force.units.toSpliced(index, 1) } },
    ...(isCommand
      ? [{ label: `Command, from ${index + 1}. ${name}`, force: withChanged(force, index, { isCommand: false }) }]
      : []),
    ...cards.map((card, place) => ({
      label: `${card}, from ${index + 1}. ${name}`,
      force: withChanged(force, index, { cards: cards.toSpliced(place, 1) }),
    })),
  ]);
  const fromHand = force.hand.map((card, place) => ({
    label: `${card}, from your hand`,
    force: { ...force, hand: force.hand.toSpliced(place, 1) },
  }));
  const numbered = [...changes, ...fromHand].map((change, index) => ({ ...change, value: String(index + 1) }));
  return (yield* choose(choiceOf("Remove what?", numbered))).force;
}
