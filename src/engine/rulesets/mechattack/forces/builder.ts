import { range } from "../../../basics/lists.js";
import type { Filling } from "../../../forms/form.js";
import { scenarioBuilder } from "../../../skirmish/forces/builder.js";
import { chooseUnit, refit } from "../../../skirmish/forces/edits.js";
import { NAME_PROPERTY, pointsBuy, type RuleCheck } from "../../../skirmish/forces/tables.js";
import type { MenuEdit, Summary, UnitChoice } from "../../../skirmish/forces/unit-rules.js";
import { count, dotted, signed } from "../../../text/words.js";
import type { Design, Force } from "../data/design.js";
import { CREW_MODIFIERS, type Crew, GUNS, ITEM_RULES, type Item } from "../data/items.js";
import { MAX_UNITS, PAIRS_OF_UNITS } from "../data/missions.js";
import { READY_MADE } from "../data/ready-made.js";
import {
  buildPointsLeft,
  buildPointsOf,
  costOf,
  describeDesign,
  isInfantry,
  kindOf,
  type Limits,
  MAX_SIZE,
  rosterNames,
  weaponsInWords,
} from "./design.js";
import { BODIES, CREW, ITEM, lineOf, NOTATION, parseForce, SLOTS } from "./notation.js";

const ATTACKING_ITEMS: readonly Item[] = [...GUNS, "GMS", "Swarm", "Melee weapon"];

/** MA-B13. */
function checkMissiles({ name, size, items }: Design): RuleCheck[] {
  if (size > 1) return [];
  const launchers = items.filter((item) => item === "GMS").length;
  return [
    items.includes("Swarm") && `${name} is Size 1, and swarm missiles need Size 2 or more.`,
    launchers > 1 && `${name} is Size 1, and a second GMS needs Size 2 or more.`,
  ];
}

function checkDesign(design: Design): RuleCheck[] {
  const { name, body, size, crew, items } = design;
  if (isInfantry(design)) return [crew !== "Trained" && `${name} can't be ${crew}: infantry are always Trained.`];
  if (size < 1 || size > MAX_SIZE) return [`${name} can't be Size ${size}. Sizes run from 1 to ${MAX_SIZE}.`];
  const over = -buildPointsLeft(design);
  const hasMelee = items.includes("Melee weapon");
  return [
    ...ITEM.repeats(design, name),
    body === "vehicle" && hasMelee && `${name} is a vehicle, and only mecha can have a melee weapon.`,
    body === "mecha" && size === 1 && hasMelee && `${name} is Size 1, and a melee weapon needs Size 2 or more.`,
    ...checkMissiles(design),
    over > 0 &&
      `${name} is ${count(over, "build point")} over the ${buildPointsOf(size)} of Size ${size}. Drop an item.`,
  ];
}

/** MA-B10 to MA-B12. */
function checkLimits(force: Force, spent: number, points: number): RuleCheck[] {
  const pairs = Math.floor(points / PAIRS_OF_UNITS.points);
  const most = Math.max(PAIRS_OF_UNITS.unitsAlwaysAllowed, 2 * pairs);
  const bases = force.filter(isInfantry).length;
  return [
    spent > points && `That force costs ${spent} points, and this game allows ${points}.`,
    force.length > most && `A game of ${points} points allows ${most} units, and this has ${force.length}.`,
    bases > pairs && `A game of ${points} points allows ${count(pairs, "infantry base")}, and this has ${bases}.`,
  ];
}

function summarise(design: Design): Summary {
  const { name, crew, items } = design;
  const left = isInfantry(design) ? 0 : buildPointsLeft(design);
  const spare = left > 0 && `${count(left, "build point")} unspent`;
  return {
    title: name,
    profile: dotted(describeDesign(design), spare),
    brief: dotted(count(costOf(design), "point"), crew !== "Trained" && crew, weaponsInWords(design), spare),
    notes: [...new Set(items)].map((item) => `${item}: ${ITEM_RULES[item].effect}`),
    isUnarmed: !items.some((item) => ATTACKING_ITEMS.includes(item)),
    nextEdit: left > 0 ? "fit" : undefined,
  };
}

function describeCrew(crew: Crew, crewed: Design): string {
  return dotted(`${signed(CREW_MODIFIERS[crew])} on every die`, count(costOf(crewed), "point"));
}

function describeItem(item: Item, design: Design): string {
  const { cost, effect } = ITEM_RULES[item];
  return dotted(`${cost} of ${count(buildPointsLeft(design), "build point")}`, effect);
}

function unlessInfantry(options: (design: Design) => UnitChoice<Design>[]): typeof options {
  return (design) => (isInfantry(design) ? [] : options(design));
}

const EDITS: readonly MenuEdit<Force, Design>[] = [
  refit({
    id: "fit",
    label: "Fit an item",
    summary: "Spend build points",
    prompt: "Fit what?",
    options: unlessInfantry((design) => ITEM.additions(design, (item) => describeItem(item, design))),
  }),
  refit({
    id: "strip",
    label: "Remove an item",
    summary: "Free build points",
    prompt: "Remove what?",
    options: unlessInfantry((design) =>
      ITEM.removals(design, (item) => `frees ${count(ITEM_RULES[item].cost, "build point")}`),
    ),
  }),
  refit({
    id: "crew",
    label: "Change a crew",
    unitLabel: "Crew",
    summary: "Novice to Elite",
    prompt: "Which crew?",
    options: unlessInfantry((design) => CREW.choices(design, describeCrew)),
  }),
];

function* designUnit(name: string): Filling<Design> {
  const hulls = range(1, MAX_SIZE).flatMap((size) =>
    BODIES.map((body): UnitChoice<Design> => {
      const unit: Design = { name, body, size, crew: "Trained", items: [] };
      const note = dotted(count(costOf(unit), "point"), `${buildPointsOf(size)} build points for items`);
      return { value: kindOf(unit), label: kindOf(unit), note, unit };
    }),
  );
  const hull = yield* chooseUnit("Which size and kind?", hulls);
  return yield* chooseUnit("With which crew?", CREW.choices(hull, describeCrew));
}

export const forces = scenarioBuilder(NOTATION, ({ points, roster }: Limits) => ({
  ...pointsBuy<Design>({
    ...NAME_PROPERTY,
    noun: "unit",
    statsExample: "size 2, Veteran with 2x Class 1, PDS",
    mostInDraft: MAX_UNITS + 4,
    points,
    roster,
    readyMade: READY_MADE,
    namesOf: rosterNames,
    costOf,
    slots: SLOTS,
    parse: (draft, findModel) => parseForce(draft, roster, findModel),
    lineOf: (design) => lineOf(design, roster),
    checkUnits: (force) => force.flatMap(checkDesign),
    checkLimits: (force, spent) => checkLimits(force, spent, points),
    describe: describeDesign,
    summarise,
    design: designUnit,
    edits: EDITS,
  }),
  lineUp: (force) => force.map(({ name, crew }) => (crew === "Trained" ? name : `${crew} ${name}`)),
}));
