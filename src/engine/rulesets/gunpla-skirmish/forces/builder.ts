import { scenarioBuilder } from "../../../skirmish/forces/builder.js";
import { refit } from "../../../skirmish/forces/edits.js";
import { pointsBuy, type RuleCheck } from "../../../skirmish/forces/tables.js";
import type { MenuEdit, Summary } from "../../../skirmish/forces/unit-rules.js";
import { dotted } from "../../../text/words.js";
import { LEAST_POINTS_FOR_ARMOUR_A } from "../data/design-prices.js";
import { BEST_MOBILITY } from "../data/figures.js";
import { READY_MADE } from "../data/ready-made.js";
import {
  costOf,
  DESIGN_NOTE,
  type Design,
  describePilot,
  describeSuit,
  describeWeapon,
  type Force,
  has,
  type Limits,
  stockDesign,
  weaponsOf,
  withName,
} from "./design.js";
import { designEdits, designSuit } from "./designer.js";
import { lineOf, NOTATION, namesOfSuit, parseForce, slotsIn } from "./notation.js";

/** The menus lead a player to weapons until a design has this many. */
const USUAL_WEAPONS = 2;

/** GS-G3, GS-E2, GS-E5, GS-B3. */
function checkDesign(design: Design, limits: Limits): RuleCheck[] {
  const { name, mobility, isDesigned } = design.suit;
  const hasSolidBlade = weaponsOf(design, limits.armoury).some(({ edge, trait }) => edge && trait !== "beam blade");
  const isCoatingIdle = has(design, "Anti-beam coating") && !hasSolidBlade;
  const isTooAgile = has(design, "Psychoframe") && mobility >= BEST_MOBILITY;
  return [
    ...slotsIn(limits).equipment.repeats(design, name),
    isTooAgile && `${name} has Mobility ${mobility}, so it can't take a Psychoframe.`,
    isCoatingIdle && `${name} has no solid melee weapon for Anti-beam coating to protect.`,
    isDesigned && has(design, "Hyper mega launcher") && `${name} is a design, so it buys a launcher as a weapon.`,
  ];
}

function fittingNotes({ pilot, equipment }: Design): string[] {
  return [`${pilot.name}: ${describePilot(pilot)}`, ...equipment.map(({ name, effect }) => `${name}: ${effect}`)];
}

function summarise(design: Design, { armoury }: Limits): Summary {
  const { suit, givenName, pilot, equipment } = design;
  const profile = dotted(`${costOf(design)} points`, equipment.map(({ name }) => name).join(", "));
  return {
    title: givenName === undefined ? `${suit.name} (${pilot.name})` : `${givenName} (${suit.name}, ${pilot.name})`,
    profile,
    brief: profile,
    notes: [`${suit.name}: ${describeSuit(suit, armoury)}`, ...fittingNotes(design)],
  };
}

/** A design's figures are on no roster, so they are shown in its profile. */
function summariseOwn(design: Design, { armoury }: Limits): Summary {
  const { suit, pilot, equipment } = design;
  const weapons = weaponsOf(design, armoury);
  const kit = [...weapons, ...equipment].map(({ name }) => name).join(", ");
  const profile = dotted(`${costOf(design)} points`, `Mobility ${suit.mobility}, armour ${suit.armour}`, kit);
  return {
    title: `${suit.name} (${pilot.name})`,
    profile,
    brief: profile,
    notes: [
      DESIGN_NOTE,
      ...weapons.map((weapon) => `${weapon.name}: ${describeWeapon(weapon)}`),
      ...fittingNotes(design),
    ],
    isUnarmed: weapons.length === 0,
    nextEdit: weapons.length < USUAL_WEAPONS ? "arm" : undefined,
  };
}

function editsIn(limits: Limits): MenuEdit<Force, Design>[] {
  const { pilot, equipment } = slotsIn(limits);
  return [
    refit({
      id: "pilot",
      label: "Change a pilot",
      unitLabel: "Pilot",
      summary: "Rookie, Veteran or Ace",
      prompt: "Which pilot?",
      options: (design) => pilot.alternatives(design, (each) => dotted(`${each.points} points`, describePilot(each))),
    }),
    refit({
      id: "equip",
      label: "Change equipment",
      unitLabel: "Equipment",
      summary: "At most one of each on a suit",
      prompt: "Which equipment?",
      options: (design) =>
        equipment.toggles(design, ({ name, points, effect }, isHeld) => ({
          value: name,
          label: `${isHeld ? "Remove" : "Add"} ${name}`,
          note: dotted(`${points} points`, effect),
        })),
    }),
  ];
}

export const forces = scenarioBuilder(NOTATION, (limits: Limits) => {
  const { points, hangar, armoury } = limits;
  return pointsBuy<Design>({
    nameOf: ({ suit, givenName }) => givenName ?? suit.name,
    withName,
    noun: "suit",
    statsExample: "mobility 2, armour B with Beam rifle, Beam saber",
    mostInDraft: 16,
    points,
    roster: hangar.map((suit) => stockDesign(suit, limits)),
    readyMade: READY_MADE,
    namesOf: ({ suit }) => namesOfSuit(suit),
    costOf,
    // The author's lists price a suit apart from its pilot (GS-G1).
    listPriceOf: ({ suit }) => suit.points,
    slots: Object.values(slotsIn(limits)),
    parse: (draft, findModel) => parseForce(draft, limits, findModel),
    lineOf: (design) => lineOf(design, limits),
    checkUnits: (force) => force.flatMap((design) => checkDesign(design, limits)),
    checkLimits: (force, spent) => [
      points < LEAST_POINTS_FOR_ARMOUR_A &&
        force.some(({ suit }) => suit.isDesigned && suit.armour === "A") &&
        `Only a game of ${LEAST_POINTS_FOR_ARMOUR_A} points or more allows a design with armour A.`,
      spent > points && `That force costs ${spent} points, ${spent - points} over this game's ${points}.`,
    ],
    describe: ({ suit }) => describeSuit(suit, armoury),
    summarise: (design) => (design.suit.isDesigned ? summariseOwn : summarise)(design, limits),
    design: (name) => designSuit(name, limits),
    inherit: (design, { pilot }) => ({ ...design, pilot }),
    edits: [...designEdits(limits), ...editsIn(limits)],
  });
});
