import { sum } from "../../engine/basics/lists.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Figure, Sketch } from "../../engine/core/sketch.js";
import { MOST_NEIGHBOURS, nearest } from "./neighbours.js";
import { riskSettingsOf } from "./risk-settings.js";
import { type Tables, tablesOf } from "./tables.js";
import type { Weights } from "./weights.js";

interface Prices {
  readonly ruleset: Ruleset;
  readonly seat: Seat;
  readonly weights: Weights;
  readonly tables: Tables;
  /** The average price of a unit, which makes a weight mean the same in every game. */
  readonly scale: number;
  /** How much of the game is still to come, from nearly 1 down to nearly 0. */
  readonly future: number;
  readonly wear: number;
  readonly fear: number;
  /** How much of their worth reserves have now. */
  readonly reserves: number;
  /** The cost of each square between a unit and the enemy, if it has an attack lined up and if it has none. */
  readonly crowding: number;
  readonly closing: number;
  /** What a square costs a unit with none besides, as a share of its stake. */
  readonly push: number;
  readonly mustPress: boolean;
  /** By tag, the worth of the harm that a unit can do in a turn. */
  readonly firepower: ReadonlyMap<string, number>;
}

/** What holds for one decision, so that the positions which its actions lead to can be compared. */
export interface Valuation extends Prices {
  readonly material: number;
  /** What a change in material does for the chance of winning, on a scale where a small one counts as itself. */
  gainFrom(change: number): number;
}

/** The last round counts as this much of one, so that a unit is never worth nothing. */
const LAST_ROUND = 0.1;
/** How much material counts for its own sake, so that a side goes on playing sensibly when it is sure to win or lose. */
const LEAST_SLOPE = 0.2;

export function chanceFromOdds(odds: number): number {
  return odds / (1 + odds);
}

function firepowerIn({ figures }: Sketch, tables: Tables): Map<string, number> {
  const known = figures.map((figure) => ({ ...figure, known: tables.known(figure.profile) }));
  function firepowerOf(attacker: (typeof known)[number]): number {
    const foes = known.filter(({ isFriend }) => isFriend !== attacker.isFriend);
    const targets = nearest(foes, [attacker], MOST_NEIGHBOURS);
    const harms = targets.map((target) => target.price * attacker.known.against(target.known).firepower());
    return sum(harms) / Math.max(1, harms.length);
  }
  return new Map(known.map((figure) => [figure.tag, firepowerOf(figure)]));
}

/** Returns `Valuation.gainFrom`. A lead of one `swing` wins about three games in four. */
function gainsAbout(material: number, swing: number): (change: number) => number {
  const chanceWith = (lead: number): number => 1 / (1 + Math.exp(-lead / swing));
  const chance = chanceWith(material);
  const slope = LEAST_SLOPE + 4 * chance * (1 - chance);
  return (change) => (LEAST_SLOPE * change + 4 * swing * (chanceWith(material + change) - chance)) / slope;
}

export function valuationOf(ruleset: Ruleset, seat: Seat, view: unknown, sketch: Sketch, weights: Weights): Valuation {
  const { figures, round, roundsLeft } = sketch;
  const tables = tablesOf(ruleset.planning)(sketch.map);
  const lateness = round / Math.max(1, round + roundsLeft);
  const scale = figures.length > 0 ? sum(figures.map(({ price }) => price)) / figures.length : 1;
  const { fear, closing, push, mustPress } = riskSettingsOf(ruleset.rules.leaders(view), seat, lateness, weights);
  const future = 1 - Math.exp(-(roundsLeft + LAST_ROUND) / weights.horizon);
  const prices: Prices = {
    ruleset,
    seat,
    weights,
    tables,
    scale,
    future,
    reserves: weights.reserves * future,
    wear: chanceFromOdds(roundsLeft > 0 ? weights.wear : weights.lateWear),
    fear,
    crowding: scale * closing * chanceFromOdds(weights.crowding),
    closing: scale * closing,
    push,
    mustPress,
    firepower: weights.firepower > 0 ? firepowerIn(sketch, tables) : new Map(),
  };
  const material = materialOf(prices, sketch);
  const swing = scale * (weights.lateSwing + weights.swing * future);
  return Object.assign(prices, { material, gainFrom: gainsAbout(material, swing) });
}

export function stakeOf({ weights, future, wear, firepower }: Prices, { tag, bounty, price, health }: Figure): number {
  const strength = weights.price * price + weights.firepower * (firepower.get(tag) ?? 0);
  return (bounty + future * strength) * (1 - wear * (1 - health));
}

/** The worth of the score, the units and the reserves, wherever the units stand. */
export function materialOf(valuation: Prices, { lead, reserves, figures }: Sketch): number {
  // A bounty is paid only for a kill, and is then in the lead.
  const units = figures.map((figure) => (figure.isFriend ? 1 : -1) * (stakeOf(valuation, figure) - figure.bounty));
  return lead + sum(units) + valuation.reserves * reserves;
}
