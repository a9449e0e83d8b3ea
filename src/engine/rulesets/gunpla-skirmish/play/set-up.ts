import type { Square } from "../../../board/square.js";
import { present, range } from "../../../lists.js";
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
import type { SetUpAction } from "../actions.js";
import { ARMOURY } from "../data/armoury.js";
import { DEPLOYMENT_ROWS } from "../data/figures.js";
import { EQUIPMENT, HANGAR, PILOTS } from "../data/hangar.js";
import { MAPS } from "../data/maps.js";
import { GAME, MISSIONS, POINTS } from "../data/missions.js";
import type { BattleTable, Event } from "../events.js";
import type { Force } from "../forces/force.js";
import { SEATS, type State, type Unit } from "../state.js";
import { newUnit } from "../unit.js";
import { startingSquares } from "./deployment.js";
import { beginTurn } from "./turns.js";

export const setUp: SetUp<State, Event> = {
  takes: ["points"],
  missions: MISSIONS.map(({ id, name, goal }) => ({ value: id, label: name, note: goal })),
  maps: () => mapChoices(MAPS),

  create(options) {
    const points = pointsWithin(POINTS, options.points, GAME);
    const mission = missionNamed(MISSIONS, options.mission, GAME);
    const map = mapNamed(MAPS, options.map, GAME);
    const tables = { hangar: [...HANGAR], pilots: [...PILOTS], equipment: [...EQUIPMENT], armoury: [...ARMOURY] };
    return {
      scenario: structuredClone({ mission, points, map, ...tables }),
      sides: range(1, SEATS).map(() => ({ ...newMuster<Unit>(), awarded: 0 })),
      first: 0,
      turn: { number: 0, seat: 0 },
      units: [],
      fallen: [],
      trails: [],
    };
  },

  open() {
    // Nothing is drawn before forces are chosen.
  },
};

export function performSetUp(table: BattleTable, seat: Seat, action: SetUpAction): void {
  const { state } = table;
  const side = present(state.sides[seat], `seat ${seat}`);
  switch (action.type) {
    case "ready":
      side.plan = enlist(state, seat, action.force);
      side.stage = action.byHand ? "placing" : "ready";
      table.announce({ type: "force chosen", seat });
      if (areForcesIn(state.sides)) showForces(table);
      break;
    case "place":
      placeInPlan(side.plan, action.unit, action.at);
      break;
    case "finish placing":
      side.stage = "ready";
      break;
  }
  const isDeployed = deployInTurn(state.sides, seatsFrom(state.first, SEATS), (side, plan) =>
    deploy(table, side, plan),
  );
  if (isDeployed) beginTurn(state, state.first);
}

/** Every suit gets a square at once, so a player who deploys by hand moves only those they care about. */
function enlist(state: State, seat: Seat, force: Force): Unit[] {
  const { map, armoury } = state.scenario;
  const zone = startingSquares(state, seat);
  const taken: Square[] = [];
  return force.map((design) => {
    const at = present(spacedSquare(zone, taken, homeSquare(map, seat, DEPLOYMENT_ROWS - 1)), "room to deploy");
    taken.push(at);
    return newUnit(design, armoury, {
      tag: takeTag(state.sides, seat, design.suit.callSign ?? design.suit.name),
      seat,
      at,
    });
  });
}

/** GS-G8, GS-G4. */
function showForces(table: BattleTable): void {
  for (const [seat, { plan }] of table.state.sides.entries()) {
    const suits = plan.map(
      ({ tag, name, pilot, equipment }) => `${tag} ${name} (${[pilot.name, ...equipment].join(", ")})`,
    );
    table.announce({ type: "force shown", seat, suits });
  }
  const { winner, faces } = rollOff(table, "first turn", SEATS);
  table.state.first = winner;
  table.announce({ type: "rolled for first turn", faces, first: winner });
}
