import { present, range } from "../../../lists.js";
import { named, tagged } from "../../../pieces.js";
import type { SetUp } from "../../../ruleset.js";
import type { Seat } from "../../../seat.js";
import {
  areForcesIn,
  deployInTurn,
  homeSquare,
  newMuster,
  placeInPlan,
  seatsFrom,
  spacedSquare,
  takeTag,
} from "../../../setup/mustering.js";
import { mapChoices, mapNamed, missionNamed, pointsWithin } from "../../../setup/options.js";
import { deploy } from "../../../setup/placing.js";
import { rollOff } from "../../../table.js";
import { sideOf } from "../../../views.js";
import type { SetUpAction } from "../actions.js";
import { MAPS } from "../data/maps.js";
import { GAME, MISSIONS, POINTS } from "../data/missions.js";
import { ROSTER } from "../data/roster.js";
import type { BattleTable, Event } from "../events.js";
import type { Force } from "../forces/force.js";
import type { State, Unit } from "../state.js";
import { profileOf } from "../story/unit-card.js";
import { fighterOf, REFRESHED } from "../unit.js";
import { startingSquares } from "./deployment.js";
import { beginRound } from "./turns.js";

const SEATS = 2;

export const setUp: SetUp<State, Event> = {
  takes: ["points"],
  missions: MISSIONS.map(({ id, name, goal }) => ({ value: id, label: name, note: goal })),

  maps: () => mapChoices(MAPS),

  create(options) {
    const points = pointsWithin(POINTS, options.points, GAME);
    const mission = missionNamed(MISSIONS, options.mission, GAME);
    const map = mapNamed(MAPS, options.map, GAME);
    return {
      scenario: structuredClone({ mission, points, map, roster: [...ROSTER] }),
      sides: range(1, SEATS).map(() => ({ ...newMuster<Unit>(), losses: [], awarded: 0 })),
      first: 0,
      round: 0,
      turn: { number: 0, seat: 0 },
      units: [],
      strikes: [],
      trails: [],
    };
  },

  open() {
    // Nothing is drawn before forces are chosen.
  },
};

export function performSetUp(table: BattleTable, seat: Seat, action: SetUpAction): void {
  const { state } = table;
  const side = sideOf(state, seat);
  switch (action.type) {
    case "ready":
      muster(table, seat, action.force, action.byHand);
      break;
    case "place":
      placeInPlan(side.plan, action.unit, action.at);
      tagged(side.plan, action.unit).facing = action.facing;
      break;
    case "finish placing":
      side.stage = "ready";
      break;
  }
  const isDone = deployInTurn(state.sides, seatsFrom(state.first, SEATS), (side, plan) => deploy(table, side, plan));
  if (isDone) beginRound(table);
}

function muster(table: BattleTable, seat: Seat, force: Force, byHand: boolean): void {
  const { scenario, sides } = table.state;
  const side = sideOf(table.state, seat);
  const zone = startingSquares(scenario, seat);
  const ideal = homeSquare(scenario.map, seat, scenario.mission.deploymentRows - 1);
  for (const design of force) {
    const taken = side.plan.map((unit) => unit.at);
    const at = present(spacedSquare(zone, taken, ideal), "room to deploy");
    const fighter = fighterOf(design, takeTag(sides, seat, design.name));
    side.plan.push({ ...fighter, ...REFRESHED, seat, at, facing: seat === 0 ? "N" : "S", lost: [] });
  }
  side.stage = byHand ? "placing" : "ready";
  table.announce({ type: "force chosen", seat });
  if (areForcesIn(sides)) showForces(table);
}

/** MA-T1, MA-T9. */
function showForces(table: BattleTable): void {
  for (const [seat, { plan }] of table.state.sides.entries()) {
    const units = plan.map((unit) => ({ ...named(unit), profile: profileOf(unit) }));
    table.announce({ type: "force shown", seat, units });
  }
  const roll = rollOff(table, "deployment", SEATS);
  table.state.first = roll.winner;
  table.announce({ type: "rolled to deploy", ...roll });
}
