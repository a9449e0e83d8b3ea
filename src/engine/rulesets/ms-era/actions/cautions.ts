import { unitTagOf } from "../../../skirmish/actions/unit-action.js";
import type { BattleAction } from "../../../skirmish/battle.js";
import { unitTagged } from "../../../skirmish/units.js";
import { listOf, sentences } from "../../../text/words.js";
import { allTargets, isUnit } from "../attack/targets.js";
import { missionOf } from "../missions/all.js";
import type { SeatView } from "../state.js";
import { enemiesOf } from "../unit.js";
import { verdictOf } from "../winning.js";
import { backup, canCallBackup } from "./backup.js";
import { changeForm, unitsFreeToChangeForm } from "./change-form.js";
import { enemiesInContact, melee } from "./melee.js";
import { move } from "./move.js";
import { funnels, shoot } from "./shoot.js";
import { splitShot } from "./split-shot.js";
import { load } from "./support.js";
import { withdraw } from "./withdraw.js";

/** Warnings of what any of several actions would give up or waste. Each is made from the player's view. */

/** ME-EQ-16. */
function forgoneBackup(view: SeatView, action: BattleAction): string | undefined {
  if (backup.is(action) || !canCallBackup(view)) return undefined;
  return "That gives up Backup for the unit you lost. To keep it, call Backup first.";
}

/** ME-ACT-4. */
function forgoneCharge(view: SeatView, action: BattleAction): string | undefined {
  const unit = view.units.find(({ tag }) => tag === view.turn.arrival?.tag);
  if (!unit || changeForm.is(action) || (melee.is(action) && action.unit === unit.tag)) return undefined;
  const enemies = enemiesInContact(view, unit).map(({ tag }) => tag);
  if (enemies.length === 0) return undefined;
  return `That gives up ${unit.tag}'s free charge at ${listOf(enemies, "or")}. To keep it, make that melee attack first.`;
}

/** ME-CUST-17. */
function chargeInArmourForm(view: SeatView, action: BattleAction): string | undefined {
  if (!melee.is(action) && !(move.is(action) && action.charge)) return undefined;
  const unit = unitTagged(view, action.unit);
  if (!unit.inArmourForm || (melee.is(action) && !unitsFreeToChangeForm(view).includes(unit))) return undefined;
  const first = move.is(action) ? "move it next to the target and change form" : "change form";
  return `${unit.tag} would fight in MA form, at −1 die. To fight as a suit, ${first} first, which is free.`;
}

/** ME-EQ-11. */
function forgoneFunnels(view: SeatView, action: BattleAction): string | undefined {
  if (view.turn.hasFiredFunnels || (!load.is(action) && !withdraw.is(action))) return undefined;
  const { tag, cards, seat } = unitTagged(view, load.is(action) ? action.target : action.unit);
  const canFire = seat === view.own.seat && cards.includes("Funnels") && enemiesOf(view, seat).length > 0;
  return canFire ? `${tag} has not fired its Funnels, which is free.` : undefined;
}

/** ME-BLIP-13. */
function wastedTragedy(view: SeatView, action: BattleAction): string | undefined {
  const attacker = unitTagOf(action);
  if (attacker === undefined) return undefined;
  const target = allTargets(view).find(({ tag }) => tag === firstTargetOf(action));
  if (!target || isUnit(target) || unitTagged(view, attacker).tragedies === 0) return undefined;
  return `${attacker} would spend its Tragedy on Resources, which pay nothing.`;
}

function firstTargetOf(action: BattleAction): string | undefined {
  if (shoot.is(action) || melee.is(action) || funnels.is(action)) return action.target;
  if (splitShot.is(action)) return action.shares[0]?.target;
  if (!move.is(action)) return undefined;
  return action.flyBy && "target" in action.flyBy ? action.flyBy.target : action.charge;
}

/** ME-RIVER-4. The warning for ending the turn would come too late, as a flip cannot be undone. */
function lastFlip(view: SeatView, action: BattleAction): string | undefined {
  if (!move.is(action) || action.flip === undefined) return undefined;
  const blips = view.blips.map((blip) => (blip.number === action.flip ? { ...blip, isFaceUp: true } : blip));
  const endsGame = missionOf(view).isLastTurn?.({ ...view, blips }) && !missionOf(view).isLastTurn?.(view);
  if (!endsGame || verdictOf(view).winners.includes(view.own.seat)) return undefined;
  return "That flips the last blip, so the game ends with this turn, and you are not ahead.";
}

/** `own` is the action's own warning. That of leaving the board comes first, as nothing else matters as much. */
export function caution(view: SeatView, action: BattleAction, own: string | undefined): string | undefined {
  const forgone = [forgoneBackup, forgoneCharge, chargeInArmourForm].map((warning) => warning(view, action));
  const others = [forgoneFunnels, wastedTragedy, lastFlip].map((warning) => warning(view, action));
  return withdraw.is(action) ? sentences(own, ...forgone, ...others) : sentences(...forgone, own, ...others);
}
