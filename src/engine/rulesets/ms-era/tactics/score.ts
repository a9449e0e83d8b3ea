import { sum } from "../../../basics/lists.js";
import { chanceFromLead } from "../../../core/tactics.js";
import type { Unit, View } from "../state.js";
import { areFriends, isCooperative, teamsOf } from "../teams.js";
import { teamCredits } from "../winning.js";
import { futureOf, powerOf, ruinOf } from "./worth.js";

/** The lead in credits that wins three games in four, in the last round and with most of the game to come. */
const SWING = { late: 0.8, early: 2 };

export function scoreOf(view: View): number {
  const seat = view.own?.seat ?? 0;
  const future = futureOf(view);
  // A wounded unit does less for its side, and has gone some way to paying the enemy.
  function standing(unit: Unit): number {
    const power = powerOf(unit, future);
    const worth = power - ruinOf(unit, 0, future) * (power + unit.cost);
    return areFriends(view, seat, unit.seat) ? worth : -worth;
  }
  const credits = teamsOf(view).map((team) => ({ isOwn: team.includes(seat), credits: teamCredits(view, team) }));
  const own = sum(credits.filter(({ isOwn }) => isOwn).map((team) => team.credits));
  const rivals = credits.filter(({ isOwn }) => !isOwn).map((team) => team.credits);
  const lead = own - (isCooperative(view) ? 0 : Math.max(...rivals)) + sum(view.units.map(standing));
  return chanceFromLead(lead, SWING.late + future * (SWING.early - SWING.late));
}
