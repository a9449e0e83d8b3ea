import { distance, isTouching } from "../../../board/square.js";
import { isOpen } from "../../../forms/form.js";
import { endTurnAction } from "../../../skirmish/actions/end-turn.js";
import { isLastRound } from "../../../skirmish/turns/turn-order.js";
import { unitsOf } from "../../../skirmish/units.js";
import { listOfTags } from "../../../text/piece-names.js";
import { listOf, sentences } from "../../../text/words.js";
import { canFight } from "../attack/pools.js";
import { whyNotShoot } from "../attack/targets.js";
import { missionOf } from "../missions/all.js";
import { moveLength } from "../movement/routes.js";
import type { SeatView, State, Unit } from "../state.js";
import { endTurn } from "../turns.js";
import { ACTIONS_PER_TURN, enemiesOf } from "../unit.js";
import { whyNotWork } from "./acting.js";
import { idleUnits } from "./advance.js";
import { canCallBackup } from "./backup.js";
import { barrage } from "./barrage.js";
import { unitsFreeToChangeForm } from "./change-form.js";
import { enemiesInContact } from "./melee.js";
import { hasJustMoved } from "./move.js";
import { funnels } from "./shoot.js";

/** Whether the unit could still attack from where it stands. */
function hasUnusedAttack(view: SeatView, unit: Unit): boolean {
  const canStrike = unit.actionsLeft > 0 || hasJustMoved(view, unit);
  return (
    (unit.actionsLeft > 0 && enemiesOf(view, unit.seat).some((enemy) => !whyNotShoot(view, unit, enemy))) ||
    (canStrike && enemiesInContact(view, unit).length > 0)
  );
}

/** ME-EQ-16, ME-WIN-3. */
function uncalledBackup(view: SeatView): string | undefined {
  if (!canCallBackup(view)) return undefined;
  return unitsOf(view, view.own.seat).length > 0
    ? "You have not called Backup for the unit you lost, and can't after this turn."
    : "You have no units left. Unless you call Backup first, you are out for good, which can lose the game at once.";
}

function unusedAttacks(view: SeatView): string | undefined {
  const attackers = unitsOf(view, view.own.seat).filter((unit) => hasUnusedAttack(view, unit));
  const unused = [...attackers.map(({ tag }) => tag), ...(isOpen(funnels.form(view)) ? ["your Funnels"] : [])];
  return unused.length > 0 ? `${listOf(unused).replace(/^your/, "Your")} can still attack.` : undefined;
}

/** It warns only in the player's last turn, as until then the card can be kept. */
function unspentBarrage(view: SeatView): string | undefined {
  const isLastTurn = isLastRound(view) || missionOf(view).isLastTurn?.(view);
  const canCall = isLastTurn && barrage.isListed(view) && isOpen(barrage.form(view));
  return canCall ? "This is your last turn, and you can still call your Barrage." : undefined;
}

function uncollectedIntel(view: SeatView): string | undefined {
  const intel = view.blips.filter(({ isFaceUp, kind }) => isFaceUp && kind === "Intel");
  const collectors = unitsOf(view, view.own.seat).filter(
    (unit) => !whyNotWork(unit) && intel.some(({ at }) => isTouching(at, unit.at)),
  );
  return collectors.length > 0 ? `${listOfTags(collectors)} can still pick up Intel.` : undefined;
}

/** It warns only where the change would gain something: a melee die if an enemy could charge it, and otherwise speed. */
function unchangedForms(view: SeatView): string | undefined {
  const couldBeCharged = (unit: Unit): boolean =>
    enemiesOf(view, unit.seat).some(
      (enemy) => canFight(enemy) && distance(enemy.at, unit.at) <= ACTIONS_PER_TURN * moveLength(enemy) + Math.SQRT2,
    );
  const tags = unitsFreeToChangeForm(view).flatMap((unit) =>
    unit.inArmourForm === couldBeCharged(unit) ? unit.tag : [],
  );
  return tags.length > 0 ? `${listOf(tags)} can still change form, which is free.` : undefined;
}

/** Passing a whole turn is deliberate, but stopping half way through the force may not be. */
function forgottenUnits(view: SeatView): string | undefined {
  const idle = idleUnits(view, view.own.seat).flatMap((unit) => (hasUnusedAttack(view, unit) ? [] : unit.tag));
  const hasBegun = unitsOf(view, view.own.seat).some((unit) => unit.actionsLeft < ACTIONS_PER_TURN);
  return hasBegun && idle.length > 0 ? `${listOf(idle)} ${idle.length > 1 ? "have" : "has"} not acted.` : undefined;
}

const WARNINGS = [uncalledBackup, unusedAttacks, unspentBarrage, uncollectedIntel, unchangedForms, forgottenUnits];

export const end = endTurnAction<State, SeatView>(endTurn, {
  caution: (view) => sentences(...WARNINGS.map((warning) => warning(view))),
});
