import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { BoardMap } from "../../../board/map.js";
import type { Square } from "../../../board/square.js";
import { type Harm, type Matchup, type Profile, SIGHT } from "../../../core/sketch.js";
import type { Spread } from "../../../skirmish/attacks/chance.js";
import { sideOf } from "../../../skirmish/battle.js";
import { bandsAt, combined, mostSevere, NO_HARM, severity } from "../../../skirmish/sketching.js";
import { bladesOf } from "../attack/charges.js";
import { chanceOfCounter, clashSpread, killChance, shotSpread } from "../attack/odds.js";
import { type Circumstances, clashOf, type Fighter, overwatchOf, reachOf, shotOf } from "../attack/pools.js";
import { type Harm as Damage, meleeHarm } from "../attack/rolls.js";
import { stanceAgainst } from "../attack/stance.js";
import { loadedGuns } from "../attack/targets.js";
import { neededToSurvive } from "../combat/damage.js";
import { spendable } from "../combat/momentum.js";
import { BLADES, type Blade, type Gun } from "../data/weapons.js";
import { bonusInches, whyPinned } from "../movement/routes.js";
import { canSee, hasHighGround, isInCover } from "../movement/terrain.js";
import type { Unit, View } from "../state.js";
import { type Actor, isEngaged, isFlying } from "../unit.js";

export interface UnitProfile extends Profile, Fighter, Pick<Unit, "hp" | "hpLeft" | "save" | "frame" | "blade"> {
  readonly declared: Omit<Circumstances, "isBlindside" | "hasHighGround">;
  readonly guns: readonly Gun[];
  /** How many of its guns it can still fire, less one for Full Throttle. */
  readonly shots: number;
  readonly blades: readonly Blade[];
  readonly isEngaged: boolean;
  /** The Momentum that its side could spend on Negate. */
  readonly negates: number;
  /** How far it can charge, in squares. */
  readonly lunge: number;
  /** Roughly what its loss would cost, in Victory Points. */
  readonly worth: number;
}

/** The kinds of line besides a blocked one are sums of these. */
const LINE = { inCover: 1, fromHighGround: 2 };
/** In Victory Points: a unit's being there at all, each point of its cost, a point of Momentum, and a single-use weapon. */
export const WORTH = { unit: 1, point: 0.025, momentum: 0.3, missile: 0.2 };

export function priceOf({ points }: Unit): number {
  return WORTH.unit + WORTH.point * points;
}

export function sight(map: BoardMap, from: Square, to: Square): number {
  if (!canSee(map, from, to)) return SIGHT.blocked;
  const isHigh = hasHighGround(map, { at: from, timed: [] }, { at: to });
  return SIGHT.clear + LINE.inCover * Number(isInCover(map, from, to)) + LINE.fromHighGround * Number(isHigh);
}

/** `throttles` is how many times it may be expected to go to Full Throttle. A unit in its turn has a plan for each. */
export function profileOf(view: View, actor: Actor, throttles: 0 | 1): UnitProfile {
  const { shooting, evade, melee, pilot, traits, timed, hp, hpLeft, save, frame, blade, turn } = actor;
  const { aim, focus, strike, hasGambitShot, focusesUsed } = turn;
  const guns = loadedGuns(actor);
  const walk = whyPinned(view, actor) ? 0 : turn.inchesLeft / INCHES_PER_SQUARE;
  return {
    shooting,
    evade,
    melee,
    pilot,
    traits,
    timed,
    hp,
    hpLeft,
    save,
    frame,
    blade,
    guns,
    declared: { aim, focus, strike, hasGambitShot, focusesUsed },
    shots: turn.commands.includes("All-Out Attack")
      ? guns.length
      : turn.actionsLeft + Number(turn.repeat !== undefined),
    blades: bladesOf(actor),
    isEngaged: isEngaged(view, actor),
    worth: frame + priceOf(actor) / 2,
    negates: spendable(sideOf(view, actor.seat)),
    lunge: throttles > 0 ? 0 : walk + bonusInches(actor) / INCHES_PER_SQUARE,
    reach: throttles > 0 ? [walk, 2 * walk] : [walk],
    gait: Number(isFlying(actor)),
  };
}

/** Counts the Momentum that the victim would spend to Negate (MST-DEC-1). `sign` is −1 for a Counterattack. */
function harmTo(victim: UnitProfile, spread: Spread, damage: Damage, sign: 1 | -1 = 1): Harm {
  let kill = 0;
  let wound = 0;
  let momentum = 0;
  for (const [net, chance] of spread) {
    const hits = sign * net;
    if (hits <= 0) continue;
    const negated = neededToSurvive(victim, hits, damage, Math.min(hits, victim.negates));
    const kills = killChance(hits - negated, damage, victim);
    kill += chance * kills;
    wound += (chance * (1 - kills) * (hits - negated) * damage.damage) / victim.hpLeft;
    // A kill earns 1 Momentum (MST-MOM-2).
    momentum += chance * (negated + kills);
  }
  return { kill, wound, spent: (-momentum * WORTH.momentum) / victim.worth };
}

export function gunHarm(gun: Gun, spread: Spread, target: UnitProfile): Harm {
  const { kill, wound, spent = 0 } = harmTo(target, spread, gun);
  return { kill, wound, spent: spent + (gun.tag === "Single use" ? WORTH.missile / target.worth : 0) };
}

export function bestBlow(
  unit: UnitProfile,
  target: UnitProfile,
): { blade: Blade; harm: Harm; taken: Harm } | undefined {
  const overwatch = target.isEngaged ? undefined : target.guns.find(({ tag }) => tag === "Overwatch");
  const onTheWay = overwatch ? harmTo(unit, shotSpread(overwatchOf(target, unit)), overwatch) : NO_HARM;
  return mostSevere(
    unit.blades.map((blade) => {
      const clash = clashOf(unit, target, blade, { ...unit.declared, isBlindside: false, hasHighGround: false });
      const spread = clashSpread(clash, stanceAgainst(clash, unit, blade, target));
      const taken = combined(onTheWay, harmTo(unit, spread, meleeHarm(target.blade), -1));
      // Winning or drawing earns 1 Momentum (MST-MOM-3).
      const holds = 1 - chanceOfCounter(clashSpread(clash, "Counterattack"));
      const earned = { ...NO_HARM, spent: (-holds * WORTH.momentum) / target.worth };
      return { blade, harm: combined(harmTo(target, spread, meleeHarm(blade)), earned), taken };
    }),
  );
}

export function matchup(unit: UnitProfile, target: UnitProfile): Matchup {
  function shoot(range: number, line: number, moves: number): Harm | undefined {
    if (unit.isEngaged || target.isEngaged) return undefined;
    const inches = range * INCHES_PER_SQUARE;
    const isIndirect = line === SIGHT.blocked;
    const isInCover = ((line - SIGHT.clear) & LINE.inCover) > 0;
    const hasHighGround = line - SIGHT.clear >= LINE.fromHighGround && !isFlying(unit);
    const how = { inches, isIndirect, isInCover, hasHighGround, isBlindside: false, ...unit.declared };
    const harmOf = (gun: Gun, circumstances: typeof how): Harm =>
      gunHarm(gun, shotSpread(shotOf(unit, target, gun, circumstances)), target);
    const guns = unit.guns.filter((gun) => inches <= reachOf(gun) && (!isIndirect || gun.tag === "Indirect"));
    const fired = guns
      .map((gun) => ({ gun, harm: harmOf(gun, how) }))
      .sort((a, b) => severity(b.harm) - severity(a.harm))
      .slice(0, Math.max(0, unit.shots - moves));
    // What was declared for one attack goes with the first.
    const later = { ...how, focus: 0, strike: 0, hasGambitShot: false };
    const {
      kill,
      wound,
      spent = 0,
    } = fired.map(({ gun, harm }, index) => (index === 0 ? harm : harmOf(gun, later))).reduce(combined, NO_HARM);
    const spare = fired.length > 1 ? (fired[0]?.harm.kill ?? 0) * (1 - 1 / fired.length) : 0;
    return { kill, wound, spent, spare };
  }

  return {
    bands: bandsAt(unit.guns.flatMap((gun) => [gun.range / 2, gun.range, reachOf(gun)])),
    shoot,
    // A melee costs no Action (MST-MEL-13).
    fight(moves) {
      const rushing = { ...unit, timed: ["Full Throttle" as const], blades: [unit.blade, BLADES.unarmed] };
      const blow = bestBlow(moves > 0 ? rushing : unit, target);
      return blow && { dealt: blow.harm, taken: blow.taken, lunge: unit.lunge, followsShot: true };
    },
  };
}
