import { z } from "zod";
import { formatSquare, squareSchema } from "../../../src/engine/board/square.js";
import { moveAlong } from "../../../src/engine/skirmish/effects.js";
import { moveField, plainWalkerOf } from "../../../src/engine/skirmish/movement/moves.js";
import { walking } from "../../../src/engine/skirmish/movement/walking.js";
import { defineMoveEvent } from "../../../src/engine/skirmish/unit-events.js";
import { fullName } from "../../../src/engine/text/piece-names.js";
import { count } from "../../../src/engine/text/words.js";
import type { Unit, View } from "./state.js";
import { defineUnitAction, whyNotAct } from "./turns.js";

const moved = defineMoveEvent("moved", {
  tell: ({ unit, to }) => `${fullName(unit)} moves to ${formatSquare(to)}.`,
});

export function walksOf(view: View, unit: Unit): ReturnType<typeof walking> {
  const formatLength = (squares: number): string => count(Math.ceil(squares), "square");
  return walking({ ...plainWalkerOf(view, unit), limit: unit.speed, formatLength });
}

/** SY-M1. The menu offers a move toward each of the 2 nearest enemies, and then every square. */
export const move = defineUnitAction("move", {
  id: "move",
  label: "Move",
  verb: "move",
  summary: "1 action",
  prompt: "Who moves?",
  none: "None of your rigs can move now.",
  whyNot: whyNotAct,
  leadsTo: (view, unit) => moveField(view, unit, 2, { ...walksOf(view, unit), describe: () => ({}) }),
  fields: { path: z.array(squareSchema) },
  fill: (_view, _unit, destination) => ({ path: destination.route().path }),
  perform(table, unit, { path }) {
    unit.actionsLeft--;
    moveAlong(table, unit, path, moved);
  },
  events: [moved],
});
