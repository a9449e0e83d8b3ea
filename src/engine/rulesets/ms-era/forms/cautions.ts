import { isTouching } from "../../../board/square.js";
import { type Form, isOpen } from "../../../forms/form.js";
import { listOf, sentences } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { allTargets, isUnit, whyNotMelee } from "../combat/targets.js";
import { has } from "../forces/design.js";
import { missionOf } from "../missions/all.js";
import { jetRunsOf } from "../movement/jet-runs.js";
import { movesLeft } from "../movement/routes.js";
import { isWading } from "../movement/terrain.js";
import { plannedAdvance, unitsFreeToChangeForm } from "../play/moving.js";
import { verdictOf } from "../play/winning.js";
import type { Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { enemiesOf, teamUnitsOf, unitTagged } from "../unit.js";
import type { SeatView } from "../view.js";
import { marksOf } from "./fly-by.js";
import { backupForm } from "./logistics.js";

/** Warnings of what an action would give up or waste. Each is made from the player's view, and shown to them alone. */

export function canCallBackup(view: SeatView): boolean {
  return view.turn.backupBelow > 0 && view.own.hand.includes("Backup") && isOpen(backupForm(view));
}

/** The enemies that the unit could attack in melee without moving. */
export function enemiesInContact(view: SeatView, unit: Unit): Unit[] {
  return enemiesOf(view, unit.seat).filter((enemy) => isTouching(unit.at, enemy.at) && !whyNotMelee(view, unit, enemy));
}

function tagsOf(units: readonly Unit[], conjunction?: "or"): string {
  return listOf(
    units.map(({ tag }) => tag),
    conjunction,
  );
}

/** ME-EQ-16. */
function forgoneBackup(view: SeatView, action: Action): string | undefined {
  if (action.type === "backup" || !canCallBackup(view)) return undefined;
  return "That gives up Backup for the unit you lost. To keep it, call Backup first.";
}

/** ME-ACT-4. */
function forgoneCharge(view: SeatView, action: Action): string | undefined {
  const unit = view.units.find(({ tag }) => tag === view.turn.arrival?.tag);
  if (!unit || action.type === "change form" || (action.type === "melee" && action.unit === unit.tag)) return undefined;
  const enemies = enemiesInContact(view, unit);
  if (enemies.length === 0) return undefined;
  return `That gives up ${unit.tag}'s free charge at ${tagsOf(enemies, "or")}. To keep it, make that melee attack first.`;
}

/** ME-CUST-17. */
function chargeInArmourForm(view: SeatView, action: Action): string | undefined {
  if (action.type !== "melee" && !(action.type === "move" && action.charge)) return undefined;
  const unit = unitTagged(view, action.unit);
  if (!unit.inArmourForm || (action.type === "melee" && !unitsFreeToChangeForm(view).includes(unit))) return undefined;
  const first = action.type === "move" ? "move it next to the target and change form" : "change form";
  return `${unit.tag} would fight in MA form, at −1 die. To fight as a suit, ${first} first, which is free.`;
}

/** ME-EQ-11. */
function forgoneFunnels(view: SeatView, action: Action): string | undefined {
  if (view.turn.hasFiredFunnels || (action.type !== "load" && action.type !== "withdraw")) return undefined;
  const { tag, cards, seat } = unitTagged(view, action.type === "load" ? action.target : action.unit);
  const canFire = seat === view.own.seat && cards.includes("Funnels") && enemiesOf(view, seat).length > 0;
  return canFire ? `${tag} has not fired its Funnels, which is free.` : undefined;
}

function forgoneInAdvance(view: SeatView, action: Action): string | undefined {
  if (action.type !== "advance all") return undefined;
  const losses = plannedAdvance(view, view.own.seat, action.moves).flatMap(({ unit, route }) => {
    if (!route) return [];
    if (enemiesInContact(view, { ...unit, at: route.to }).length > 0) return `${unit.tag}'s free charge`;
    const marks = has(unit, "Jet") && route.moves.length === 2 ? marksOf(view, unit, jetRunsOf(view, unit)) : [];
    return marks.some(({ isWorthwhile, points }) => isWorthwhile && points.size > 0) ? `${unit.tag}'s Jet run` : [];
  });
  if (losses.length === 0) return undefined;
  return `That gives up ${listOf(losses)}. To keep ${losses.length > 1 ? "them, move those units" : "it, move that unit"} first.`;
}

/** ME-CUST-15. */
function jetStoppingInWater(view: SeatView, action: Action): string | undefined {
  if (action.type !== "move" || action.charge || action.flip !== undefined) return undefined;
  const unit = unitTagged(view, action.unit);
  const at = action.legs.flat().at(-1) ?? unit.at;
  if (!has(unit, "Jet") || movesLeft(view, unit) === action.legs.length || !isWading(view, { ...unit, at }))
    return undefined;
  return `Stopping in water ends ${unit.tag}'s movement. To fly on over it, name the far square in one move.`;
}

/** ME-BLIP-13. */
function wastedTragedy(view: SeatView, action: Action): string | undefined {
  if (!("unit" in action)) return undefined;
  const target = allTargets(view).find(({ tag }) => tag === firstTargetOf(action));
  if (!target || isUnit(target) || unitTagged(view, action.unit).tragedies === 0) return undefined;
  return `${action.unit} would spend its Tragedy on Resources, which pay nothing.`;
}

function firstTargetOf(action: Action): string | undefined {
  if (action.type === "shoot" || action.type === "melee" || action.type === "funnels") return action.target;
  if (action.type === "split shot") return action.shares[0]?.target;
  if (action.type !== "move") return undefined;
  return action.flyBy && "target" in action.flyBy ? action.flyBy.target : action.charge;
}

/** ME-EQ-15. */
function friendlyFire(view: SeatView, action: Action): string | undefined {
  if (action.type !== "barrage") return undefined;
  const friends = view.units.filter(
    ({ tag, seat }) => action.victims.includes(tag) && areFriends(view, view.own.seat, seat),
  );
  if (friends.length === 0) return undefined;
  const isWholeSide = friends.length === teamUnitsOf(view, view.own.seat).length;
  return sentences(
    `The Barrage will also hit ${tagsOf(friends)}, on your own side.`,
    isWholeSide && "You have no other unit, so that could lose the game.",
  );
}

/** ME-RIVER-4. The warning for ending the turn would come too late, as a flip cannot be undone. */
function lastFlip(view: SeatView, action: Action): string | undefined {
  if (action.type !== "move" || action.flip === undefined) return undefined;
  const blips = view.blips.map((blip) => (blip.number === action.flip ? { ...blip, isFaceUp: true } : blip));
  const endsGame = missionOf(view).isLastTurn?.({ ...view, blips }) && !missionOf(view).isLastTurn?.(view);
  if (!endsGame || verdictOf(view).winners.includes(view.own.seat)) return undefined;
  return "That flips the last blip, so the game ends with this turn, and you are not ahead.";
}

const WARNINGS = [
  forgoneBackup,
  forgoneCharge,
  chargeInArmourForm,
  forgoneFunnels,
  forgoneInAdvance,
  jetStoppingInWater,
  wastedTragedy,
  friendlyFire,
  lastFlip,
];

export function withCautions(view: SeatView, { caution, ...form }: Form<Action>): Form<Action> {
  return {
    caution: (action) => sentences(caution?.(action), ...WARNINGS.map((warning) => warning(view, action))),
    ...form,
  };
}
