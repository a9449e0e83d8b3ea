import { best } from "../../../basics/lists.js";
import { type CandidateMove, END_TURN } from "../../../core/tactics.js";
import type { Unit } from "../state.js";
import { attackCandidates, funnelsCandidates } from "./attacks.js";
import { outingsOf } from "./moves.js";
import { exitCandidates } from "./objectives.js";
import { SECOND_ATTACK } from "./places.js";
import type { Situation } from "./situation.js";
import { supportCandidates, urgentCandidates } from "./support.js";

/** Discounts a unit's second action, so that the better of two is taken first, while it is sure to be possible. */
const LATER = 0.95;

/** Returns the best candidate of each kind, each valued with the best use of the action that it leaves. */
function unitCandidates(situation: Situation, unit: Unit): CandidateMove[] {
  if (unit.actionsLeft === 0) return [];
  const deeds = [...attackCandidates(situation, unit), ...supportCandidates(situation, unit)];
  const outings = outingsOf(situation, unit);
  const lastStep = Math.max(0, ...outings.filter(({ actions }) => actions === 1).map(({ arrival }) => arrival));

  function followUp(deed: CandidateMove): number {
    if (unit.actionsLeft === 1) return 0;
    const canRepeat = deed.form === "shoot" || deed.form === "melee" || deed.form === "repair";
    const others = deeds.filter((other) => other !== deed).map(({ worth }) => worth);
    return Math.max(lastStep, canRepeat ? SECOND_ATTACK * deed.worth : 0, ...others);
  }

  const kinds = [
    deeds.map((deed) => ({ ...deed, worth: deed.worth + LATER * followUp(deed) })),
    outings.filter(({ form }) => form === "melee"),
    outings.filter(({ form, actions }) => form === "move" && actions === 1),
    outings.filter(({ form, actions }) => form === "move" && actions === 2),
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
