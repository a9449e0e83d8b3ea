import type { CandidateMove } from "../../../core/tactics.js";
import { whyNotLeaveLock, whyNotMinorAction } from "../actions/support.js";
import type { Unit } from "../state.js";

/** What a loaded gun is worth, in points, in the turns after this one. */
const RELOAD_WORTH = 20;

/** Leaving a deadlock and standing up come before anything else. */
export function recoveryOf(unit: Unit): CandidateMove | undefined {
  const candidate = { values: [unit.tag], worth: 1 };
  if (!whyNotLeaveLock(unit)) return { ...candidate, form: "unlock" };
  return unit.posture === "standing" || whyNotMinorAction(unit) ? undefined : { ...candidate, form: "stand" };
}

/** `turnWorth` is the most that a suit could make of the rest of its turn. */
export function reloadCandidates(unit: Unit, turnWorth: (unit: Unit) => number): CandidateMove[] {
  if (whyNotMinorAction(unit)) return [];
  const activity = { ...unit.activity, tookMinorAction: true };
  return unit.weapons
    .filter(({ charges }) => charges === 0)
    .map((empty) => {
      const weapons = unit.weapons.map((each) => (each === empty ? { ...each, charges: each.energy } : each));
      const worth = turnWorth({ ...unit, weapons, activity }) + RELOAD_WORTH;
      return { form: "reload", values: [unit.tag, empty.id], worth };
    });
}
