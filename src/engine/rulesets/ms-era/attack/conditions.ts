import type { Combatant } from "../../../skirmish/attacks/combatants.js";
import { MAX_POOL, poolReasons, poolSize } from "../../../skirmish/attacks/pool.js";
import { refuseIf } from "../../../skirmish/attacks/refusals.js";
import { isShieldDieBest } from "./odds.js";
import {
  barrageContest,
  type Contest,
  type Fighter,
  funnelsContest,
  type MeleeConditions,
  meleeContest,
  type ShotConditions,
  shotContest,
} from "./pools.js";

/** A unit, or a bare number of dice, whose hits nobody knows. */
export type QuickFighter = Fighter & Combatant;

export type Conditions =
  | ({ readonly style: "shot" } & ShotConditions)
  | { readonly style: "funnels" | "barrage" }
  /** Without `takesShieldDie`, the target makes the choice that has the better odds. */
  | ({ readonly style: "melee"; readonly takesShieldDie?: boolean } & MeleeConditions);

export function checkPools({ attack, defence }: Contest): void {
  refuseIf(poolSize(attack) < 1, `That leaves no dice to attack with (${poolReasons(attack)}).`);
  refuseIf(poolSize(defence) < 1, "A target always has at least 1 die.");
  const largest = Math.max(poolSize(attack), poolSize(defence));
  refuseIf(largest > MAX_POOL, `With its modifiers, a pool can have at most ${MAX_POOL} dice.`);
}

function contestByStyle(attacker: Fighter, target: Fighter, conditions: Conditions): Contest {
  switch (conditions.style) {
    case "shot":
      return shotContest(attacker, target, conditions);
    case "funnels":
      return funnelsContest(attacker, target);
    case "barrage":
      return barrageContest(target);
    case "melee": {
      const { takesShieldDie } = conditions;
      if (takesShieldDie !== undefined) return meleeContest(attacker, target, conditions, takesShieldDie);
      const contest = meleeContest(attacker, target, conditions, isShieldDieBest(attacker, target, conditions));
      checkPools(contest); // The Shield die may be one too many.
      return contest;
    }
  }
}

export function contestOf(attacker: QuickFighter, target: QuickFighter, conditions: Conditions): Contest {
  const contest = contestByStyle(attacker, target, conditions);
  return target.figure === undefined ? contest : { ...contest, lethalHits: Number.POSITIVE_INFINITY };
}

/** The contest if the target leaves any Shield die that is still to be chosen. That choice is slow to work out. */
export function plainContest(attacker: Fighter, target: Fighter, conditions: Conditions): Contest {
  if (conditions.style !== "melee") return contestByStyle(attacker, target, conditions);
  return meleeContest(attacker, target, conditions, conditions.takesShieldDie ?? false);
}
