import { Refusal } from "../../../basics/refusal.js";
import { isTouching, neighbours } from "../../../board/square.js";
import type { BoardAttack } from "../../../core/attacks.js";
import type { Matchup } from "../../../skirmish/attacks/definition.js";
import { refuseFor } from "../../../skirmish/attacks/refusals.js";
import { placedAt } from "../../../skirmish/units.js";
import { note } from "../../../text/lines.js";
import { isWater } from "../movement/terrain.js";
import type { Unit, View } from "../state.js";
import type { Conditions } from "./conditions.js";
import { isShieldDieBest } from "./odds.js";
import {
  allTargets,
  isUnit,
  meleeConditions,
  shotConditions,
  type Target,
  whyNotMelee,
  whyNotShoot,
} from "./targets.js";

/** Works out the conditions between two pieces on the board. */

function onBoard(view: View, tag: string): Target {
  const target = allTargets(view).find((each) => each.tag === tag);
  if (!target) throw new Refusal(`${tag} is aboard a Transport, where it can't attack or be attacked.`);
  return target;
}

function measuredShot(view: View, attacker: Unit, target: Target): Matchup<Target, Conditions> {
  refuseFor(whyNotShoot(view, attacker, target));
  return { attacker, target, conditions: { style: "shot", ...shotConditions(view, attacker, target) } };
}

/** Melee odds are wanted before a charge, so the two are placed in contact, with the attacker dry if it can be. */
function measuredMelee(view: View, unit: Unit, target: Target): Matchup<Target, Conditions> {
  const isApart = !isTouching(unit.at, target.at);
  const beside = neighbours(view.scenario.map, target.at).find((at) => !isWater(view, at)) ?? target.at;
  const attacker = isApart ? placedAt(unit, beside) : unit;
  refuseFor(whyNotMelee(view, attacker, target));
  const conditions = meleeConditions(view, attacker, target);
  return {
    attacker,
    target,
    conditions: { style: "melee", ...conditions, takesShieldDie: isShieldDieBest(attacker, target, conditions) },
    assumptions: isApart ? [note("As if they were in contact.")] : [],
  };
}

export function measured(view: View, attack: BoardAttack): Matchup<Target, Conditions> {
  const attacker = onBoard(view, attack.attacker);
  const target = onBoard(view, attack.target);
  if (!isUnit(attacker)) throw new Refusal("Resources can't attack.");
  return attack.kind === "melee" ? measuredMelee(view, attacker, target) : measuredShot(view, attacker, target);
}
