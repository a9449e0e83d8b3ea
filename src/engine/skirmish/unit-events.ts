import type { z } from "zod";
import { squareSchema } from "../board/square.js";
import type { StandardEvent } from "../core/standard-events.js";
import type { Line } from "../text/lines.js";
import type { Named } from "../text/piece-names.js";
import { namedSchema } from "./battle.js";
import { defineEvent, type EventDefinition, eventFrom, type FieldsOf, type NoFields } from "./events.js";

/** Short forms of `defineEvent` for the commonest events, each of which names a `unit`. */

const UNIT = { unit: namedSchema };
const MOVE = { unit: namedSchema, to: squareSchema };

/** `fields` are those that the game adds to the event's own. */
interface Wording<Own extends z.ZodRawShape, Shape extends z.ZodRawShape> {
  readonly fields?: Shape;
  tell(event: NoInfer<FieldsOf<Own & Shape>>): string | readonly Line[];
}

type Extended<Own extends z.ZodRawShape, Shape extends z.ZodRawShape> = EventDefinition<
  FieldsOf<Own & Shape> & FieldsOf<Own>
>;

function defineExtended<Own extends z.ZodRawShape, Shape extends z.ZodRawShape>(
  type: string,
  own: Own,
  { fields, tell }: Wording<Own, Shape>,
  means: (event: FieldsOf<Own>) => StandardEvent,
): Extended<Own, Shape> {
  return eventFrom<FieldsOf<Own & Shape> & FieldsOf<Own>>(type, { ...own, ...fields }, { tell, means });
}

/** An event that stores nothing but its unit. */
export function defineUnitEvent(
  type: string,
  tell: (unit: Named) => string | readonly Line[],
): EventDefinition<FieldsOf<typeof UNIT>> {
  return defineEvent(type, { fields: UNIT, tell: ({ unit }) => tell(unit) });
}

/** An event that means that its unit has come `to` a square. */
export function defineMoveEvent<Shape extends z.ZodRawShape = NoFields>(
  type: string,
  wording: Wording<typeof MOVE, Shape>,
): Extended<typeof MOVE, Shape> {
  return defineExtended(type, MOVE, wording, ({ unit, to }) => ({ type: "moved", unit, to }));
}

/** An event that means that its unit has been destroyed. */
export function defineLossEvent<Shape extends z.ZodRawShape = NoFields>(
  type: string,
  wording: Wording<typeof UNIT, Shape>,
): Extended<typeof UNIT, Shape> {
  return defineExtended(type, UNIT, wording, ({ unit }) => ({ type: "destroyed", target: unit, how: "destroyed" }));
}
