import { present, sum } from "../../../basics/lists.js";
import { chanceFromLead } from "../../../core/tactics.js";
import { opponentOf } from "../../../skirmish/battle.js";
import { totalScore } from "../../../skirmish/score.js";
import type { View } from "../state.js";
import { suitsOf } from "../unit.js";
import { futureOf, worthOf } from "./worth.js";

/** The lead that wins three games in four, as a share of the points limit: at the end, and more while there is time. */
const SWING = { last: 0.05, future: 0.5 };

/** Points scored (GS-G7), and what the suits still in action are worth beyond their price. */
export function scoreOf(view: View): number {
  const { seat } = present(view.own, "a player's view");
  const future = futureOf(view);
  const standing = (side: number): number =>
    totalScore(view, side) + sum(suitsOf(view, side).map((unit) => worthOf(unit, future) - unit.points));
  const swing = view.scenario.points * (SWING.last + SWING.future * future);
  return chanceFromLead(standing(seat) - standing(opponentOf(seat)), swing);
}
