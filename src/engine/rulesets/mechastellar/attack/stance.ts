import { best } from "../../../basics/lists.js";
import { expected } from "../../../skirmish/attacks/chance.js";
import type { Blade } from "../data/weapons.js";
import type { Unit } from "../state.js";
import { clashSpread, killChance } from "./odds.js";
import { type Clash, STANCES, type Stance } from "./pools.js";
import { type Harm, meleeHarm } from "./rolls.js";

/** What a Hit that destroys nothing counts for, as a share of the unit. */
const SURVIVED_HIT = 0.1;

type Duellist = Pick<Unit, "hpLeft" | "save" | "frame" | "blade">;

/** What so many Hits cost the victim, in Victory Points. */
function lossTo(victim: Duellist, harm: Harm, hits: number): number {
  const kill = killChance(hits, harm, victim);
  return victim.frame * (kill + (1 - kill) * SURVIVED_HIT * Math.max(0, hits));
}

/** The stance with the better expected exchange for the defender, before any Negate (MST-DEC-2). */
export function stanceAgainst(clash: Clash, attacker: Duellist, blade: Blade, defender: Duellist): Stance {
  if (clash.blocks.length === 0) return "Counterattack";
  const [attack, counter] = [meleeHarm(blade), meleeHarm(defender.blade)];
  const gain = (hits: number): number => lossTo(attacker, counter, -hits) - lossTo(defender, attack, hits);
  return best(STANCES, (stance) => expected(clashSpread(clash, stance), gain)) ?? "Guard";
}
