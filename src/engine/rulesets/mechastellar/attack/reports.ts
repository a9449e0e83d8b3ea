import type { Odds } from "../../../core/attacks.js";
import { outcomesOf, type Spread, spreadBy } from "../../../skirmish/attacks/chance.js";
import type { Matchup, ReadyAttack } from "../../../skirmish/attacks/definition.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { count, percent } from "../../../text/words.js";
import { afterNegate, tellAftermath, type WithAftermath } from "./aftermath.js";
import type { MeleeConditions, QuickFighter, ShotConditions } from "./conditions.js";
import { chanceToDestroy, chanceToHit, clashSpread, killChance, shotSpread } from "./odds.js";
import type { Clash, Shot } from "./pools.js";
import { type ClashRoll, type Harm, meleeHarm, type ShotRoll } from "./rolls.js";
import { attackHeading, explainClash, explainShot, tellClash, tellShot } from "./wording.js";

/** Words a whole quick roll, and an attack's odds. */

type ReadyShot = ReadyAttack<QuickFighter, ShotConditions, Shot>;
type ReadyMelee = ReadyAttack<QuickFighter, MeleeConditions, Clash>;

function shotHeading({ attacker, target, conditions }: ReadyShot): Line {
  if (attacker.figure !== undefined) return heading(`Shooting: ${attacker.name} against ${target.name}`);
  return attackHeading("shot", attacker, target, conditions.gun.name);
}

function meleeHeading({ attacker, target, conditions }: ReadyMelee): Line {
  if (conditions.isBladeUnknown) return heading(`Melee: ${attacker.name} against ${target.name}`);
  return attackHeading("melee", attacker, target, conditions.blade.name);
}

export function reportShot(shot: ReadyShot, result: WithAftermath<ShotRoll>): Line[] {
  return [shotHeading(shot), ...tellShot(result), ...tellAftermath(shot, result.aftermath)];
}

export function reportMelee(melee: ReadyMelee, result: WithAftermath<ClashRoll>): Line[] {
  return [meleeHeading(melee), ...tellClash(result), ...tellAftermath(melee, result.aftermath)];
}

/** `harm` is that of the attacker's weapon, and `scored` counts Hits before Negate. */
function oddsOf(matchup: Matchup<QuickFighter, unknown>, opening: readonly Line[], harm: Harm, scored: Spread): Odds {
  const { attacker, target, assumptions = [] } = matchup;
  const spread = spreadBy(scored, (hits) => afterNegate(target, hits) - afterNegate(attacker, -hits));
  const negations = Object.entries({ attacker, target }).flatMap(([role, { negates }]) =>
    negates ? [note(`The ${role} negates up to ${count(negates, "Hit")}.`)] : [],
  );
  const kill = chanceToDestroy(spread, harm, target);
  const proviso = target.negates === undefined ? ", before any Negate" : "";
  const verdict = text(`${percent(kill, 1)} to destroy ${fullName(target)}, counting Armor Saves${proviso}.`);
  function label(hits: number): string {
    if (hits === 0) return "No Hits";
    const words = count(Math.abs(hits), hits > 0 ? "Hit" : "counter-Hit");
    const chance = hits > 0 ? killChance(hits, harm, target) : killChance(-hits, meleeHarm(target.blade), attacker);
    return chance === 1 ? `${words} (kill)` : words;
  }
  return {
    lines: [...opening, ...negations, ...assumptions, ...(kill > 0 ? [verdict] : [])],
    outcomes: outcomesOf(spread, label),
    hit: chanceToHit(spread),
  };
}

export function shotOdds(shot: ReadyShot): Odds {
  const { pools, conditions } = shot;
  return oddsOf(shot, [shotHeading(shot), ...explainShot(pools)], conditions.gun, shotSpread(pools));
}

export function meleeOdds(melee: ReadyMelee): Odds {
  const { blade, stance } = melee.conditions;
  const opening = [meleeHeading(melee), ...explainClash(melee.pools, stance)];
  return oddsOf(melee, opening, meleeHarm(blade), clashSpread(melee.pools, stance));
}
