import { z } from "zod";
import { present } from "../../basics/lists.js";
import type { Reason } from "../../basics/refusal.js";
import { choose, type Field, type Filling } from "../../forms/form.js";
import type { Named } from "../../text/piece-names.js";
import type { Battle, BattleAction, BattleTable, UnitOf } from "../battle.js";
import type { FieldsOf, NoFields } from "../events.js";
import { unitTagged, type WithUnits } from "../units.js";
import {
  type ActionDefinition,
  type AnyActionDefinition,
  type Choosing,
  type FormlessAction,
  formlessActionFrom,
  type Listing,
  type StoredAction,
  withForm,
} from "./definition.js";
import type { UnitFieldRules } from "./fields.js";

export type WithUnit<Shape extends z.ZodRawShape> = FieldsOf<Shape> & { readonly unit: string };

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

export interface UnitOffer<View extends WithUnits, Actor, Shape extends z.ZodRawShape, Next>
  extends Omit<Listing<View, never>, "caution">,
    UnitChoices<View, Actor, Next, NoInfer<FieldsOf<Shape>>> {
  /** A reason to make the player confirm. */
  caution?(view: View, unit: View["units"][number], action: NoInfer<FieldsOf<Shape>>): string | undefined;
}

interface UnitActionSpec<State extends Battle, View extends WithUnits, Actor, Shape extends z.ZodRawShape, Next>
  extends StoredAction<Shape>,
    UnitOffer<View, Actor, Shape, Next> {
  /** The action came from the choices above, so it is legal. */
  perform(table: BattleTable<State>, unit: UnitOf<State>, action: NoInfer<WithUnit<Shape>>): void;
}

interface UnitActionDefinition<State, View extends WithUnits, Actor, Shape extends z.ZodRawShape>
  extends Omit<ActionDefinition<State, View, WithUnit<Shape>>, "variant"> {
  /** Another way to choose the same action, with a form of its own. */
  variant<Next>(offer: UnitOffer<View, Actor, Shape, Next>): AnyActionDefinition<State, View>;
}

type UnitActionDefiner<State extends Battle, View extends WithUnits, Actor> = <
  Shape extends z.ZodRawShape = NoFields,
  Next = unknown,
>(
  type: string,
  spec: UnitActionSpec<State, View, Actor, Shape, Next>,
) => UnitActionDefinition<State, View, Actor, Shape>;

export type UnitFieldMaker<View, Actor> = (view: View, rules: UnitFieldRules<Actor>) => Field<Actor>;

/** Makes whatever choices are still to be made, and returns the fields. */
export function* chosenFields(choosing: unknown): Filling<unknown> {
  return isFilling(choosing) ? yield* choosing : choosing;
}

function isFilling(value: unknown): value is Filling<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/** A form is filled many times over, and its second field can take a search. Most forms are never filled at all. */
interface KeptFields<Next> {
  byTag: Map<string, Field<Next>> | undefined;
}

function* fillUnitAction<View, Actor extends Named, Next>(
  type: string,
  view: View,
  { prompt, none, whyNot, leadsTo, next, fill }: UnitChoices<View, Actor, Next, unknown>,
  unitField: UnitFieldMaker<View, Actor>,
  kept: KeptFields<Next>,
): Filling<BattleAction> {
  const second = leadsTo ?? next;
  function secondField(unit: Actor): Field<Next> {
    kept.byTag ??= new Map();
    const field = kept.byTag.get(unit.tag) ?? present(second, "a second choice")(view, unit);
    kept.byTag.set(unit.tag, field);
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
  // Without a second choice, `fill` has no use for its answer.
  const chosen = (second && (yield* choose(secondField(unit)))) as Next;
  return Object.assign({ type, unit: unit.tag }, fill && (yield* chosenFields(fill(view, unit, chosen))));
}

/** What fills the forms of a unit's action. */
export function unitFiller<View, Actor extends Named, Next>(
  type: string,
  choices: UnitChoices<View, Actor, Next, unknown>,
  unitField: UnitFieldMaker<View, Actor>,
): (view: View) => () => Filling<BattleAction> {
  return (view) => {
    const kept: KeptFields<Next> = { byTag: undefined };
    return () => fillUnitAction(type, view, choices, unitField, kept);
  };
}

/**
 * Returns a game's `defineUnitAction`, for an action that one unit on the board takes. `unitField` is how that game offers
 * its units. `Actor` is the unit as choices see it, in a game that adds something to it.
 */
export function unitActionDefiner<State extends Battle, View extends WithUnits, Actor extends Named = UnitOf<State>>(
  unitField: UnitFieldMaker<View, Actor>,
): UnitActionDefiner<State, View, Actor> {
  return <Shape extends z.ZodRawShape, Next>(type: string, spec: UnitActionSpec<State, View, Actor, Shape, Next>) => {
    const formless = formlessActionDefiner<State>()(type, spec);
    function variant(offer: UnitOffer<View, Actor, Shape, unknown>): AnyActionDefinition<State, View> {
      function caution(view: View, action: WithUnit<Shape>): string | undefined {
        return offer.caution?.(view, unitTagged(view, action.unit), action);
      }
      return withForm(formless, { ...offer, caution }, unitFiller(type, offer, unitField));
    }
    return { ...formless, ...variant(spec), variant };
  };
}

type FormlessDefiner<State extends Battle> = <Shape extends z.ZodRawShape = NoFields>(
  type: string,
  spec: Pick<UnitActionSpec<State, never, never, Shape, never>, "fields" | "events" | "perform">,
) => FormlessAction<State, WithUnit<Shape>>;

/** Returns a game's `defineFormlessAction`, for a unit's action that is reached only through the choices of another. */
export function formlessActionDefiner<State extends Battle>(): FormlessDefiner<State> {
  return (type, { fields, events, perform }) =>
    formlessActionFrom(type, { fields: { unit: z.string(), ...fields }, events }, (table, action) =>
      perform(table, unitTagged(table.state, action.unit), action),
    );
}

/** The tag of the unit that takes an action, if one unit does. */
export function unitTagOf(action: unknown): string | undefined {
  const isNamed = typeof action === "object" && action !== null && "unit" in action;
  return isNamed && typeof action.unit === "string" ? action.unit : undefined;
}
