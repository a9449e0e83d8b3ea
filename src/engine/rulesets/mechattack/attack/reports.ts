import { sum } from "../../../basics/lists.js";
import type { Odds } from "../../../core/attacks.js";
import { combatantName, type Sides } from "../../../skirmish/attacks/combatants.js";
import type { ReadyAttack } from "../../../skirmish/attacks/definition.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { isInfantry } from "../forces/design.js";
import { gunsOf } from "../unit.js";
import type { AssaultConditions, Clash } from "./assault.js";
import { assaultChance, effectSpread, WRECKED } from "./odds.js";
import { type Attack, armourPool, type CrewPool, type ShotConditions } from "./pools.js";
import type { Resolution } from "./rolls.js";
import type { QuickFighter } from "./typed.js";
import { attackHeading, describeDice, EFFECT_NAMES, tellClash, tellResolution } from "./wording.js";

/** Words a whole quick roll, and an attack's odds. */

type Shot = ReadyAttack<QuickFighter, ShotConditions, Attack>;
type Assault = ReadyAttack<QuickFighter, AssaultConditions, Sides<CrewPool>>;

/** MA-D2, MA-D6, MA-D8, from Effect 1 up. Each follows the name of the unit. */
const EFFECTS = [
  "can't move or fire until it is repaired",
  "can't move until it is repaired",
  "loses a weapon, which its owner picks",
  "loses a weapon, which the attacker picks",
  "is wrecked, and out of play",
  "explodes, and is out of play. Roll 3 dice against each infantry base within 4",
] as const;

function shotOpening({ attacker, target, pools }: Shot): Line[] {
  const guns = pools.kind === "ballistic" ? gunsOf(attacker).length : 0;
  const aside = guns > 1 ? [note(`This is one of its ${guns} guns. Each is rolled by itself.`)] : [];
  return [heading(attackHeading(pools.kind, attacker, target)), ...aside];
}

function shotAftermath(shot: Shot, { impact, effect: roll }: Resolution): Line[] {
  const name = combatantName("target", shot);
  if (isInfantry(shot.target)) return impact?.net ? [text(`💥 ${name} is wiped out.`)] : [];
  if (!roll) return [];
  return [text(`${roll.effect >= WRECKED ? "💥 " : ""}${name} ${EFFECTS[roll.effect - 1]}.`)];
}

export function reportShot(shot: Shot, resolution: Resolution): Line[] {
  return [...shotOpening(shot), ...tellResolution(resolution), ...shotAftermath(shot, resolution)];
}

export function shotOdds(shot: Shot): Odds {
  const { pools, target, assumptions = [] } = shot;
  const effects = effectSpread(pools, target);
  const label = (effect: number): string =>
    isInfantry(target) && effect === WRECKED ? "Wiped out" : (EFFECT_NAMES[effect] ?? "");
  return {
    lines: [
      ...shotOpening(shot),
      note(`Attack: ${describeDice(pools)}`),
      ...(pools.defence ? [note(`Defence: ${describeDice({ pool: pools.defence, crew: target.crew })}`)] : []),
      note(`Armour: ${describeDice(armourPool(target))}`),
      ...assumptions,
    ],
    outcomes: effects.map((chance, effect) => ({ label: label(effect), chance })).filter(({ chance }) => chance > 0),
    hit: sum(effects.slice(1)),
  };
}

function assaultHeading({ attacker, target }: Assault): Line {
  return heading(`${fullName(attacker)} assaults ${fullName(target)}`);
}

/** MA-A3, MA-I7. */
function assaultAftermath(assault: Assault, { isWon }: Clash): Line {
  const loser = isWon ? "target" : "attacker";
  const name = combatantName(loser, assault);
  if (!isInfantry(assault[loser])) return text(`💥 ${name} ${EFFECTS[WRECKED - 1]}.`);
  const bases = isWon ? 1 : 1 + assault.conditions.companions.length;
  return text(`💥 ${name} is wiped out${bases > 1 ? `, all ${bases} bases` : ""}.`);
}

export function reportAssault(assault: Assault, clash: Clash): Line[] {
  return [assaultHeading(assault), ...tellClash(clash), assaultAftermath(assault, clash)];
}

export function assaultOdds(assault: Assault): Odds {
  const { attacker, target } = assault.pools;
  const hit = assaultChance(attacker, target);
  return {
    lines: [
      assaultHeading(assault),
      note(`Attack: ${describeDice(attacker)}`),
      note(`Defence: ${describeDice(target)}`),
    ],
    outcomes: [
      { label: "Attacker is lost", chance: 1 - hit },
      { label: "Target is lost", chance: hit },
    ],
    hit,
  };
}
