import { mapped, remove, sum } from "../../../basics/lists.js";
import { ENEMY, type Seat, sideName } from "../../../basics/seat.js";
import { distance } from "../../../board/square.js";
import { ASK_ME, canAsk } from "../../../core/standing-orders.js";
import { seatsFrom } from "../../../skirmish/turns/turn-order.js";
import { fullName } from "../../../text/piece-names.js";
import { count, dotted } from "../../../text/words.js";
import { HALF_COST } from "../data/design.js";
import { SACRIFICE } from "../data/orders.js";
import { exitFor } from "../missions/all.js";
import { STICK } from "../movement/terrain.js";
import type { GameTable, Unit } from "../state.js";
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
  /** What the victim is worth in credits: its cost, or what the mission pays for its escape. */
  readonly worth: number;
  /** Who is paid for whichever units are destroyed (ME-SAC-5). */
  readonly scorer?: Seat;
  readonly chosen: Unit[];
  /** The friends that could still be sacrificed. */
  able: Unit[];
  toCancel: number;
}

/**
 * The friends who give themselves up for a unit about to take these hits: enough to save it, or none (ME-SAC-4).
 * Each owner answers for their own, the victim's first (ME-TEAM-4). Nobody is asked unless it could work.
 */
export function offerSacrifice(table: GameTable, victim: Unit, hits: number, scorer: Seat | undefined): Unit[] {
  if (victim.seat === ENEMY || hits < hitsLeft(victim)) return [];
  const able = friendsOf(table.state, victim).filter((friend) => canSacrificeFor(friend, victim));
  const worth = (victim.prize && exitFor(table.state, victim)?.worth) ?? victim.cost;
  const rescue: Rescue = { victim, worth, scorer, chosen: [], able, toCancel: hits - hitsLeft(victim) + 1 };
  for (const seat of seatsFrom(victim.seat, table.state.sides.length)) {
    hearFrom(table, seat, rescue);
    rescue.able = rescue.able.filter((friend) => friend.seat !== seat);
  }
  return rescue.toCancel > 0 ? [] : rescue.chosen;
}

function hearFrom(table: GameTable, seat: Seat, rescue: Rescue): void {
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

function describeLoss(unit: Unit, { worth, scorer }: Rescue): string {
  if (unit.prize) return `its escape would earn you ${count(worth, "credit")}`;
  return scorer === undefined ? "nobody scores for it" : `gives ${sideName(scorer)} ${count(unit.cost, "credit")}`;
}

function askWho(table: GameTable, seat: Seat, rescue: Rescue): string {
  const { victim, worth, able, toCancel, chosen } = rescue;
  const own = able.filter((friend) => friend.seat === seat);
  const fromOthers = hitsOf(able) - hitsOf(own);
  const canOthersSave = fromOthers >= toCancel;
  const offered = canOthersSave ? [] : chosen.filter((friend) => friend.seat === seat);
  const friends = own.map((friend) => ({
    value: friend.tag,
    label: `Sacrifice ${fullName(friend)}`,
    note: dotted(`cancels ${count(hitsLeft(friend), "hit")}`, describeLoss(friend, rescue)),
  }));
  const decline = canOthersSave
    ? { value: DECLINE, label: "Leave it to your team" }
    : { value: DECLINE, label: `Lose ${fullName(victim)}`, note: describeLoss(victim, rescue) };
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
        party.every(({ tag }) => accepts(settingFor(tag), costOf([...chosen, ...party]), worth));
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

function accepts(setting: string, cost: number, worth: number): boolean {
  return setting === "always" || cost < worth || (setting === "even" && cost === worth);
}

/** Whether losing the party pays the enemy more than the victim would, or the same for more hits and no fewer cards. */
function isPlainlyBad(party: readonly Unit[], victim: Unit): boolean {
  if (costOf(party) !== victim.cost) return costOf(party) > victim.cost;
  return hitsOf(party) > hitsLeft(victim) && cardsOf(party) >= victim.cards.length;
}

/** ME-ASYNC-3. A sacrifice for a mission's prize is always worth asking about. */
function isWorthAsking(friend: Unit, { victim, able, chosen, toCancel }: Rescue): boolean {
  if (victim.prize) return true;
  const others = able.filter((other) => other !== friend);
  const isFair = (party: readonly Unit[]): boolean => !isPlainlyBad([...chosen, friend, ...party], victim);
  const isAffordable = (party: readonly Unit[]): boolean => costOf([...chosen, friend, ...party]) <= victim.cost;
  return partiesOf(others, toCancel - hitsLeft(friend), isAffordable).some(isFair);
}

function hitsOf(units: readonly Unit[]): number {
  return sum(mapped(units, hitsLeft));
}

function costOf(units: readonly Unit[]): number {
  return sum(mapped(units, ({ cost }) => cost));
}

function cardsOf(units: readonly Unit[]): number {
  return sum(mapped(units, ({ cards }) => cards.length));
}

/** Returns the parties that cancel enough hits. To stay quick, it never extends one that is enough or too dear. */
function partiesOf(
  units: readonly Unit[],
  toCancel: number,
  isAffordable: (party: readonly Unit[]) => boolean,
): Unit[][] {
  const parties: Unit[][] = [[]];
  for (const unit of units) {
    const short = parties.filter((party) => hitsOf(party) < toCancel);
    parties.push(...short.map((party) => [...party, unit]).filter(isAffordable));
  }
  return parties.filter((party) => hitsOf(party) >= toCancel);
}

/** Between parties that cost the same, it picks the one with the fewest cards, and then the fewest hits. */
function cheapestParty(
  units: readonly Unit[],
  toCancel: number,
  isAffordable: (party: readonly Unit[]) => boolean,
): Unit[] | undefined {
  return partiesOf(units, toCancel, isAffordable)
    .sort((a, b) => costOf(a) - costOf(b) || cardsOf(a) - cardsOf(b) || hitsOf(a) - hitsOf(b))
    .at(0);
}
