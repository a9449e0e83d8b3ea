import type { Odds } from "../../../core/attacks.js";
import type { Sides } from "../../../skirmish/attacks/combatants.js";
import type { ReadyAttack } from "../../../skirmish/attacks/definition.js";
import { heading, note, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { count } from "../../../text/words.js";
import type { Unit } from "../state.js";
import { type Conditions, weaponName } from "./conditions.js";
import { chanceOfDamage, outcomesOf } from "./odds.js";
import { aimName, type Blow } from "./pools.js";
import { describeCheck } from "./wording.js";

export type Attack = ReadyAttack<Unit, Conditions, Blow>;

/** Typed suits have no tags, so the target of a suit of its own model is renamed. */
export function toldApart({ attacker, target }: Sides<Unit>): Sides<Unit> {
  const isAlike = target.tag === "" && target.name === attacker.name;
  return { attacker, target: isAlike ? { ...target, name: `Enemy ${target.name}` } : target };
}

export function odds(attack: Attack): Odds {
  const { conditions, pools: blow, assumptions = [] } = attack;
  const { attacker, target } = toldApart(attack);
  const checks = [blow.hit, blow.dodge, ...(blow.penetrate ? [blow.penetrate] : [])];
  const shots = blow.shots > 1 ? `, ${count(blow.shots, "shot")}` : "";
  return {
    lines: [
      heading(`${fullName(attacker)} against ${fullName(target)}`),
      text(`${weaponName(conditions)} at the ${aimName(target, blow.aim)}${shots}.`),
      ...checks.map(describeCheck).map(note),
      ...assumptions,
    ],
    outcomes: outcomesOf(target, blow),
    hit: chanceOfDamage(blow),
    hitMeans: "Any damage",
  };
}
