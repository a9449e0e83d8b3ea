import { z } from "zod";
import { highToLow, mapped, present } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import { type Question, type Roller, rollOne, type Table } from "../../../core/table.js";
import type { Choice } from "../../../forms/form.js";
import { type Pool, poolSchema, poolSize } from "../../../skirmish/attacks/pool.js";
import { facesSchema } from "../../../skirmish/battle.js";
import { ACE_REROLL } from "../data/orders.js";
import { type Prospects, prospectsOf, shouldAttackerReroll, shouldDefenderReroll } from "./ace.js";
import { FACES, netHits, tallyOf } from "./comparison.js";
import type { Contest } from "./pools.js";

const rolledPoolSchema = z.object({
  pool: poolSchema,
  /** High to low, after any reroll. */
  dice: facesSchema,
  ace: z.union([z.object({ from: z.int(), to: z.int() }), z.literal("kept")]).optional(),
});
export type RolledPool = z.infer<typeof rolledPoolSchema>;

export const exchangeSchema = z.object({
  attack: rolledPoolSchema,
  defence: rolledPoolSchema,
  /** Whether a winning defender hurts the attacker. */
  counters: z.boolean(),
  /** Hits on the defender, or, if negative, counter-hits on the attacker. */
  netHits: z.int(),
});
export type Exchange = z.infer<typeof exchangeSchema>;

type DiceTable = Pick<Table<unknown, never>, "roll" | "ask">;

/** Whoever rolls a pool. Blips have no seat, and no Ace either. */
interface Owner {
  readonly tag: string;
  readonly seat?: Seat;
}

const KEEP = "keep";

function prospects({ dice }: RolledPool): Prospects {
  return prospectsOf(tallyOf(dice));
}

/** Both sides roll openly; then the attacker's Ace decides, then the defender's (ME-ACE-3). */
export function rollExchange(table: DiceTable, contest: Contest, attacker: Owner, defender: Owner): Exchange {
  const { counters } = contest;
  const roll = (key: string, pool: Pool): RolledPool => ({
    pool,
    dice: highToLow(table.roll(key, poolSize(pool))),
    ace: undefined,
  });
  let attack = roll(`attack ${defender.tag}`, contest.attack);
  let defence = roll(`defence ${defender.tag}`, contest.defence);
  if (contest.attackerHasAce) {
    const isWorthIt = shouldAttackerReroll(prospects(attack), prospects(defence), contest);
    attack = offerAceReroll(table, attacker, attack, defence, isWorthIt);
  }
  if (contest.defenderHasAce) {
    const isWorthIt = shouldDefenderReroll(tallyOf(attack.dice), prospects(defence), contest);
    defence = offerAceReroll(table, defender, defence, attack, isWorthIt);
  }
  return { attack, defence, counters, netHits: netHits(tallyOf(attack.dice), tallyOf(defence.dice), counters) };
}

function byUsualOrder({ byOrders, topic }: Question): string {
  const answer = byOrders(() => topic.usual);
  return present(answer, "a default answer");
}

/** Outside a game there is nobody to ask, so each Ace follows the default standing order. */
export function rollUnattended({ roll }: Roller, contest: Contest): Exchange {
  return rollExchange({ roll, ask: byUsualOrder }, contest, { tag: "attacker", seat: 0 }, { tag: "target", seat: 1 });
}

/** ME-ACE-1. */
function offerAceReroll(
  table: DiceTable,
  { tag, seat }: Owner,
  own: RolledPool,
  other: RolledPool,
  isWorthIt: boolean,
): RolledPool {
  const bestAnswer = isWorthIt ? String(own.dice.at(-1)) : KEEP;
  function choice(value: string, label: string): Choice {
    return { value, label, note: value === bestAnswer ? "best odds" : undefined };
  }
  const shown = FACES.filter((face) => own.dice.includes(face));
  const choices = mapped(shown, (face) => choice(String(face), `Reroll a ${face}`));
  choices.push(choice(KEEP, "Keep the dice"));
  const answer = table.ask({
    seat: present(seat, "a seat for the Ace"),
    topic: ACE_REROLL,
    subject: tag,
    prompt: `${tag} rolled ${own.dice.join(" ")} against ${other.dice.join(" ")}. Reroll one die? The new roll stands.`,
    choices,
    byOrders(settingFor) {
      if (settingFor(tag) === ASK_ME) return undefined;
      return settingFor(tag) === "never" ? KEEP : bestAnswer;
    },
  });
  if (answer === KEEP) return { pool: own.pool, dice: own.dice, ace: "kept" };
  const from = Number(answer);
  const to = rollOne(table, `reroll ${tag}`);
  const dice = own.dice.slice();
  dice[dice.indexOf(from)] = to;
  return { pool: own.pool, dice: highToLow(dice), ace: { from, to } };
}
