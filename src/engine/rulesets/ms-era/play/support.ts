import { present, remove } from "../../../basics/lists.js";
import { type Seat, sideName } from "../../../basics/seat.js";
import { distance, type Square } from "../../../board/square.js";
import { named } from "../../../skirmish/pieces.js";
import { highToLow } from "../attack/comparison.js";
import type { AttachedCard } from "../data/cards.js";
import type { BattleTable } from "../events.js";
import type { Design } from "../forces/design.js";
import { STICK } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { isCooperative } from "../teams.js";
import { hitsLeft, repairDice, repairNeeds } from "../unit.js";
import { award, enlist, playCard, setDown } from "./bookkeeping.js";

/** One action for each stick of reach (ME-CUST-7). */
export function scanCost(from: Square, blip: Square): number {
  return Math.max(1, Math.ceil(distance(from, blip) / STICK));
}

/** ME-REP-1, ME-COOP-2, ME-COOP-11. */
export function repair(table: BattleTable, worker: Unit, patient: Unit): void {
  const dice = highToLow(table.roll(`repair ${patient.tag}`, repairDice(worker)));
  const needs = repairNeeds(worker, patient);
  const repaired = Math.min(patient.damage, dice.filter((face) => face >= needs).length);
  patient.damage -= repaired;
  const health = { hitsLeft: hitsLeft(patient), defence: patient.defence };
  table.announce({
    type: "repair rolled",
    unit: named(worker),
    patient: named(patient),
    dice,
    needs,
    repaired,
    ...health,
  });
  if (repaired > 0 && patient.seat !== worker.seat && isCooperative(table.state))
    award(table, worker.seat, 1, `${worker.tag} repairs ${patient.tag} for ${sideName(patient.seat)}`);
}

/** ME-ACT-6. */
export function transfer(table: BattleTable, giver: Unit, receiver: Unit, card: AttachedCard): void {
  remove(giver.cards, card);
  receiver.cards.push(card);
  table.announce({ type: "transferred", unit: named(giver), to: named(receiver), card });
}

/** ME-EQ-6. */
export function pickUpArsenal(table: BattleTable, unit: Unit, at: Square): void {
  remove(table.state.droppedArsenals, at);
  unit.cards.push("Arsenal");
  table.announce({ type: "arsenal picked up", unit: named(unit) });
}

/** ME-CUST-19. */
export function load(table: BattleTable, transport: Unit, rider: Unit): void {
  remove(table.state.units, rider);
  rider.aboard = transport.tag;
  // A ride between two Moves breaks a Jet's run.
  delete rider.movedFrom;
  table.state.passengers.push(rider);
  table.announce({ type: "loaded", transport: named(transport), unit: named(rider) });
}

export function unload(table: BattleTable, tag: string, at: Square): void {
  const passenger = table.state.passengers.find((each) => each.tag === tag);
  setDown(table, present(passenger, `${tag} aboard`), at);
}

/** ME-CARD-10, ME-EQ-16. */
export function callBackup(table: BattleTable, seat: Seat, design: Design, at: Square): void {
  playCard(table, seat, "Backup");
  const unit = enlist(table.state, design, seat, at);
  table.state.units.push(unit);
  table.announce({ type: "arrived", unit: named(unit), at });
}
