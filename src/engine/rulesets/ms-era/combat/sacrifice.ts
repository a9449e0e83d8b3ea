import { distance } from "../../../board/square.js";
import { best, remove, sum } from "../../../lists.js";
import { ASK_ME, canAsk } from "../../../orders.js";
import { fullName } from "../../../pieces.js";
import { ENEMY, type Seat } from "../../../seat.js";
import { seatsFrom } from "../../../setup/mustering.js";
import { count, dotted } from "../../../words.js";
import { SACRIFICE } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import { HALF_COST } from "../forces/design.js";
import { STICK } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { friendsOf, hitsLeft } from "../unit.js";

const DECLINE = "none";

/** ME-SAC-1, ME-SAC-3, ME-CARD-11, ME-STOLEN-6, ME-ESCAPE-6. */
function canSacrificeFor(friend: Unit, victim: Unit): boolean {
  const isWorthy = friend.cost > HALF_COST || victim.cost === HALF_COST;
  const isBarred = friend.body === "turret" || friend.prize !== undefined || victim.prize === "shuttle";
  return isWorthy && !isBarred && distance(friend.at, victim.at) <= STICK;
}

/** A sacrifice part of the way through being arranged. */
interface Rescue {
  readonly victim: Unit;
  readonly chosen: Unit[];
  /** Those that are neither chosen nor refused. */
  able: Unit[];
  toCancel: number;
}

/**
 * The friends who give themselves up for a unit about to take these hits: enough to save it, or none (ME-SAC-4).
 * Each owner answers for their own, the victim's first (ME-TEAM-4). Nobody is asked unless it could work.
 */
export function offerSacrifice(table: BattleTable, victim: Unit, hits: number): Unit[] {
  if (victim.seat === ENEMY) return [];
  const able = friendsOf(table.state, victim).filter((friend) => canSacrificeFor(friend, victim));
  const rescue: Rescue = { victim, chosen: [], able, toCancel: hits - hitsLeft(victim) + 1 };
  for (const seat of seatsFrom(victim.seat, table.state.sides.length)) {
    hearFrom(table, seat, rescue);
    rescue.able = rescue.able.filter((friend) => friend.seat !== seat);
  }
  return rescue.toCancel > 0 ? [] : rescue.chosen;
}

function hearFrom(table: BattleTable, seat: Seat, rescue: Rescue): void {
  const { able } = rescue;
  while (rescue.toCancel > 0 && hitsOf(able) >= rescue.toCancel && able.some((friend) => friend.seat === seat)) {
    const answer = askWho(table, seat, rescue);
    const friend = able.find(({ tag }) => tag === answer);
    if (!friend) return;
    rescue.chosen.push(friend);
    remove(able, friend);
    rescue.toCancel -= hitsLeft(friend);
  }
}

function askWho(table: BattleTable, seat: Seat, rescue: Rescue): string {
  const { victim, able, toCancel, chosen } = rescue;
  const own = able.filter((friend) => friend.seat === seat);
  const fromOthers = hitsOf(able) - hitsOf(own);
  const canOthersSave = fromOthers >= toCancel;
  const offered = canOthersSave ? [] : chosen.filter((friend) => friend.seat === seat);
  const friends = own.map((friend) => ({
    value: friend.tag,
    label: `Sacrifice ${fullName(friend)}`,
    note: dotted(`cancels ${count(hitsLeft(friend), "hit")}`, `worth ${count(friend.cost, "credit")}`),
  }));
  const decline = canOthersSave
    ? { value: DECLINE, label: "Leave it to your team" }
    : { value: DECLINE, label: `Lose ${fullName(victim)}`, note: `worth ${count(victim.cost, "credit")}` };
  return table.ask({
    seat,
    topic: SACRIFICE,
    subject: victim.tag,
    prompt:
      chosen.length > 0
        ? `Saving ${fullName(victim)} takes another sacrifice, to cancel ${count(toCancel, "more hit")}. Who else?`
        : `${fullName(victim)} will be destroyed unless friends cancel ${count(toCancel, "hit")}. Sacrifice one?`,
    choices: [...friends, decline],
    byOrders(settingFor) {
      const willing = own.filter(({ tag }) => ["always", "even", "cheaper"].includes(settingFor(tag)));
      const affordable = (party: readonly Unit[]): boolean =>
        party.every(({ tag }) => accepts(settingFor(tag), costOf([...chosen, ...party]), victim));
      const [next] =
        cheapestParty(willing, toCancel, affordable) ??
        cheapestParty(willing, Math.max(1, toCancel - fromOthers), affordable) ??
        [];
      if (next) return next.tag;
      // Whoever was asked for the first friend is asked for the rest, or that answer would have come to nothing.
      const isPartWay =
        offered.length > 0 && [...offered, ...own].some(({ tag }) => canAsk(SACRIFICE, settingFor(tag)));
      if (isPartWay) return undefined;
      const isAsked = (friend: Unit): boolean =>
        settingFor(friend.tag) === ASK_ME || (settingFor(friend.tag) === "fair" && isWorthAsking(friend, rescue));
      return own.some(isAsked) ? undefined : DECLINE;
    },
  });
}

function accepts(setting: string, cost: number, victim: Unit): boolean {
  return setting === "always" || cost < victim.cost || (setting === "even" && cost === victim.cost);
}

/** It pays the enemy more, or pays the same and gives up more hits with no fewer cards. */
function isPlainlyBad(party: readonly Unit[], victim: Unit): boolean {
  if (costOf(party) !== victim.cost) return costOf(party) > victim.cost;
  return hitsOf(party) > hitsLeft(victim) && sum(party.map(({ cards }) => cards.length)) >= victim.cards.length;
}

/** ME-ASYNC-3. A unit that the mission is about has no price. */
function isWorthAsking(friend: Unit, { victim, able, chosen, toCancel }: Rescue): boolean {
  const isFair = (party: readonly Unit[]): boolean =>
    party.includes(friend) && !isPlainlyBad([...chosen, ...party], victim);
  return victim.prize !== undefined || cheapestParty(able, toCancel, isFair) !== undefined;
}

function hitsOf(units: readonly Unit[]): number {
  return sum(units.map(hitsLeft));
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
  const enough = parties.filter((party) => hitsOf(party) >= toCancel && isAllowed(party));
  return best(enough, (party) => -costOf(party));
}
