import { z } from "zod";
import { present } from "../../../basics/lists.js";
import { reasonIf } from "../../../basics/refusal.js";
import { type Facing, facingSchema, formatFacing } from "../../../board/facing.js";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import { choose, type Filling } from "../../../forms/form.js";
import { facingField } from "../../../skirmish/actions/fields.js";
import { moveAlong } from "../../../skirmish/effects.js";
import { defineMoveEvent } from "../../../skirmish/unit-events.js";
import { fullName } from "../../../text/piece-names.js";
import { listOf } from "../../../text/words.js";
import { targetsOf } from "../attack/targets.js";
import { isInfantry } from "../forces/design.js";
import { after, bestFacing, canLeaveSquare, singleMoves } from "../movement/routes.js";
import { gaitOf, type Way, waySchema } from "../movement/ways.js";
import type { GameTable, SeatView, Unit } from "../state.js";
import { defineUnitAction, spend, whyNotMove } from "./acting.js";
import { destinationsOf, sights } from "./destinations.js";

function* chooseFacing(
  view: SeatView,
  unit: Unit,
  ways: readonly Way[],
  whyNot: (facing: Facing) => string,
): Filling<Way> {
  const usual = bestFacing(view, unit, ways);
  if (isInfantry(unit)) return usual;
  const wayFacing = (facing: Facing): Way | undefined => ways.find((way) => way.facing === facing);
  const facing = yield* choose(
    facingField({
      prompt: `${unit.tag} ends facing which way?`,
      usual: usual.facing,
      whyNot: (each) => reasonIf(!wayFacing(each), () => whyNot(each)),
      note: (each) => sights(view, { ...unit, at: usual.to, facing: each }),
    }),
  );
  return present(wayFacing(facing), "a way to that facing");
}

const moved = defineMoveEvent("moved", {
  // Infantry have no facing.
  fields: { inches: z.number(), actions: z.int(), facing: facingSchema.optional() },
  tell({ unit, to, inches, actions, facing }) {
    const faces = facing ? formatFacing(facing) : "";
    if (inches === 0) return `${fullName(unit)} turns to face ${faces}.`;
    const verb = facing ? "moves" : "jumps";
    const twice = actions > 1 ? " twice," : "";
    const ending = facing ? `, facing ${faces}` : "";
    return `${fullName(unit)} ${verb}${twice} ${formatInches(inches)} to ${formatSquare(to)}${ending}.`;
  },
});

export function travel(table: GameTable, unit: Unit, { to, facing, path, length, actions }: Way): void {
  if (to === unit.at && facing === unit.facing) return;
  unit.facing = facing;
  unit.travelled += length;
  const inches = length * INCHES_PER_SQUARE;
  const event = moved({ unit, to, inches, actions, facing: isInfantry(unit) ? undefined : facing });
  if (length > 0) moveAlong(table, unit, path, () => event);
  else table.announce(event);
}

/** MA-M1 to MA-M4. */
export const move = defineUnitAction("move", {
  id: "move",
  label: "Move",
  verb: "move",
  summary: "1 action a Move",
  prompt: "Who moves?",
  none: "None of your units can move now.",
  whyNot: (view, unit) =>
    whyNotMove(view, unit) ??
    reasonIf(!canLeaveSquare(view, unit), () => `${unit.tag} has no room or distance left to move.`),
  next: destinationsOf,
  fields: { way: waySchema },
  *fill(view, unit, destination) {
    const { to, ways } = destination.route();
    const facings = ways.map(({ facing }) => facing);
    const whyNotFace = (facing: Facing): string =>
      `With one turn a Move, ${unit.tag} can't reach ${formatSquare(to)} facing ${facing}. It can face ${listOf(facings, "or")} there.`;
    return { way: yield* chooseFacing(view, unit, ways, whyNotFace) };
  },
  perform(table, unit, { way }) {
    spend(table, unit, way.actions);
    travel(table, unit, way);
  },
  events: [moved],
});

export const turnOnTheSpot = move.variant({
  id: "turn",
  label: "Turn on the spot",
  verb: "use",
  summary: "1 action",
  prompt: "Who turns?",
  none: "None of your units can turn now.",
  whyNot: (view, unit) =>
    isInfantry(unit) ? "Infantry face all round, and never need to turn." : whyNotMove(view, unit),
  *fill(view, unit) {
    const ways = singleMoves(view, unit, (to) => to === unit.at).filter(({ facing }) => facing !== unit.facing);
    const whyNotFace = (facing: Facing): string =>
      facing === unit.facing
        ? `${unit.tag} already faces that way.`
        : `${unit.tag} can turn only ${gaitOf(unit).turn}° in a Move.`;
    return { way: yield* chooseFacing(view, unit, ways, whyNotFace) };
  },
  caution(view, unit, { way }) {
    const isBlind = targetsOf(view, after(unit, way)).length === 0;
    return isBlind ? `${unit.tag} would spend an action, and have no enemy in sight.` : undefined;
  },
});
