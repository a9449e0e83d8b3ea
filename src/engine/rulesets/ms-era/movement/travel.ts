import { z } from "zod";
import { remove } from "../../../basics/lists.js";
import { formatSquare, type Square, squareSchema } from "../../../board/square.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { moveAlong } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { defineMoveEvent } from "../../../skirmish/unit-events.js";
import { note, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { has } from "../data/design.js";
import type { GameTable, Unit } from "../state.js";
import { passengersOf } from "../unit.js";
import type { Legs } from "./routes.js";
import { isWading, nearestFreeSquare } from "./terrain.js";

const moved = defineMoveEvent("moved", {
  fields: { from: squareSchema, moves: z.int(), isBogged: z.boolean() },
  tell: ({ unit, from, to, moves, isBogged }) => [
    text(`${fullName(unit)} moves ${moves > 1 ? "twice, " : ""}${formatSquare(from)} → ${formatSquare(to)}.`),
    ...(isBogged ? [note("Water ends its movement.")] : []),
  ],
});

/** Makes a unit's Moves, which cost an action each. */
export function travel(table: GameTable, unit: Unit, legs: Legs): void {
  const { state } = table;
  const path = [unit.at];
  for (const leg of legs) path.push(...leg.slice(1));
  if (has(unit, "Jet")) unit.movedFrom = unit.at;
  unit.actionsLeft -= legs.length;
  unit.movesMade += legs.length;
  unit.isBogged = isWading(state, unit) || isWading(state, unit, path.at(-1) ?? unit.at);
  const isBogged = unit.isBogged && unit.actionsLeft > 0;
  moveAlong(table, unit, path, ({ from, to }) => moved({ unit, from, to, moves: legs.length, isBogged }));
}

const passengerSetDown = defineEvent("set down", {
  fields: { unit: namedSchema, at: squareSchema },
  tell: ({ unit, at }) => `${fullName(unit)} is set down at ${formatSquare(at)}.`,
  means: ({ unit, at }) => ({ type: "moved", unit, to: at }),
});

/** Puts a passenger back on the board with whatever actions it has left (ME-CUST-19). */
export function setDown(table: GameTable, passenger: Unit, at: Square): void {
  remove(table.state.passengers, passenger);
  table.state.units.push(passenger);
  delete passenger.aboard;
  passenger.at = at;
  passenger.isBogged ||= isWading(table.state, passenger);
  table.announce(passengerSetDown({ unit: passenger, at }));
}

/** Puts the passengers of a Transport that has gone on the nearest free squares. */
export function spillPassengers(table: GameTable, transport: Unit): void {
  for (const passenger of passengersOf(table.state, transport))
    setDown(table, passenger, nearestFreeSquare(table.state, passenger, transport.at));
}

/** A unit comes to a square without a Move, by an Ambush or as Backup. */
export const arrived = defineEvent("arrived", {
  fields: { unit: namedSchema, at: squareSchema },
  tell: ({ unit, at }) => `${fullName(unit)} appears at ${formatSquare(at)}.`,
  means: ({ unit, at }) => ({ type: "moved", unit, to: at }),
});

export const TRAVEL_EVENTS = [moved, passengerSetDown, arrived];
