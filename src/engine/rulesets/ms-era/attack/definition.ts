import { present } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { isTouching, neighbours } from "../../../board/square.js";
import type { Attacks, Odds } from "../../../core/attacks.js";
import type { Question } from "../../../core/table.js";
import { type Combatant, combatantName } from "../../../skirmish/attacks/combatants.js";
import { describePool, poolSize } from "../../../skirmish/attacks/pool.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { count } from "../../../text/words.js";
import { allTargets, isUnit, likelyMelee, shotAt, type Target, whyNotMelee, whyNotShoot } from "../combat/targets.js";
import { ROSTER } from "../data/roster.js";
import { describeDesign } from "../forces/design.js";
import { isWater } from "../movement/terrain.js";
import { attackHeading, hitsLeftSentence } from "../story/narration.js";
import { hitsLeft } from "../unit.js";
import type { View } from "../view.js";
import { MOST_EXACT_AGAINST_LONE_DIE } from "./ace-odds/lone-die.js";
import { MODIFIERS } from "./modifiers.js";
import { chanceOf, isEstimated, spreadOf } from "./odds.js";
import { type Contest, shieldsOn } from "./pools.js";
import { rollExchange } from "./rolls.js";
import { type QuickFighter, type Setting, settingOf } from "./typed.js";
import { tellExchange } from "./wording.js";

/** Up to so many dice in all, which is as many as a real game rolls, an Ace's odds take 20 ms at most. */
const MOST_QUICK_ACE_DICE = 20;

function titleOf({ style, attacker, target }: Setting): string {
  if (!attacker.isBare && !target.isBare) return attackHeading(style, attacker, target);
  if (style === "funnels") return `Funnels against ${target.name}`;
  if (style === "barrage") return `Barrage against ${target.name}`;
  return `${style === "shot" ? "Shot" : "Melee"}: ${attacker.name} against ${target.name}`;
}

function opening(setting: Setting): Line[] {
  const { tookShieldDie } = setting;
  const title = titleOf(setting);
  if (tookShieldDie === undefined) return [heading(title)];
  const choice = tookShieldDie
    ? "takes the Shield die and gives up its counter-hits"
    : "leaves the Shield die to keep its counter-hits";
  return [heading(title), note(`The target ${choice}, which has the better odds.`)];
}

/** Counter-hits are negative. */
function aftermath(setting: Setting, netHits: number): Line[] {
  const role = netHits < 0 ? "attacker" : "target";
  const [victim, hits] = [setting[role], Math.abs(netHits)];
  const nameOf = ({ isBare, name }: QuickFighter): Combatant => ({ name, figure: isBare ? 0 : undefined });
  const name = combatantName(role, { attacker: nameOf(setting.attacker), target: nameOf(setting.target) });
  const absorbed = Math.min(hits, shieldsOn(victim));
  const left = hitsLeft(victim) - hits + absorbed;
  const lines =
    absorbed > 0 ? [text(`${name} loses ${count(absorbed, "Shield")} in place of ${count(absorbed, "hit")}.`)] : [];
  if (hits === absorbed) return lines;
  if (victim.isBare) return [...lines, text(`${name} takes ${count(hits - absorbed, "hit")}.`)];
  return [
    ...lines,
    text(left > 0 ? hitsLeftSentence({ tag: "", name }, left, victim.defence) : `💥 ${name} is destroyed.`),
  ];
}

function aceNote({ attackerHasAce, defenderHasAce }: Contest, words: string): Line[] {
  return attackerHasAce || defenderHasAce ? [note(words)] : [];
}

function oddsOf(title: readonly Line[], contest: Contest): Odds {
  const spread = spreadOf(contest);
  const label = (net: number): string => {
    const hits = net < 0 ? count(-net, "counter-hit") : count(net, "hit").replace(/^0/, "No");
    return net >= contest.lethalHits || -net >= contest.lethalCounterHits ? `${hits} (kill)` : hits;
  };
  return {
    lines: [
      ...title,
      note(`Attack: ${describePool(contest.attack)}${contest.attackerHasAce ? ", with Ace" : ""}`),
      note(`Defence: ${describePool(contest.defence)}${contest.defenderHasAce ? ", with Ace" : ""}`),
      ...aceNote(contest, "An Ace is assumed to make its best reroll."),
      ...(isEstimated(contest)
        ? [
            text(
              `Estimated, as an Ace with one die against over ${MOST_EXACT_AGAINST_LONE_DIE} is too slow to work out exactly.`,
            ),
          ]
        : []),
    ],
    outcomes: [...spread].sort(([a], [b]) => a - b).map(([net, chance]) => ({ label: label(net), chance })),
    hit: chanceOf(spread, (net) => net > 0),
  };
}

function onBoard(view: View, tag: string): Target {
  const target = allTargets(view).find((each) => each.tag === tag);
  if (!target) throw new Refusal(`${tag} is aboard a Transport, where it can't attack or be attacked.`);
  return target;
}

export const attacks: Attacks<View> = {
  roster: ROSTER.map((design) => ({ value: design.name, ...describeDesign(design) })),
  details: (kind) => (kind === "attack" ? ["range", "cover"] : []),
  example: () => "attacker:3 target:2",
  modifiers: MODIFIERS,
  check: (attack) => settingOf(attack, () => false),

  quickRoll(table, attack) {
    const setting = settingOf(attack);
    const byDefault = ({ byOrders, topic }: Question): string =>
      present(
        byOrders(() => topic.usual),
        "a default answer",
      );
    const exchange = rollExchange(
      { roll: table.roll, ask: byDefault },
      setting.contest,
      { tag: "attacker", seat: 0 },
      { tag: "target", seat: 1 },
    );
    return [
      ...opening(setting),
      ...tellExchange(exchange),
      ...aftermath(setting, exchange.netHits),
      ...aceNote(
        setting.contest,
        "Sortie played the Ace for the best odds: it rerolls the lowest die, if that can help.",
      ),
    ];
  },

  quickOdds(attack) {
    const setting = settingOf(attack);
    return oddsOf(opening(setting), setting.contest);
  },

  isSlow(quickAttack) {
    // Choosing the Shield die is itself the slow part.
    const { attack, defence, attackerHasAce, defenderHasAce } = settingOf(quickAttack, () => false).contest;
    return (attackerHasAce || defenderHasAce) && poolSize(attack) + poolSize(defence) > MOST_QUICK_ACE_DICE;
  },

  boardOdds(view, { kind, attacker: attackerTag, target: targetTag }) {
    const attacker = onBoard(view, attackerTag);
    const target = onBoard(view, targetTag);
    if (!isUnit(attacker)) throw new Refusal("Resources can't attack.");
    const isApart = kind === "melee" && !isTouching(attacker.at, target.at);
    // Melee odds are wanted before a charge, so the two are imagined in contact, the attacker dry if it can be.
    const beside = neighbours(view.scenario.map, target.at).find((at) => !isWater(view, at)) ?? target.at;
    const fighter = isApart ? { ...attacker, at: beside } : attacker;
    const refusal = (kind === "melee" ? whyNotMelee : whyNotShoot)(view, fighter, target);
    if (refusal) throw new Refusal(refusal);
    const title = [
      heading(attackHeading(kind === "melee" ? "melee" : "shot", attacker, target)),
      ...(isApart ? [note("As if they were in contact.")] : []),
    ];
    const contest = kind === "melee" ? likelyMelee(view, fighter, target) : shotAt(view, attacker, target);
    return oddsOf(title, contest);
  },
};
