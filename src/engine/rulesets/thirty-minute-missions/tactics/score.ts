import { sum } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { chanceFromLead } from "../../../core/tactics.js";
import type { SeatView } from "../state.js";
import { standingOf } from "../turns.js";
import { fightersOf, hpLeft, mechasOf } from "../unit.js";
import type { MapCache } from "./map-cache.js";
import { firepowerOf, turnsLeft } from "./worth.js";

/** A side's strength is its HP times its firepower, to which this is added so that an unarmed side has some. */
const LEAST_FIREPOWER = 1;
/** The lead that wins about three games in four, in the logarithm of strength. */
const SWING = 0.4;
/** With this many hand-overs left, the count at the end starts to matter more than strength (TMM-G3). */
const CLOSING_TURNS = 6;
const PER_MECHA = 1.2;
const PER_INJURY = 0.15;

export function scoreOf(mapCache: MapCache, view: SeatView): number {
  const closing = Math.max(0, 1 - turnsLeft(view) / CLOSING_TURNS);
  function merit(seat: Seat): number {
    const firepower = LEAST_FIREPOWER + firepowerOf(mapCache, fightersOf(view, seat));
    const strength = Math.log(firepower * (1 + sum(mechasOf(view, seat).map(hpLeft))));
    const { mechas, injuries } = standingOf(view, seat);
    return (1 - closing) * strength + closing * (PER_MECHA * mechas - PER_INJURY * injuries);
  }
  const lead = sum(view.sides.map((_, seat) => (seat === view.own.seat ? merit(seat) : -merit(seat))));
  return chanceFromLead(lead, SWING);
}
