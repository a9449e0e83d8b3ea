import { sum } from "../../../src/engine/basics/lists.js";
import { type CandidateMove, chanceFromLead, END_TURN, type Tactics } from "../../../src/engine/core/tactics.js";
import { stateFromView } from "../../../src/engine/skirmish/battle-view.js";
import { walksOf } from "./move.js";
import { whyNotShoot } from "./shoot.js";
import type { State, Unit, View } from "./state.js";

/** A rig shoots at an enemy that it sees, and otherwise heads for it. Any shot outranks any move, and weak enemies come first. */
function approach(view: View, unit: Unit, enemy: Unit): CandidateMove[] {
  const worth = 1 / enemy.hullLeft;
  if (!whyNotShoot(view, unit, enemy)) return [{ form: "shoot", values: [unit.tag, enemy.tag], worth: 1 + worth }];
  const canMove = walksOf(view, unit).routes.length > 0;
  return canMove ? [{ form: "move", values: [unit.tag, `toward ${enemy.tag}`], worth }] : [];
}

function candidates(view: View): CandidateMove[] {
  const ready = view.units.filter(({ actionsLeft }) => actionsLeft > 0);
  const enemies = view.units.filter(({ seat }) => seat !== view.turn.seat);
  return [...ready.flatMap((unit) => enemies.flatMap((enemy) => approach(view, unit, enemy))), END_TURN];
}

function score({ units, own }: View): number {
  return chanceFromLead(sum(units.map(({ seat, hullLeft }) => (seat === own?.seat ? hullLeft : -hullLeft))), 3);
}

export const tactics: Tactics<State, View> = {
  orders: {},
  search: { breadth: 3, depth: 2, work: 100 },
  determinize: stateFromView,
  evaluator: () => ({ candidates, score }),
};
