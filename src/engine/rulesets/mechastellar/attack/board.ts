import { best } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { isTouching } from "../../../board/square.js";
import type { BoardAttack } from "../../../core/attacks.js";
import { opponents } from "../../../skirmish/attacks/combatants.js";
import type { Matchup } from "../../../skirmish/attacks/definition.js";
import { note } from "../../../text/lines.js";
import { theOnlyNamed } from "../../../text/names.js";
import { BLADES, weaponNames } from "../data/weapons.js";
import { approachesOf } from "../movement/routes.js";
import type { Unit, View } from "../state.js";
import { actorOf } from "../unit.js";
import { chargeAt } from "./charges.js";
import type { MeleeConditions, ShotConditions } from "./conditions.js";
import { shotOption } from "./options.js";
import { clashOf } from "./pools.js";
import { stanceAgainst } from "./stance.js";
import { circumstancesOf, shotCircumstances, whyNotInSights } from "./targets.js";

/** Works out the conditions between two units on the board. */

/** Unless a gun is named, the unit fires the best of those that can reach. */
export function measuredShot(view: View, { weapon, ...tags }: BoardAttack): Matchup<Unit, ShotConditions> {
  const { attacker, target } = opponents(view.units, tags);
  const actor = actorOf(view, attacker);
  if (actor.guns.length === 0) throw new Refusal(`${actor.tag} has no ranged weapon.`);
  const left = actor.guns.filter(({ name }) => !actor.emptied.includes(name));
  const guns =
    weapon === undefined ? left : [theOnlyNamed(weapon, actor.guns, weaponNames, `a ranged weapon of ${actor.tag}`)];
  const able = guns.filter((each) => !whyNotInSights(view, actor, target, each));
  const gun = best(able, (each) => shotOption(view, actor, target, each).merit);
  if (gun) return { attacker: actor, target, conditions: { ...shotCircumstances(view, actor, target), gun } };
  const [reason] = guns.map((each) => whyNotInSights(view, actor, target, each));
  throw new Refusal(reason ?? `${actor.tag} has used up its ranged weapons.`);
}

/** A unit that can charge is taken to be where its charge would end. */
export function measuredMelee(view: View, { weapon, ...tags }: BoardAttack): Matchup<Unit, MeleeConditions> {
  const { attacker, target } = opponents(view.units, tags);
  const actor = actorOf(view, attacker);
  const blades = [actor.blade, BLADES.unarmed];
  const blade = theOnlyNamed(weapon ?? actor.blade.name, blades, weaponNames, `a melee weapon of ${actor.tag}`);
  const charge = chargeAt(view, actor, approachesOf(view, actor), target);
  const circumstances = circumstancesOf(view, typeof charge === "object" ? { ...actor, at: charge.to } : actor, target);
  const stance = stanceAgainst(clashOf(actor, target, blade, circumstances), actor, blade, target);
  const isApart = !isTouching(actor.at, target.at);
  const assumptions = isApart ? [note("As if they were in contact, and leaving out any Overwatch.")] : [];
  return { attacker: actor, target, conditions: { ...circumstances, blade, stance }, assumptions };
}
