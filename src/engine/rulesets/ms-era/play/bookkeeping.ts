import { present, remove } from "../../../basics/lists.js";
import { ENEMY, type Seat, sideName } from "../../../basics/seat.js";
import type { Square } from "../../../board/square.js";
import { named } from "../../../skirmish/pieces.js";
import { takeTag } from "../../../skirmish/set-up/force-selection.js";
import { sideOf } from "../../../skirmish/views.js";
import { type Line, text } from "../../../text/lines.js";
import { count } from "../../../text/words.js";
import type { HandCard } from "../data/cards.js";
import type { BattleTable } from "../events.js";
import type { Design } from "../forces/design.js";
import { isWading } from "../movement/terrain.js";
import type { Blip, State, Unit } from "../state.js";
import { newUnit } from "../unit.js";

/** A new unit with a tag of its own. The caller puts it on the board or in a plan. */
export function enlist(state: State, design: Design, seat: Seat, at: Square): Unit {
  const series = state.enemy ? [...state.sides, state.enemy] : state.sides;
  return newUnit(design, takeTag(series, seat === ENEMY ? state.sides.length : seat, design.name), seat, at);
}

export function pay(state: State, seat: Seat, amount: number, reason: string): void {
  sideOf(state, seat).credits.push({ amount, reason });
}

export function report(table: BattleTable, ...lines: Line[]): void {
  table.announce({ type: "mission news", lines });
}

/** Pays or charges for a deed of the mission's, and says so. `deed` is a sentence without its stop. */
export function award(table: BattleTable, seat: Seat, amount: number, deed: string): void {
  pay(table.state, seat, amount, deed);
  const credits = count(Math.abs(amount), "credit");
  const payment = amount < 0 ? `${sideName(seat)} loses ${credits}` : `${credits} to ${sideName(seat)}`;
  report(table, text(`${deed}: ${payment}.`));
}

export function takeHandCard(table: BattleTable, seat: Seat, card: HandCard): void {
  sideOf(table.state, seat).hand.push(card);
  table.tell(seat, { type: "card taken", card });
}

export function playCard(table: BattleTable, seat: Seat, card: HandCard): void {
  remove(sideOf(table.state, seat).hand, card);
  table.announce({ type: "card played", seat, card });
}

export function blipNumbered(state: State, number: number): Blip {
  return present(
    state.blips.find((blip) => blip.number === number),
    `blip ${number}`,
  );
}

export function removeBlip(state: State, number: number): void {
  remove(state.blips, blipNumbered(state, number));
}

/** Puts a passenger back on the board with whatever actions it has left (ME-CUST-19). */
export function setDown(table: BattleTable, passenger: Unit, at: Square): void {
  remove(table.state.passengers, passenger);
  table.state.units.push(passenger);
  delete passenger.aboard;
  passenger.at = at;
  passenger.isBogged ||= isWading(table.state, passenger);
  table.announce({ type: "set down", unit: named(passenger), at });
}
