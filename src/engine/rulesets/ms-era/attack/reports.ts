import type { Odds } from "../../../core/attacks.js";
import { chanceOf, outcomesOf } from "../../../skirmish/attacks/chance.js";
import { combatantName } from "../../../skirmish/attacks/combatants.js";
import type { ReadyAttack } from "../../../skirmish/attacks/definition.js";
import { describePool } from "../../../skirmish/attacks/pool.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { count } from "../../../text/words.js";
import { hitsLeft } from "../unit.js";
import { MOST_EXACT_AGAINST_LONE_DIE } from "./ace-odds/lone-die.js";
import type { Conditions, QuickFighter } from "./conditions.js";
import { isEstimated, spreadOf } from "./odds.js";
import { type Contest, shieldsOn } from "./pools.js";
import type { Exchange } from "./rolls.js";
import { attackHeading, hitsLeftSentence, tellExchange } from "./wording.js";

/** Words a whole quick roll, and an attack's odds. */

type Attack = ReadyAttack<QuickFighter, Conditions, Contest>;

const ESTIMATED = `Estimated, as an Ace with one die against over ${MOST_EXACT_AGAINST_LONE_DIE} is too slow to work out exactly.`;

function titleOf({ attacker, target, conditions: { style } }: Attack): string {
  if (attacker.figure === undefined && target.figure === undefined) return attackHeading(style, attacker, target);
  if (style === "funnels") return `Funnels against ${target.name}`;
  if (style === "barrage") return `Barrage against ${target.name}`;
  return `${style === "shot" ? "Shot" : "Melee"}: ${attacker.name} against ${target.name}`;
}

function opening(attack: Attack): Line[] {
  const { conditions, pools, assumptions = [] } = attack;
  const title = heading(titleOf(attack));
  if (conditions.style !== "melee" || conditions.takesShieldDie !== undefined) return [title, ...assumptions];
  const choice = pools.counters
    ? "leaves the Shield die to keep its counter-hits"
    : "takes the Shield die and gives up its counter-hits";
  return [title, note(`The target ${choice}, which has the better odds.`)];
}

function aftermath(attack: Attack, { netHits }: Exchange): Line[] {
  const role = netHits < 0 ? "attacker" : "target";
  const victim = attack[role];
  const name = combatantName(role, attack);
  const absorbed = Math.min(Math.abs(netHits), shieldsOn(victim));
  const taken = Math.abs(netHits) - absorbed;
  const lines =
    absorbed > 0 ? [text(`${name} loses ${count(absorbed, "Shield")} in place of ${count(absorbed, "hit")}.`)] : [];
  if (taken === 0) return lines;
  if (victim.figure !== undefined) return [...lines, text(`${name} takes ${count(taken, "hit")}.`)];
  const left = hitsLeft(victim) - taken;
  const fate = left > 0 ? hitsLeftSentence({ tag: "", name }, left, victim.defence) : `💥 ${name} is destroyed.`;
  return [...lines, text(fate)];
}

function aceNote({ attackerHasAce, defenderHasAce }: Contest, words: string): Line[] {
  return attackerHasAce || defenderHasAce ? [note(words)] : [];
}

export function report(attack: Attack, exchange: Exchange): Line[] {
  return [
    ...opening(attack),
    ...tellExchange(exchange),
    ...aftermath(attack, exchange),
    ...aceNote(attack.pools, "Sortie played the Ace for the best odds: it rerolls the lowest die, if that can help."),
  ];
}

export function odds(attack: Attack): Odds {
  const contest = attack.pools;
  const spread = spreadOf(contest);
  const label = (net: number): string => {
    const hits = net < 0 ? count(-net, "counter-hit") : count(net, "hit").replace(/^0/, "No");
    return net >= contest.lethalHits || -net >= contest.lethalCounterHits ? `${hits} (kill)` : hits;
  };
  return {
    lines: [
      ...opening(attack),
      note(`Attack: ${describePool(contest.attack)}${contest.attackerHasAce ? ", with Ace" : ""}`),
      note(`Defence: ${describePool(contest.defence)}${contest.defenderHasAce ? ", with Ace" : ""}`),
      ...aceNote(contest, "An Ace is assumed to make its best reroll."),
      ...(isEstimated(contest) ? [text(ESTIMATED)] : []),
    ],
    outcomes: outcomesOf(spread, label),
    hit: chanceOf(spread, (net) => net > 0),
  };
}
