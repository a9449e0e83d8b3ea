import { z } from "zod";
import { type Square, squareSchema } from "../../board/square.js";
import { choose, type Field } from "../../forms/form.js";
import type { Named } from "../../text/piece-names.js";
import { type AnyActionDefinition, actionDefiner } from "../actions/definition.js";
import { squareField } from "../actions/fields.js";
import type { UnitFieldMaker } from "../actions/unit-action.js";
import { type Battle, sideOf, type UnitOf } from "../battle.js";
import type { BattleView } from "../battle-view.js";
import { tagged, unitAt } from "../units.js";
import { edgeZone } from "./edges.js";

export const finishPlacing = actionDefiner<Battle, BattleView>()("finish placing", {
  id: "done",
  label: "Finish deploying",
  verb: "end",
  summary: "Your units start where they now stand",
  perform({ state }, _, seat) {
    sideOf(state, seat).stage = "ready";
  },
});

interface EdgePlacing<View> {
  /** "Place which unit?" */
  readonly prompt: string;
  /** How many rows at its own edge a side starts in. */
  readonly rows: number;
  /** Explains any other square. */
  elsewhere(view: View, unit: Named): string;
}

/** The action of a game in which a unit's start is only a square at its side's edge. */
export function placeAtEdge<State extends Battle, View extends BattleView<State>>(
  unitField: UnitFieldMaker<View, UnitOf<State>>,
  { prompt, rows, elsewhere }: EdgePlacing<View>,
): AnyActionDefinition<State, View> {
  return actionDefiner<State, View>()("place", {
    ...PLACE_LISTING,
    fields: { unit: z.string(), at: squareSchema },
    *fill(view) {
      const unit = yield* choose(unitField(view, { prompt }));
      const zone = edgeZone(view.scenario.map, unit.seat, rows);
      return { unit: unit.tag, at: yield* choose(startField(view, unit, zone, elsewhere(view, unit))) };
    },
    perform: ({ state }, { unit, at }, seat) => placeInPlan(sideOf(state, seat).plan, unit, at),
  });
}

export const PLACE_LISTING = {
  id: "place",
  label: "Place",
  verb: "deploy",
  summary: "Choose where a unit starts",
} as const;

/** Where a unit starts. `elsewhere` explains any square outside its zone. */
export function startField(view: BattleView, unit: Named, zone: readonly Square[], elsewhere: string): Field<Square> {
  function note(at: Square): string | undefined {
    const occupant = unitAt(view, at);
    return occupant && (occupant.tag === unit.tag ? "where it is now" : `swaps with ${occupant.tag}`);
  }
  return squareField(view.scenario.map, zone, { prompt: `Where does ${unit.tag} start?`, elsewhere, note });
}

/** Moves a unit within a plan. Taking a friend's square swaps the two. */
export function placeInPlan<Unit extends Named & { at: Square }>(plan: readonly Unit[], tag: string, at: Square): void {
  const unit = tagged(plan, tag);
  const displaced = plan.find((other) => other.at === at);
  if (displaced) displaced.at = unit.at;
  unit.at = at;
}
