import { z } from "zod";
import type { Field, Filling } from "../../forms/form.js";
import type { Named } from "../../text/piece-names.js";
import type { Battle, BattleTable, UnitOf } from "../battle.js";
import type { FieldsOf, NoFields } from "../events.js";
import { unitTagged, type WithUnits } from "../units.js";
import {
  type AnyActionDefinition,
  type FormlessAction,
  formlessActionFrom,
  type Listing,
  type StoredAction,
  withForm,
} from "./definition.js";
import { chosenFields, type UnitChoices, type UnitFieldMaker, unitFiller, type WithUnit } from "./unit-action.js";

/** How an action is chosen: first the unit, then its target, and then anything else. `Fields` are those besides the two. */
export interface TargetChoices<View, Actor, Target, Fields = never>
  extends Omit<UnitChoices<View, Actor, Target, Fields>, "next"> {
  /** The choice of target. A unit that has no target is not offered. */
  leadsTo(view: View, unit: Actor): Field<Target>;
}

interface TargetedOffer<View extends WithUnits, Actor, Target, Shape extends z.ZodRawShape>
  extends Omit<Listing<View, never>, "caution">,
    TargetChoices<View, Actor, Target, NoInfer<FieldsOf<Shape>>> {
  /** A reason to make the player confirm. */
  caution?(
    view: View,
    unit: View["units"][number],
    target: Target,
    action: NoInfer<FieldsOf<Shape>>,
  ): string | undefined;
}

interface TargetedSpec<State extends Battle, View extends WithUnits, Actor, Target, Shape extends z.ZodRawShape>
  extends StoredAction<Shape>,
    TargetedOffer<View, Actor, Target, Shape> {
  /** The action came from the choices above, so it is legal. */
  perform(table: BattleTable<State>, unit: UnitOf<State>, target: Target, action: NoInfer<FieldsOf<Shape>>): void;
}

type WithTarget<Shape extends z.ZodRawShape> = WithUnit<Shape> & { readonly target: string };

interface TargetedDefinition<State, View extends WithUnits, Actor, Target, Shape extends z.ZodRawShape>
  extends AnyActionDefinition<State, View>,
    FormlessAction<State, WithTarget<Shape>> {
  /** Another way to choose the same action, with a form of its own. */
  variant(offer: TargetedOffer<View, Actor, Target, Shape>): AnyActionDefinition<State, View>;
}

type TargetedActionDefiner<State extends Battle, View extends WithUnits, Actor, Target> = <
  Shape extends z.ZodRawShape = NoFields,
>(
  type: string,
  spec: TargetedSpec<State, View, Actor, Target, Shape>,
) => TargetedDefinition<State, View, Actor, Target, Shape>;

function isOtherAction(chosen: unknown): boolean {
  return typeof chosen === "object" && chosen !== null && "type" in chosen;
}

/**
 * Returns a game's `defineTargetedAction`, for a unit's action on one other piece. The action stores that piece's tag as
 * `target`, and `targetTagged` finds it again. `unitField` and `Actor` are as for `unitActionDefiner`.
 */
export function targetedActionDefiner<
  State extends Battle,
  View extends WithUnits,
  Actor extends Named = UnitOf<State>,
  Target extends Named = UnitOf<State>,
>(
  unitField: UnitFieldMaker<View, Actor>,
  targetTagged: (position: State | View, tag: string) => Target,
): TargetedActionDefiner<State, View, Actor, Target> {
  return <Shape extends z.ZodRawShape>(type: string, spec: TargetedSpec<State, View, Actor, Target, Shape>) => {
    const fields = { unit: z.string(), target: z.string(), ...spec.fields };
    const formless = formlessActionFrom<State, WithTarget<Shape>>(
      type,
      { fields, events: spec.events },
      (table, action) =>
        spec.perform(table, unitTagged(table.state, action.unit), targetTagged(table.state, action.target), action),
    );
    function variant(offer: TargetedOffer<View, Actor, Target, Shape>): AnyActionDefinition<State, View> {
      function* fill(view: View, unit: Actor, target: Target): Filling<unknown> {
        const rest = yield* chosenFields(offer.fill?.(view, unit, target));
        return isOtherAction(rest) ? rest : Object.assign({ target: target.tag }, rest);
      }
      function caution(view: View, action: WithTarget<Shape>): string | undefined {
        return offer.caution?.(view, unitTagged(view, action.unit), targetTagged(view, action.target), action);
      }
      return withForm(formless, { ...offer, caution }, unitFiller(type, { ...offer, fill }, unitField));
    }
    return { ...formless, ...variant(spec), variant };
  };
}
