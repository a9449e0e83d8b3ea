import { z } from "zod";
import type { Seat } from "../../basics/seat.js";
import type { Filling, Form } from "../../forms/form.js";
import type { BattleAction, BattleTable } from "../battle.js";
import type { AnyEventDefinition, FieldsOf, NoFields } from "../events.js";

/** A fixed value, or one that depends on what the player sees. */
type Varying<View, Value> = Value | ((view: View) => Value);

/** How an action is offered to a player. */
export interface Listing<View, Fields> extends Pick<Form, "id" | "label" | "verb"> {
  readonly summary: Varying<View, string>;
  readonly urgent?: Varying<View, boolean>;
  readonly isVital?: Varying<View, boolean>;
  /** An action that is not listed cannot even say why it is not possible. Without this, it is always listed. */
  isListed?(view: View): boolean;
  /** A reason to make the player confirm. */
  caution?(view: View, action: Fields): string | undefined;
}

/**
 * An action's fields, or a generator that asks for them one choice at a time. Choices can also end in another action,
 * made by its definition's `of`, as a move that becomes a charge does.
 */
export type Choosing<Fields> = Fields | BattleAction | Filling<Fields | BattleAction>;

export interface Offer<View, Fields> extends Listing<View, Fields> {
  /** The one description of which values are legal. Leave it out if there is nothing to choose. */
  fill?(view: View): Filling<Fields | BattleAction>;
}

export interface StoredAction<Shape> {
  /** What is stored while the action waits at a question. A change to these needs a new saved format. */
  readonly fields?: Shape;
  /** The events that only this action announces. */
  readonly events?: readonly AnyEventDefinition[];
}

interface ActionSpec<State, View, Shape extends z.ZodRawShape>
  extends StoredAction<Shape>,
    Offer<View, NoInfer<FieldsOf<Shape>>> {
  /** The action came from `fill`, so it is legal. */
  perform(table: BattleTable<State>, action: NoInfer<FieldsOf<Shape>>, seat: Seat): void;
}

/** How an action is stored and carried out, however it is chosen. */
export interface ActionEffect<State> {
  readonly type: string;
  readonly schema: z.ZodType<BattleAction>;
  readonly events: readonly AnyEventDefinition[];
  perform(table: BattleTable<State>, action: BattleAction, seat: Seat): void;
}

export interface AnyActionDefinition<State, View> extends ActionEffect<State> {
  isListed(view: View): boolean;
  form(view: View): Form<BattleAction>;
}

/** An action that has no form of its own. The choices of another action end in it. */
export interface FormlessAction<State, Fields> extends ActionEffect<State> {
  is(action: BattleAction): action is BattleAction & Fields;
  of(fields: Fields): BattleAction;
}

export interface ActionDefinition<State, View, Fields, Variant = Offer<View, Fields>>
  extends AnyActionDefinition<State, View>,
    FormlessAction<State, Fields> {
  /** Another way to choose the same action, with a form of its own. */
  variant(offer: Variant): AnyActionDefinition<State, View>;
}

function valueIn<View, Value extends string | boolean | undefined>(view: View, varying: Varying<View, Value>): Value {
  return typeof varying === "function" ? varying(view) : varying;
}

/** Gives a form's result its type, unless the choices ended in another action. */
function* typedAs(type: string, filling: Filling<unknown> | undefined): Filling<BattleAction> {
  return Object.assign({ type }, filling && (yield* filling));
}

export function formlessActionFrom<State, Fields>(
  type: string,
  { fields, events = [] }: StoredAction<object>,
  perform: (table: BattleTable<State>, action: Fields, seat: Seat) => void,
): FormlessAction<State, Fields> {
  const is = (action: BattleAction): action is BattleAction & Fields => action.type === type;
  return {
    type,
    schema: z.object({ type: z.literal(type), ...fields }),
    events,
    is,
    of: (given) => ({ type, ...given }),
    perform(table, action, seat) {
      if (!is(action)) throw new Error(`"${action.type}" is not "${type}"`);
      perform(table, action, seat);
    },
  };
}

/** Gives an action a form. `fillerOf` is called once for each form that is made. */
export function withForm<State, View, Fields>(
  formless: FormlessAction<State, Fields>,
  { id, label, verb, summary, urgent, isVital, isListed = () => true, caution }: Listing<View, Fields>,
  fillerOf: (view: View) => () => Filling<BattleAction>,
): AnyActionDefinition<State, View> {
  return {
    ...formless,
    isListed,
    form: (view) => ({
      id,
      label,
      verb,
      summary: valueIn(view, summary),
      urgent: valueIn(view, urgent),
      isVital: valueIn(view, isVital),
      fill: fillerOf(view),
      caution: caution && ((action) => (formless.is(action) ? caution(view, action) : undefined)),
    }),
  };
}

type ActionDefiner<State, View> = <Shape extends z.ZodRawShape = NoFields>(
  type: string,
  spec: ActionSpec<State, View, Shape>,
) => ActionDefinition<State, View, FieldsOf<Shape>>;

/** Returns a game's `defineAction`, which defines an action in one place: its choices, its checks, its effect and its events. */
export function actionDefiner<State, View>(): ActionDefiner<State, View> {
  return <Shape extends z.ZodRawShape>(type: string, spec: ActionSpec<State, View, Shape>) => {
    const formless = formlessActionFrom<State, FieldsOf<Shape>>(type, spec, spec.perform);
    function variant(offer: Offer<View, FieldsOf<Shape>>): AnyActionDefinition<State, View> {
      return withForm(formless, offer, (view) => () => typedAs(type, offer.fill?.(view)));
    }
    return { ...formless, ...variant(spec), variant };
  };
}
