import { sum } from "../../../basics/lists.js";
import { isBlocking } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE, inchesBetween } from "../../../board/inches.js";
import { distance, formatSquare, isTouching, neighbours, type Square } from "../../../board/square.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { FUMBLE_CHANCE, type Strike, strikeWith } from "../attack/pools.js";
import { blastAt, costInContact, defencesOf, grenadeCost, surchargeOn } from "../attack/targets.js";
import type { Weapon } from "../data/design.js";
import { DEBUFFS, GRENADES, SHARPSHOOTER_RANGE, SHORT_RANGE } from "../data/figures.js";
import { costOf } from "../forces/design.js";
import type { Unit } from "../state.js";
import { hpLeft, isBroken, unitsAround } from "../unit.js";
import type { Job } from "./jobs.js";
import type { Situation } from "./situation.js";

/** A range in squares that is farther than any neighbour, and nearer than anything else. */
const CONTACT = 1.5;
/** What wearing down a shield is worth, beside the injury that it stops. */
const SHIELD_HIT = 0.4;
/** A grenade is kept for later rather than thrown for less than this. */
const GRENADE_WORTH = 0.1;
/** How many grenades it would take to keep a thrower busy for a whole turn. */
const GRENADES_FOR_A_TURN = 8;

/** One way to attack a target, between two ranges in squares. */
interface Attack {
  readonly nearest: number;
  readonly farthest: number;
  readonly cost: number;
  readonly worth: number;
}

interface WeaponAttack extends Attack {
  readonly weapon: Weapon;
}

function worthOf({ mapCache, harm }: Situation, strike: Strike, target: Unit): number {
  return mapCache.injuries(strike) * harm(target) * (strike.isShielded ? SHIELD_HIT : 1);
}

/** Returns the weapon's range in squares (TMM-A1, TMM-W5, TMM-D4). */
function reachOf(unit: Unit, { reach }: Weapon): number {
  if (reach === "melee") return CONTACT;
  const range = reach === "short" ? SHORT_RANGE : Number.POSITIVE_INFINITY;
  return Math.min(range, isBroken(unit, "head") ? DEBUFFS.headRange : range) / INCHES_PER_SQUARE;
}

/** Each weapon at any range, and again where contact or a Sharpshooter's distance makes it better. */
function weaponAttacks(situation: Situation, unit: Unit, target: Unit): WeaponAttack[] {
  const { view } = situation;
  const hasHelp = unitsAround(view, target.at).some(({ seat, tag }) => seat === unit.seat && tag !== unit.tag);
  const attacks: WeaponAttack[] = [];
  for (const weapon of unit.weapons) {
    const { isResistant, isShielded } = defencesOf(view, unit, weapon.type, target);
    const worthWhen = (isFlanking: boolean, sharpshooterRange?: number): number =>
      worthOf(situation, strikeWith(weapon, { isResistant, isShielded, isFlanking, sharpshooterRange }), target);
    const cost = costOf(weapon) + surchargeOn(unit);
    const usual = { weapon, nearest: 0, farthest: reachOf(unit, weapon), cost, worth: worthWhen(false) };
    attacks.push(usual);
    const closeCost = costInContact(unit, weapon) + surchargeOn(unit);
    if (closeCost < cost || (weapon.isFinesse && hasHelp))
      attacks.push({ ...usual, farthest: CONTACT, cost: closeCost, worth: worthWhen(hasHelp) });
    const nearest = SHARPSHOOTER_RANGE / INCHES_PER_SQUARE;
    if (unit.ability === "Sharpshooter" && usual.farthest >= nearest)
      attacks.push({ ...usual, nearest, worth: worthWhen(false, SHARPSHOOTER_RANGE) });
  }
  return attacks;
}

/** What the unit's grenades would do to one target. The fewer are left, the less they count over a whole turn. */
export function blastWorth(situation: Situation, unit: Unit, target: Unit): number {
  if (unit.grenades === 0) return 0;
  return (worthOf(situation, blastAt(situation.view, unit, target), target) * unit.grenades) / GRENADES_FOR_A_TURN;
}

export function attacksOn(situation: Situation, unit: Unit, target: Unit): Attack[] {
  const attacks = weaponAttacks(situation, unit, target);
  if (unit.grenades === 0) return attacks;
  // A blast reaches one square past where it lands.
  const farthest = GRENADES.range / INCHES_PER_SQUARE + 1;
  return [...attacks, { nearest: 0, farthest, cost: grenadeCost(unit), worth: blastWorth(situation, unit, target) }];
}

/** Whether the unit would see that square from another, by its own eyes or its roy roy's (TMM-Y1). */
function sightOf({ mapCache, view }: Situation, unit: Unit, at: Square): (from: Square) => boolean {
  const visible = mapCache.sightFrom(at);
  const isSpotted = view.units.some(
    (each) => each.kind === "roy roy" && each.owner === unit.tag && visible.has(each.at),
  );
  return (from) => isSpotted || visible.has(from);
}

function weaponJobs(situation: Situation, unit: Unit, target: Unit): Job[] {
  const sees = sightOf(situation, unit, target.at);
  // The next hit will break the arm (TMM-N3), and a wary player then looks for a better target.
  const isDisarming = situation.outlook === "wary" && target.hp.arm - target.injuries.arm === 1;
  return weaponAttacks(situation, unit, target).map(({ weapon, nearest, farthest, cost, worth }) => ({
    form: weapon.reach === "melee" ? "melee" : "shoot",
    values: [target.tag, `weapon ${unit.weapons.indexOf(weapon) + 1}`],
    supply: target.tag,
    cost,
    worth,
    most: Math.ceil((hpLeft(target) * situation.harm(target)) / worth),
    isRepeatable: !isDisarming,
    isOpenFrom(from) {
      const range = distance(from, target.at);
      return range >= nearest && range <= farthest && (weapon.reach === "melee" || sees(from));
    },
  }));
}

/** The thrower keeps out of its own blast (TMM-Y3). */
function grenadeJobs(situation: Situation, unit: Unit): Job[] {
  const { view, harm } = situation;
  if (unit.grenades === 0) return [];
  const blasts = view.units
    .filter(({ tag }) => tag !== unit.tag)
    .map((victim) => {
      const worth = worthOf(situation, blastAt(view, unit, victim), victim);
      return { at: victim.at, worth: victim.seat === unit.seat ? -worth : worth };
    });
  // The Reroll order gives a fumble another chance while there are AP.
  const fumble = view.turn.ap > 0 ? FUMBLE_CHANCE ** 2 : FUMBLE_CHANCE;
  const aims = enemiesOf(view, unit.seat).flatMap(({ at }) => [at, ...neighbours(view.scenario.map, at)]);
  return [...new Set(aims)]
    .filter((aim) => !isBlocking(view.scenario.map, aim))
    .map((aim) => {
      const sees = sightOf(situation, unit, aim);
      const blast = sum(blasts.filter(({ at }) => isTouching(at, aim)).map(({ worth }) => worth));
      return {
        form: "grenade",
        values: [formatSquare(aim)],
        supply: "grenades",
        cost: grenadeCost(unit),
        worth: (1 - fumble) * blast - fumble * harm(unit) - GRENADE_WORTH,
        most: unit.grenades,
        isOpenFrom: (from) => inchesBetween(from, aim) <= GRENADES.range && !isTouching(from, aim) && sees(from),
      };
    });
}

export function attackJobs(situation: Situation, unit: Unit): Job[] {
  const targets = enemiesOf(situation.view, unit.seat);
  return [...targets.flatMap((target) => weaponJobs(situation, unit, target)), ...grenadeJobs(situation, unit)];
}
