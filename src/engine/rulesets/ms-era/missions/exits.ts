import { z } from "zod";
import { remove } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { namedSchema, sideOf } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { unitsOf } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { listOf } from "../../../text/words.js";
import { canLeaveBoard } from "../movement/routes.js";
import type { GameTable, Position, Side, Unit, View } from "../state.js";
import { passengersOf } from "../unit.js";
import { exitFor, missionOf } from "./all.js";
import type { PlaceObjective } from "./mission.js";

/** The mission's exit for this unit, if it can leave by it now. */
export function exitInReach(position: Position, unit: Unit): PlaceObjective | undefined {
  const exit = exitFor(position, unit);
  return exit && unit.aboard === undefined && canLeaveBoard(position, unit, exit.squares) ? exit : undefined;
}

/** The seat's units that would score by leaving now. */
export function unitsAtExit(view: View, seat: Seat): Unit[] {
  if (missionOf(view).whyNotLeave?.(view)) return [];
  return unitsOf(view, seat).filter((unit) => exitInReach(view, unit)?.worth);
}

export function withdrawalsOf(units: readonly Unit[]): Side["withdrawn"] {
  return units.map(({ cost, prize }) => ({ cost, isPrize: prize !== undefined }));
}

export const withdrew = defineEvent("withdrew", {
  fields: { unit: namedSchema, passengers: z.array(namedSchema) },
  tell({ unit, passengers }) {
    const cargo = passengers.length > 0 ? `, with ${listOf(passengers.map(fullName))} aboard` : "";
    return `${fullName(unit)} leaves the board for good${cargo}.`;
  },
  means: ({ unit, passengers }) => [unit, ...passengers].map((each) => ({ type: "left", unit: each })),
});

/** ME-MOVE-1. A unit that can leave by its exit is taken to do so (ME-MIS-6). */
export function leaveBoard(table: GameTable, unit: Unit): void {
  const isByExit = exitInReach(table.state, unit) !== undefined;
  const passengers = passengersOf(table.state, unit);
  remove(table.state.units, unit);
  for (const passenger of passengers) remove(table.state.passengers, passenger);
  table.announce(withdrew({ unit, passengers }));
  if (!isByExit) sideOf(table.state, unit.seat).withdrawn.push(...withdrawalsOf([unit, ...passengers]));
  else for (const leaver of [unit, ...passengers]) missionOf(table.state).onExit?.(table, leaver);
}
