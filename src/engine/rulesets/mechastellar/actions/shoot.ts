import { z } from "zod";
import type { Reason } from "../../../basics/refusal.js";
import { choose } from "../../../forms/form.js";
import { targetField } from "../../../skirmish/actions/fields.js";
import { activeUnit, enemiesOf, nearestFirst } from "../../../skirmish/units.js";
import { bestShot, shotOption } from "../attack/options.js";
import { isRepeat, loadedGuns, shotAt, whyNotShoot } from "../attack/targets.js";
import { attackDeclared, fire, recordResult, shotRolled, useDeclarations } from "../combat/attacks.js";
import type { SeatView, Unit } from "../state.js";
import { type Actor, actorOf } from "../unit.js";
import { defineTargetedAction } from "./acting.js";
import { describeTarget, weaponField, weaponNamed } from "./weapons.js";

export function canShoot(view: SeatView, actor: Actor): boolean {
  return enemiesOf(view, actor.seat).some((enemy) => actor.guns.some((gun) => !whyNotShoot(view, actor, enemy, gun)));
}

/** A loaded gun's reason is given if there is one, as it is the more useful. */
function whyNoShot(view: SeatView, actor: Actor, target: Unit): Reason | undefined {
  if (actor.guns.length === 0) return () => `${actor.tag} has no ranged weapon.`;
  const loaded = loadedGuns(actor);
  const reasons = (loaded.length > 0 ? loaded : actor.guns).map((gun) => whyNotShoot(view, actor, target, gun));
  return reasons.includes(undefined) ? undefined : reasons.at(-1);
}

/** MST-SHO-10. */
export const shoot = defineTargetedAction("shoot", {
  id: "shoot",
  label: "Shoot",
  verb: "attack",
  summary: "1 Action",
  prompt: "Who shoots?",
  // In the middle of a turn, this says what stops a shot at the nearest enemy.
  none(view) {
    const unit = activeUnit(view);
    const [nearest] = unit ? nearestFirst(unit, enemiesOf(view, unit.seat)) : [];
    return (unit && nearest && whyNoShot(view, actorOf(view, unit), nearest)) ?? "No unit that may act now has a shot.";
  },
  leadsTo: (view, actor) =>
    targetField(view.units, actor, {
      prompt: `${actor.tag} shoots what?`,
      none: `${actor.tag} has no shot.`,
      whyNot: (target) => whyNoShot(view, actor, target),
      describe: (target) => describeTarget(target, bestShot(view, actor, target)),
    }),
  fields: { weapon: z.string() },
  *fill(view, actor, target) {
    const guns = weaponField(
      actor.guns,
      (gun) => shotOption(view, actor, target, gun),
      (gun) => whyNotShoot(view, actor, target, gun),
    );
    return { weapon: (yield* choose(guns)).name };
  },
  perform(table, unit, target, { weapon }) {
    const gun = weaponNamed(unit.guns, weapon);
    const actor = actorOf(table.state, unit);
    const { turn } = actor;
    const shot = shotAt(table.state, actor, target, gun);
    if (!isRepeat(actor, weapon)) {
      if (!turn.commands.includes("All-Out Attack")) turn.actionsLeft--;
      if (gun.tag === "Single use") unit.emptied.push(weapon);
      turn.fired.push(weapon);
    }
    useDeclarations(actor, target, "shot");
    table.announce(attackDeclared({ style: "shot", unit, target, weapon }));
    recordResult(actor, weapon, fire(table, unit, target, gun, shot));
  },
  events: [attackDeclared, shotRolled],
});
