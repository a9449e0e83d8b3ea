import { enemiesOf } from "../../../skirmish/views.js";
import { listOf } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { whyNotFight } from "../combat/prospects.js";
import { whyNotInSights, whyNotShoot } from "../combat/targets.js";
import { ACE } from "../data/traits.js";
import { commandCost } from "../play/momentum.js";
import { type Actor, actorOf, engagedWith } from "../unit.js";
import type { SeatView } from "../view.js";

/** Warnings of what an action would give up without saying so. */

function actorIn(view: SeatView, action: Action): Actor | undefined {
  const unit = view.units.find(({ tag }) => "unit" in action && tag === action.unit);
  return unit && actorOf(view, unit);
}

function canShoot(view: SeatView, actor: Actor): boolean {
  return enemiesOf(view, actor.seat).some((enemy) => actor.guns.some((gun) => !whyNotShoot(view, actor, enemy, gun)));
}

/** What the unit has declared for an attack that it has not made. */
function unusedDeclarations({ tag, turn }: Actor): string | undefined {
  const unused = Object.entries({
    Aim: turn.aim > 0 && turn.fired.length === 0,
    Focus: turn.focus > 0,
    "Decisive Strike": turn.strike > 0,
    "Gunner's Gambit": turn.hasGambitShot,
    "All-Out Attack": turn.commands.includes("All-Out Attack") && turn.fired.length === 0,
    "Tear Through the Ranks": turn.repeat !== undefined,
  }).flatMap(([name, isUnused]) => (isUnused ? [name] : []));
  return unused.length > 0 ? `${tag}'s ${listOf(unused)} would be lost.` : undefined;
}

/** The one free use of the Command, with a target for the gun that has just killed (MST-CMD-1, MST-CMD-3). */
function freeRepeat(view: SeatView, actor: Actor): string | undefined {
  const gun = actor.guns.find(({ name }) => name === actor.turn.killedWith);
  const isFree = actor.pilot >= ACE && commandCost(view, actor.seat, "Tear Through the Ranks") === 0;
  const hasTarget = gun && enemiesOf(view, actor.seat).some((enemy) => !whyNotInSights(view, actor, enemy, gun));
  return isFree && hasTarget ? `${actor.tag} could shoot again for free, with Tear Through the Ranks.` : undefined;
}

export function forgoneByEnding(view: SeatView, action: Action): string | undefined {
  const actor = actorIn(view, action);
  if (!actor) return undefined;
  const canFight = engagedWith(view, actor).length > 0 && !whyNotFight(actor);
  if (canFight || canShoot(view, actor)) return `${actor.tag} can still attack.`;
  return unusedDeclarations(actor) ?? freeRepeat(view, actor);
}

/** Melee costs no Action, but a unit that it leaves engaged cannot shoot (MST-MEL-8). */
export function chargeCaution(view: SeatView, action: Action): string | undefined {
  const actor = action.type === "melee" ? actorIn(view, action) : undefined;
  return actor && canShoot(view, actor) ? `${actor.tag} could shoot first. It can't while it is engaged.` : undefined;
}
