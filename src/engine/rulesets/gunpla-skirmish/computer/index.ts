import type { Planning } from "../../../core/planning.js";
import type { Sketch } from "../../../core/sketch.js";
import { stateFromView } from "../../../skirmish/battle-view.js";
import { BLOCKING_TERRAIN, battleSketch, viewerOf } from "../../../skirmish/sketching.js";
import type { State, View } from "../state.js";
import { hasAction } from "../unit.js";
import { healthOf, matchup, profileNextTurn, type SuitProfile } from "./matchup.js";
import { turnOf } from "./turn.js";

/** In points, a beam weapon that has energy left. */
const LOADED_GUN = 4;

function sketch(view: View): Sketch<SuitProfile> {
  const seat = viewerOf(view);
  const suits = view.units.filter(({ wreck }) => !wreck);
  const battle = battleSketch(view, suits, (unit) => ({
    price: unit.points,
    health: healthOf(unit),
    profile: profileNextTurn(view, unit),
    turns: hasAction(unit, "assault") ? () => [turnOf(view, unit)] : undefined,
  }));
  const own = suits.filter((unit) => unit.seat === seat);
  const active = own.find(({ activity }) => activity.step === "ranged" || activity.shot === "committed")?.tag;
  const loaded = own.flatMap(({ weapons }) => weapons.filter(({ charges }) => charges));
  return { ...battle, active, reserves: LOADED_GUN * loaded.length };
}

export const planning: Planning<State, View, SuitProfile> = {
  terrain: BLOCKING_TERRAIN,
  tried: { reload: "always", charge: "always", snap: "never", commit: "never" },
  lookAhead: 500,
  determinize: stateFromView,
  sketch,
  matchup,
};
