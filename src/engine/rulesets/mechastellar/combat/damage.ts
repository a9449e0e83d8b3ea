import { best, range, remove } from "../../../basics/lists.js";
import { leaveLoss } from "../../../board/trails.js";
import { fullName, named, unitsOf } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import { count, dotted, percent } from "../../../text/words.js";
import { deadliness, type Hull } from "../attack/odds.js";
import { type Harm, rollSave } from "../attack/rolls.js";
import { MOMENTUM_RESERVE, NEGATE } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import { gainMomentum, spend, spendable } from "../play/momentum.js";
import type { Unit } from "../state.js";
import { opponentOf } from "../view.js";

/** The fewest Hits to cancel that leave it some HP, or none if it is lost anyway. */
function neededToKeepHp(victim: Hull, hits: number, harm: Harm, most: number): number {
  return range(0, most).find((negated) => (hits - negated) * harm.damage < victim.hpLeft) ?? 0;
}

/** The fewest Hits to cancel for the least chance of being destroyed (MST-DEC-1). */
export function neededToSurvive(victim: Hull, hits: number, harm: Harm, most: number): number {
  return best(range(0, most), (negated) => -deadliness(hits - negated, harm, victim)) ?? 0;
}

/** MST-MOM-6. Gives the Hits that are left. */
export function offerNegate(table: BattleTable, victim: Unit, hits: number, harm: Harm): number {
  const { seat } = victim;
  const side = sideOf(table.state, seat);
  const most = Math.min(hits, spendable(side));
  if (most === 0) return hits;
  const answer = table.ask({
    seat,
    topic: NEGATE,
    subject: victim.tag,
    prompt: `${fullName(victim)} has ${victim.hpLeft} HP and faces ${count(hits, "Hit")}. You have ${side.momentum} Momentum. Negate how many, at 1 Momentum each?`,
    choices: range(0, most).map((negated) => ({
      value: String(negated),
      label: negated === 0 ? "Negate none" : `Negate ${negated}`,
      note: dotted(
        `${(hits - negated) * harm.damage} damage`,
        `${percent(deadliness(hits - negated, harm, victim))} to be destroyed`,
      ),
    })),
    byOrders(settingFor) {
      const needed = neededToKeepHp(victim, hits, harm, most);
      const answers: Record<string, number | undefined> = {
        survive: neededToSurvive(victim, hits, harm, most),
        save: needed,
        reserve: Math.max(neededToSurvive(victim, hits, harm, most), Math.min(most, side.momentum - MOMENTUM_RESERVE)),
        danger: deadliness(hits, harm, victim) > 0 ? undefined : 0,
        always: most,
        never: 0,
      };
      return answers[settingFor(victim.tag)]?.toString();
    },
  });
  const negated = Number(answer);
  spend(side, negated);
  if (negated > 0) table.announce({ type: "negated", seat, hits: negated, momentum: side.momentum });
  return hits - negated;
}

/** MST-MOM-2, MST-VIC-1, MST-VIC-3, MST-RND-7. */
function destroy(table: BattleTable, victim: Unit): void {
  const { state } = table;
  const scorer = opponentOf(victim.seat);
  remove(state.units, victim);
  leaveLoss(state, victim);
  sideOf(state, scorer).kills.push({ name: fullName(victim), frame: victim.frame });
  if (state.challenge?.includes(victim.tag)) delete state.challenge;
  table.announce({ type: "destroyed", unit: named(victim), scorer, frame: victim.frame });
  gainMomentum(table, scorer, 1, "the kill");
  if (unitsOf(state, victim.seat).length === 0) state.ending = "one side left";
}

/** MST-DMG-1 to MST-DMG-3. Says whether the victim was destroyed. */
export function applyHits(table: BattleTable, victim: Unit, hits: number, harm: Harm): boolean {
  const damage = hits * harm.damage;
  if (damage === 0) return false;
  victim.hpLeft = Math.max(0, victim.hpLeft - damage);
  table.announce({ type: "damaged", unit: named(victim), damage, hpLeft: victim.hpLeft, hp: victim.hp });
  const save = victim.hpLeft > 0 ? rollSave(table, victim.tag, harm.pen, victim.save) : undefined;
  if (save) table.announce({ type: "save rolled", roll: save });
  const isDestroyed = victim.hpLeft === 0 || save?.isPassed === false;
  if (isDestroyed) destroy(table, victim);
  return isDestroyed;
}
