import { range } from "../../../basics/lists.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { markAttack } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { askAbout } from "../../../skirmish/questions.js";
import { unitTagged } from "../../../skirmish/units.js";
import { heading } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { count } from "../../../text/words.js";
import { packsToMatch, packsWorthFiring, readiedPacks } from "../attack/missiles.js";
import { missileDefence, missiles } from "../attack/pools.js";
import { DEFENSIVE_PACKS } from "../data/orders.js";
import type { GameTable, Strike, Unit } from "../state.js";
import { spendPacks } from "../unit.js";
import { resolveAttack } from "./damage.js";

export const endPhase = defineEvent("end phase", { fields: {}, tell: () => [heading("End Phase")] });

/** MA-N2. */
function chooseDefensivePacks(table: GameTable, strike: Strike, target: Unit): number {
  const most = readiedPacks(target);
  if (most === 0) return 0;
  return askAbout(table, target, {
    topic: DEFENSIVE_PACKS,
    prompt: `${strike.dice} dice of ${strike.kind} missiles reach ${fullName(target)}. How many packs does it use up against them?`,
    choices: range(0, most).map((packs) => ({
      value: String(packs),
      label: count(packs, "pack"),
      note: `${poolSize(missileDefence(target, packs))} defence dice, ${count(most - packs, "pack")} left`,
      answer: packs,
    })),
    byOrder(setting) {
      if (setting === "never") return 0;
      if (setting === "best") {
        const later = table.state.strikes.filter((each) => each !== strike && each.target === target.tag);
        return packsWorthFiring(table.state, strike.firer.crew, strike, target, later);
      }
      if (setting === "match") return packsToMatch(strike, target, most);
      return setting === "all" ? most : 1;
    },
  });
}

/** MA-T7, MA-L6. A strike stays on the board while its target's owner is asked about it. */
export function landMissiles(table: GameTable): void {
  const { state } = table;
  if (state.strikes.length > 0) table.announce(endPhase({}));
  for (let strike = state.strikes[0]; strike; strike = state.strikes[0]) {
    const { firer } = strike;
    const target = unitTagged(state, strike.target);
    const packs = chooseDefensivePacks(table, strike, target);
    state.strikes.shift();
    spendPacks(target, packs);
    const hits = resolveAttack(table, firer, missiles(firer.crew, strike, missileDefence(target, packs)), target);
    markAttack(state, "shot", firer, target, hits);
  }
}
