import { describePool } from "../../../skirmish/attacks/pool.js";
import { diceLine, type Line, note, type ShownRoll, shownRoll, text } from "../../../text/lines.js";
import { fullName, type Named } from "../../../text/piece-names.js";
import { count, listOf } from "../../../text/words.js";
import type { AttackStyle } from "./pools.js";
import type { Exchange, RolledPool } from "./rolls.js";

const PLURAL_FACES = ["", "ones", "twos", "threes", "fours", "fives", "sixes"];
const MOST_DICE_NAMED = 4;

/** "The 6 beats", "Both sixes beat", "6, 6 and 5 beat" */
function winningDice(dice: readonly number[]): string {
  const [first = 0] = dice;
  if (dice.length === 1) return `The ${first} beats`;
  if (dice.length === 2 && dice[1] === first) return `Both ${PLURAL_FACES[first]} beat`;
  return dice.length > MOST_DICE_NAMED ? `${dice.length} dice beat` : `${listOf(dice.map(String))} beat`;
}

interface Verdict {
  readonly sentence: string;
  /** Why, where the sentence alone would look like a mistake. */
  readonly reason?: string;
  /** The places of the deciding dice in each roll. */
  readonly attack: readonly number[];
  readonly defence: readonly number[];
}

/** ME-DICE-1 to ME-DICE-3, ME-MELEE-3. */
function verdictOf({ attack: { dice: attack }, defence: { dice: defence }, netHits }: Exchange): Verdict {
  const longer = attack.length > defence.length ? attack : defence;
  const place = longer.findIndex((_, index) => attack[index] !== defence[index]);
  if (place < 0) return { sentence: "The rolls are identical: no hits.", attack: [], defence: [] };

  const hasAttackerWon = netHits > 0;
  const [winner, loser] = hasAttackerWon ? [attack, defence] : [defence, attack];
  const result = netHits < 0 ? count(-netHits, "counter-hit") : count(netHits, "hit").replace(/^0/, "no");
  if (place > 0) {
    const whose = hasAttackerWon ? "The attacker's" : "The defender's";
    const decider =
      loser[place] === undefined ? `spare ${winner[place]} wins` : `${winner[place]} beats the ${loser[place]}`;
    const reason = `The top dice tie, so the first that differ decide.${hasAttackerWon ? " A winning attack scores at least 1 hit." : ""}`;
    return { sentence: `${whose} ${decider}: ${result}.`, reason, attack: [place], defence: [place] };
  }

  const scoring = winner.slice(0, Math.max(1, Math.abs(netHits)));
  const places = [...scoring.keys()];
  if (hasAttackerWon)
    return { sentence: `${winningDice(scoring)} the ${loser[0]}: ${result}.`, attack: places, defence: [0] };
  return { sentence: `${winningDice(scoring)} the attacker's ${loser[0]}: ${result}.`, attack: [0], defence: places };
}

function shown(label: string, { dice }: RolledPool, deciding: readonly number[]): ShownRoll {
  return shownRoll(label, dice, (_, place) => deciding.includes(place));
}

function explain(label: string, { pool, ace }: RolledPool): Line {
  const words = `${label}: ${describePool(pool)}`;
  if (ace === undefined) return note(words);
  return note(`${words}. ${ace === "kept" ? "Ace keeps its dice" : `Ace rerolls a ${ace.from} into a ${ace.to}`}.`);
}

export function tellExchange(exchange: Exchange): Line[] {
  const verdict = verdictOf(exchange);
  return [
    diceLine(shown("Attack", exchange.attack, verdict.attack), shown("Defence", exchange.defence, verdict.defence)),
    explain("Attack", exchange.attack),
    explain("Defence", exchange.defence),
    ...(verdict.reason ? [note(verdict.reason)] : []),
    text(verdict.sentence),
  ];
}

export function attackHeading(style: AttackStyle, attacker: Named | undefined, target: Named): string {
  const who = attacker ? fullName(attacker) : "";
  const whom = fullName(target);
  const headings: Record<AttackStyle, string> = {
    shot: `${who} shoots ${whom}`,
    melee: `${who} attacks ${whom} in melee`,
    charge: `${who} charges ${whom}`,
    funnels: `${who} sends Funnels at ${whom}`,
    barrage: `${who}'s Barrage falls on ${whom}`,
    boobytrap: `A Boobytrap explodes under ${whom}`,
    resistance: `Guerrillas shoot ${whom}`,
  };
  return headings[style];
}

export function hitsLeftSentence(unit: Named, hitsLeft: number, defence: number): string {
  return `${fullName(unit)} has ${hitsLeft} of ${count(defence, "hit")} left.`;
}
