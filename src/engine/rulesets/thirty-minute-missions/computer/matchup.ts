import { range } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { type Harm, type Matchup, type Profile, SIGHT } from "../../../core/sketch.js";
import { bandsAt, combined, harmOf, mostSevere, NO_HARM, repeated } from "../../../skirmish/sketching.js";
import { spreadOf } from "../attack/odds.js";
import { FUMBLE_CHANCE, GRENADE, type Strike, strikeWith } from "../attack/pools.js";
import { costInContact, isFlanking, surchargeOn } from "../attack/targets.js";
import type { DamageType } from "../data/design.js";
import { DEBUFFS, GRENADES, ROY_ROY_COST, SHARPSHOOTER_RANGE, SHORT_RANGE } from "../data/figures.js";
import { costOf } from "../forces/design.js";
import { blockersOf, strideOf } from "../movement/routes.js";
import type { Unit, View } from "../state.js";
import { fullHp, hpLeft, isBroken, partHpLeft, resistanceOf } from "../unit.js";

/** As much of a unit's health as the planner follows. */
interface Hull {
  readonly hp: number;
  readonly hpLeft: number;
  /** The injuries that would break its arm. */
  readonly armLeft: number;
}

export interface UnitProfile extends Profile, Hull, Pick<Unit, "weapons" | "ability" | "grenades"> {
  readonly sp: number;
  /** Some of its SP are still to be rolled, so `sp` is their average. */
  readonly isAverage: boolean;
  readonly surcharge: number;
  readonly hasHead: boolean;
  readonly resists?: DamageType;
  readonly shieldHp: number;
  /** A friend is next to an enemy that it touches, or else it has a roy roy to put there (TMM-A9). */
  readonly flank?: "now" | "roy roy";
}

interface Attack {
  /** The index of a weapon, or absent for grenades. */
  readonly weapon?: number;
  readonly needsRoyRoy?: boolean;
  readonly harm: Harm;
}

/** The share of a mecha's health that is its arm, without which every attack costs more (TMM-D1). */
const ARM = 0.3;
/** Planning more moves than this takes long, and finds nothing better. */
export const MOST_MOVES = 6;
/** A range in squares that is farther than any neighbour, and nearer than anything else. */
const CONTACT = 1.5;
/** As a share of a target, what a throw costs: the grenade, and the chance that it goes off in the hand. */
const KEPT_GRENADE = 0.012;
/** Two models nearer than this many squares can be caught by one grenade. */
const BLAST_WIDTH = 3;
/** In inches. A blast reaches one square past where it lands (TMM-Y3). */
const BLAST_REACH = GRENADES.range + INCHES_PER_SQUARE;
const BANDS = bandsAt([
  BLAST_REACH,
  SHORT_RANGE,
  DEBUFFS.headRange,
  SHARPSHOOTER_RANGE - 0.01,
  Number.POSITIVE_INFINITY,
]);

export function hullOf(unit: Unit): Hull {
  return { hp: fullHp(unit), hpLeft: hpLeft(unit), armLeft: partHpLeft(unit, "arm") };
}

/** The usual standing order injures the arm first. */
export function healthAfter({ hp, hpLeft, armLeft }: Hull, injuries: number): number {
  const left = (hpLeft - injuries) / hp;
  return left <= 0 ? 0 : (1 - ARM) * left + (injuries < armLeft || hp === 1 ? ARM : 0);
}

function flankOf(view: View, unit: Unit): UnitProfile["flank"] {
  if (!unit.weapons.some(({ isFinesse }) => isFinesse)) return undefined;
  if (blockersOf(view, unit).some((enemy) => isFlanking(view, unit, enemy))) return "now";
  return unit.royRoy === "carried" ? "roy roy" : undefined;
}

export function profileOf(view: View, unit: Unit, sp: number, isAverage = true, freeMoves = 0): UnitProfile {
  const { weapons, ability, grenades } = unit;
  const moves = Math.min(MOST_MOVES, Math.floor(sp));
  return {
    weapons,
    ability,
    grenades,
    sp,
    isAverage,
    ...hullOf(unit),
    surcharge: surchargeOn(unit),
    hasHead: !isBroken(unit, "head"),
    resists: resistanceOf(unit),
    shieldHp: unit.shield?.isPaid ? unit.shield.hp : 0,
    reach: range(0, moves).map((each) => (each + freeMoves) * strideOf(unit)),
    flank: flankOf(view, unit),
    gait: 0,
    blastWidth: grenades > 1 ? BLAST_WIDTH : undefined,
  };
}

/** The chance of each number of injuries from so many strikes that no shield stops. There are a few hundred of these. */
const injuriesFrom = memoised(
  (strike: Strike, times: number) => repeated(spreadOf({ ...strike, isShielded: false }), times),
  ({ die, onOnes, isHeavy, isResisted }, times) => `${die} ${onOnes} ${isHeavy} ${isResisted} ${times}`,
);

/** So many strikes, where a part of one is the chance of another. A shield stops the first hits that it can. */
function harmBy(strike: Strike, times: number, target: UnitProfile): Harm {
  const stopped = strike.isShielded ? target.shieldHp : 0;
  const harmOfSome = (strikes: number): Harm =>
    harmOf(injuriesFrom(strike, strikes), (hits) => healthAfter(target, Math.max(0, hits - stopped)));
  const [fewer, more, share] = [harmOfSome(Math.floor(times)), harmOfSome(Math.ceil(times)), times % 1];
  const kill = fewer.kill + share * (more.kill - fewer.kill);
  // The likelier a kill is, the sooner it comes.
  return { kill, wound: fewer.wound + share * (more.wound - fewer.wound), spent: 0, spare: (kill * (1 + kill)) / 4 };
}

/** The best use of a unit's SP on one target, at a range in squares. */
export function bestAttack(
  unit: UnitProfile,
  target: UnitProfile,
  squares: number,
  sp: number,
  isFlanking = false,
): Attack | undefined {
  const inches = squares * INCHES_PER_SQUARE;
  const timesAt = (cost: number): number =>
    Math.max(0, unit.isAverage ? (sp - (cost - 1) / 2) / cost : Math.floor(sp / cost));
  const circumstances = (type: DamageType): Parameters<typeof strikeWith>[1] => ({
    isFlanking,
    isResistant: target.resists === type,
    isShielded: type === "Kinetic" && squares > CONTACT,
    sharpshooterRange: unit.ability === "Sharpshooter" ? inches : undefined,
  });
  const attacks = unit.weapons.flatMap((weapon, index): Attack[] => {
    const farthest = { melee: CONTACT * INCHES_PER_SQUARE, short: SHORT_RANGE, ranged: inches }[weapon.reach];
    if (inches > farthest || (inches > DEBUFFS.headRange && !unit.hasHead)) return [];
    const cost = unit.surcharge + (squares <= CONTACT ? costInContact(unit, weapon) : costOf(weapon));
    return [{ weapon: index, harm: harmBy(strikeWith(weapon, circumstances(weapon.type)), timesAt(cost), target) }];
  });
  if (unit.grenades > 0 && inches <= BLAST_REACH) {
    const throws = Math.min(unit.grenades, timesAt(GRENADES.cost + unit.surcharge));
    const harm = harmBy(strikeWith(GRENADE, circumstances("Kinetic")), throws * (1 - FUMBLE_CHANCE), target);
    const left = sp - throws * (GRENADES.cost + unit.surcharge);
    const afterwards = bestAttack({ ...unit, grenades: 0 }, target, squares, left)?.harm ?? NO_HARM;
    attacks.push({ harm: { ...combined(harm, afterwards), spent: throws * KEPT_GRENADE, isBlast: true } });
  }
  return mostSevere(attacks);
}

export function bestInContact(
  unit: UnitProfile,
  target: UnitProfile,
  sp: number,
  hasMoved: boolean,
): Attack | undefined {
  const plain = bestAttack(unit, target, 1, sp, unit.flank === "now" && !hasMoved);
  const flanking = unit.flank === "roy roy" ? bestAttack(unit, target, 1, sp - ROY_ROY_COST, true) : undefined;
  return mostSevere([plain ?? [], flanking ? { ...flanking, needsRoyRoy: true } : []].flat());
}

export function matchup(unit: UnitProfile, target: UnitProfile): Matchup {
  return {
    bands: BANDS,
    shoot: (squares, sight, moves) =>
      sight === SIGHT.blocked ? undefined : bestAttack(unit, target, squares, unit.sp - moves)?.harm,
    fight(moves, hasMoved) {
      // Nobody can walk into a shield (TMM-X3a).
      const chosen =
        hasMoved && target.shieldHp > 0 ? undefined : bestInContact(unit, target, unit.sp - moves, hasMoved);
      return chosen && { dealt: chosen.harm, taken: NO_HARM, lunge: 0 };
    },
  };
}
