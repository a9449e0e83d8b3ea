import { present } from "../../../basics/lists.js";
import type { Outlook } from "../../../core/tactics.js";
import type { SeatView, Unit } from "../state.js";
import type { MapCache } from "./map-cache.js";
import { harmTo, WEIGHTS, type Weights } from "./worth.js";

/** What one decision is made from. */
export interface Situation {
  readonly mapCache: MapCache;
  readonly view: SeatView;
  readonly outlook: Outlook;
  readonly weights: Weights;
  /** What the next injury to a unit costs its side. */
  harm(unit: Unit): number;
}

export function situationOf(mapCache: MapCache, view: SeatView, outlook: Outlook): Situation {
  const known = { mapCache, view, outlook, weights: WEIGHTS[outlook] };
  const harms = new Map(view.units.map((unit) => [unit.tag, harmTo(known, unit)]));
  return { ...known, harm: ({ tag }) => present(harms.get(tag), `${tag} on the board`) };
}
