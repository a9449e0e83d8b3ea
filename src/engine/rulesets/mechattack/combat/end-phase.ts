import { range } from "../../../basics/lists.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { markAttack } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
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
  const answer = table.ask({
    seat: target.seat,
    topic: DEFENSIVE_PACKS,
    subject: target.tag,
    prompt: `${strike.dice} dice of ${strike.kind} missiles reach ${fullName(target)}. How many packs does it use up against them?`,
    choices: range(0, most).map((packs) => ({
      value: String(packs),
      label: count(packs, "pack"),
      note: `${poolSize(missileDefence(target, packs))} defence dice, ${count(most - packs, "pack")} left`,
    })),
    byOrders(settingFor) {
      const setting = settingFor(target.tag);
      if (setting === ASK_ME) return undefined;
      if (setting === "never") return "0";
      if (setting === "best") {
        const later = table.state.strikes.filter((each) => each !== strike && each.target === target.tag);
        return String(packsWorthFiring(table.state, strike.firer.crew, strike, target, later));
      }
      if (setting === "match") return String(packsToMatch(strike, target, most));
      return String(setting === "all" ? most : 1);
    },
  });
  return Number(answer);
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
