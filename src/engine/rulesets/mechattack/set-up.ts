import { z } from "zod";
import { type Seat, sideName } from "../../basics/seat.js";
import { facingSchema } from "../../board/facing.js";
import { INCHES_PER_SQUARE } from "../../board/inches.js";
import { squareSchema } from "../../board/square.js";
import { choose } from "../../forms/form.js";
import { facingField } from "../../skirmish/actions/fields.js";
import { newBattle, sideOf } from "../../skirmish/battle.js";
import { defineEvent } from "../../skirmish/events.js";
import { finishPlacing, PLACE_LISTING, placeInPlan, startField } from "../../skirmish/set-up/by-hand.js";
import { type Deployment, enlistEach, showForces } from "../../skirmish/set-up/deployment.js";
import { edgeStart, edgeZone, forward } from "../../skirmish/set-up/edges.js";
import { plainSetUp, pointsWithin } from "../../skirmish/set-up/options.js";
import { ROLL_OFF_FIELDS, rollForFirst } from "../../skirmish/set-up/roll-off.js";
import { type FirstMove, shelteredStart } from "../../skirmish/set-up/shelter.js";
import { tagged, takeTag } from "../../skirmish/units.js";
import { note } from "../../text/lines.js";
import { uncutName } from "../../text/piece-names.js";
import { dotted } from "../../text/words.js";
import { defineAction, unitField } from "./actions/acting.js";
import { type Design, designSchema, type Force } from "./data/design.js";
import { MAPS } from "./data/maps.js";
import { GAME, MISSIONS, POINTS } from "./data/missions.js";
import { ROSTER } from "./data/roster.js";
import { forces } from "./forces/builder.js";
import { isInfantry } from "./forces/design.js";
import { FASTEST_INCHES } from "./movement/ways.js";
import type { SeatView, State, Unit } from "./state.js";
import { rollOffMargin, turns } from "./turns.js";
import { fighterOf, profileOf, REFRESHED } from "./unit.js";

export const setUp = plainSetUp(
  { game: GAME, takes: ["points"], missions: MISSIONS, maps: MAPS },
  (chosen, options): State => {
    const points = pointsWithin(POINTS, options.points, GAME);
    return { ...newBattle({ ...chosen, points, roster: [...ROSTER] }, {}), strikes: [] };
  },
);

/** A new unit on the square that Sortie suggests (MA-T1). */
function newUnit(state: State, design: Design, seat: Seat): Unit {
  const start = edgeStart(state, seat, state.scenario.mission.deploymentRows, FASTEST_INCHES / INCHES_PER_SQUARE);
  const { isOpen, isInSight } = start.enemy;
  // Infantry go as far as anything, and jump over whatever is in the way (MA-I6).
  const enemy: FirstMove = {
    ...start.enemy,
    isOpen: () => true,
    isInSight: (at, enemyAt) => isOpen(enemyAt) && isInSight(at, enemyAt),
  };
  const at = shelteredStart({ ...start, enemy });
  const fighter = fighterOf(design, takeTag(state.sides, seat, design.name));
  return { ...fighter, ...REFRESHED, seat, at, facing: forward(seat), lost: [] };
}

/** MA-T1. */
const place = defineAction("place", {
  ...PLACE_LISTING,
  fields: { unit: z.string(), at: squareSchema, facing: facingSchema },
  *fill(view) {
    const { map, mission } = view.scenario;
    const unit = yield* choose(unitField(view, { prompt: "Place which unit?" }));
    const elsewhere = `${unit.tag} starts in the ${mission.deploymentRows} rows at your own edge.`;
    const at = yield* choose(startField(view, unit, edgeZone(map, unit.seat, mission.deploymentRows), elsewhere));
    const facings = facingField({ prompt: "Facing which way?", usual: unit.facing });
    return { unit: unit.tag, at, facing: isInfantry(unit) ? unit.facing : yield* choose(facings) };
  },
  perform({ state }, { unit, at, facing }, seat) {
    const { plan } = sideOf(state, seat);
    placeInPlan(plan, unit, at);
    tagged(plan, unit).facing = facing;
  },
});

const rolledToDeploy = defineEvent("rolled to deploy", {
  fields: ROLL_OFF_FIELDS,
  tell: ({ winner, faces }) => [
    note(`${sideName(winner)} wins the roll-off, ${rollOffMargin(faces)}, and deploys first.`),
  ],
});

export const deployment: Deployment<State, SeatView, Force> = {
  forceSchema: z.array(designSchema),
  readyForm: forces.readyForm,
  enlist: enlistEach(newUnit),
  // MA-T9, MA-T1.
  reveal(table) {
    showForces(table, (unit) => dotted(uncutName(unit), profileOf(unit)));
    rollForFirst(table, "deployment", rolledToDeploy);
  },
  placing: [place, finishPlacing],
  beginBattle: turns.beginBattle,
  events: [rolledToDeploy],
};
