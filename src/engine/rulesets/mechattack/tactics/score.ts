import { sum } from "../../../basics/lists.js";
import { chanceFromLead } from "../../../core/tactics.js";
import type { SeatView } from "../state.js";
import type { MapCache } from "./map-cache.js";
import { situationOf } from "./situation.js";

/** A lead of this share of the worth on the board wins about three games in four. */
const SWING = 0.2;

export function scoreOf(mapCache: MapCache, view: SeatView): number {
  const { worth } = situationOf(mapCache, view);
  const lead = sum(view.units.map((unit) => (unit.seat === view.own.seat ? worth(unit) : -worth(unit))));
  return chanceFromLead(lead, SWING * (1 + sum(view.units.map(worth))));
}
