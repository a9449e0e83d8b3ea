import type { ValuedPosition } from "./position.js";
import type { UnitPlan } from "./unit-plan.js";
import { chanceFromOdds } from "./valuation.js";

/** Of the plans that it is offered, it keeps the best with each aim at each of several levels of caution. */
export function shortlist(position: ValuedPosition): { offer(plan: UnitPlan): void; plans(): UnitPlan[] } {
  const { valuation, enemies } = position;
  const least = chanceFromOdds(valuation.weights.secondTarget);
  // How much of a square's danger is new depends on what else the enemy could attack.
  const cautions = valuation.fear > 0 ? [1, (1 + least) / 2, least, 0] : [0];
  const leaders = new Map<number | string, { plan: UnitPlan; value: number }[]>();
  return {
    offer(plan) {
      const { attack, errand, end, worth } = plan;
      const aim = errand?.id ?? (attack ? 2 * attack.target + Number(attack.style === "melee") : -1);
      const gain = worth + (attack ? attack.share * (enemies[attack.target]?.stake ?? 0) : 0);
      const known = leaders.get(aim) ?? [];
      if (known.length === 0) leaders.set(aim, known);
      for (let level = 0; level < cautions.length; level++) {
        const value = gain - (cautions[level] ?? 0) * end.danger;
        if (value > (known[level]?.value ?? Number.NEGATIVE_INFINITY)) known[level] = { plan, value };
      }
    },
    plans: () => [...new Set([...leaders.values()].flat().map(({ plan }) => plan))],
  };
}
