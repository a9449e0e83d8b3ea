import type { CandidateMove, Outlook } from "../../../core/tactics.js";
import { repairChance } from "../combat/repair.js";
import type { Unit } from "../state.js";
import { isShutDown, packsOf } from "../unit.js";
import { PACK_WORTH } from "./shots.js";
import type { Situation } from "./situation.js";
import { dangerTo } from "./threats.js";

function repairGain({ worth }: Situation, unit: Unit): number {
  if (unit.knockouts.length === 0) return 0;
  return repairChance(unit) * (worth({ ...unit, knockouts: unit.knockouts.slice(1) }) - worth(unit));
}

/**
 * Returns the gain of readying swarms against the missiles in flight and, with a wary outlook, those that may yet be
 * launched this round (MA-L7).
 */
function readyingGain(situation: Situation, unit: Unit, outlook: Outlook): number {
  if (packsOf(unit) === 0 || unit.isReadied || isShutDown(unit)) return 0;
  const left = (each: Unit): number => situation.worth(each) - dangerTo(situation, each, outlook)(each.at);
  return left({ ...unit, isReadied: true }) - left(unit) - (situation.isLastRound ? 0 : PACK_WORTH);
}

/** Returns the candidates for repairing and for readying swarms. */
export function supportCandidates(situation: Situation, unit: Unit, outlook: Outlook): CandidateMove[] {
  return [
    { form: "repair", values: [unit.tag], worth: repairGain(situation, unit) },
    { form: "swarms", values: [unit.tag], worth: readyingGain(situation, unit, outlook) },
  ].filter(({ worth }) => worth > 0);
}
