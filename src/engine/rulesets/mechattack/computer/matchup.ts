import { range, sum } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { type Harm, type Matchup, type Profile, SIGHT } from "../../../core/sketch.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { combined, mostSevere, NO_HARM } from "../../../skirmish/sketching.js";
import { isLastRound } from "../../../skirmish/turns/turn-order.js";
import { assaultPool } from "../attack/assault.js";
import { packsToMatch, readiedPacks, type Salvo, salvosOf } from "../attack/missiles.js";
import { assaultChance, effectSpread, WRECKED } from "../attack/odds.js";
import { type Attack, ballistic, missileDefence, missiles } from "../attack/pools.js";
import { costOf, isInfantry } from "../forces/design.js";
import { assaultReach, moveReach } from "../movement/routes.js";
import type { Fighter, Unit, View } from "../state.js";
import { copiesOf, gunsOf, isShutDown, packsOf } from "../unit.js";

export interface UnitProfile extends Profile, Fighter {
  readonly actions: number;
  readonly readiedPacks: number;
  /** How far it could go in an assault, or absent if it can't make one. */
  readonly lunge?: number;
  /** It is infantry, and a second base would join its assault (MA-I7). A third is never needed. */
  readonly hasCompanion: boolean;
  readonly isLate: boolean;
}

/** A way to use the actions that are left, with the form and weapon of the first. */
interface Volley {
  readonly form: string;
  readonly weapon: readonly string[];
  readonly harm: Harm;
}

/** The share of a unit's health that each Effect short of a wreck takes, from no damage up (MA-D2). */
const WOUND_BY_EFFECT = [0, 0.6, 0.3, 0.2, 0.3];
/** In points, a swarm pack that is kept for a later round. */
const PACK_WORTH = 0.15;
/** More packs than this add next to nothing to a strike. */
const MOST_PACKS = 6;
const MOST_HARMS_KEPT = 5000;

export function profileOf(view: View, unit: Unit, hasCompanion = false): UnitProfile {
  const { body, size, crew, armour, weapons, knockouts, actionsLeft } = unit;
  const moves = knockouts.length > 0 ? 0 : actionsLeft;
  return {
    tag: "",
    name: "",
    body,
    size,
    crew,
    armour,
    weapons,
    knockouts,
    actions: actionsLeft,
    readiedPacks: readiedPacks(unit),
    lunge: body === "vehicle" || moves === 0 ? undefined : assaultReach(unit),
    hasCompanion,
    isLate: isLastRound(view),
    reach: range(0, moves).map((each) => each * moveReach(unit)),
    gait: Number(isInfantry(unit)),
  };
}

/** The dice of a missile strike have long tails, so their odds are slow. */
const harmBy = memoised(
  (attack: Attack, target: Fighter): Harm => {
    const effects = effectSpread(attack, target);
    const wounds = WOUND_BY_EFFECT.map((wound, effect) => wound * (effects[effect] ?? 0));
    return { kill: sum(effects.slice(WRECKED)), wound: sum(wounds) };
  },
  ({ kind, pool, crew, defence = [] }, target) =>
    [
      kind,
      poolSize(pool),
      crew,
      poolSize(defence),
      target.body,
      target.armour,
      target.crew,
      target.knockouts,
      target.weapons.length > 0,
    ].join(),
  MOST_HARMS_KEPT,
);

/** A readied target is expected to match the strike's dice, as the computer's own orders do. */
export function strikeHarm({ crew }: Pick<Fighter, "crew">, salvo: Salvo, target: UnitProfile): Harm {
  const defence = missileDefence(target, packsToMatch(salvo, target, target.readiedPacks));
  return harmBy(missiles(crew, salvo, defence), target);
}

export function bestVolley(unit: UnitProfile, target: UnitProfile, actions: number): Volley | undefined {
  if (actions < 1 || isShutDown(unit)) return undefined;
  const shots = range(1, actions).flatMap(() => gunsOf(unit).map((gun) => harmBy(ballistic(unit.crew, gun), target)));
  const launchers = copiesOf(unit, "GMS");
  // Both actions' missiles join in one strike, which meets the defences only once (MA-L6).
  const launches = range(launchers > 0 ? 0 : 1, Math.min(MOST_PACKS, packsOf(unit))).map((packs): Volley => {
    const salvos = salvosOf(unit, { launchers: launchers * actions, packs });
    const spent = { ...NO_HARM, spent: (packs * PACK_WORTH) / costOf(target) };
    return {
      form: "launch",
      weapon: packs > 0 ? [launchers > 0 ? "GMS and Swarm" : "Swarm", String(packs)] : ["GMS"],
      harm: salvos.map((salvo) => strikeHarm(unit, salvo, target)).reduce(combined, spent),
    };
  });
  return mostSevere([{ form: "fire", weapon: [], harm: shots.reduce(combined, NO_HARM) }, ...launches], unit.isLate);
}

export function matchup(unit: UnitProfile, target: UnitProfile): Matchup {
  return {
    bands: [Number.POSITIVE_INFINITY],
    shoot: (_, sight, moves) =>
      sight === SIGHT.blocked ? undefined : bestVolley(unit, target, unit.actions - moves)?.harm,
    // An assault makes its own move, and the loser is out of play (MA-A3, MA-A5).
    fight(moves) {
      if (moves > 0 || unit.lunge === undefined) return undefined;
      const wins = assaultChance(assaultPool(unit, unit.hasCompanion ? [unit] : []), assaultPool(target));
      const lost = (1 - wins) * (unit.hasCompanion ? 2 : 1);
      return { dealt: { kill: wins, wound: 0 }, taken: { kill: lost, wound: 0 }, lunge: unit.lunge };
    },
  };
}
