import { z } from "zod";
import { present } from "../../basics/lists.js";
import type { Reason } from "../../basics/refusal.js";
import type { Field, Filling } from "../../forms/form.js";
import { choose } from "../../forms/form.js";
import type { Named } from "../../text/piece-names.js";
import type { Battle, BattleTable, Typed, UnitOf } from "../battle.js";
import type { FieldsOf } from "../events.js";
import { tagged } from "../units.js";
import type {
  ActionDefinition,
  AnyActionDefinition,
  Choosing,
  FormlessAction,
  Listing,
  NoFields,
  StoredAction,
} from "./definition.js";
import { actionFrom, formlessActionFrom } from "./definition.js";
import type { UnitFieldRules } from "./fields.js";

type WithUnit<Shape extends z.ZodRawShape> = FieldsOf<Shape & { unit: z.ZodString }>;

/** How a unit's action is chosen: first the unit, then perhaps a target or a destination, and then anything else. */
export interface UnitChoices<View, Actor, Next, Fields = never> {
  /** "Who moves?" */
  readonly prompt: string;
  /** What to say when no unit can take the action. */
  readonly none?: string | ((view: View) => Reason | undefined);
  whyNot?(view: View, unit: Actor): Reason | undefined;
  /** The second choice, where it can have no options. A unit for which it has none is not offered. */
  leadsTo?(view: View, unit: Actor): Field<Next>;
  /** The second choice, where `whyNot` has made sure that it has options. Unlike `leadsTo`, it is made only for the chosen unit. */
  next?(view: View, unit: Actor): Field<Next>;
  /** Gives the action's other fields. `chosen` is the answer to the second choice. */
  fill?(view: View, unit: Actor, chosen: Next): Choosing<Fields>;
}

interface UnitOffer<View, Actor, Shape extends z.ZodRawShape, Next>
  extends Listing<View, NoInfer<WithUnit<Shape>>>,
    UnitChoices<View, Actor, Next, NoInfer<FieldsOf<Shape>>> {}

interface UnitActionSpec<State extends Battle, View, Actor, Shape extends z.ZodRawShape, Next>
  extends StoredAction<Shape>,
    UnitOffer<View, Actor, Shape, Next> {
  /** The action came from the choices above, so it is legal. */
  perform(table: BattleTable<State>, unit: UnitOf<State>, action: NoInfer<WithUnit<Shape>>): void;
}

interface UnitActionDefinition<State, View, Actor, Shape extends z.ZodRawShape>
  extends Omit<ActionDefinition<State, View, WithUnit<Shape>>, "variant"> {
  /** Another way to choose the same action, with a form of its own. */
  variant<Next>(offer: UnitOffer<View, Actor, Shape, Next>): AnyActionDefinition<State, View>;
}

type UnitActionDefiner<State extends Battle, View, Actor> = <Shape extends z.ZodRawShape = NoFields, Next = unknown>(
  type: string,
  spec: UnitActionSpec<State, View, Actor, Shape, Next>,
) => UnitActionDefinition<State, View, Actor, Shape>;

type UnitFieldMaker<View, Actor> = (view: View, rules: UnitFieldRules<Actor>) => Field<Actor>;

function isFilling(value: unknown): value is Filling<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

function* fillUnitAction<View, Actor extends Named, Shape extends z.ZodRawShape>(
  type: string,
  view: View,
  { prompt, none, whyNot, leadsTo, next, fill }: UnitOffer<View, Actor, Shape, unknown>,
  unitField: UnitFieldMaker<View, Actor>,
  secondFields: Map<string, Field>,
): Filling<Typed> {
  const second = leadsTo ?? next;
  function secondField(unit: Actor): Field {
    const field = secondFields.get(unit.tag) ?? present(second, "a second choice")(view, unit);
    secondFields.set(unit.tag, field);
    return field;
  }
  const unit = yield* choose(
    unitField(view, {
      prompt,
      none: typeof none === "function" ? none(view) : none,
      whyNot: whyNot && ((each) => whyNot(view, each)),
      leadsTo: leadsTo && secondField,
    }),
  );
  const chosen = second && (yield* choose(secondField(unit)));
  const rest = fill?.(view, unit, chosen);
  return Object.assign({ type, unit: unit.tag }, isFilling(rest) ? yield* rest : rest);
}

/**
 * Returns a game's `defineUnitAction`, for an action that one unit on the board takes. `unitField` is how that game offers
 * its units. `Actor` is the unit as choices see it, in a game that adds something to it.
 */
export function unitActionDefiner<State extends Battle, View, Actor extends Named = UnitOf<State>>(
  unitField: UnitFieldMaker<View, Actor>,
): UnitActionDefiner<State, View, Actor> {
  return <Shape extends z.ZodRawShape, Next>(type: string, spec: UnitActionSpec<State, View, Actor, Shape, Next>) =>
    actionFrom<State, View, WithUnit<Shape>, UnitOffer<View, Actor, Shape, unknown>>(
      type,
      { fields: { unit: z.string(), ...spec.fields }, events: spec.events },
      spec,
      (offer, view) => {
        // A form is filled many times over, and its second field can take a search.
        const secondFields = new Map<string, Field>();
        return () => fillUnitAction(type, view, offer, unitField, secondFields);
      },
      (table, action) => spec.perform(table, actorOf(table.state, action), action),
    );
}

type FormlessDefiner<State extends Battle> = <Shape extends z.ZodRawShape = NoFields>(
  type: string,
  spec: Pick<UnitActionSpec<State, never, never, Shape, never>, "fields" | "events" | "perform">,
) => FormlessAction<State, WithUnit<Shape>>;

/** Returns a game's `defineFormlessAction`, for a unit's action that is reached only through the choices of another. */
export function formlessActionDefiner<State extends Battle>(): FormlessDefiner<State> {
  return (type, { fields, events, perform }) =>
    formlessActionFrom(type, { fields: { unit: z.string(), ...fields }, events }, (table, action) =>
      perform(table, actorOf(table.state, action), action),
    );
}

function actorOf<State extends Battle>({ units }: State, action: unknown): UnitOf<State> {
  return tagged(units, present(unitTagOf(action), "a unit"));
}

/** The tag of the unit that takes an action, if one unit does. */
export function unitTagOf(action: unknown): string | undefined {
  const isNamed = typeof action === "object" && action !== null && "unit" in action;
  return isNamed && typeof action.unit === "string" ? action.unit : undefined;
}
