import { z } from "zod";
import { remove } from "../../../basics/lists.js";
import { ENEMY } from "../../../basics/seat.js";
import { formatSquare, squareSchema } from "../../../board/square.js";
import type { HitOdds } from "../../../core/standard-events.js";
import { chanceOf } from "../../../skirmish/attacks/chance.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { markAttack } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { askAbout } from "../../../skirmish/questions.js";
import { defineUnitEvent } from "../../../skirmish/unit-events.js";
import { placedAt } from "../../../skirmish/units.js";
import { heading, note } from "../../../text/lines.js";
import { percent } from "../../../text/words.js";
import { chanceToHit, isShieldDieBest, spreadOf } from "../attack/odds.js";
import {
  ATTACK_STYLES,
  type AttackStyle,
  blipContest,
  type Contest,
  type MeleeConditions,
  meleeContest,
  type ShotConditions,
} from "../attack/pools.js";
import { type Exchange, exchangeSchema, rollExchange } from "../attack/rolls.js";
import { isUnit, meleeConditions, shotAt, type Target } from "../attack/targets.js";
import { attackHeading, tellExchange } from "../attack/wording.js";
import { removeBlip } from "../blips.js";
import { SHIELD_DIE } from "../data/orders.js";
import type { HitSource } from "../missions/mission.js";
import type { GameTable, Unit } from "../state.js";
import { hasShield } from "../unit.js";
import { applyHits } from "./damage.js";

const attackDeclared = defineEvent("attack declared", {
  // A blip's attack has no attacker. `from` is where a Jet shoots from in passing.
  fields: {
    style: z.enum(ATTACK_STYLES),
    attacker: namedSchema.optional(),
    target: namedSchema,
    from: squareSchema.optional(),
  },
  tell({ style, attacker, target, from }) {
    const inPassing = from === undefined ? "" : ` as it passes ${formatSquare(from)}`;
    return [heading(`${attackHeading(style, attacker, target)}${inPassing}`)];
  },
});

/** A roll does not record how many hits would have been lethal, so an Ace is taken to play for every hit. */
function oddsOf({ attack, defence, counters }: Exchange): HitOdds {
  return spreadOf({
    attack: attack.pool,
    defence: defence.pool,
    attackerHasAce: attack.ace !== undefined,
    defenderHasAce: defence.ace !== undefined,
    counters,
    lethalHits: Number.POSITIVE_INFINITY,
    lethalCounterHits: Number.POSITIVE_INFINITY,
  });
}

const diceCompared = defineEvent("dice compared", {
  fields: exchangeSchema.shape,
  tell: tellExchange,
  means(exchange, before) {
    const declared = before.findLast(attackDeclared.is);
    if (!declared) return [];
    const { attacker, target } = declared;
    return { type: "attacked", by: attacker, target, hits: exchange.netHits, odds: () => oddsOf(exchange) };
  },
});

const resourcesDestroyed = defineEvent("resources destroyed", {
  fields: { blip: z.string() },
  tell: ({ blip }) => `The Resources at ${blip} are destroyed.`,
});

/** Rolls a declared attack and deals its hits. Returns whether the attack destroyed any unit. */
function resolve(table: GameTable, style: AttackStyle, contest: Contest, source: HitSource, target: Target): boolean {
  const attacker = source.unit;
  const exchange = rollExchange(table, contest, attacker ?? { tag: style }, target);
  table.announce(diceCompared(exchange));
  if (attacker && attacker !== target) {
    const kind = style === "melee" || style === "charge" ? "melee" : "shot";
    markAttack(
      table.state,
      kind,
      placedAt(attacker, source.from ?? attacker.at),
      target,
      Math.max(0, exchange.netHits),
    );
  }
  if (exchange.netHits < 0 && attacker && isUnit(target)) {
    applyHits(table, attacker, -exchange.netHits, { ...sourceOf(target), isMelee: true });
  }
  if (exchange.netHits <= 0) return false;
  if (isUnit(target)) return applyHits(table, target, exchange.netHits, source);
  removeBlip(table.state, target.blip);
  table.announce(resourcesDestroyed({ blip: target.tag }));
  return false;
}

export function sourceOf(unit: Unit): HitSource {
  return { seat: unit.seat, unit };
}

/** Declares an attack in which nobody has a choice to make before the dice, and resolves it. */
export function strike(
  table: GameTable,
  style: AttackStyle,
  contest: Contest,
  source: HitSource,
  target: Target,
): boolean {
  table.announce(attackDeclared({ style, attacker: source.unit, target, from: source.from }));
  return resolve(table, style, contest, source, target);
}

const arsenalSpent = defineUnitEvent("arsenal spent", (unit) => [note(`${unit.tag} has spent its Arsenal.`)]);

/** ME-EQ-9. */
function spendArsenals(table: GameTable, shooter: Unit): void {
  if (!shooter.cards.includes("Arsenal")) return;
  while (remove(shooter.cards, "Arsenal"));
  table.announce(arsenalSpent({ unit: shooter }));
}

type SpecialShot = Pick<ShotConditions, "isAmbush" | "share"> & Pick<HitSource, "from">;

export function resolveShot(
  table: GameTable,
  shooter: Unit,
  target: Target,
  { from, ...extra }: SpecialShot = {},
): void {
  const contest = shotAt(table.state, placedAt(shooter, from ?? shooter.at), target, extra);
  shooter.tragedies = 0;
  if (strike(table, "shot", contest, { ...sourceOf(shooter), from }, target)) spendArsenals(table, shooter);
}

export function sufferBlipAttack(
  table: GameTable,
  style: "boobytrap" | "resistance",
  victim: Unit,
  source: HitSource,
): void {
  strike(table, style, blipContest(style, victim), source, victim);
}

export function resolveMelee(
  table: GameTable,
  attacker: Unit,
  target: Target,
  how: "melee" | "charge" | "ambush",
): void {
  const style = how === "charge" ? "charge" : "melee";
  const conditions = meleeConditions(table.state, attacker, target, how === "ambush");
  table.announce(attackDeclared({ style, attacker, target }));
  const takesShieldDie = isUnit(target) && hasShield(target) && offerShieldDie(table, attacker, target, conditions);
  const contest = meleeContest(attacker, target, conditions, takesShieldDie);
  attacker.tragedies = 0;
  resolve(table, style, contest, { ...sourceOf(attacker), isMelee: true }, target);
}

const shieldChosen = defineEvent("shield chosen", {
  fields: { unit: namedSchema, takesDie: z.boolean() },
  tell({ unit, takesDie }) {
    const choice = takesDie ? "takes the Shield die, and gives up" : "leaves the Shield die, to keep";
    return [note(`${unit.tag} ${choice} its counter-hits.`)];
  },
});

/** ME-MELEE-4, ME-MELEE-7. */
function offerShieldDie(table: GameTable, attacker: Unit, defender: Unit, conditions: MeleeConditions): boolean {
  const without = meleeContest(attacker, defender, conditions, false);
  // A unit that evades has no counter-hits to give up, so there is nothing to decide.
  if (!without.counters) return true;
  if (defender.seat === ENEMY) return isShieldDieBest(attacker, defender, conditions);
  const blocked = meleeContest(attacker, defender, conditions, true);
  const counterChance = chanceOf(spreadOf(without), (net) => net < 0);
  const takesDie = askAbout(table, defender, {
    topic: SHIELD_DIE,
    prompt: `${attacker.tag} attacks ${defender.tag} in melee. Take the Shield die, or keep your counter-hits?`,
    choices: [
      {
        value: "shield",
        label: "Take the Shield die",
        note: `${percent(chanceToHit(blocked))} to be hit · can't hit back`,
        answer: true,
      },
      {
        value: "counter",
        label: "Keep counter-hits",
        note: `${percent(chanceToHit(without))} to be hit · ${percent(counterChance)} to hit back`,
        answer: false,
      },
    ],
    byOrder: (setting) => (setting === "best" ? isShieldDieBest(attacker, defender, conditions) : setting === "always"),
  });
  table.announce(shieldChosen({ unit: defender, takesDie }));
  return takesDie;
}

export const ATTACK_EVENTS = [attackDeclared, diceCompared, resourcesDestroyed, arsenalSpent, shieldChosen];
