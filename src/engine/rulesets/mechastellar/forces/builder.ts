import { scenarioBuilder } from "../../../skirmish/forces/builder.js";
import { refit } from "../../../skirmish/forces/edits.js";
import { NAME_PROPERTY, pointsBuy, type RuleCheck, whyOverPoints } from "../../../skirmish/forces/tables.js";
import type { MenuEdit, Summary, UnitChoice } from "../../../skirmish/forces/unit-rules.js";
import { count, dotted } from "../../../text/words.js";
import { ARMOR_SAVE, ARMY } from "../data/figures.js";
import { READY_MADE } from "../data/ready-made.js";
import { TRAIT_RULES } from "../data/traits.js";
import { BLADES } from "../data/weapons.js";
import {
  designOf,
  type Force,
  type Limits,
  namesOfSuit,
  pilotName,
  type Recruit,
  recruitOf,
  startingMomentum,
} from "./design.js";
import { designSuit, designWeaponChanges, frameChanges, performanceChoices } from "./designer.js";
import { DESIGN_NOTE, mostGunsOn } from "./frames.js";
import { lineOf, NOTATION, PILOT, parseForce, ROLE, slotsIn, TRAIT, weaponSlotsIn } from "./notation.js";
import { describeBlade, describeGun, describeRefitted, summaryOf } from "./profiles.js";

function repeated<T>(items: readonly T[]): T | undefined {
  return items.find((item, index) => items.indexOf(item) < index);
}

/** MST-ARMY-6, MST-ARMY-7, MST-DES-1. */
function whyNotFitted({ stock, name, pilot, performance, role, guns, bought }: Recruit): string | undefined {
  const twice = repeated([...stock.traits, ...bought, ...guns.map((gun) => gun.name)]);
  if (twice) return `${name} would have ${twice} twice. Leave one out.`;
  if (pilot < stock.pilot) return `${name} comes with its ${pilotName(stock.pilot)} pilot, who can't be made cheaper.`;
  if (performance < stock.performance || performance > ARMY.bestPerformance)
    return `${name} can have Performance ${stock.performance} to ${ARMY.bestPerformance}.`;
  if (stock.isDesigned && guns.length > mostGunsOn(stock))
    return `${name} is Frame ${stock.frame}, and carries at most ${count(mostGunsOn(stock), "ranged weapon")}.`;
  if (!stock.isDesigned && guns.length !== stock.guns.length)
    return `${name} carries ${count(stock.guns.length, "ranged weapon")}. List exactly that many, or none to keep its own.`;
  if (bought.includes("Shield") && bought.includes("Super Shield")) return `${name} can buy only one shield.`;
  if (bought.includes("Gunner's Gambit") && role !== "Gunner")
    return `${name} must be a Gunner to take Gunner's Gambit.`;
  if (bought.includes("Indomitable") && stock.save >= ARMOR_SAVE.bestBonus)
    return `${name} already has +1 on its Armor Save, and Indomitable does not stack.`;
  return undefined;
}

function checkUnits(force: Force): RuleCheck[] {
  const twin = repeated(force.flatMap(({ stock }) => stock.namedPilot ?? []));
  return [...force.map(whyNotFitted), twin && `${twin} can pilot only one unit.`];
}

/** MST-ARMY-5, MST-ARMY-8. */
function whyTooMany({ length }: Force, points: number): string | undefined {
  if (length > ARMY.mostUnits) return `A force has at most ${ARMY.mostUnits} units.`;
  const most = ARMY.baseUnits + Math.floor(points / ARMY.pointsPerUnit);
  return length > most ? `A game of ${points} points allows ${most} units, and this has ${length}.` : undefined;
}

/** MST-ARMY-5. */
function checkLimits(force: Force, spent: number, { points, roster }: Limits): RuleCheck[] {
  const missing = ARMY.fewestUnits - force.length;
  const left = points - spent;
  const isTooLittle = left >= 0 && left < missing * Math.min(...roster.map((suit) => suit.points));
  return [
    whyOverPoints(spent, points),
    whyTooMany(force, points),
    isTooLittle && `That leaves ${left} points, too few for the ${count(missing, "more unit")} that a force needs.`,
  ];
}

function describe(recruit: Recruit): string {
  const design = designOf(recruit);
  return dotted(`${design.points} points`, summaryOf(design));
}

function summarise(recruit: Recruit): Summary {
  const { stock, name, pilot, guns, blade, bought } = recruit;
  const lacksBlade = blade.name === BLADES.unarmed.name;
  const kit = [...guns.map((gun) => gun.name), ...bought].join(", ");
  return {
    title: name === stock.name || stock.isDesigned ? name : `${name} (${stock.name})`,
    profile: describe(recruit),
    brief: dotted(`${designOf(recruit).points} points`, pilot > 0 && pilotName(pilot), kit),
    notes: [
      ...(stock.isDesigned ? [DESIGN_NOTE] : []),
      ...guns.map((gun) => `${gun.name}: ${describeGun(gun)}`),
      ...bought.map((trait) => `${trait}: ${TRAIT_RULES[trait].text}`),
    ],
    isUnarmed: guns.length === 0 && lacksBlade,
    nextEdit: stock.isDesigned && (guns.length === 0 || lacksBlade) ? "weapon" : undefined,
  };
}

function weaponSwaps(recruit: Recruit, limits: Limits): UnitChoice<Recruit>[] {
  const guns = recruit.guns.flatMap((old, index) =>
    limits.guns
      .filter(({ name }) => name !== old.name)
      .map((gun) => ({
        value: `${index + 1} ${gun.name}`,
        label: `${gun.name} for ${old.name}`,
        note: describeGun(gun),
        unit: { ...recruit, guns: recruit.guns.with(index, gun) },
      })),
  );
  return [...guns, ...weaponSlotsIn(limits).blade.alternatives(recruit, describeBlade)];
}

function suitChanges(recruit: Recruit): UnitChoice<Recruit>[] {
  const tunings = performanceChoices(recruit).filter(({ unit }) => unit.performance !== recruit.performance);
  return [...ROLE.alternatives(recruit, (_, changed) => describeRefitted(changed)), ...tunings];
}

function editsIn(limits: Limits): MenuEdit<Force, Recruit>[] {
  return [
    refit({
      id: "pilot",
      label: "Change a pilot",
      unitLabel: "Pilot",
      summary: `${ARMY.pilotLevelCost} points a level`,
      prompt: "Which pilot?",
      options: (recruit) =>
        PILOT.alternatives(recruit, (level, changed) => describeRefitted(changed, `+${level} starting Momentum`)),
    }),
    refit({
      id: "weapon",
      label: "Change a weapon",
      unitLabel: "Weapons",
      summary: "Swaps are free",
      prompt: "Which weapon?",
      options: (recruit) => (recruit.stock.isDesigned ? designWeaponChanges : weaponSwaps)(recruit, limits),
    }),
    refit({
      id: "trait",
      label: "Add or remove a trait",
      unitLabel: "Traits",
      summary: "Pilot traits, shields and equipment",
      prompt: "Which trait?",
      options: (recruit) =>
        TRAIT.toggles(recruit, (trait, isHeld, changed) => {
          const label = isHeld ? `Remove ${trait}` : trait;
          return { value: label, label, note: describeRefitted(changed, isHeld ? undefined : TRAIT_RULES[trait].text) };
        }),
    }),
    refit({
      id: "suit",
      label: "Change role or Performance",
      unitLabel: "Role or Performance",
      summary: `A new role costs ${ARMY.roleChangeCost}, and a level costs ${ARMY.performanceCost}`,
      prompt: "Which role or Performance?",
      options: suitChanges,
    }),
    refit({
      id: "frame",
      label: "Change a design's Frame",
      unitLabel: "Frame",
      summary: "Its HP and its other figures",
      prompt: "Which Frame?",
      options: frameChanges,
    }),
  ];
}

export const forces = scenarioBuilder(NOTATION, (limits: Limits) => ({
  ...pointsBuy<Recruit>({
    ...NAME_PROPERTY,
    noun: "unit",
    statsExample: "Frame 2, Gunner with Beam rifle, Heat blade",
    mostInDraft: ARMY.mostUnits,
    points: limits.points,
    roster: limits.roster.map(recruitOf),
    readyMade: READY_MADE,
    namesOf: ({ stock }) => namesOfSuit(stock),
    costOf: (recruit) => designOf(recruit).points,
    slots: slotsIn(limits),
    parse: (draft, findModel) => parseForce(draft, limits, findModel),
    lineOf: (recruit) => lineOf(recruit, limits),
    checkUnits,
    checkLimits: (force, spent) => checkLimits(force, spent, limits),
    remarkOn: (force) => `${startingMomentum(force)} Momentum`,
    describe,
    summarise,
    design: designSuit,
    edits: editsIn(limits),
  }),
  whyIncomplete: ({ length }) =>
    length < ARMY.fewestUnits ? `A force needs at least ${ARMY.fewestUnits} units, and this has ${length}.` : undefined,
}));
