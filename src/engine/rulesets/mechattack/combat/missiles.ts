import { best, range, sum } from "../../../basics/lists.js";
import { leaveTrail } from "../../../board/trails.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { fullName, named, tagged } from "../../../skirmish/pieces.js";
import { count } from "../../../text/words.js";
import type { Launch } from "../actions.js";
import { chancesOf } from "../attack/odds.js";
import { DICE_PER_PACK, guidedDice, missileDefence, missiles } from "../attack/pools.js";
import type { Crew } from "../data/items.js";
import { DEFENSIVE_PACKS } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import type { Fighter, State, Strike, Unit } from "../state.js";
import { isShutDown, packsOf, spendPacks } from "../unit.js";
import { resolveAttack } from "./damage.js";

export type Salvo = Pick<Strike, "kind" | "dice">;

export function salvosOf(firer: Fighter, { launchers, packs }: Omit<Launch, "target">): Salvo[] {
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

/** MA-L1. */
export function launch(table: BattleTable, unit: Unit, order: Launch): void {
  const { strikes, units } = table.state;
  const target = tagged(units, order.target);
  const firer = { ...named(unit), seat: unit.seat, crew: unit.crew, at: unit.at };
  spendPacks(unit, order.packs);
  for (const salvo of salvosOf(unit, order)) {
    const joined = strikeJoined(strikes, unit, target, salvo.kind);
    if (joined) joined.dice += salvo.dice;
    else strikes.push({ firer, target: target.tag, ...salvo });
    table.announce({ type: "launched", unit: named(unit), target: named(target), ...salvo });
  }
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

/** MA-N2. */
function chooseDefensivePacks(table: BattleTable, strike: Strike, target: Unit): number {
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
export function landMissiles(table: BattleTable): void {
  const { state } = table;
  if (state.strikes.length > 0) table.announce({ type: "end phase" });
  for (let strike = state.strikes[0]; strike; strike = state.strikes[0]) {
    const { firer } = strike;
    const target = tagged(state.units, strike.target);
    const packs = chooseDefensivePacks(table, strike, target);
    state.strikes.shift();
    spendPacks(target, packs);
    const hits = resolveAttack(table, firer, missiles(firer.crew, strike, missileDefence(target, packs)), target);
    const path = [firer.at, target.at];
    leaveTrail(state, { kind: "shot", seat: firer.seat, tag: firer.tag, path, target: target.tag, hits });
  }
}
