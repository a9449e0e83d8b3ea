import type { Description } from "../../../forms/form.js";
import { dotted, percent } from "../../../text/words.js";
import type { Armament } from "../forces/design.js";
import type { Unit } from "../state.js";
import { isRevealed } from "../unit.js";
import { chanceOfDamage, chanceToDestroy, deadliest, deadliness } from "./odds.js";
import { aimsAt, type Blow } from "./pools.js";

/** One way to attack a target. */
export interface AttackOption {
  readonly weapon: Armament;
  readonly blow: Blow;
}

export type BlowMaker = (weapon: Armament, aim: string) => Blow;

export function optionsAgainst(target: Unit, weapons: readonly Armament[], blowOf: BlowMaker): AttackOption[] {
  const aims = aimsAt(target);
  const options: AttackOption[] = [];
  for (const weapon of weapons) for (const aim of aims) options.push({ weapon, blow: blowOf(weapon, aim) });
  return options;
}

export function bestOption(options: readonly AttackOption[]): AttackOption {
  return deadliest(options, ({ blow }) => blow);
}

function stakesOf(target: Unit, blow: Blow): string | undefined {
  const { aim, lands, toDestroy, shots } = blow;
  const carried = target.weapons.find(({ mount }) => mount === lands);
  if (lands !== aim) return "AP too high: damages the torso";
  if (target.wreck) return "detonates it";
  if (toDestroy > shots) return `needs ${toDestroy} hits`;
  if (lands === "torso") return `${percent(chanceToDestroy(blow))} to put it out`;
  if (lands === "cockpit") return isRevealed(target) ? "kills the pilot" : "kills the pilot half the time";
  if (lands === "head") return "−1 Accuracy, reveals the cockpit";
  if (lands === "left arm" && target.equipment.includes("Barrier")) return "drops its Barrier";
  if (lands === "left leg" || lands === "right leg") return "slows it";
  if (toDestroy > 1) return `${percent(chanceToDestroy(blow))} to destroy it`;
  return carried && `takes its ${carried.name}`;
}

export function describeBlow(target: Unit, blow: Blow): Required<Pick<Description, "note" | "merit">> {
  const chance = chanceOfDamage(blow);
  return {
    merit: deadliness(blow),
    note: chance === 0 ? "can't penetrate" : dotted(`${percent(chance)} to damage`, stakesOf(target, blow)),
  };
}
