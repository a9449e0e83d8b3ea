import { best } from "../../../basics/lists.js";
import { type CandidateMove, END_TURN } from "../../../core/tactics.js";
import type { Unit } from "../state.js";
import { attackCandidates, funnelsCandidates } from "./attacks.js";
import { moveCandidates } from "./moves.js";
import { exitCandidates } from "./objectives.js";
import { SECOND_ATTACK } from "./places.js";
import type { Situation } from "./situation.js";
import { supportCandidates, urgentCandidates } from "./support.js";

/** Discounts a unit's second action, so that the better of two is taken first, while it is sure to be possible. */
const LATER = 0.95;

/** Returns the best candidate of each kind, each valued with the best use of the action that it leaves. */
function unitCandidates(situation: Situation, unit: Unit): CandidateMove[] {
  if (unit.actionsLeft === 0) return [];
  const standingActions = [...attackCandidates(situation, unit), ...supportCandidates(situation, unit)];
  const moves = moveCandidates(situation, unit);
  const lastMove = Math.max(0, ...moves.filter(({ actions }) => actions === 1).map(({ arrival }) => arrival));

  function followUp(action: CandidateMove): number {
    if (unit.actionsLeft === 1) return 0;
    const canRepeat = action.form === "shoot" || action.form === "melee" || action.form === "repair";
    const others = standingActions.filter((other) => other !== action).map(({ worth }) => worth);
    return Math.max(lastMove, canRepeat ? SECOND_ATTACK * action.worth : 0, ...others);
  }

  const kinds = [
    standingActions.map((action) => ({ ...action, worth: action.worth + LATER * followUp(action) })),
    moves.filter(({ form }) => form === "melee"),
    moves.filter(({ form, actions }) => form === "move" && actions === 1),
    moves.filter(({ form, actions }) => form === "move" && actions === 2),
  ];
  return kinds.flatMap((candidates) => best<CandidateMove>(candidates, ({ worth }) => worth) ?? []);
}

export function candidatesOf(situation: Situation): CandidateMove[] {
  const { units } = situation;
  const free = [...urgentCandidates(situation), ...units.flatMap((unit) => funnelsCandidates(situation, unit))];
  const first = best(free, ({ worth }) => worth);
  if (first) return [first];
  const all = [...units.flatMap((unit) => unitCandidates(situation, unit)), ...exitCandidates(situation)];
  const candidates = all.filter(({ worth }) => worth > END_TURN.worth);
  return candidates.length > 0 ? candidates : [END_TURN];
}
