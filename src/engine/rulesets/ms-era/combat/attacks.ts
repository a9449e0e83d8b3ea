import { remove } from "../../../basics/lists.js";
import { ENEMY } from "../../../basics/seat.js";
import type { Square } from "../../../board/square.js";
import { leaveTrail } from "../../../board/trails.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import { chanceOf } from "../../../skirmish/attacks/chance.js";
import { named } from "../../../skirmish/pieces.js";
import { percent } from "../../../text/words.js";
import type { BattleAction } from "../actions.js";
import { chanceToHit, isShieldDieBest, spreadOf } from "../attack/odds.js";
import type { AttackStyle } from "../attack/pools.js";
import {
  barrageContest,
  blipContest,
  type Contest,
  funnelsContest,
  type MeleeConditions,
  meleeContest,
  type ShotConditions,
} from "../attack/pools.js";
import { rollExchange } from "../attack/rolls.js";
import { SHIELD_DIE } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import { playCard, removeBlip } from "../play/bookkeeping.js";
import type { Unit } from "../state.js";
import { hasShield } from "../unit.js";
import { applyHits, type Source } from "./damage.js";
import { allTargets, isUnit, meleeConditions, shotAt, type Target } from "./targets.js";

function declare(
  table: BattleTable,
  style: AttackStyle,
  attacker: Unit | undefined,
  target: Target,
  from?: Square,
): void {
  table.announce({
    type: "attack declared",
    style,
    attacker: attacker && named(attacker),
    target: named(target),
    from,
  });
}

/** Rolls a declared attack and deals its hits. Says whether the attack destroyed any unit. */
function resolve(table: BattleTable, style: AttackStyle, contest: Contest, source: Source, target: Target): boolean {
  const attacker = source.unit;
  const exchange = rollExchange(table, contest, attacker ?? { tag: style }, target);
  table.announce({ type: "dice compared", ...exchange });
  if (attacker && attacker !== target) {
    const kind = style === "melee" || style === "charge" ? "melee" : "shot";
    leaveTrail(table.state, {
      kind,
      seat: attacker.seat,
      tag: attacker.tag,
      path: [source.from ?? attacker.at, target.at],
      target: target.tag,
      hits: Math.max(0, exchange.netHits),
    });
  }
  if (exchange.netHits < 0 && attacker && isUnit(target)) {
    applyHits(table, attacker, -exchange.netHits, { ...by(target), isMelee: true });
  }
  if (exchange.netHits <= 0) return false;
  if (isUnit(target)) return applyHits(table, target, exchange.netHits, source);
  removeBlip(table.state, target.blip);
  table.announce({ type: "resources destroyed", blip: target.tag });
  return false;
}

function by(unit: Unit): Source {
  return { seat: unit.seat, unit };
}

/** ME-EQ-9. */
function spendArsenals(table: BattleTable, shooter: Unit): void {
  if (!shooter.cards.includes("Arsenal")) return;
  while (remove(shooter.cards, "Arsenal"));
  table.announce({ type: "arsenal spent", unit: named(shooter) });
}

type SpecialShot = Pick<ShotConditions, "isAmbush" | "share"> & Pick<Source, "from">;

export function shoot(table: BattleTable, shooter: Unit, target: Target, { from, ...extra }: SpecialShot = {}): void {
  const contest = shotAt(table.state, { ...shooter, at: from ?? shooter.at }, target, extra);
  shooter.tragedies = 0;
  declare(table, "shot", shooter, target, from);
  if (resolve(table, "shot", contest, { ...by(shooter), from }, target)) spendArsenals(table, shooter);
}

export function fireFunnels(table: BattleTable, shooter: Unit, target: Target): void {
  const contest = funnelsContest(shooter, target);
  shooter.tragedies = 0;
  table.state.turn.hasFiredFunnels = true;
  declare(table, "funnels", shooter, target);
  resolve(table, "funnels", contest, by(shooter), target);
}

/** A victim that has gone before its turn comes, by sacrifice, is passed over (ME-EQ-15). */
export function callBarrage(table: BattleTable, caller: Unit, victims: readonly Target[]): void {
  playCard(table, caller.seat, "Barrage");
  for (const victim of victims) {
    if (isUnit(victim) && !table.state.units.includes(victim)) continue;
    declare(table, "barrage", caller, victim);
    resolve(table, "barrage", barrageContest(victim), by(caller), victim);
  }
}

export function sufferBlipAttack(
  table: BattleTable,
  style: "boobytrap" | "resistance",
  victim: Unit,
  source: Source,
): void {
  declare(table, style, undefined, victim);
  resolve(table, style, blipContest(style, victim), source, victim);
}

export function melee(table: BattleTable, attacker: Unit, target: Target, how: "melee" | "charge" | "ambush"): void {
  const style = how === "charge" ? "charge" : "melee";
  const conditions = meleeConditions(table.state, attacker, target, how === "ambush");
  declare(table, style, attacker, target);
  const takesShieldDie = isUnit(target) && hasShield(target) && offerShieldDie(table, attacker, target, conditions);
  const contest = meleeContest(attacker, target, conditions, takesShieldDie);
  attacker.tragedies = 0;
  resolve(table, style, contest, { ...by(attacker), isMelee: true }, target);
}

/** ME-MELEE-4, ME-MELEE-7. */
function offerShieldDie(table: BattleTable, attacker: Unit, defender: Unit, conditions: MeleeConditions): boolean {
  const without = meleeContest(attacker, defender, conditions, false);
  // A unit that evades has no counter-hits to give up, so there is nothing to decide.
  if (!without.counters) return true;
  if (defender.seat === ENEMY) return isShieldDieBest(attacker, defender, conditions);
  const blocked = meleeContest(attacker, defender, conditions, true);
  const counterChance = chanceOf(spreadOf(without), (net) => net < 0);
  const answer = table.ask({
    seat: defender.seat,
    topic: SHIELD_DIE,
    subject: defender.tag,
    prompt: `${attacker.tag} attacks ${defender.tag} in melee. Take the Shield die, or keep your counter-hits?`,
    choices: [
      {
        value: "shield",
        label: "Take the Shield die",
        note: `${percent(chanceToHit(blocked))} to be hit · can't hit back`,
      },
      {
        value: "counter",
        label: "Keep counter-hits",
        note: `${percent(chanceToHit(without))} to be hit · ${percent(counterChance)} to hit back`,
      },
    ],
    byOrders(settingFor) {
      const setting = settingFor(defender.tag);
      if (setting === ASK_ME) return undefined;
      const takesDie = setting === "best" ? isShieldDieBest(attacker, defender, conditions) : setting === "always";
      return takesDie ? "shield" : "counter";
    },
  });
  table.announce({ type: "shield chosen", unit: named(defender), takesDie: answer === "shield" });
  return answer === "shield";
}

/** ME-CUST-18. A share is lost if its target has already sacrificed itself for an earlier one. */
export function splitShot(
  table: BattleTable,
  fortress: Unit,
  shares: Extract<BattleAction, { type: "split shot" }>["shares"],
): void {
  for (const { target: tag, dice } of shares) {
    const target = allTargets(table.state).find((each) => each.tag === tag);
    if (target) shoot(table, fortress, target, { share: dice });
  }
}
