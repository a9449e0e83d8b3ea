import { distance } from "../../../board/square.js";
import { targetsOf } from "../attack/targets.js";
import { isInfantry } from "../forces/design.js";
import { after, chargesOf } from "../movement/routes.js";
import type { Way } from "../movement/ways.js";
import type { Unit } from "../state.js";
import { waitingUnits } from "../unit.js";
import { assaultRange, canAssault, type Matchup, weighAssault } from "./matchups.js";
import type { Situation } from "./situation.js";

/** What a base gives up by joining another's assault (MA-I7). */
const ACTIVATION_WORTH = 0.7;

/** An attack that a unit can make now. */
export interface AttackOption {
  readonly form: string;
  readonly values: readonly string[];
  readonly target: Unit;
  /** The share of the target's worth that it takes. For an assault, that is the chance of winning. */
  readonly harm: number;
  readonly gain: number;
  readonly twice?: number;
  /** Present for an assault. */
  readonly charge?: Way;
}

/** Two bases win so nearly always that a third is never brought. */
function companionsFor({ view }: Situation, unit: Unit, charge: Way, target: Unit): Unit[] {
  if (!isInfantry(unit)) return [];
  const units = view.units.map((each) => (each === unit ? after(unit, charge) : each));
  return waitingUnits(view, unit.seat).filter(
    (base) => base !== unit && isInfantry(base) && chargesOf({ ...view, units }, base)(target),
  );
}

function assaults(situation: Situation, unit: Unit, matchups: readonly Matchup[]): AttackOption[] {
  if (!canAssault(unit)) return [];
  const wayTo = chargesOf(situation.view, unit);
  return matchups.flatMap(({ target, assault }) => {
    const isTempting = (assault > 0 || isInfantry(unit)) && distance(unit.at, target.at) <= assaultRange(unit);
    const charge = isTempting ? wayTo(target) : undefined;
    if (!charge) return [];
    return [[], ...companionsFor(situation, unit, charge, target).map((base) => [base])].map((companions) => {
      const { chance, gain } = weighAssault(situation, unit, target, companions);
      const values = [unit, target, ...companions].map(({ tag }) => tag);
      return {
        form: "assault",
        values,
        target,
        harm: chance,
        gain: gain - companions.length * ACTIVATION_WORTH,
        charge,
      };
    });
  });
}

export function attackOptionsOf(situation: Situation, unit: Unit, matchups: readonly Matchup[]): AttackOption[] {
  const inSights = targetsOf(situation.view, unit);
  const shots = matchups.flatMap(({ target, shots }) => (inSights.includes(target) ? shots : []));
  return [...shots, ...assaults(situation, unit, matchups)].filter(({ gain }) => gain > 0);
}

/** The most that a second attack would add to the first. */
export function followUp(first: AttackOption, attacks: readonly AttackOption[]): number {
  const gains = attacks.map((second) => {
    if (second === first) return (first.twice ?? first.gain) - first.gain;
    return second.target === first.target ? second.gain * (1 - first.harm) : second.gain;
  });
  return Math.max(0, ...gains);
}
