import { present } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import type { BoardAttack } from "../../../core/attacks.js";
import { readOption } from "../../../forms/filling.js";
import type { Field } from "../../../forms/form.js";
import { whyNotHostile } from "../../../skirmish/actions/fields.js";
import type { Matchup } from "../../../skirmish/attacks/definition.js";
import { refuseFor, refuseIf } from "../../../skirmish/attacks/refusals.js";
import { unitTagged } from "../../../skirmish/units.js";
import { note } from "../../../text/lines.js";
import { percent } from "../../../text/words.js";
import type { Unit, View } from "../state.js";
import { newActivity, weaponsInHand } from "../unit.js";
import { type AttackChoices, armingField, partField, shooting, striking } from "./choices.js";
import type { Conditions } from "./conditions.js";
import { chanceToStrikeFirst } from "./odds.js";
import { isUnderPressure, usualStance, whyNotShoot, whyUnattackable } from "./targets.js";

/** Works out the conditions between two suits on the board. */

function namedOrUsual<T>(field: Field<T>, typed: string | undefined): T {
  return typed === undefined ? present(field.usual, "a usual option") : readOption(field, typed);
}

/** The weapon and the part that the player named, or else the best. */
function chosen(choices: AttackChoices, { weapon: weaponName, part }: BoardAttack): Conditions {
  const { weapon, aim } = namedOrUsual(armingField(choices), weaponName);
  refuseIf(aim !== undefined && part !== undefined, "The part is given twice, once with the weapon. Keep one.");
  return { weapon, aim: aim ?? namedOrUsual(partField(choices, weapon), part) };
}

function whyNotStrike(unit: Unit, target: Unit): Reason | undefined {
  return (
    whyUnattackable(target) ??
    reasonIf(weaponsInHand(unit).length === 0, () => `${unit.tag} has no weapon that it can strike with now.`) ??
    (target.wreck ? undefined : whyNotHostile(unit.seat, target))
  );
}

export function measured(view: View, attack: BoardAttack): Matchup<Unit, Conditions> {
  const unit = unitTagged(view, attack.attacker);
  const target = unitTagged(view, attack.target);
  refuseIf(unit.wreck, `${unit.tag} is out of action.`);
  // Outside its turn, a suit is taken as it will be when that turn begins.
  const attacker = unit.seat === view.turn.seat ? unit : { ...unit, activity: newActivity() };
  if (attack.kind === "attack") {
    const stance = usualStance(attacker);
    refuseFor(whyNotShoot(view, attacker, target, stance));
    const shot = { isAimed: stance === "aimed", isPressed: isUnderPressure(view, attacker, stance) };
    return { attacker, target, conditions: { ...chosen(shooting(view, attacker, target, stance), attack), shot } };
  }
  refuseFor(whyNotStrike(attacker, target));
  const first = percent(weaponsInHand(target).length > 0 ? chanceToStrikeFirst(attacker, target) : 1);
  const assumption = `For one strike that is not parried. In contact, ${unit.tag} strikes first ${first} of the time.`;
  const conditions = chosen(striking(view, attacker, target, true), attack);
  return { attacker, target, conditions, assumptions: [note(assumption)] };
}
