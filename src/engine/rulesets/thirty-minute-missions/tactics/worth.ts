import { sum } from "../../../basics/lists.js";
import type { Outlook } from "../../../core/tactics.js";
import { AVERAGE_SP, strikeWith } from "../attack/pools.js";
import { costInContact, surchargeOn } from "../attack/targets.js";
import { HUSK_WORTH, ROY_ROY_WORTH } from "../combat/ap-worth.js";
import { AP_DIE } from "../data/figures.js";
import type { SeatView, Unit, View } from "../state.js";
import { fightersOf, hpLeft, isBroken } from "../unit.js";
import type { MapCache } from "./map-cache.js";

/** The weights of one outlook. Every worth in this folder is in injuries. */
export interface Weights {
  /** The worth of a wreck, on top of the injuries that make it. */
  readonly wreck: number;
  /** The worth of a broken arm, on top of the injuries that break it. */
  readonly arm: number;
  /** For how many turns a side is taken to miss the firepower that it loses. */
  readonly turnsMissed: number;
  /** The share that counts of what a unit could do in its next turn. */
  readonly prospects: number;
  /** The share that counts of what the enemy could do in reply. */
  readonly danger: number;
  /** The worth of raising a Phalanx shield. */
  readonly shield: number;
  /** A repair is worth so many times the injury that it removes. */
  readonly repair: number;
}

export const WEIGHTS: Record<Outlook, Weights> = {
  plain: { wreck: 2, arm: 0.5, turnsMissed: 0, prospects: 0.5, danger: 0, shield: 0.8, repair: 1 },
  wary: { wreck: 2.5, arm: 0, turnsMissed: 2, prospects: 0.2, danger: 0.6, shield: 1.1, repair: 1.4 },
};

/** An arm may be repaired, so it is missed for only this share of the time that a wreck is. */
const UNTIL_REPAIRED = 0.5;

/** The SP that a turn's AP buy, on average. */
export const BOUGHT_SP = (AVERAGE_SP * (AP_DIE + 1)) / 2;

/** Returns the unit's injuries for each SP, at close quarters. */
function punchOf(mapCache: MapCache, unit: Unit): number {
  const yields = unit.weapons.map((weapon) => {
    const strike = strikeWith(weapon, { isFlanking: false, isResistant: false, isShielded: false });
    return mapCache.injuries(strike) / (costInContact(unit, weapon) + surchargeOn(unit));
  });
  return Math.max(0, ...yields);
}

/**
 * Returns the injuries that the units cause in a turn. Each unit spends its own SP, and the hardest hitter gets the AP.
 */
export function firepowerOf(mapCache: MapCache, units: readonly Unit[]): number {
  const punches = units.map((unit) => punchOf(mapCache, unit));
  return AVERAGE_SP * sum(punches) + BOUGHT_SP * Math.max(0, ...punches);
}

/** Returns the number of turns after this one. */
export function turnsLeft({ scenario, sides, turn }: View): number {
  return scenario.mission.lastRound * sides.length - turn.number;
}

/** An injury is credited with its share of the wreck or the broken arm that it leads to. */
export function harmTo(
  { mapCache, view, weights }: { mapCache: MapCache; view: SeatView; weights: Weights },
  unit: Unit,
): number {
  if (unit.kind === "roy roy") return ROY_ROY_WORTH;
  if (unit.kind === "husk") return HUSK_WORTH;
  const others = fightersOf(view, unit.seat).filter(({ tag }) => tag !== unit.tag);
  const turns = Math.min(weights.turnsMissed, turnsLeft(view) / 2);
  const lossTo = (side: readonly Unit[]): number =>
    turns === 0 ? 0 : turns * (firepowerOf(mapCache, [...others, unit]) - firepowerOf(mapCache, side));
  const byWrecking = (weights.wreck + lossTo(others)) / hpLeft(unit);
  if (isBroken(unit, "arm")) return 1 + byWrecking;
  const disarmed = { ...unit, injuries: { ...unit.injuries, arm: unit.hp.arm } };
  const byDisarming =
    (weights.arm + UNTIL_REPAIRED * lossTo([...others, disarmed])) / (unit.hp.arm - unit.injuries.arm);
  return 1 + Math.max(byWrecking, byDisarming);
}
