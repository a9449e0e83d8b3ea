import { best } from "../../../basics/lists.js";
import { inchesBetween } from "../../../board/inches.js";
import type { Square } from "../../../board/square.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { chanceToStrikeFirst } from "../attack/odds.js";
import {
  isUnderPressure,
  strikingSquare,
  usualStance,
  weaponsInReach,
  whyNotAssault,
  whyNotCharge,
  whyNotShoot,
} from "../attack/targets.js";
import { chargeLine, chargeRange } from "../movement/routes.js";
import type { Stance, Unit } from "../state.js";
import { engagedWith, hasAction, weaponsInHand } from "../unit.js";
import { gainAt } from "./matchups.js";
import type { PlaceWorth } from "./places.js";
import type { Rival, Situation } from "./situation.js";

/** The first action of what a suit might do with the rest of its turn, what all of it gains, and where it ends. */
interface Attack extends Pick<CandidateMove, "form" | "values"> {
  readonly gain: number;
  readonly end: Square;
}

/** The second strike of an exchange is often lost, to the first or to a parry (GS-C6). */
const SECOND_STRIKE = 0.75;
/** The longest melee reach in inches, with room for a lance's diagonal (GS-GRID-2). */
const LONGEST_REACH = 6;
/** How much the defender's own strike counts against an assault. */
const COUNTER_RISK = { plain: 0.5, wary: 0.8 };

function shots({ view, mapCache, rivals }: Situation, unit: Unit, stance: Stance, form: string): Attack[] {
  if (!hasAction(unit, "ranged")) return [];
  const conditions = { isAimed: stance === "aimed", isPressed: isUnderPressure(view, unit, stance) };
  const isFree = unit.posture === "standing" && !unit.lock && engagedWith(view, unit).length === 0;
  const found: Attack[] = [];
  for (const { enemy, ours } of rivals) {
    if (isFree ? !mapCache.sees(unit.at, enemy.at) : whyNotShoot(view, unit, enemy, stance)) continue;
    const inches = inchesBetween(unit.at, enemy.at);
    for (const { weapon, aim, gain } of ours.shots(conditions)) {
      if (inches <= (weapon.range ?? 0))
        found.push({ form, values: [unit.tag, enemy.tag, weapon.id, aim], gain, end: unit.at });
    }
  }
  return found;
}

function melees({ view, outlook }: Situation, unit: Unit, { enemy, ours, theirs }: Rival): Attack[] {
  const inches = inchesBetween(unit.at, enemy.at);
  if (inches > chargeRange(unit) + LONGEST_REACH) return [];
  return weaponsInHand(unit).flatMap((weapon) => {
    const end = strikingSquare(view, unit, enemy, weapon);
    if (end === undefined) return [];
    const { aim = "torso", gain: dealt = 0 } = ours.strikes.find((each) => each.weapon.id === weapon.id) ?? {};
    const answers = weaponsInReach(view, enemy, { ...unit, at: end });
    const taken = theirs.strikes.find((each) => answers.some(({ id }) => id === each.weapon.id))?.gain ?? 0;
    const first = answers.length > 0 ? chanceToStrikeFirst(unit, enemy) : 1;
    const share = (chance: number): number => chance + (1 - chance) * SECOND_STRIKE;
    const volley = end === unit.at ? 0 : gainAt(ours.assaultFire, inches);
    const gain = volley + dealt * share(first) - taken * share(1 - first) * COUNTER_RISK[outlook];
    return [{ form: "melee", values: [unit.tag, enemy.tag, weapon.id, aim], gain, end }];
  });
}

function assaults(situation: Situation, unit: Unit): Attack[] {
  const { view, mapCache, rivals } = situation;
  if (whyNotAssault(unit)) return [];
  const canCharge = !whyNotCharge(view, unit);
  return rivals.flatMap((rival) => {
    const { enemy, ours } = rival;
    if (!mapCache.sees(unit.at, enemy.at)) return [];
    const fights = melees(situation, unit, rival);
    // GS-R5: a charge that falls short still fires an Assault weapon, and it carries a suit with no gun forward.
    const gain = gainAt(ours.assaultFire, inchesBetween(unit.at, enemy.at));
    if (fights.length > 0 || !canCharge || (gain === 0 && situation.isGunner)) return fights;
    const end = chargeLine(view, unit, enemy).at(-1);
    return end === undefined ? [] : [{ form: "charge", values: [unit.tag, enemy.tag], gain, end }];
  });
}

/** Every shot and assault from where the suit stands. A shot counts the best assault that could follow it. */
function attacksOf(situation: Situation, unit: Unit, placeWorth: PlaceWorth): Attack[] {
  const stance = usualStance(unit);
  const alone = shots(situation, unit, stance, "shoot");
  const seconds = assaults(situation, unit);
  const second = best(seconds, ({ gain, end }) => gain + placeWorth(end));
  if (!second) return alone;
  const followed = (shot: Attack): Attack => ({ ...shot, gain: shot.gain + second.gain, end: second.end });
  if (second.end === unit.at) return [...alone, ...alone.map(followed), ...seconds];
  // GS-R6, GS-R7: an Aimed Shot forbids the charge, and committing to one lifts Under Pressure.
  if (second.form === "melee" && isUnderPressure(situation.view, unit, "snap"))
    return [...alone, ...shots(situation, unit, "committed", "commit").map(followed), ...seconds];
  const snaps = stance === "aimed" ? shots(situation, unit, "snap", "snap") : alone;
  return [...alone, ...snaps.map(followed), ...seconds];
}

export function attackCandidates(situation: Situation, unit: Unit, placeWorth: PlaceWorth): CandidateMove[] {
  return attacksOf(situation, unit, placeWorth).map(({ form, values, gain, end }) => ({
    form,
    values,
    worth: gain + placeWorth(end),
  }));
}
