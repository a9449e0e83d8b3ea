import { distance, isTouching } from "../../../board/square.js";
import { type Form, isOpen, outright } from "../../../forms/form.js";
import { unitsOf } from "../../../skirmish/pieces.js";
import { listOf, sentences } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { canFight } from "../attack/pools.js";
import { whyNotShoot } from "../combat/targets.js";
import { missionOf } from "../missions/all.js";
import { moveLength } from "../movement/routes.js";
import { idleUnits, unitsFreeToChangeForm } from "../play/moving.js";
import type { Unit } from "../state.js";
import { ACTIONS_PER_TURN, enemiesOf } from "../unit.js";
import type { SeatView } from "../view.js";
import { barrageForm, funnelsForm } from "./attacking.js";
import { canCallBackup, enemiesInContact } from "./cautions.js";
import { whyNotWork } from "./fields.js";

/** An attack that the unit could make from where it stands. */
function hasUnusedAttack(view: SeatView, unit: Unit): boolean {
  const canStrike = unit.actionsLeft > 0 || view.turn.arrival?.tag === unit.tag;
  return (
    (unit.actionsLeft > 0 && enemiesOf(view, unit.seat).some((enemy) => !whyNotShoot(view, unit, enemy))) ||
    (canStrike && enemiesInContact(view, unit).length > 0)
  );
}

const WARNINGS = [uncalledBackup, unusedAttacks, unspentBarrage, uncollectedIntel, unchangedForms, forgottenUnits];

export function endTurnForm(view: SeatView): Form<Action> {
  return {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "Hand over to the next player",
    fill: () => outright({ type: "end turn" }),
    caution: () => sentences(...WARNINGS.map((warning) => warning(view))),
  };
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
  const unused = [...attackers.map(({ tag }) => tag), ...(isOpen(funnelsForm(view)) ? ["your Funnels"] : [])];
  return unused.length > 0 ? `${listOf(unused).replace(/^your/, "Your")} can still attack.` : undefined;
}

/** In any earlier turn the card keeps. */
function unspentBarrage(view: SeatView): string | undefined {
  const isLastTurn = view.turn.round >= view.scenario.mission.lastRound || missionOf(view).isLastTurn?.(view);
  const canCall = isLastTurn && view.own.hand.includes("Barrage") && isOpen(barrageForm(view));
  return canCall ? "This is your last turn, and you can still call your Barrage." : undefined;
}

function uncollectedIntel(view: SeatView): string | undefined {
  const intel = view.blips.filter(({ isFaceUp, kind }) => isFaceUp && kind === "Intel");
  const collectors = unitsOf(view, view.own.seat).filter(
    (unit) => !whyNotWork(unit) && intel.some(({ at }) => isTouching(at, unit.at)),
  );
  return collectors.length > 0 ? `${listOf(collectors.map(({ tag }) => tag))} can still pick up Intel.` : undefined;
}

/** Only where the change would gain something: a melee die if an enemy could charge it, and otherwise speed. */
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
