import { z } from "zod";
import type { Seat } from "../../basics/seat.js";
import { isTouching, neighbours, type Square } from "../../board/square.js";
import { newBattle } from "../../skirmish/battle.js";
import { finishPlacing, placeAtEdge } from "../../skirmish/set-up/by-hand.js";
import { type Deployment, enlistEach, showForces } from "../../skirmish/set-up/deployment.js";
import { edgeStart } from "../../skirmish/set-up/edges.js";
import { plainSetUp } from "../../skirmish/set-up/options.js";
import { rolledOff, rollForFirst } from "../../skirmish/set-up/roll-off.js";
import { preferring, shelteredStart } from "../../skirmish/set-up/shelter.js";
import { takeTag } from "../../skirmish/units.js";
import { uncutName } from "../../text/piece-names.js";
import { dotted } from "../../text/words.js";
import { unitField } from "./actions/acting.js";
import { type Design, designSchema } from "./data/design.js";
import { distanceIn } from "./data/distances.js";
import { DEPLOYMENT_DEPTH, DEPLOYMENT_ROWS } from "./data/figures.js";
import { MAPS } from "./data/maps.js";
import { GAME, MISSIONS } from "./data/missions.js";
import { ROSTER } from "./data/roster.js";
import { forces } from "./forces/builder.js";
import { describeDesign, type Force } from "./forces/design.js";
import type { SeatView, State, Unit } from "./state.js";
import { newTurn, turns } from "./turns.js";
import { newUnit } from "./unit.js";

export const setUp = plainSetUp(
  { game: GAME, takes: ["measure"], missions: MISSIONS, maps: MAPS },
  (chosen, { measure = "inches" }): State => ({
    ...newBattle({ ...chosen, measure, roster: [...ROSTER] }, {}),
    turn: newTurn(0, 0, 0),
    wrecks: [],
  }),
);

/** How far an enemy is expected to go in its first turn with SP left to attack, in squares: two moves at Speed 6". */
const FIRST_ADVANCE = 6;

/** A new mecha on the square that Sortie suggests. No grenade can catch two of them (TMM-Y3). */
function newMecha(state: State, design: Design, seat: Seat): Unit {
  const start = edgeStart(state, seat, DEPLOYMENT_ROWS, FIRST_ADVANCE);
  const isApart = (at: Square): boolean =>
    !neighbours(state.scenario.map, at).some((blast) => start.friends.some((friend) => isTouching(blast, friend)));
  const at = shelteredStart({ ...start, zone: preferring(start.zone, isApart) });
  return newUnit(design, { kind: "mecha", tag: takeTag(state.sides, seat, design.name), seat, at });
}

/** TMM-G2. */
const place = placeAtEdge<State, SeatView>(unitField, {
  prompt: "Place which mecha?",
  rows: DEPLOYMENT_ROWS,
  elsewhere: (view, unit) =>
    `${unit.tag} starts within ${distanceIn(view, DEPLOYMENT_DEPTH)} of your edge, in its first ${DEPLOYMENT_ROWS} rows.`,
});

export const deployment: Deployment<State, SeatView, Force> = {
  forceSchema: z.array(designSchema),
  readyForm: forces.readyForm,
  enlist: enlistEach(newMecha),
  // TMM-G5, TMM-G2.
  reveal(table) {
    showForces(table, (unit) => dotted(uncutName(unit), describeDesign(unit, table.state.scenario.measure)));
    rollForFirst(table, "first turn", rolledOff);
  },
  placing: [place, finishPlacing],
  beginBattle: turns.beginBattle,
  events: [rolledOff],
};
