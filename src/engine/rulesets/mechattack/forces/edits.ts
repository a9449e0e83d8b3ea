import { range } from "../../../basics/lists.js";
import { choiceOf, choose, type Filling } from "../../../forms/form.js";
import type { Refit, UnitChoice, UnitRules } from "../../../skirmish/forces/unit-rules.js";
import { count, dotted, signed } from "../../../text/words.js";
import { CREW_MODIFIERS, CREWS, ITEM_RULES, ITEMS } from "../data/items.js";
import { MAX_UNITS } from "../data/missions.js";
import {
  buildPointsLeft,
  buildPointsOf,
  costOf,
  type Design,
  describeDesign,
  isInfantry,
  isUnarmed,
  kindOf,
  MAX_SIZE,
  weaponsInWords,
} from "./design.js";
import { type Force, problemsAtAnySize } from "./force.js";

function withEachCrew(design: Design): UnitChoice<Design>[] {
  return CREWS.map((crew) => ({
    value: crew,
    label: crew,
    note: dotted(`${signed(CREW_MODIFIERS[crew])} on every die`, count(costOf({ ...design, crew }), "point")),
    unit: { ...design, crew },
  }));
}

function withEachItem(design: Design): UnitChoice<Design>[] {
  return ITEMS.map((item) => ({
    value: item,
    label: item,
    note: dotted(
      `${ITEM_RULES[item].cost} of ${count(buildPointsLeft(design), "build point")}`,
      ITEM_RULES[item].effect,
    ),
    unit: { ...design, items: [...design.items, item] },
  }));
}

function withoutEachItem(design: Design): UnitChoice<Design>[] {
  return [...new Set(design.items)].map((item) => ({
    value: item,
    label: item,
    note: `frees ${count(ITEM_RULES[item].cost, "build point")}`,
    unit: { ...design, items: design.items.toSpliced(design.items.lastIndexOf(item), 1) },
  }));
}

function unlessInfantry(options: Refit<Design>["options"]): Refit<Design>["options"] {
  return (design) => (isInfantry(design) ? [] : options(design));
}

const REFITS: readonly Refit<Design>[] = [
  {
    id: "fit",
    label: "Fit an item",
    unitLabel: "Fit an item",
    summary: "Spend build points",
    prompt: "Fit what?",
    options: unlessInfantry(withEachItem),
  },
  {
    id: "strip",
    label: "Remove an item",
    unitLabel: "Remove an item",
    summary: "Free build points",
    prompt: "Remove what?",
    options: unlessInfantry(withoutEachItem),
  },
  {
    id: "crew",
    label: "Change a crew",
    unitLabel: "Crew",
    summary: "Novice to Elite",
    prompt: "Which crew?",
    options: unlessInfantry(withEachCrew),
  },
];

function* designUnit(name: string): Filling<Design> {
  const hulls = range(1, MAX_SIZE).flatMap((size) =>
    (["mecha", "vehicle"] as const).map((body): UnitChoice<Design> => {
      const unit: Design = { name, body, size, crew: "Trained", items: [] };
      const note = dotted(count(costOf(unit), "point"), `${buildPointsOf(size)} build points for items`);
      return { value: kindOf(unit), label: kindOf(unit), note, unit };
    }),
  );
  const { unit } = yield* choose(choiceOf("Which size and kind?", hulls));
  return (yield* choose(choiceOf("With which crew?", withEachCrew(unit)))).unit;
}

export function unitRules(roster: readonly Design[]): UnitRules<Force, Design> {
  return {
    noun: "unit",
    mostInDraft: MAX_UNITS + 4,
    unitsOf: (force) => force,
    withUnits: (_, units) => units,
    problemsAtAnySize,
    nameOf: ({ name }) => name,
    withName: (design, name) => ({ ...design, name }),
    summarise(design) {
      const left = isInfantry(design) ? 0 : buildPointsLeft(design);
      const spare = left > 0 && `${count(left, "build point")} unspent`;
      return {
        title: design.name,
        profile: dotted(describeDesign(design), spare),
        brief: dotted(
          count(costOf(design), "point"),
          design.crew !== "Trained" && design.crew,
          weaponsInWords(design),
          spare,
        ),
        notes: [...new Set(design.items)].map((item) => `${item}: ${ITEM_RULES[item].effect}`),
        isUnarmed: isUnarmed(design),
        nextEdit: left > 0 ? "fit" : undefined,
      };
    },
    roster: () => roster.map((unit) => ({ value: unit.name, label: unit.name, note: describeDesign(unit), unit })),
    design: designUnit,
    refits: REFITS,
  };
}
