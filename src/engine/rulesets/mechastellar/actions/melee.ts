import { z } from "zod";
import { present } from "../../../basics/lists.js";
import { facingToward } from "../../../board/facing.js";
import { type Square, squareSchema } from "../../../board/square.js";
import { choose } from "../../../forms/form.js";
import { targetField } from "../../../skirmish/actions/fields.js";
import type { BattleAction } from "../../../skirmish/battle.js";
import { markAttack } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import type { Walk } from "../../../skirmish/movement/walking.js";
import { unitTagged } from "../../../skirmish/units.js";
import { bladesOf, chargeAt, whyNotFight } from "../attack/charges.js";
import { clashSpread } from "../attack/odds.js";
import { bestMelee, meleeOption } from "../attack/options.js";
import { overwatchOf } from "../attack/pools.js";
import { clashRollSchema, meleeHarm, rollClash } from "../attack/rolls.js";
import { stanceAgainst } from "../attack/stance.js";
import { clashWith, overwatchGun } from "../attack/targets.js";
import { tellClash } from "../attack/wording.js";
import { attackDeclared, attackRolled, fire, recordResult, useDeclarations } from "../combat/attacks.js";
import { applyHits, offerNegate } from "../combat/damage.js";
import { brokeAway, chooseStance, offerBreakAway } from "../combat/defending.js";
import { gainMomentum } from "../combat/momentum.js";
import type { Blade } from "../data/weapons.js";
import { approachesOf, bonusInches } from "../movement/routes.js";
import { travel } from "../movement/travel.js";
import type { GameTable, SeatView, Unit } from "../state.js";
import { type Actor, actorOf } from "../unit.js";
import { defineTargetedAction } from "./acting.js";
import { canShoot } from "./shoot.js";
import { describeTarget, weaponField, weaponNamed } from "./weapons.js";

/** For a target that the choices have already allowed. */
function chargeTo(view: SeatView, actor: Actor, approaches: readonly Walk[], target: Unit): Walk {
  const charge = chargeAt(view, actor, approaches, target);
  return present(typeof charge === "object" ? charge : undefined, `a way to ${target.tag}`);
}

const clashRolled = defineEvent("clash rolled", {
  fields: { roll: clashRollSchema },
  tell: ({ roll }) => tellClash(roll),
  means: ({ roll }, before) => attackRolled(before, roll.hits, () => clashSpread(roll.clash, roll.stance)),
});

/** MST-MEL-13. */
function fight(table: GameTable, unit: Unit, target: Unit, blade: Blade, path: readonly Square[]): void {
  const { state } = table;
  const actor = { ...actorOf(state, unit), at: path.at(-1) ?? unit.at };
  const { turn } = actor;
  const overwatch = overwatchGun(state, actor, target);
  const clash = clashWith(state, actor, target, blade);
  const isCharge = path.length > 1;
  if (isCharge) travel(table, unit, path, bonusInches(actor));
  turn.hasFought = true;
  useDeclarations(actor, target, "melee");
  if (overwatch) {
    table.announce(attackDeclared({ style: "overwatch", unit: target, target: unit, weapon: overwatch.name }));
    if (fire(table, target, unit, overwatch, overwatchOf(target, unit))) return;
  }

  table.announce(attackDeclared({ style: isCharge ? "charge" : "melee", unit, target, weapon: blade.name }));
  const stance = chooseStance(table, target, clash, stanceAgainst(clash, unit, blade, target));
  const roll = rollClash(table, clash, stance);
  table.announce(clashRolled({ roll }));
  const victim = roll.hits < 0 ? unit : target;
  const harm = meleeHarm(victim === unit ? target.blade : blade);
  const hits = offerNegate(table, victim, Math.abs(roll.hits), harm);
  markAttack(state, "melee", unit, target, victim === target ? hits : 0);
  const isDestroyed = applyHits(table, victim, hits, harm);
  recordResult(actor, blade.name, isDestroyed && victim === target);

  // MST-MOM-3, MST-MEL-7, MST-MEL-9.
  target.facing = facingToward(target.at, unit.at);
  turn.mayBreakAway = roll.margin >= 0;
  if (roll.margin === 0) turn.drewWith.push(target.tag);
  if (roll.margin < 0) offerBreakAway(table, target);
  else gainMomentum(table, unit.seat, 1, roll.margin > 0 ? "winning the melee" : "drawing the melee");
}

export const melee = defineTargetedAction("melee", {
  id: "melee",
  label: "Melee",
  verb: "melee",
  summary: "Free once a turn, moving into contact if need be",
  prompt: "Who attacks?",
  none: "No unit that may act now can reach an enemy to fight.",
  whyNot: (_, actor) => whyNotFight(actor),
  leadsTo(view, actor) {
    const approaches = approachesOf(view, actor);
    return targetField(view.units, actor, {
      prompt: `${actor.tag} fights what?`,
      none: `${actor.tag} has nobody to fight.`,
      whyNot(target) {
        const charge = chargeAt(view, actor, approaches, target);
        return typeof charge === "object" ? undefined : charge;
      },
      describe(target) {
        const { to } = chargeTo(view, actor, approaches, target);
        return describeTarget(target, bestMelee(view, { ...actor, at: to }, target));
      },
    });
  },
  // A path begins on the unit's own square, so a melee without a charge has a path of one.
  fields: { weapon: z.string(), path: z.array(squareSchema) },
  *fill(view, actor, target) {
    const { to, path } = chargeTo(view, actor, approachesOf(view, actor), target);
    const blades = weaponField(bladesOf(actor), (blade) => meleeOption(view, { ...actor, at: to }, target, blade));
    return { weapon: (yield* choose(blades)).name, path };
  },
  perform: (table, unit, target, { weapon, path }) =>
    fight(table, unit, target, weaponNamed(table.state.scenario.blades, weapon), path),
  events: [clashRolled, brokeAway],
});

/** Melee costs no Action, but a unit that it leaves engaged cannot shoot (MST-MEL-8). A move can end in a melee too. */
export function meleeCaution(view: SeatView, action: BattleAction): string | undefined {
  if (!melee.is(action) || !canShoot(view, actorOf(view, unitTagged(view, action.unit)))) return undefined;
  return `${action.unit} could shoot first. It can't while it is engaged.`;
}
