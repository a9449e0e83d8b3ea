import { z } from "zod";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { formatSquare, type Square, squareSchema } from "../../../board/square.js";
import { moveAlong } from "../../../skirmish/effects.js";
import { pathLength } from "../../../skirmish/movement/walking.js";
import { defineMoveEvent } from "../../../skirmish/unit-events.js";
import { fullName } from "../../../text/piece-names.js";
import type { GameTable, Unit } from "../state.js";
import { actorOf } from "../unit.js";

export const moved = defineMoveEvent("moved", {
  fields: { from: squareSchema, inches: z.number() },
  tell: ({ unit, from, to, inches }) =>
    `${fullName(unit)} moves ${formatSquare(from)} → ${formatSquare(to)} (${formatInches(inches)}).`,
});

/** MST-MOV-1. `path` begins on the unit's own square. `freeInches` are spent before the unit's own Move. */
export function travel(table: GameTable, unit: Unit, path: readonly Square[], freeInches = 0): void {
  const { turn } = actorOf(table.state, unit);
  const inches = pathLength(path) * INCHES_PER_SQUARE;
  turn.inchesLeft = Math.max(0, turn.inchesLeft - Math.max(0, inches - freeInches));
  moveAlong(table, unit, path, (move) => moved({ inches, ...move }));
}
