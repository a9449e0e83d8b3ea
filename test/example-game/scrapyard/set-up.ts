import { z } from "zod";
import { newBattle } from "../../../src/engine/skirmish/battle.js";
import { rosterBuilder } from "../../../src/engine/skirmish/forces/roster-builder.js";
import { finishPlacing, placeAtEdge } from "../../../src/engine/skirmish/set-up/by-hand.js";
import { type Deployment, enlistEach, showForces } from "../../../src/engine/skirmish/set-up/deployment.js";
import { newUnitAtEdge } from "../../../src/engine/skirmish/set-up/edges.js";
import { plainSetUp } from "../../../src/engine/skirmish/set-up/options.js";
import { rolledOff, rollForFirst } from "../../../src/engine/skirmish/set-up/roll-off.js";
import { fullName } from "../../../src/engine/text/piece-names.js";
import { GAME, MAPS, MISSIONS, POINTS, READY_MADE, ROSTER } from "./data.js";
import { profileOf, type Rig, rigSchema, type SeatView, type State, unitField } from "./state.js";
import { turns } from "./turns.js";

/** Sortie suggests squares that the fastest rig could not see after one move. */
const START = { rows: 2, enemyReach: 4 };

export const setUp = plainSetUp(
  { game: GAME, takes: [], missions: MISSIONS, maps: MAPS },
  (chosen): State => newBattle({ ...chosen, points: POINTS, roster: ROSTER }, {}),
);

export const forces = rosterBuilder(({ roster, points }: State["scenario"]) => {
  return { roster, points, readyMade: READY_MADE, describe: profileOf };
});

const place = placeAtEdge<State, SeatView>(unitField, {
  prompt: "Place which rig?",
  rows: START.rows,
  elsewhere: (_, { tag }) => `${tag} starts in the ${START.rows} rows at your own edge.`,
});

/** SY-G1. */
export const deployment: Deployment<State, SeatView, readonly Rig[]> = {
  forceSchema: z.array(rigSchema),
  readyForm: forces.readyForm,
  enlist: enlistEach((state, rig, seat) => {
    return {
      ...rig,
      ...newUnitAtEdge(state, seat, rig.name, START),
      hullLeft: rig.hull,
      actionsLeft: 0,
      hasPlate: true,
    };
  }),
  reveal(table) {
    showForces(table, (unit) => `${fullName(unit)} · ${profileOf(unit)}`);
    rollForFirst(table, "first turn", rolledOff);
  },
  placing: [place, finishPlacing],
  beginBattle: turns.beginBattle,
  events: [rolledOff],
};
