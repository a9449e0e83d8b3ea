import { best, present } from "../../engine/basics/lists.js";
import type { Random } from "../../engine/forms/random-play.js";
import { evolve } from "./evolution.js";
import type { ValuedPosition } from "./position.js";
import { type TurnPlan, turnValue } from "./turn-value.js";
import type { UnitPlan } from "./unit-plan.js";

/** The turn in which nobody acts, and one for each unit that could have something that only one unit can. */
function seedsFor(choices: readonly (readonly UnitPlan[])[], fitnessOf: (plans: TurnPlan) => number): TurnPlan[] {
  const idle = choices.map(([plan]) => present(plan, "a plan to do nothing"));
  const claims = choices.flatMap((plans, place) => {
    const turns = plans.filter(({ turn }) => turn?.claim !== undefined).map((plan) => idle.with(place, plan));
    return [best(turns, fitnessOf) ?? idle].filter((turn) => turn !== idle);
  });
  return [idle, ...claims];
}

/** Chooses one plan for each friend from its `choices`, of which the first is to do nothing. */
export function bestTurn(
  position: ValuedPosition,
  choices: readonly (readonly UnitPlan[])[],
  generations: number,
  random: Random,
): TurnPlan {
  const fitnessOf = (plans: TurnPlan): number => turnValue(position, plans);
  return evolve({ choices, seeds: seedsFor(choices, fitnessOf), generations, random, fitnessOf });
}
