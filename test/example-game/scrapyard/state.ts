import { z } from "zod";
import type { Field } from "../../../src/engine/forms/form.js";
import { ownUnitField, type UnitFieldRules } from "../../../src/engine/skirmish/actions/fields.js";
import {
  battleScenarioSchema,
  battleSchema,
  battleSideSchema,
  battleUnitSchema,
} from "../../../src/engine/skirmish/battle.js";
import type { BattleView, Seated } from "../../../src/engine/skirmish/battle-view.js";
import { theOneNamed } from "../../../src/engine/text/names.js";
import { count } from "../../../src/engine/text/words.js";

/** SY-G3. */
export const ACTIONS = 2;

export const rigSchema = z.object({ name: z.string(), cost: z.int(), speed: z.int(), dice: z.int(), hull: z.int() });
export type Rig = z.infer<typeof rigSchema>;

const unitSchema = battleUnitSchema.extend({
  ...rigSchema.shape,
  hullLeft: z.int(),
  actionsLeft: z.int(),
  hasPlate: z.boolean(),
});
export type Unit = z.infer<typeof unitSchema>;

/** A game keeps its own copy of the roster, so that a later change to the table leaves it as it was. */
export const stateSchema = battleSchema.extend({
  scenario: battleScenarioSchema.extend({ points: z.int(), roster: z.array(rigSchema) }),
  sides: z.array(battleSideSchema.extend({ plan: z.array(unitSchema) })),
  units: z.array(unitSchema),
});
export type State = z.infer<typeof stateSchema>;
export type View = BattleView<State>;
export type SeatView = Seated<View>;

export function rigNamed(name: string, roster: readonly Rig[]): Rig {
  return theOneNamed(name, roster, (rig) => [rig.name], "a rig on the roster");
}

export function profileOf({ speed, dice, hull }: Rig): string {
  return `speed ${speed} · ${dice} dice · hull ${hull}`;
}

/** How any action offers the player's own rigs. */
export function unitField(view: SeatView, rules: UnitFieldRules<Unit>): Field<Unit> {
  return ownUnitField(view.units, view.own.seat, rules, (unit) => ({ note: count(unit.actionsLeft, "action") }));
}
