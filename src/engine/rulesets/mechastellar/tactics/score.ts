import { sum } from "../../../lists.js";
import { unitsOf } from "../../../pieces.js";
import type { Seat } from "../../../seat.js";
import { chanceFromLead } from "../../../tactics.js";
import { sideOf } from "../../../views.js";
import { opponentOf, type PlayerView, type Position, victoryPoints } from "../view.js";
import { momentumWorth, shareLeft, unitWorth } from "./worth.js";

/** The lead that wins three games in four, as the game ends and as it begins. */
const LAST_SWING = 0.5;
const FIRST_SWING = 2;

/** A unit's own Frame is taken off, because the enemy scores it only by a kill. */
function standingOf(position: Position, seat: Seat): number {
  const side = sideOf(position, seat);
  const army = sum(unitsOf(position, seat).map((unit) => unitWorth(position, unit) - unit.frame));
  return victoryPoints(side) + army + side.momentum * momentumWorth(position);
}

export function scoreOf(view: PlayerView): number {
  const lead = standingOf(view, view.own.seat) - standingOf(view, opponentOf(view.own.seat));
  return chanceFromLead(lead, LAST_SWING + (FIRST_SWING - LAST_SWING) * shareLeft(view));
}
