import { best } from "../../../basics/lists.js";
import type { Blade } from "../data/weapons.js";
import type { Unit } from "../state.js";
import { clashSpread, deadliness, expected, type Hull } from "./odds.js";
import type { Clash, Stance } from "./pools.js";
import { type Harm, meleeHarm } from "./rolls.js";

export const STANCES: readonly Stance[] = ["Guard", "Counterattack"];

/** One side of a melee. `harm` is what its own Hits do. */
export interface Duellist extends Hull {
  readonly frame: number;
  readonly harm: Harm;
}

/** What a Hit that destroys nothing counts for, as a share of the unit. */
const SURVIVED_HIT = 0.1;

function duellistOf({ hpLeft, save, frame }: Unit, blade: Blade): Duellist {
  return { hpLeft, save, frame, harm: meleeHarm(blade) };
}

/** In Victory Points. */
function lossTo(victim: Duellist, striker: Duellist, hits: number): number {
  const kill = deadliness(hits, striker.harm, victim);
  return victim.frame * (kill + (1 - kill) * SURVIVED_HIT * Math.max(0, hits));
}

/** The stance with the better expected exchange for the defender, before any Negate (MST-DEC-2). */
export function usualStance(clash: Clash, attacker: Duellist, defender: Duellist): Stance {
  if (clash.blocks.length === 0) return "Counterattack";
  const gain = (hits: number): number => lossTo(attacker, defender, -hits) - lossTo(defender, attacker, hits);
  return best(STANCES, (stance) => expected(clashSpread(clash, stance), gain)) ?? "Guard";
}

/** For two units on the board. */
export function stanceAgainst(clash: Clash, attacker: Unit, blade: Blade, defender: Unit): Stance {
  return usualStance(clash, duellistOf(attacker, blade), duellistOf(defender, defender.blade));
}
