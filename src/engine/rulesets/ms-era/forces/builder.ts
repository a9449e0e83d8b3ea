import { range } from "../../../basics/lists.js";
import { memoised, memoisedWeakly } from "../../../basics/memo.js";
import { forceBuilder } from "../../../skirmish/forces/builder.js";
import type { ForceRules } from "../../../skirmish/forces/force-rules.js";
import { describeSpending } from "../../../skirmish/forces/tables.js";
import type { Summary, UnitRules } from "../../../skirmish/forces/unit-rules.js";
import { type Line, note, text } from "../../../text/lines.js";
import { count, dotted, listOf } from "../../../text/words.js";
import { CARD_TEXT, type HandCard } from "../data/cards.js";
import { CUSTOMISATION_RULES } from "../data/customisations.js";
import { describeDesign, profileOf } from "../data/design.js";
import { READY_MADE } from "../data/ready-made.js";
import { ROLE_FORCES } from "../data/role-forces.js";
import { describeHandCard } from "../hand.js";
import { missionOf } from "../missions/all.js";
import type { View } from "../state.js";
import { namesStolenUnit, roleDataOf } from "../teams.js";
import {
  cardsIn,
  type Force,
  freeCards,
  type Limits,
  pointsSpent,
  problemsAtAnySize,
  problemsWith,
  type Recruit,
  recruitOf,
  whyIncomplete,
  whyNotCommanded,
  whyNotEquipped,
  withCard,
  withCommander,
} from "./force.js";
import { designUnit, EDITS } from "./menus.js";
import { formatForce, isDetail, NOTATION, parseForce, priceOf } from "./notation.js";

export function limitsFor(view: View): Limits {
  const { points, roster, sheet } = view.scenario;
  if (!view.own) return { points, roster, sheet };
  const { seat } = view.own;
  return {
    points,
    roster,
    sheet,
    role: roleDataOf(view, seat),
    steals: namesStolenUnit(view, seat),
    barsQuickExits: missionOf(view).barsQuickExits?.(view, seat),
  };
}

function cardsLeft(force: Force, limits: Limits): { unusedCards: number; hasIdleCommand: boolean } {
  return {
    unusedCards: Math.max(0, freeCards(force, limits) - cardsIn(force).length),
    hasIdleCommand: force.units.some((unit) => unit.isCommand && unit.cards.length === 0),
  };
}

function unspentBy(force: Force, limits: Limits): string | undefined {
  const points = limits.points - pointsSpent(force, limits);
  const { unusedCards, hasIdleCommand } = cardsLeft(force, limits);
  const cards = unusedCards + Number(hasIdleCommand);
  const parts = [...(points > 0 ? [count(points, "point")] : []), ...(cards > 0 ? [count(cards, "free card")] : [])];
  return parts.length > 0 ? listOf(parts) : undefined;
}

function footerOf(force: Force, limits: Limits): Line[] {
  const spent = pointsSpent(force, limits);
  const { unusedCards, hasIdleCommand } = cardsLeft(force, limits);
  return [
    ...force.hand.map((card) => note(`In hand: ${describeHandCard(card)}`)),
    ...(force.units.length > 0 && limits.points - spent >= 1 ? [text("⚠️ Points that you don't spend are lost.")] : []),
    ...(force.units.length > 0 && (unusedCards > 0 || hasIdleCommand)
      ? [text("⚠️ Free cards that you don't take are lost.")]
      : []),
    note(
      dotted(
        describeSpending(spent, limits.points),
        unusedCards > 0 && `${count(unusedCards, "free card")} left`,
        hasIdleCommand && "1 more free card for the command unit",
      ),
    ),
  ];
}

/** A smaller game has fewer free cards, so a list written for one may cost more (ME-FORCE-7, ME-FORCE-8). */
function costsUpTo(force: Force, limits: Limits): number[] {
  return range(1, limits.points).flatMap((points) => {
    const spent = pointsSpent(force, { ...limits, points });
    return spent <= points ? spent : [];
  });
}

function summarise({ design, cards, isCommand }: Recruit): Summary {
  const profile = dotted(profileOf(design), cards.join(", "));
  const notes = [
    "R, M and D are its dice to shoot, in melee and to defend.",
    `It costs ${count(design.cost, "point")}, and takes ${count(design.defence, "hit")}.`,
    ...design.customisations.map(({ name }) => `${name}: ${CUSTOMISATION_RULES[name].text}`),
    ...[...new Set(cards)].map((card) => `${card}: ${CARD_TEXT[card]}`),
  ];
  return { title: isCommand ? `${design.name} (command)` : design.name, profile, brief: profile, notes };
}

function unitRules(limits: Limits): UnitRules<Force, Recruit> {
  return {
    nameOf: (unit) => unit.design.name,
    withName: (unit, name) => ({ ...unit, design: { ...unit.design, name } }),
    noun: "unit",
    statsExample: "base 4, Melee",
    mostInDraft: 16,
    roster: limits.roster.toSorted((a, b) => a.cost - b.cost).map(recruitOf),
    unitsOf: ({ units }) => units,
    withUnits(force, units) {
      const changed = { ...force, units };
      return whyNotCommanded(changed) ? withCommander(changed, undefined) : changed;
    },
    problemsAtAnySize: (force) => problemsAtAnySize(force, limits),
    describe: (unit) => describeDesign(unit.design).note,
    summarise,
    design: (name) => designUnit(name, limits),
    inherit(unit, { cards, isCommand }) {
      const carried = cards.filter((card) => !whyNotEquipped(withCard(unit, card), limits));
      return { ...unit, cards: carried, isCommand };
    },
    edits: EDITS,
  };
}

/** A force has a hand of cards as well as units, and they share its points, so `pointsBuy` does not fit this game. */
function forceRules(limits: Limits, deal: readonly HandCard[]): ForceRules<Force, Recruit> {
  const listed = limits.role?.readyMade ? ROLE_FORCES[limits.role.readyMade] : READY_MADE;
  return {
    units: unitRules(limits),
    empty: { units: [], hand: [] },
    readyMade: listed
      .filter(({ points }) => points === limits.points)
      .map(({ name, units, hand }) => ({ name, draft: `${units}; Hand: ${deal.slice(0, hand).join(", ")}` })),
    parse: (draft, findModel) => parseForce(draft, limits.roster, findModel),
    isDetail,
    prices: {
      otherCosts: (force) => costsUpTo(force, limits),
      costOf: (force) => pointsSpent(force, limits),
      priceOf: (text) => priceOf(text, limits.roster),
    },
    format: (force) => formatForce(force, limits.roster),
    problems: (force) => problemsWith(force, limits),
    whyIncomplete: (force) => whyIncomplete(force, limits),
    footer: (force) => footerOf(force, limits),
    unspent: (force) => unspentBy(force, limits),
    lineUp: ({ units }) => units.map((unit) => unit.design.name),
  };
}

/** Games share a scenario, and each brings deals of its own. */
const MOST_DEALS_KEPT = 24;

/** Within a scenario, limits differ only by role and by who steals. */
const rulesWithin = memoisedWeakly((_scenario: object) =>
  memoised(forceRules, ({ role, steals }, deal) => `${role?.name} ${steals} ${deal}`, MOST_DEALS_KEPT),
);

export const forces = forceBuilder(NOTATION, (view: View) =>
  rulesWithin(view.scenario)(limitsFor(view), view.own?.deal ?? []),
);
