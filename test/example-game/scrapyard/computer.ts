import type { Planning } from "../../../src/engine/core/planning.js";
import { type Profile, SIGHT, type UnitTurn } from "../../../src/engine/core/sketch.js";
import { stateFromView } from "../../../src/engine/skirmish/battle-view.js";
import { BLOCKING_TERRAIN, battleSketch, harmOf, repeated } from "../../../src/engine/skirmish/sketching.js";
import { CLOSE_RANGE, hitChances, shot } from "./attack.js";
import { walksOf } from "./move.js";
import { ACTIONS, type State, type Unit, type View } from "./state.js";

type Rig = Profile & Pick<Unit, "name" | "dice" | "hullLeft" | "actionsLeft">;

function profileOf({ name, dice, speed, hullLeft }: Unit, actionsLeft: number): Rig {
  return { name, dice, hullLeft, actionsLeft, reach: [0, speed, 2 * speed].slice(0, actionsLeft + 1), gait: 0 };
}

function turnOf(view: View, unit: Unit): UnitTurn<Rig> {
  const stops = walksOf(view, unit).routes.map(({ to }) => ({ to, moves: 1 }));
  return { profile: profileOf(unit, unit.actionsLeft), stops, canFallBack: true };
}

export const planning: Planning<State, View, Rig> = {
  terrain: BLOCKING_TERRAIN,
  determinize: stateFromView,
  sketch: (view) =>
    battleSketch(view, view.units, (unit) => ({
      price: unit.cost,
      health: unit.hullLeft / unit.hull,
      profile: profileOf(unit, ACTIONS),
      turns: unit.actionsLeft > 0 ? () => [turnOf(view, unit)] : undefined,
    })),
  matchup: (rig, target) => ({
    bands: [CLOSE_RANGE, Number.POSITIVE_INFINITY],
    shoot(range, sight, moves) {
      const shots = sight === SIGHT.blocked ? 0 : rig.actionsLeft - moves;
      return harmOf(repeated(hitChances(shot.pools(rig, target, range)), shots), (hits) => target.hullLeft - hits);
    },
  }),
};
