import { distance } from "../../../board/square.js";
import { best, sum } from "../../../lists.js";
import { ASK_ME } from "../../../orders.js";
import { fullName } from "../../../pieces.js";
import { count, dotted } from "../../../words.js";
import { SACRIFICE } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import { HALF_COST } from "../forces/design.js";
import { STICK } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { friendsOf, hitsLeft } from "../unit.js";

const DECLINE = "none";

/** ME-SAC-1, ME-SAC-3, ME-CARD-11. */
function canSacrificeFor(friend: Unit, victim: Unit): boolean {
  const isWorthy = friend.cost > HALF_COST || victim.cost === HALF_COST;
  return isWorthy && friend.body !== "turret" && distance(friend.at, victim.at) <= STICK;
}

/**
 * The friends who give themselves up for a unit about to take these hits: enough to save it, or none (ME-SAC-4).
 * Nobody is asked unless it would work.
 */
export function offerSacrifice(table: BattleTable, victim: Unit, hits: number): Unit[] {
  const chosen: Unit[] = [];
  let able = friendsOf(table.state, victim).filter((friend) => canSacrificeFor(friend, victim));
  let toCancel = hits - hitsLeft(victim) + 1;
  while (toCancel > 0 && sum(able.map(hitsLeft)) >= toCancel) {
    const answer = askWho(table, victim, able, toCancel, chosen);
    const friend = able.find(({ tag }) => tag === answer);
    if (!friend) break;
    chosen.push(friend);
    able = able.filter((each) => each !== friend);
    toCancel -= hitsLeft(friend);
  }
  return chosen;
}

function askWho(
  table: BattleTable,
  victim: Unit,
  able: readonly Unit[],
  toCancel: number,
  chosen: readonly Unit[],
): string {
  const isCommitted = chosen.length > 0;
  const friends = able.map((friend) => ({
    value: friend.tag,
    label: `Sacrifice ${fullName(friend)}`,
    note: dotted(`cancels ${count(hitsLeft(friend), "hit")}`, `worth ${count(friend.cost, "credit")}`),
  }));
  const decline = { value: DECLINE, label: `Lose ${fullName(victim)}`, note: `worth ${count(victim.cost, "credit")}` };
  return table.ask({
    seat: victim.seat,
    topic: SACRIFICE,
    subject: victim.tag,
    prompt: isCommitted
      ? `Saving ${fullName(victim)} takes another sacrifice, to cancel ${count(toCancel, "more hit")}. Who else?`
      : `${fullName(victim)} will be destroyed unless friends cancel ${count(toCancel, "hit")}. Sacrifice one?`,
    choices: isCommitted ? friends : [...friends, decline],
    byOrders(settingFor) {
      const willing = able.filter(({ tag }) => ["always", "cheaper"].includes(settingFor(tag)));
      const affordable = (party: readonly Unit[]): boolean =>
        party.every(({ tag }) => settingFor(tag) === "always") || costOf([...chosen, ...party]) < victim.cost;
      const [next] = cheapestParty(willing, toCancel, affordable) ?? [];
      if (next) return next.tag;
      return isCommitted || able.some(({ tag }) => settingFor(tag) === ASK_ME) ? undefined : DECLINE;
    },
  });
}

function costOf(units: readonly Unit[]): number {
  return sum(units.map(({ cost }) => cost));
}

function cheapestParty(
  units: readonly Unit[],
  toCancel: number,
  isAllowed: (party: readonly Unit[]) => boolean,
): Unit[] | undefined {
  const parties: Unit[][] = [[]];
  for (const unit of units) parties.push(...parties.map((party) => [...party, unit]));
  const enough = parties.filter((party) => sum(party.map(hitsLeft)) >= toCancel && isAllowed(party));
  return best(enough, (party) => -costOf(party));
}
