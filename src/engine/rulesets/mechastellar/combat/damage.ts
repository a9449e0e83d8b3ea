import { z } from "zod";
import { best, range } from "../../../basics/lists.js";
import { seatSchema, sideName } from "../../../basics/seat.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import { namedSchema, opponentOf, sideOf } from "../../../skirmish/battle.js";
import { removeLostUnit } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { askAbout } from "../../../skirmish/questions.js";
import { addScore } from "../../../skirmish/score.js";
import { endIfWipedOut } from "../../../skirmish/turns/endings.js";
import { defineLossEvent } from "../../../skirmish/unit-events.js";
import { fullName } from "../../../text/piece-names.js";
import { count, dotted, percent } from "../../../text/words.js";
import { type Durability, killChance } from "../attack/odds.js";
import { type Harm, rollSave, saveRollSchema } from "../attack/rolls.js";
import { tellSave } from "../attack/wording.js";
import { MOMENTUM_RESERVE, NEGATE } from "../data/orders.js";
import type { GameTable, Unit } from "../state.js";
import { gainMomentum, spend, spendable } from "./momentum.js";

/** The fewest Hits to cancel that leave it some HP, or none if it is lost anyway. */
function neededToKeepHp(victim: Durability, hits: number, harm: Harm, most: number): number {
  return range(0, most).find((negated) => (hits - negated) * harm.damage < victim.hpLeft) ?? 0;
}

/** The fewest Hits to cancel for the least chance of being destroyed (MST-DEC-1). */
export function neededToSurvive(victim: Durability, hits: number, harm: Harm, most: number): number {
  return best(range(0, most), (negated) => -killChance(hits - negated, harm, victim)) ?? 0;
}

const hitsNegated = defineEvent("negated", {
  fields: { seat: seatSchema, hits: z.int(), momentum: z.int() },
  tell: ({ seat, hits, momentum }) =>
    `${sideName(seat)} negates ${count(hits, "Hit")}, and has ${momentum} Momentum left.`,
});

/** MST-MOM-6. Returns the Hits that are left. */
export function offerNegate(table: GameTable, victim: Unit, hits: number, harm: Harm): number {
  const { seat } = victim;
  const side = sideOf(table.state, seat);
  const most = Math.min(hits, spendable(side));
  if (most === 0) return hits;
  const negated = askAbout(table, victim, {
    topic: NEGATE,
    prompt: `${fullName(victim)} has ${victim.hpLeft} HP and faces ${count(hits, "Hit")}. You have ${side.momentum} Momentum. Negate how many, at 1 Momentum each?`,
    choices: range(0, most).map((negated) => ({
      value: String(negated),
      label: negated === 0 ? "Negate none" : `Negate ${negated}`,
      note: dotted(
        `${(hits - negated) * harm.damage} damage`,
        `${percent(killChance(hits - negated, harm, victim))} to be destroyed`,
      ),
      answer: negated,
    })),
    byOrder(setting) {
      const answers: Record<string, number | typeof ASK_ME> = {
        survive: neededToSurvive(victim, hits, harm, most),
        save: neededToKeepHp(victim, hits, harm, most),
        reserve: Math.max(neededToSurvive(victim, hits, harm, most), Math.min(most, side.momentum - MOMENTUM_RESERVE)),
        danger: killChance(hits, harm, victim) > 0 ? ASK_ME : 0,
        always: most,
        never: 0,
      };
      return answers[setting] ?? ASK_ME;
    },
  });
  spend(side, negated);
  if (negated > 0) table.announce(hitsNegated({ seat, hits: negated, momentum: side.momentum }));
  return hits - negated;
}

const destroyed = defineLossEvent("destroyed", {
  fields: { scorer: seatSchema, frame: z.int() },
  tell: ({ unit, scorer, frame }) => `💥 ${fullName(unit)} is destroyed: ${frame} VP to ${sideName(scorer)}.`,
});

/** MST-MOM-2, MST-VIC-1 to MST-VIC-3, MST-RND-7. */
function destroy(table: GameTable, victim: Unit): void {
  const { state } = table;
  const scorer = opponentOf(victim.seat);
  removeLostUnit(state, victim);
  if (state.challenge?.includes(victim.tag)) delete state.challenge;
  table.announce(destroyed({ unit: victim, scorer, frame: victim.frame }));
  addScore(table, scorer, { kind: "kill", amount: victim.frame, reason: fullName(victim) });
  gainMomentum(table, scorer, 1, "the kill");
  endIfWipedOut(table);
}

const damaged = defineEvent("damaged", {
  fields: { unit: namedSchema, damage: z.int(), hpLeft: z.int(), hp: z.int() },
  tell: ({ unit, damage, hpLeft, hp }) => `${unit.tag} takes ${damage} damage: ${hpLeft} of ${hp} HP left.`,
  means: ({ unit, damage }) => ({ type: "damaged", target: unit, amount: damage }),
});

const saveRolled = defineEvent("save rolled", { fields: { roll: saveRollSchema }, tell: ({ roll }) => tellSave(roll) });

/** MST-DMG-1 to MST-DMG-3. Returns whether the victim was destroyed. */
export function applyHits(table: GameTable, victim: Unit, hits: number, harm: Harm): boolean {
  const damage = hits * harm.damage;
  if (damage === 0) return false;
  victim.hpLeft = Math.max(0, victim.hpLeft - damage);
  table.announce(damaged({ unit: victim, damage, hpLeft: victim.hpLeft, hp: victim.hp }));
  const save = victim.hpLeft > 0 ? rollSave(table, victim.tag, harm.pen, victim.save) : undefined;
  if (save) table.announce(saveRolled({ roll: save }));
  const isDestroyed = victim.hpLeft === 0 || save?.isPassed === false;
  if (isDestroyed) destroy(table, victim);
  return isDestroyed;
}

export const DAMAGE_EVENTS = [hitsNegated, damaged, saveRolled, destroyed];
