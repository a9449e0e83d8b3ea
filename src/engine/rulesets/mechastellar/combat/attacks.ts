import { z } from "zod";
import type { StandardEvent } from "../../../core/standard-events.js";
import type { Spread } from "../../../skirmish/attacks/chance.js";
import { type BattleEvent, namedSchema } from "../../../skirmish/battle.js";
import { markAttack } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { shotSpread } from "../attack/odds.js";
import { freeFocuses, type Shot } from "../attack/pools.js";
import { rollShot, shotRollSchema } from "../attack/rolls.js";
import { ATTACK_STYLES, attackHeading, tellShot } from "../attack/wording.js";
import type { Gun } from "../data/weapons.js";
import type { GameTable, Unit } from "../state.js";
import type { Actor } from "../unit.js";
import { applyHits, offerNegate } from "./damage.js";

/** What shooting and melee share. */

export const attackDeclared = defineEvent("attack declared", {
  fields: { style: z.enum(ATTACK_STYLES), unit: namedSchema, target: namedSchema, weapon: z.string() },
  tell: ({ style, unit, target, weapon }) => [attackHeading(style, unit, target, weapon)],
});

/** What a roll means. A roll names no units, so they are those of the attack that was declared before it. */
export function attackRolled(before: readonly BattleEvent[], hits: number, odds: () => Spread): StandardEvent[] {
  const declared = before.findLast(attackDeclared.is);
  return declared ? [{ type: "attacked", by: declared.unit, target: declared.target, hits, odds }] : [];
}

export const shotRolled = defineEvent("shot rolled", {
  fields: { roll: shotRollSchema },
  tell: ({ roll }) => tellShot(roll),
  means: ({ roll }, before) => attackRolled(before, roll.hits, () => shotSpread(roll.shot)),
});

/** Rolls a shot and applies it. Returns whether the target was destroyed. */
export function fire(table: GameTable, unit: Unit, target: Unit, gun: Gun, shot: Shot): boolean {
  const roll = rollShot(table, target.tag, shot);
  table.announce(shotRolled({ roll }));
  const hits = offerNegate(table, target, roll.hits, gun);
  markAttack(table.state, "shot", unit, target, hits);
  return applyHits(table, target, hits, gun);
}

/** Uses up the declarations that serve only one attack (MST-ACT-3, MST-PIL-2, MST-TRT-8). */
export function useDeclarations(actor: Actor, target: Unit, kind: "shot" | "melee"): void {
  const { turn } = actor;
  turn.focusesUsed.push(...freeFocuses(actor, turn.focusesUsed, kind));
  turn.focus = 0;
  turn.strike = 0;
  if (kind === "shot") turn.hasGambitShot = false;
  if (!turn.attacked.includes(target.tag)) turn.attacked.push(target.tag);
}

/** Records a kill for Tear Through the Ranks, and uses up or ends its repeats (MST-CMD-3). */
export function recordResult({ turn }: Actor, weapon: string, hasKilled: boolean): void {
  turn.killedWith = hasKilled ? weapon : undefined;
  if (turn.repeat?.weapon !== weapon) return;
  turn.repeat = hasKilled && turn.repeat.left > 1 ? { weapon, left: turn.repeat.left - 1 } : undefined;
}
