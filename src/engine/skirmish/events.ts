import { z } from "zod";
import type { DeepReadonly } from "../basics/json.js";
import { mapped, present } from "../basics/lists.js";
import { copierOf } from "../basics/schema-copier.js";
import type { Rules } from "../core/ruleset.js";
import type { StandardEvent } from "../core/standard-events.js";
import { type Line, text } from "../text/lines.js";
import type { Named } from "../text/piece-names.js";
import type { BattleEvent } from "./battle.js";

export type FieldsOf<Shape extends z.ZodRawShape> = DeepReadonly<z.output<z.ZodObject<Shape>>>;

export type NoFields = Record<never, never>;

interface Telling<Fields> {
  /** The event's words. A string is one line of text. */
  tell(event: Fields): string | readonly Line[];
  /**
   * The standard events that it amounts to. Damage and losses that name nobody as `by` are credited to the winner of the
   * latest attack. `before` and `after` are the events round it.
   */
  means?(event: Fields, before: readonly BattleEvent[], after: readonly BattleEvent[]): StandardEvent | StandardEvent[];
}

interface EventSpec<Shape extends z.ZodRawShape> extends Telling<NoInfer<FieldsOf<Shape>>> {
  /** What is stored. A change to these needs a new saved format. */
  readonly fields: Shape;
}

export interface AnyEventDefinition {
  readonly type: string;
  readonly schema: z.ZodType<BattleEvent>;
  narrate(event: BattleEvent): readonly Line[];
  standardise?(
    event: BattleEvent,
    before: readonly BattleEvent[],
    after: readonly BattleEvent[],
  ): StandardEvent | StandardEvent[];
}

/** Call it to make the event. That keeps a copy of the declared fields alone, so nothing else of a unit can leak. */
export interface EventDefinition<Fields> extends AnyEventDefinition {
  (fields: Fields): BattleEvent;
  is(event: BattleEvent): event is BattleEvent & Fields;
}

/** Defines an event in one place: what is stored, how it is told, and what it means to code that knows no game. */
export function defineEvent<Shape extends z.ZodRawShape>(
  type: string,
  spec: EventSpec<Shape>,
): EventDefinition<FieldsOf<Shape>> {
  return eventFrom<FieldsOf<Shape>>(type, spec.fields, spec);
}

/** `Fields` must be the type of what `fields` store. */
export function eventFrom<Fields>(
  type: string,
  fields: z.ZodRawShape,
  { tell, means }: Telling<Fields>,
): EventDefinition<Fields> {
  const schema: z.ZodType<BattleEvent> = z.object({ type: z.literal(type), ...fields });
  // An event reaches its definition by its type, and has passed that definition's schema.
  const fieldsOf = (event: unknown): Fields => event as Fields;
  let copy: ((given: Fields) => BattleEvent) | undefined;
  function make(given: Fields): BattleEvent {
    copy ??= copierOf<Fields>(fields, type);
    return copy(given);
  }
  return Object.assign(make, {
    type,
    schema,
    is: (event: BattleEvent): event is BattleEvent & Fields => event.type === type,
    narrate(event: BattleEvent) {
      const words = tell(fieldsOf(event));
      return typeof words === "string" ? [text(words)] : words;
    },
    standardise: means && ((event, before, after) => means(fieldsOf(event), before, after)),
  } satisfies AnyEventDefinition & Pick<EventDefinition<Fields>, "is">);
}

/** Validates any of several actions or events by the schema of its type. */
export function schemaByType<Stored>(
  definitions: ReadonlyMap<string, { readonly schema: z.ZodType<Stored> }>,
): z.ZodType<Stored> {
  return z
    .looseObject({ type: z.enum([...definitions.keys()]) })
    .transform((stored) => present(definitions.get(stored.type), "a definition").schema.parse(stored));
}

/** Credits damage and losses to the attacker of the latest attack, or to its target if that struck back. */
function credited(events: readonly StandardEvent[]): StandardEvent[] {
  let by: Named | undefined;
  return mapped(events, (event) => {
    if (event.type === "attacked") by = event.hits < 0 ? event.target : event.by;
    return event.type === "damaged" || event.type === "destroyed" ? { by, ...event } : event;
  });
}

/** The part of a game's rules that follows from the definitions of all its events. */
export function eventRules(
  definitions: readonly AnyEventDefinition[],
): Pick<Rules<never, never, never, BattleEvent>, "eventSchema" | "narrate" | "standardEvents"> {
  const byType = new Map(definitions.map((definition) => [definition.type, definition]));
  const twin = definitions.find((definition) => byType.get(definition.type) !== definition);
  if (twin) throw new Error(`Two events have the type "${twin.type}"`);
  const definitionOf = ({ type }: BattleEvent): AnyEventDefinition =>
    present(byType.get(type), "this event to be listed", type);
  function standardised(events: readonly BattleEvent[]): StandardEvent[] {
    const standard: StandardEvent[] = [];
    for (const [index, event] of events.entries()) {
      const meant = definitionOf(event).standardise?.(event, events.slice(0, index), events.slice(index + 1));
      if (Array.isArray(meant)) standard.push(...meant);
      else if (meant) standard.push(meant);
    }
    return standard;
  }
  return {
    eventSchema: schemaByType(byType),
    narrate: (event) => definitionOf(event).narrate(event),
    standardEvents: (events) => credited(standardised(events)),
  };
}
