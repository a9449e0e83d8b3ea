import { z } from "zod";
import { choiceOf, choose } from "../../../forms/form.js";
import { defineUnitEvent } from "../../../skirmish/unit-events.js";
import { note } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { advanceOf } from "../movement/routes.js";
import type { Position, Unit } from "../state.js";
import { fightersOf, isFinished } from "../unit.js";
import { defineAction } from "./acting.js";
import { travel } from "./move.js";

/** The units that Advance all moves. A mecha in its shield stays where it is. */
export function idleUnits(position: Position): Unit[] {
  const { seat, active } = position.turn;
  return fightersOf(position, seat).filter(
    (unit) => unit.tag !== active && !isFinished(position, unit) && unit.sp > 0 && !unit.shield,
  );
}

const held = defineUnitEvent("held", (unit) => [note(`${fullName(unit)} can get no nearer, and holds.`)]);

const FLAT_OUT = { value: "flat out", label: "Flat out", note: "as far as each one's SP go" } as const;
const ONE_MOVE = { value: "one move", label: "One move each", note: "all but the last lose their other SP" } as const;

export const advanceAll = defineAction("advance all", {
  id: "all",
  label: "Advance all",
  verb: "move",
  summary: "Each unit that has not acted takes its turn by heading for the enemy",
  fields: { pace: z.enum(["flat out", "one move"]) },
  *fill(view) {
    const canAdvance = idleUnits(view).some((unit) => advanceOf(view, unit, unit.sp));
    const { value } = yield* choose(
      choiceOf("Advance how far?", canAdvance ? [FLAT_OUT, ONE_MOVE] : [], {
        none: "Every unit has already acted, or can get no nearer to the enemy.",
        usual: FLAT_OUT,
        aliases: (pace) => (pace === ONE_MOVE ? ["1", "1 move", pace.label] : []),
      }),
    );
    return { pace: value };
  },
  perform(table, { pace }) {
    for (const unit of idleUnits(table.state)) {
      const walk = advanceOf(table.state, unit, pace === "flat out" ? unit.sp : 1);
      if (walk) travel(table, unit, walk.path);
      else table.announce(held({ unit }));
    }
  },
  events: [held],
});
