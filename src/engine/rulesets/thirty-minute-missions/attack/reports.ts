import { range, sum } from "../../../basics/lists.js";
import type { Odds } from "../../../core/attacks.js";
import { combatantName } from "../../../skirmish/attacks/combatants.js";
import type { ReadyAttack } from "../../../skirmish/attacks/definition.js";
import { diceLine, type Line, note, text } from "../../../text/lines.js";
import { dotted } from "../../../text/words.js";
import { GRENADES } from "../data/figures.js";
import { describeDebuff, hpLeft } from "../unit.js";
import { type Conditions, isStandIn, type QuickFighter } from "./conditions.js";
import { chanceToInjure, spreadOf } from "./odds.js";
import { FUMBLE_CHANCE, type Strike } from "./pools.js";
import type { QuickResult } from "./rolls.js";
import { describeStrike, injuryCount, rerollsIn, shownResult, tellStrike } from "./wording.js";

/** Words a whole quick roll, and an attack's odds. */

type Attack = ReadyAttack<QuickFighter, Conditions, Strike>;

const FUMBLE = "💥 It goes off in the hand! The thrower and every model in melee range take 1 injury.";
const REST_OF_BLAST = `For each other model in the blast, roll /attack attacker:d${GRENADES.die} system:thirty-minute-missions`;

/** How many more injuries break the part that was named. Nothing is known to break a stand-in's. */
function injuriesToBreak({ target, conditions: { part } }: Attack): number {
  if (part === undefined || isStandIn(target)) return Number.POSITIVE_INFINITY;
  return target.hp[part] - ("injuries" in target ? target.injuries[part] : 0);
}

function aftermath(attack: Attack, injuries: number): Line[] {
  if (injuries === 0) return [];
  const { part, measure } = attack.conditions;
  const taken = `${combatantName("target", attack)} takes ${injuryCount(injuries)}`;
  if (part === undefined) return [text(`${taken}.`), note("Choose arm, legs, torso or head for each injury.")];
  if (injuries < injuriesToBreak(attack)) return [text(`${taken} on the ${part}.`)];
  const spare = injuries > injuriesToBreak(attack) ? " Choose another part for the second injury." : "";
  return [text(`${taken}, which breaks its ${part}: ${describeDebuff(part, measure)}.${spare}`)];
}

export function report(attack: Attack, { thrown, struck }: QuickResult): Line[] {
  const { opening } = attack.conditions;
  const strike = struck ? [...tellStrike(struck), ...aftermath(attack, struck.injuries)] : [];
  if (!thrown) return [...opening, ...strike];
  return [
    ...opening,
    diceLine(shownResult("Throw", thrown)),
    text(struck ? "A clean throw." : FUMBLE),
    ...rerollsIn(thrown),
    ...strike,
    ...(struck ? [note(REST_OF_BLAST)] : []),
  ];
}

/** What else so many injuries would do. Only a model on the board can be known to be wrecked. */
function effectOf(attack: Attack, injuries: number): string | undefined {
  const { target, conditions } = attack;
  if ("injuries" in target && injuries >= hpLeft(target)) return target.kind === "mecha" ? "wrecks it" : "destroys it";
  return injuries >= injuriesToBreak(attack) ? `breaks ${conditions.part}` : conditions.part;
}

function outcomesOf(attack: Attack, rerolls: number): Odds["outcomes"] {
  const strike = attack.pools;
  if (strike.isShielded) {
    const absorbed = chanceToInjure({ ...strike, isShielded: false, isResisted: false }, rerolls);
    return [
      { label: "A miss", chance: 1 - absorbed },
      { label: "Shield loses 1 HP", chance: absorbed },
    ];
  }
  return spreadOf(strike, rerolls).map((chance, injuries) => {
    if (injuries === 0) return { label: "No injury", chance };
    const effect = effectOf(attack, injuries);
    return { label: `${injuryCount(injuries)}${effect ? ` (${effect})` : ""}`, chance };
  });
}

/** Rerolls that go on the throw are not there for the blast (TMM-Y3). */
function grenadeChances(attack: Attack): Pick<Odds, "outcomes" | "hit"> {
  const { rerolls } = attack.conditions;
  const afterThrow = (chanceWith: (rerollsLeft: number) => number): number =>
    sum(range(0, rerolls).map((spent) => FUMBLE_CHANCE ** spent * (1 - FUMBLE_CHANCE) * chanceWith(rerolls - spent)));
  const blast = outcomesOf(attack, rerolls).map(({ label }, index) => ({
    label,
    chance: afterThrow((left) => outcomesOf(attack, left)[index]?.chance ?? 0),
  }));
  return {
    outcomes: [{ label: "Goes off in the hand", chance: FUMBLE_CHANCE ** (rerolls + 1) }, ...blast],
    hit: afterThrow((left) => chanceToInjure(attack.pools, left)),
  };
}

export function odds(attack: Attack): Odds {
  const { pools: strike, conditions, assumptions = [] } = attack;
  const { opening, rerolls, isThrown } = conditions;
  const dice = dotted(describeStrike(strike), rerolls > 0 ? `up to ${rerolls} AP on rerolls` : "no rerolls");
  const chances = isThrown
    ? grenadeChances(attack)
    : { outcomes: outcomesOf(attack, rerolls), hit: chanceToInjure(strike, rerolls) };
  return { lines: [...opening, ...assumptions, note(dice)], ...chances, hitMeans: "Any injury" };
}
