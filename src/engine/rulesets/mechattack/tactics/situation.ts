import { memoised } from "../../../basics/memo.js";
import { costOf } from "../forces/design.js";
import type { SeatView, Unit } from "../state.js";
import type { MapCache } from "./map-cache.js";
import { condition, strikeHarm, together } from "./worth.js";

/** One position, as its viewer weighs it. Every worth and gain is in force points (MA-T8). */
export interface Situation {
  readonly mapCache: MapCache;
  readonly view: SeatView;
  readonly isLastRound: boolean;
  /** The share of the unit's worth that the missiles in flight are expected to leave. */
  spared(unit: Unit): number;
  /** What the unit is expected to be worth once the missiles in flight have landed. */
  worth(unit: Unit): number;
}

export function situationOf(mapCache: MapCache, view: SeatView): Situation {
  const isLastRound = view.round === view.scenario.mission.lastRound;
  const spared = memoised((unit: Unit) => {
    const incoming = view.strikes.filter(({ target }) => target === unit.tag);
    return 1 - together(incoming.map((strike) => strikeHarm(mapCache, strike.firer.crew, strike, unit)));
  });
  const worth = memoised((unit: Unit) => costOf(unit) * spared(unit) * (isLastRound ? 1 : condition(unit)));
  return { mapCache, view, isLastRound, spared, worth };
}
