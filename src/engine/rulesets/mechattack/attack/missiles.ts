import { best, range, sum } from "../../../basics/lists.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import type { Crew } from "../data/items.js";
import type { Fighter, State, Strike, Unit } from "../state.js";
import { isShutDown, packsOf } from "../unit.js";
import { chancesOf } from "./odds.js";
import { DICE_PER_PACK, guidedDice, missileDefence, missiles } from "./pools.js";

export type Salvo = Pick<Strike, "kind" | "dice">;

export function salvosOf(firer: Fighter, { launchers, packs }: { launchers: number; packs: number }): Salvo[] {
  const salvos: Salvo[] = [
    { kind: "guided", dice: guidedDice(firer, launchers) },
    { kind: "swarm", dice: packs * DICE_PER_PACK },
  ];
  return salvos.filter(({ dice }) => dice > 0);
}

/** The strike that more missiles of this kind would join (MA-L6). */
export function strikeJoined(
  strikes: readonly Strike[],
  firer: Fighter,
  target: Fighter,
  kind: Strike["kind"],
): Strike | undefined {
  return strikes.find((each) => each.firer.tag === firer.tag && each.target === target.tag && each.kind === kind);
}

/** MA-L7, MA-D7. */
export function readiedPacks(unit: Unit): number {
  return unit.isReadied && !isShutDown(unit) ? packsOf(unit) : 0;
}

/** How many of the packs bring the target's defence up to the strike's dice (MA-N2). */
export function packsToMatch({ dice }: Salvo, target: Fighter, packs: number): number {
  const shortfall = Math.max(0, dice - poolSize(missileDefence(target)));
  return Math.min(packs, Math.ceil(shortfall / DICE_PER_PACK));
}

/** A pack is kept for later unless it adds this much to the chance of surviving the strike. */
const PACK_WORTH = 0.03;
/** The odds of a larger strike are slow to work out, and every pack is needed against one. */
const MOST_DICE_WEIGHED = 40;

/**
 * How many packs the default order fires at one strike (MA-N2). The unit's packs are shared by dice with the strikes
 * that will reach it `later`, and none is worth keeping in the last round.
 */
export function packsWorthFiring(
  { round, scenario }: Pick<State, "round" | "scenario">,
  crew: Crew,
  salvo: Salvo,
  target: Unit,
  later: readonly Salvo[] = [],
): number {
  const share = salvo.dice / sum([salvo, ...later].map(({ dice }) => dice));
  const most = Math.round(readiedPacks(target) * share);
  if (most === 0 || round === scenario.mission.lastRound || salvo.dice > MOST_DICE_WEIGHED) return most;
  const kill = (packs: number): number => chancesOf(missiles(crew, salvo, missileDefence(target, packs)), target).kill;
  return best(range(0, Math.min(most, salvo.dice)), (packs) => -kill(packs) - PACK_WORTH * packs) ?? 0;
}
