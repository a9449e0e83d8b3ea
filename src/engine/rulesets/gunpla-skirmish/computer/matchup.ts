import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { square } from "../../../board/square.js";
import { type Harm, type Matchup, type Profile, SIGHT } from "../../../core/sketch.js";
import { bandsAt, combined, mostSevere, NO_HARM, playsLater } from "../../../skirmish/sketching.js";
import { isLastRound } from "../../../skirmish/turns/turn-order.js";
import { chanceOfDamage, chanceToDestroy, chanceToKillPilot, chanceToStrikeFirst } from "../attack/odds.js";
import { type BlowMaker, optionsAgainst } from "../attack/options.js";
import { type Blow, shotBlow, strikeBlow } from "../attack/pools.js";
import { gunsFor, whyNotAssault, whyNotCharge } from "../attack/targets.js";
import { MOVE, PRESSURE_RANGE, TORSO_HITS } from "../data/figures.js";
import type { Armament } from "../forces/design.js";
import { basicMove, chargeRange, longestMove, whyRooted } from "../movement/routes.js";
import type { Unit, View } from "../state.js";
import { hasAction, hasBarrier, isGun, isPart, isStationary, legsLost, newActivity, weaponsInHand } from "../unit.js";

/** Its moves are none, a basic one, and a Thruster Burn. */
export interface SuitProfile extends Profile {
  /** The suit, with its tag and square left out. */
  readonly suit: Unit;
  /** How it stands when it is attacked. It may get up before it acts. */
  readonly posture: Unit["posture"];
  readonly canCharge: boolean;
  readonly isLate: boolean;
}

export interface CalledBlow {
  readonly weapon: Armament;
  readonly aim: string;
  readonly harm: Harm;
}

export const BURN = 2;
/** The share of a suit's health that goes with each of these. `gun` is for its best one. */
const SHARE = { torso: 0.9, gun: 0.5, blade: 0.1, barrier: 0.2, head: 0.1, leg: 0.05 };
/** A gun that reaches less far than this, in inches, is often idle. */
const USEFUL_RANGE = 18;
/** The punch of a beam rifle. */
const FULL_PUNCH = 14;
/** The second strike of an exchange is often lost, to the first or to a parry (GS-C6). */
const SECOND_STRIKE = 0.75;
/** In inches, the farthest that a target can be for a charge to get next to it. */
const CHARGE_REACH = MOVE.charge + 3;
const NOWHERE = square(0, 0);

export function healthOf(suit: Unit): number {
  const punches = suit.weapons.map(({ shots, ap, range = 0 }) => shots * ap * Math.min(1, range / USEFUL_RANGE));
  const parts =
    1 -
    SHARE.gun * (1 - Math.min(1, Math.max(0, ...punches) / FULL_PUNCH)) -
    SHARE.blade * Number(suit.weapons.every(isGun)) -
    SHARE.barrier * Number(suit.equipment.includes("Barrier") && !hasBarrier(suit)) -
    SHARE.head * Number(suit.lost.includes("head")) -
    SHARE.leg * legsLost(suit);
  return Math.max(SHARE.leg, parts) * (1 - (SHARE.torso * suit.torsoHits) / TORSO_HITS);
}

function harmBy(blow: Blow, target: Unit): Harm {
  const { lands } = blow;
  const destroys = chanceToDestroy(blow);
  const dents = chanceOfDamage(blow) - destroys;
  const lossTo = (after: Unit): number => 1 - healthOf(after) / healthOf(target);
  if (lands === "torso")
    return { kill: destroys, wound: dents * lossTo({ ...target, torsoHits: target.torsoHits + 1 }) };
  if (lands === "cockpit") return { kill: destroys * chanceToKillPilot(target), wound: destroys * SHARE.leg };
  const weapons = target.weapons.filter(({ id, mount }) => id !== lands && mount !== lands);
  const lost = isPart(lands) ? [...target.lost, lands] : target.lost;
  return { kill: 0, wound: (destroys + dents / blow.toDestroy) * lossTo({ ...target, weapons, lost }) };
}

function bestBlow(
  target: Unit,
  weapons: readonly Armament[],
  blowOf: BlowMaker,
  isLate: boolean,
): CalledBlow | undefined {
  const options = optionsAgainst(target, weapons, blowOf);
  return mostSevere(
    options.map(({ weapon, blow }) => ({ weapon, aim: blow.aim, harm: harmBy(blow, target) })),
    isLate,
  );
}

export function bestShot(
  unit: SuitProfile,
  target: Unit,
  inches: number,
  isAimed: boolean,
  trait?: "assault",
): CalledBlow | undefined {
  const { suit, isLate } = unit;
  const guns = gunsFor({ ...suit, at: target.at }, target, isAimed ? "aimed" : "snap").filter(
    (gun) => inches <= (gun.range ?? 0) && (trait === undefined || gun.trait === trait),
  );
  const conditions = { isAimed, isPressed: inches <= PRESSURE_RANGE };
  return bestBlow(target, guns, (weapon, aim) => shotBlow(suit, target, weapon, aim, conditions), isLate);
}

export function bestStrike(
  { suit, isLate }: SuitProfile,
  target: Unit,
  weapons = weaponsInHand(suit),
): CalledBlow | undefined {
  return bestBlow(target, weapons, (weapon, aim) => strikeBlow(suit, target, weapon, aim), isLate);
}

/** A Snap Shot leaves a suit free to charge short of a farther target, which fires an Assault weapon again (GS-R5, GS-R6). */
export function bestShooting(
  unit: SuitProfile,
  target: Unit,
  inches: number,
  moves: number,
): { isAimed: boolean; harm: Harm } | undefined {
  const { suit, canCharge, isLate } = unit;
  if (!hasAction(suit, "ranged") || suit.posture === "prone") return undefined;
  const harmOf = (isAimed: boolean, trait?: "assault"): Harm =>
    bestShot(unit, target, inches, isAimed, trait)?.harm ?? NO_HARM;
  const aimed = moves === 0 && isStationary(suit) ? harmOf(true) : NO_HARM;
  const snap = combined(
    harmOf(false),
    canCharge && moves < BURN && inches > CHARGE_REACH ? harmOf(false, "assault") : NO_HARM,
  );
  return mostSevere(
    [
      { isAimed: true, harm: aimed },
      { isAimed: false, harm: snap },
    ],
    isLate,
  );
}

function scaled({ kill, wound }: Harm, share: number): Harm {
  return { kill: kill * share, wound: wound * share };
}

export function matchup(unit: SuitProfile, enemy: SuitProfile): Matchup {
  const { suit } = unit;
  const target = { ...enemy.suit, posture: enemy.posture };
  return {
    bands: bandsAt([PRESSURE_RANGE, CHARGE_REACH, ...suit.weapons.flatMap(({ range }) => range ?? [])]),
    shoot: (range, sight, moves) =>
      sight === SIGHT.blocked ? undefined : bestShooting(unit, target, range * INCHES_PER_SQUARE, moves)?.harm,
    fight(moves) {
      const strike = moves < BURN && !whyNotAssault(suit) ? bestStrike(unit, target) : undefined;
      if (!strike) return undefined;
      const answer = bestStrike({ ...enemy, suit: target }, suit);
      const first = answer ? chanceToStrikeFirst(suit, target) : 1;
      const volley = unit.canCharge ? bestShot(unit, target, CHARGE_REACH, false, "assault")?.harm : undefined;
      return {
        dealt: combined(volley ?? NO_HARM, scaled(strike.harm, first + (1 - first) * SECOND_STRIKE)),
        taken: scaled(answer?.harm ?? NO_HARM, 1 - first + first * SECOND_STRIKE),
        followsShot: true,
        lunge: unit.canCharge ? chargeRange(suit) / INCHES_PER_SQUARE : 0,
      };
    },
  };
}

export function profileOf(view: View, unit: Unit): SuitProfile {
  const canMove = hasAction(unit, "movement") && !whyRooted(unit);
  const moves = canMove ? [basicMove(view, unit), longestMove(view, unit)] : [];
  // Only whether a gun is empty bears on a turn.
  const weapons = unit.weapons.map((weapon) => (weapon.charges ? { ...weapon, charges: 1 } : weapon));
  return {
    suit: { ...unit, tag: "", name: "", at: NOWHERE, seat: 0, burnsFrom: 0, weapons },
    posture: unit.posture,
    canCharge: !whyNotCharge(view, unit),
    isLate: isLastRound(view),
    reach: [0, ...moves.map((inches) => inches / INCHES_PER_SQUARE)],
    gait: 0,
  };
}

/** An empty gun will be reloaded first, and a fallen suit stood up, which is its minor action (GS-M5). */
export function profileNextTurn(view: View, unit: Unit): SuitProfile {
  const needsReload = unit.weapons.some(({ charges }) => charges === 0);
  const weapons = unit.weapons.map((weapon) => (weapon.charges === 0 ? { ...weapon, charges: 1 } : weapon));
  const activity = {
    ...newActivity(),
    tookMinorAction: needsReload || unit.posture !== "standing",
    usedThrusters: unit.activity.usedThrusters,
  };
  const round = playsLater(view, unit.seat) ? view.round : view.round + 1;
  return {
    ...profileOf({ ...view, round }, { ...unit, weapons, activity, posture: "standing" }),
    posture: unit.posture,
    isLate: isLastRound(view),
  };
}
