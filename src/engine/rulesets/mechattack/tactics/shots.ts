import { best, range } from "../../../basics/lists.js";
import { type Salvo, salvosOf, strikeJoined } from "../attack/missiles.js";
import { ballistic } from "../attack/pools.js";
import type { Unit } from "../state.js";
import { copiesOf, gunsOf, isShutDown, packsOf } from "../unit.js";
import type { Situation } from "./situation.js";
import { strikeHarm, together } from "./worth.js";

/** What a swarm pack is worth if it is kept for a later round. */
export const PACK_WORTH = 0.25;
/** More packs than this add next to nothing to a strike. */
const MOST_PACKS = 6;

/** One Fire or Launch action. */
export interface Shot {
  readonly form: "fire" | "launch";
  readonly values: readonly string[];
  readonly target: Unit;
  /** The share of the target's worth that it takes. */
  readonly harm: number;
  readonly gain: number;
  /** The gain of taking it with both actions. */
  readonly twice: number;
}

function gunfire({ mapCache, worth }: Situation, unit: Unit, target: Unit): Shot[] {
  const harms = gunsOf(unit).map((gun) => mapCache.harm(ballistic(unit.crew, gun), target));
  if (harms.length === 0) return [];
  const harm = together(harms);
  const twice = together([harm, harm]) * worth(target);
  return [{ form: "fire", values: [unit.tag, target.tag], target, harm, gain: harm * worth(target), twice }];
}

/** Missiles join the unit's earlier ones in one strike, which meets the defences only once (MA-L6). */
function addedHarm({ mapCache, view }: Situation, unit: Unit, target: Unit, { kind, dice }: Salvo): number {
  const joined = strikeJoined(view.strikes, unit, target, kind);
  const before = joined ? strikeHarm(mapCache, unit.crew, joined, target) : 0;
  const after = strikeHarm(mapCache, unit.crew, { kind, dice: dice + (joined?.dice ?? 0) }, target);
  return before < 1 ? (after - before) / (1 - before) : 0;
}

function launch(situation: Situation, unit: Unit, target: Unit, launchers: number, packs: number): Shot {
  const harmOf = (fired: number): number =>
    together(salvosOf(unit, { launchers: fired, packs }).map((salvo) => addedHarm(situation, unit, target, salvo)));
  const gainOf = (harm: number): number =>
    harm * situation.worth(target) - (situation.isLastRound ? 0 : packs * PACK_WORTH);
  const weapon = packs > 0 ? [launchers > 0 ? "GMS and Swarm" : "Swarm", String(packs)] : ["GMS"];
  const harm = harmOf(launchers);
  const values = [unit.tag, target.tag, ...weapon];
  return { form: "launch", values, target, harm, gain: gainOf(harm), twice: gainOf(harmOf(2 * launchers)) };
}

/** Returns the unit's gunfire and its best launch, supposing that it has the target in its sights. */
export function shotsAt(situation: Situation, unit: Unit, target: Unit): Shot[] {
  if (isShutDown(unit)) return [];
  const launchers = copiesOf(unit, "GMS");
  const launches = range(launchers > 0 ? 0 : 1, Math.min(MOST_PACKS, packsOf(unit))).map((packs) =>
    launch(situation, unit, target, launchers, packs),
  );
  const bestLaunch = best(launches, ({ gain }) => gain);
  return [...gunfire(situation, unit, target), ...(bestLaunch ? [bestLaunch] : [])];
}
