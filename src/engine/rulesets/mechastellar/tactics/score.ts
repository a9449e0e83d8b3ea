import { sum } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { chanceFromLead } from "../../../core/tactics.js";
import { opponentOf, sideOf } from "../../../skirmish/battle.js";
import { totalScore } from "../../../skirmish/score.js";
import { unitsOf } from "../../../skirmish/units.js";
import type { Position, SeatView } from "../state.js";
import { momentumWorth, shareLeft, unitWorth } from "./worth.js";

/** The lead that wins three games in four, as the game ends and as it begins. */
const LAST_SWING = 0.5;
const FIRST_SWING = 2;

/** A unit's own Frame is taken off, because the enemy scores it only by a kill. */
function standingOf(position: Position, seat: Seat): number {
  const side = sideOf(position, seat);
  const army = sum(unitsOf(position, seat).map((unit) => unitWorth(position, unit) - unit.frame));
  return totalScore(position, seat) + army + side.momentum * momentumWorth(position);
}

export function scoreOf(view: SeatView): number {
  const lead = standingOf(view, view.own.seat) - standingOf(view, opponentOf(view.own.seat));
  return chanceFromLead(lead, LAST_SWING + (FIRST_SWING - LAST_SWING) * shareLeft(view));
}
