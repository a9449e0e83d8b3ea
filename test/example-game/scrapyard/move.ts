import { z } from "zod";
import { formatSquare, squareSchema } from "../../../src/engine/board/square.js";
import { namedSchema } from "../../../src/engine/skirmish/battle.js";
import { moveAlong } from "../../../src/engine/skirmish/effects.js";
import { defineEvent } from "../../../src/engine/skirmish/events.js";
import { moveField, walkerOf } from "../../../src/engine/skirmish/movement/moves.js";
import { walking } from "../../../src/engine/skirmish/movement/walking.js";
import { fullName } from "../../../src/engine/text/piece-names.js";
import { count } from "../../../src/engine/text/words.js";
import type { Unit, View } from "./state.js";
import { defineUnitAction, whyNotAct } from "./turns.js";

const moved = defineEvent("moved", {
  fields: { unit: namedSchema, to: squareSchema },
  tell: ({ unit, to }) => `${fullName(unit)} moves to ${formatSquare(to)}.`,
  means: ({ unit, to }) => ({ type: "moved", unit, to }),
});

export function walksOf(view: View, unit: Unit): ReturnType<typeof walking> {
  const formatLength = (squares: number): string => count(Math.ceil(squares), "square");
  return walking({ ...walkerOf(view, unit), limit: unit.speed, formatLength });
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
    moveAlong(table.state, unit, path);
    table.announce(moved({ unit, to: unit.at }));
  },
  events: [moved],
});
