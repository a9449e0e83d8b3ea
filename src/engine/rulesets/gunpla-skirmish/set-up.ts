import { z } from "zod";
import { type Seat, sideName } from "../../basics/seat.js";
import { INCHES_PER_SQUARE } from "../../board/inches.js";
import { newBattle } from "../../skirmish/battle.js";
import { defineEvent } from "../../skirmish/events.js";
import { finishPlacing, placeAtEdge } from "../../skirmish/set-up/by-hand.js";
import { type Deployment, enlistEach, showForces } from "../../skirmish/set-up/deployment.js";
import { newUnitAtEdge } from "../../skirmish/set-up/edges.js";
import { plainSetUp, pointsWithin } from "../../skirmish/set-up/options.js";
import { ROLL_OFF_FIELDS, rollForFirst, rollOffDice } from "../../skirmish/set-up/roll-off.js";
import { text } from "../../text/lines.js";
import { unitField } from "./actions/acting.js";
import { ARMOURY } from "./data/armoury.js";
import { DEPLOYMENT_DEPTH, DEPLOYMENT_ROWS, MOVE } from "./data/figures.js";
import { MAPS } from "./data/maps.js";
import { GAME, MISSIONS, POINTS } from "./data/missions.js";
import { EQUIPMENT, HANGAR, PILOTS } from "./data/roster.js";
import { forces } from "./forces/builder.js";
import { type Design, designSchema, type Force } from "./forces/design.js";
import type { SeatView, State, Unit } from "./state.js";
import { turns } from "./turns.js";
import { newUnit } from "./unit.js";

export const setUp = plainSetUp(
  { game: GAME, takes: ["points"], missions: MISSIONS, maps: MAPS },
  (chosen, options): State => {
    const tables = { hangar: [...HANGAR], pilots: [...PILOTS], equipment: [...EQUIPMENT], armoury: [...ARMOURY] };
    return newBattle({ ...chosen, points: pointsWithin(POINTS, options.points, GAME), ...tables }, {});
  },
);

const EDGE = { rows: DEPLOYMENT_ROWS, enemyReach: (MOVE.basic + MOVE.burn) / INCHES_PER_SQUARE };

/** A new suit on the square that Sortie suggests. */
function newSuit(state: State, design: Design, seat: Seat): Unit {
  const name = design.givenName ?? design.suit.callSign ?? design.suit.name;
  return newUnit(design, state.scenario.armoury, newUnitAtEdge(state, seat, name, EDGE));
}

/** GS-G4. */
const place = placeAtEdge<State, SeatView>(unitField, {
  prompt: "Place which suit?",
  rows: DEPLOYMENT_ROWS,
  elsewhere: (_, { tag }) =>
    `${tag} starts on open ground within ${DEPLOYMENT_DEPTH}" of your own edge: its first three rows.`,
});

function describeUnit(unit: Unit): string {
  const { tag, name, model, mobility, armour, weapons, pilot, equipment } = unit;
  const suit = unit.isDesigned
    ? ["own design", `Mobility ${mobility}`, `armour ${armour}`, ...weapons.map((weapon) => weapon.name)]
    : (model ?? []);
  return `${tag} ${name} (${[suit, pilot.name, equipment].flat().join(", ")})`;
}

const rolledForFirstTurn = defineEvent("rolled for first turn", {
  fields: ROLL_OFF_FIELDS,
  tell: (roll) => [rollOffDice(roll), text(`${sideName(roll.winner)} deploys and plays first.`)],
});

export const deployment: Deployment<State, SeatView, Force> = {
  forceSchema: z.array(designSchema),
  readyForm: forces.readyForm,
  enlist: enlistEach(newSuit),
  // GS-G8, GS-G4.
  reveal(table) {
    showForces(table, describeUnit);
    rollForFirst(table, "first turn", rolledForFirstTurn);
  },
  placing: [place, finishPlacing],
  beginBattle: turns.beginBattle,
  events: [rolledForFirstTurn],
};
