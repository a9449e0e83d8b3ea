import { facingToward } from "../../../board/facing.js";
import type { Square } from "../../../board/square.js";
import { leaveTrail } from "../../../board/trails.js";
import { named } from "../../../skirmish/pieces.js";
import { freeFocuses, overwatchOf, type Shot } from "../attack/pools.js";
import { meleeHarm, rollClash, rollShot } from "../attack/rolls.js";
import { stanceAgainst } from "../attack/stance.js";
import type { AttackStyle } from "../attack/wording.js";
import type { Blade, Gun } from "../data/weapons.js";
import type { BattleTable } from "../events.js";
import { bonusInches } from "../movement/routes.js";
import { gainMomentum } from "../play/momentum.js";
import { move } from "../play/moving.js";
import type { State, Unit } from "../state.js";
import { type Actor, actorOf } from "../unit.js";
import { applyHits, offerNegate } from "./damage.js";
import { chooseStance, offerBreakAway } from "./defending.js";
import { clashWith, isRepeat, overwatchGun, shotAt } from "./targets.js";

function declare(table: BattleTable, style: AttackStyle, unit: Unit, target: Unit, { name }: Blade): void {
  table.announce({ type: "attack declared", style, unit: named(unit), target: named(target), weapon: name });
}

function markAttack(state: State, kind: "shot" | "melee", unit: Unit, target: Unit, hits: number): void {
  leaveTrail(state, {
    kind,
    seat: unit.seat,
    tag: unit.tag,
    path: [unit.at, target.at],
    target: target.tag,
    hits,
  });
}

/** Says whether the target was destroyed. */
function fire(table: BattleTable, unit: Unit, target: Unit, gun: Gun, shot: Shot): boolean {
  const roll = rollShot(table, target.tag, shot);
  table.announce({ type: "shot rolled", roll });
  const hits = offerNegate(table, target, roll.hits, gun);
  markAttack(table.state, "shot", unit, target, hits);
  return applyHits(table, target, hits, gun);
}

/** What was declared serves one attack (MST-ACT-3, MST-PIL-2, MST-TRT-8). */
function useDeclarations(actor: Actor, target: Unit, kind: "shot" | "melee"): void {
  const { turn } = actor;
  turn.focusesUsed.push(...freeFocuses(actor, turn.focusesUsed, kind));
  turn.focus = 0;
  turn.strike = 0;
  if (kind === "shot") turn.hasGambitShot = false;
  if (!turn.attacked.includes(target.tag)) turn.attacked.push(target.tag);
}

/** MST-CMD-3. */
function noteResult({ turn }: Actor, weapon: string, hasKilled: boolean): void {
  turn.killedWith = hasKilled ? weapon : undefined;
  if (turn.repeat?.weapon !== weapon) return;
  turn.repeat = hasKilled && turn.repeat.left > 1 ? { weapon, left: turn.repeat.left - 1 } : undefined;
}

/** MST-SHO-10. */
export function shoot(table: BattleTable, unit: Unit, target: Unit, gun: Gun): void {
  const actor = actorOf(table.state, unit);
  const { turn } = actor;
  const shot = shotAt(table.state, actor, target, gun);
  if (!isRepeat(actor, gun.name)) {
    if (!turn.commands.includes("All-Out Attack")) turn.actionsLeft--;
    if (gun.tag === "Single use") unit.emptied.push(gun.name);
    turn.fired.push(gun.name);
  }
  useDeclarations(actor, target, "shot");
  declare(table, "shot", unit, target, gun);
  noteResult(actor, gun.name, fire(table, unit, target, gun, shot));
}

/** MST-MEL-13. */
export function melee(table: BattleTable, unit: Unit, target: Unit, blade: Blade, path: readonly Square[]): void {
  const { state } = table;
  const actor = { ...actorOf(state, unit), at: path.at(-1) ?? unit.at };
  const { turn } = actor;
  const overwatch = overwatchGun(state, actor, target);
  const clash = clashWith(state, actor, target, blade);
  if (path.length > 1) move(table, unit, path, bonusInches(actor));
  turn.hasFought = true;
  useDeclarations(actor, target, "melee");
  if (overwatch) {
    declare(table, "overwatch", target, unit, overwatch);
    if (fire(table, target, unit, overwatch, overwatchOf(target, unit))) return;
  }

  declare(table, path.length > 1 ? "charge" : "melee", unit, target, blade);
  const stance = chooseStance(table, target, clash, stanceAgainst(clash, unit, blade, target));
  const roll = rollClash(table, clash, stance);
  table.announce({ type: "clash rolled", roll });
  const victim = roll.hits < 0 ? unit : target;
  const harm = meleeHarm(victim === unit ? target.blade : blade);
  const hits = offerNegate(table, victim, Math.abs(roll.hits), harm);
  markAttack(state, "melee", unit, target, victim === target ? hits : 0);
  const isDestroyed = applyHits(table, victim, hits, harm);
  noteResult(actor, blade.name, isDestroyed && victim === target);

  // MST-MOM-3, MST-MEL-7, MST-MEL-9.
  target.facing = facingToward(target.at, unit.at);
  turn.mayBreakAway = roll.margin >= 0;
  if (roll.margin === 0) turn.drewWith.push(target.tag);
  if (roll.margin < 0) offerBreakAway(table, target);
  else gainMomentum(table, unit.seat, 1, roll.margin > 0 ? "winning the melee" : "drawing the melee");
}
