import { best, sum } from "../../../basics/lists.js";
import type { Square } from "../../../board/square.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { exitFor, placesFor } from "../missions/all.js";
import { exitInReach } from "../missions/exits.js";
import type { PlaceObjective, UnitObjective } from "../missions/mission.js";
import { STICK } from "../movement/terrain.js";
import type { SeatView, Unit } from "../state.js";
import { teamsOf, teamWith } from "../teams.js";
import { teamUnitsOf } from "../unit.js";
import { hasGotAway, teamCredits } from "../winning.js";
import type { Stakes } from "./matchups.js";

/** The part of a situation that objectives depend on. */
type Situation = Stakes & { readonly units: readonly Unit[] };

/** The share of an objective's worth that each stick toward it earns. */
const DUTY: Readonly<Record<PlaceObjective["aim"], number>> = { leave: 0.2, reach: 0.06, hold: 0.02 };
/** The least that it is worth to leave, when that helps to end a game that is won. */
const GOING_HOME = 1;
/** The share of a unit's cost that leaving keeps from the enemy. */
const ESCAPING = 0.3;
/** What is left of a kill's worth when it is too small to change who wins. */
const SIDESHOW = 0.1;

/** Returns the viewer's lead over the best of the other teams, in credits. */
function leadOf(view: SeatView): number {
  const team = teamWith(view, view.own.seat);
  const rivals = teamsOf(view).filter(([seat]) => seat !== team[0]);
  return teamCredits(view, team) - Math.max(...rivals.map((rival) => teamCredits(view, rival)));
}

/** The share of its usual worth that a kill has. With the shuttle up, there is one turn left to win in (ME-ESCAPE-4). */
export function relevanceOf(view: SeatView, quarries: readonly UnitObjective[], unit: Unit): number {
  const shuttle = view.units.find(({ prize }) => prize === "shuttle");
  const quarry = quarries.find(({ tag }) => tag === shuttle?.tag);
  if (!quarry || unit.prize) return 1;
  // Half of its worth is what its escape pays the enemy.
  return leadOf(view) + unit.cost >= quarry.worth / 2 ? 1 : SIDESHOW;
}

/** The game ends when the whole side has left, so a unit stays to fight unless that would win. */
function leavingWorth({ view }: Situation, unit: Unit, exit: PlaceObjective): number {
  if (unit.prize) return exit.worth;
  const side = teamUnitsOf(view, unit.seat);
  if (side.some(({ prize }) => prize)) return 0;
  if (exit.worth === 0 && !hasGotAway(view, teamWith(view, unit.seat))) return 0;
  if (leadOf(view) + sum(side.map((each) => exitFor(view, each)?.worth ?? 0)) <= 0) return 0;
  return Math.max(exit.worth, GOING_HOME);
}

/** Unlike a goal's pull, the mission's is as strong far off as near, and adds to whatever else is worth doing. */
export function dutyOf(situation: Situation, unit: Unit): (at: Square) => number {
  const place = best(placesFor(situation.view, unit), ({ worth }) => worth);
  if (!place) return () => 0;
  const worth = place.aim === "leave" ? leavingWorth(situation, unit, place) : place.worth;
  const walk = situation.mapCache.walk(unit, place.squares);
  return (at) => (-DUTY[place.aim] * worth * walk(at)) / STICK;
}

export function exitCandidates(situation: Situation): CandidateMove[] {
  return situation.units.flatMap((unit) => {
    const exit = exitInReach(situation.view, unit);
    const worth = exit ? leavingWorth(situation, unit, exit) : 0;
    return worth > 0 ? [{ form: "withdraw", values: [unit.tag], worth: worth + ESCAPING * unit.cost }] : [];
  });
}
