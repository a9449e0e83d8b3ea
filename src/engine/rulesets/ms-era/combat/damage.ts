import { range, remove } from "../../../basics/lists.js";
import { ENEMY, type Seat } from "../../../basics/seat.js";
import { distance, isTouching, type Square } from "../../../board/square.js";
import { leaveLoss } from "../../../board/trails.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import { fullName, named } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import { ARMORED_SHIELD } from "../data/cards.js";
import { DROP_ARSENAL } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import { has } from "../forces/design.js";
import { missionOf } from "../missions/all.js";
import { movesLeft, routesOf } from "../movement/routes.js";
import { nearestFreeSquare } from "../movement/terrain.js";
import { enlist, pay, setDown } from "../play/bookkeeping.js";
import type { State, Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { copiesOn, enemiesOf, friendsOf, hitsLeft, passengersOf, whyNotCarry } from "../unit.js";
import { offerSacrifice } from "./sacrifice.js";

/** Who is paid for a kill, and who takes the Revenge marker. A Boobytrap has no unit, and Resistance has neither. */
export interface Source {
  readonly seat?: Seat;
  readonly unit?: Unit;
  /** The point of its run that a Jet shoots from. The Jet itself already holds the square where the run ends. */
  readonly from?: Square;
  readonly isMelee?: boolean;
}

/** ME-DMG-3. Says whether any unit was destroyed, the victim or a friend in its place. */
export function applyHits(table: BattleTable, victim: Unit, hits: number, source: Source): boolean {
  let left = hits;
  while (left > 0 && (remove(victim.cards, "Shield") || remove(victim.cards, ARMORED_SHIELD))) {
    table.announce({ type: "shield lost", unit: named(victim) });
    left--;
  }

  const fallen = offerSacrifice(table, victim, left, scorerOf(table.state, victim, source));
  for (const friend of fallen) {
    const cancels = Math.min(left, hitsLeft(friend));
    table.announce({ type: "sacrificed", unit: named(friend), saves: named(victim), cancels });
    left -= cancels;
  }

  const landed = Math.min(left, hitsLeft(victim));
  if (landed === hitsLeft(victim)) fallen.push(victim);
  else if (landed > 0) wound(table, victim, landed);
  if (victim.prize && landed > 0) missionOf(table.state).onPrizeHit?.(table, victim, landed, source);
  for (const unit of fallen) destroy(table, unit, source);
  return fallen.length > 0;
}

/** ME-CARD-6, ME-REV-3. */
function wound(table: BattleTable, unit: Unit, hits: number): void {
  unit.damage += hits;
  if (unit.seat !== ENEMY) sideOf(table.state, unit.seat).damageTaken += hits;
  table.announce({
    type: "damaged",
    unit: named(unit),
    hits,
    hitsLeft: hitsLeft(unit),
    defence: unit.defence,
    losesFunnels: remove(unit.cards, "Funnels"),
    clearsRevenge: unit.revengeMarkers > 0,
  });
  unit.revengeMarkers = 0;
}

function destroy(table: BattleTable, unit: Unit, source: Source): void {
  const { state } = table;
  remove(state.units, unit);
  leaveLoss(state, unit);
  if (unit.seat !== ENEMY) {
    const side = sideOf(state, unit.seat);
    side.dearestLoss = Math.max(side.dearestLoss, unit.cost);
    side.damageTaken += hitsLeft(unit);
  }
  const mission = unit.prize && missionOf(state);
  if (mission?.isCapture?.(source)) table.announce({ type: "captured", unit: named(unit), hits: hitsLeft(unit) });
  else leaveWreck(table, unit, source);
  mission?.onPrizeLost?.(table, unit, source);
  for (const passenger of passengersOf(state, unit))
    setDown(table, passenger, nearestFreeSquare(state, passenger, unit.at));
}

/** Returns the seat that is paid for a kill on the victim's side, if any is (ME-CRED-2). */
function scorerOf(state: State, victim: Unit, { seat }: Source): Seat | undefined {
  return seat === undefined || seat === ENEMY || areFriends(state, seat, victim.seat) ? undefined : seat;
}

/** ME-CRED-1, ME-REV-1. */
function leaveWreck(table: BattleTable, unit: Unit, source: Source): void {
  const { state } = table;
  const seat = scorerOf(state, unit, source);
  const paid = seat === undefined || unit.prize ? undefined : { seat, credits: unit.cost };
  if (paid) pay(state, paid.seat, paid.credits, fullName(unit));
  const killer = state.units.find((each) => each === source.unit);
  if (killer) killer.revengeMarkers++;
  table.announce({
    type: "destroyed",
    unit: named(unit),
    hits: hitsLeft(unit),
    paid,
    avenged: killer && named(killer),
  });

  if (unit.cards.includes("Arsenal")) offerToDropArsenal(table, unit);
  if (has(unit, "Core")) launchCore(table, unit);
}

/** Whether the wreck's side should get to its Arsenal first: in this very turn, or else by being nearer. */
function isFriendFirst(state: State, wreck: Unit): boolean {
  const canPickUpNow = (unit: Unit): boolean =>
    (unit.actionsLeft > 0 && isTouching(unit.at, wreck.at)) ||
    (unit.actionsLeft > 1 &&
      routesOf(state, unit, Math.min(1, movesLeft(state, unit))).some(({ to }) => isTouching(to, wreck.at)));
  const nearest = (units: readonly Unit[]): number =>
    Math.min(...units.map((unit) => (canPickUpNow(unit) ? 0 : distance(unit.at, wreck.at))));
  const friends = friendsOf(state, wreck).filter((unit) => !whyNotCarry(unit, "Arsenal"));
  // An enemy's own Arsenals may go with this very kill (ME-EQ-9), and the co-op enemy picks nothing up (ME-COOP-10).
  const enemies = enemiesOf(state, wreck.seat).filter(
    (unit) => unit.seat !== ENEMY && !whyNotCarry({ ...unit, cards: [] }, "Arsenal"),
  );
  return nearest(friends) < nearest(enemies);
}

/** ME-EQ-5, ME-ASYNC-7. */
function offerToDropArsenal(table: BattleTable, wreck: Unit): void {
  const answer = table.ask({
    seat: wreck.seat,
    topic: DROP_ARSENAL,
    subject: wreck.tag,
    prompt: `Leave ${wreck.tag}'s Arsenal on the ground? Either side could pick it up.`,
    choices: [
      { value: "drop", label: "Leave it", note: "+1 die to shoot for whoever gets it" },
      { value: "lose", label: "Lose it", note: "nobody gets it" },
    ],
    byOrders(settingFor) {
      const setting = settingFor(wreck.tag);
      if (setting === ASK_ME) return undefined;
      return setting === "always" || (setting === "safe" && isFriendFirst(table.state, wreck)) ? "drop" : "lose";
    },
  });
  if (answer !== "drop") return;
  table.state.droppedArsenals.push(...range(1, copiesOn(wreck, "Arsenal")).map(() => wreck.at));
  table.announce({ type: "arsenal dropped", unit: named(wreck), at: wreck.at });
}

/** ME-CUST-5, ME-CUST-14, ME-ASYNC-8. */
function launchCore(table: BattleTable, parent: Unit): void {
  const { state } = table;
  const { coreUnit } = state.scenario;
  // A core unit is no mobile suit, and would be trapped in the woods or building where its parent stood (ME-GRID-4).
  const core = enlist(state, coreUnit, parent.seat, nearestFreeSquare(state, coreUnit, parent.at));
  const keepsAce = parent.cards.includes("Ace");
  core.actionsLeft = parent.actionsLeft;
  if (keepsAce) core.cards.push("Ace");
  state.units.push(core);
  table.announce({ type: "core launched", unit: named(core), at: core.at, keepsAce });
}
