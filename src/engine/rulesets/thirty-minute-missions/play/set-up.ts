import { present, range } from "../../../lists.js";
import { named } from "../../../pieces.js";
import type { SetUp } from "../../../ruleset.js";
import type { Seat } from "../../../seat.js";
import {
  areForcesIn,
  deployInTurn,
  homeSquare,
  newMuster,
  placeInPlan,
  type Ready,
  seatsFrom,
  spacedSquare,
  takeTag,
} from "../../../setup/mustering.js";
import { mapChoices, mapNamed, missionNamed } from "../../../setup/options.js";
import { deploy } from "../../../setup/placing.js";
import { rollOff } from "../../../table.js";
import { sideOf } from "../../../views.js";
import type { SetUpAction } from "../actions.js";
import { DEPLOYMENT_ROWS } from "../data/figures.js";
import { MAPS } from "../data/maps.js";
import { GAME, MISSIONS } from "../data/missions.js";
import { ROSTER } from "../data/roster.js";
import type { BattleTable, Event } from "../events.js";
import { describeDesign } from "../forces/design.js";
import type { Force } from "../forces/force.js";
import type { State, Unit } from "../state.js";
import { newUnit } from "../unit.js";
import { startingSquares } from "./deployment.js";
import { beginTurn, newTurn } from "./turns.js";

const SEATS = 2;

export const setUp: SetUp<State, Event> = {
  takes: ["measure"],
  missions: MISSIONS.map(({ id, name, goal }) => ({ value: id, label: name, note: goal })),
  maps: () => mapChoices(MAPS),

  create(options) {
    const mission = missionNamed(MISSIONS, options.mission, GAME);
    const map = mapNamed(MAPS, options.map, GAME);
    return {
      scenario: structuredClone({ mission, measure: options.measure ?? "inches", map, roster: [...ROSTER] }),
      sides: range(1, SEATS).map(() => newMuster<Unit>()),
      first: 0,
      turn: newTurn(0, 0, 0),
      units: [],
      wrecks: [],
      trails: [],
    };
  },

  open() {
    // Nothing is drawn before forces are chosen.
  },
};

export function performSetUp(table: BattleTable, seat: Seat, action: SetUpAction): void {
  const { state } = table;
  switch (action.type) {
    case "ready":
      muster(table, seat, action);
      break;
    case "place":
      placeInPlan(sideOf(state, seat).plan, action.unit, action.at);
      break;
    case "finish placing":
      sideOf(state, seat).stage = "ready";
      break;
  }
  const order = seatsFrom(state.first, state.sides.length);
  if (deployInTurn(state.sides, order, (side, plan) => deploy(table, side, plan))) beginTurn(table, state.first);
}

/** Every mecha gets a square at once, so a player who deploys by hand moves only those they care about. */
function muster(table: BattleTable, seat: Seat, { force, byHand }: Ready<Force>): void {
  const { state } = table;
  const side = sideOf(state, seat);
  const front = homeSquare(state.scenario.map, seat, DEPLOYMENT_ROWS - 1);
  for (const design of force) {
    const taken = side.plan.map(({ at }) => at);
    const at = present(spacedSquare(startingSquares(state, seat), taken, front), "room to deploy");
    side.plan.push(newUnit(design, { kind: "mecha", tag: takeTag(state.sides, seat, design.name), seat, at }));
  }
  side.stage = byHand ? "placing" : "ready";
  table.announce({ type: "force chosen", seat });
  if (areForcesIn(state.sides)) showForces(table);
}

/** TMM-G2, TMM-G5. */
function showForces(table: BattleTable): void {
  const { state } = table;
  for (const [seat, { plan }] of state.sides.entries()) {
    const units = plan.map((unit) => ({ ...named(unit), profile: describeDesign(unit, state.scenario.measure) }));
    table.announce({ type: "force shown", seat, units });
  }
  const result = rollOff(table, "first turn", state.sides.length);
  state.first = result.winner;
  table.announce({ type: "rolled off", ...result });
}
