import { range } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import type { SetUp } from "../../../core/ruleset.js";
import { rollOff } from "../../../core/table.js";
import { named, tagged } from "../../../skirmish/pieces.js";
import { deployInTurn, lockIn, newSideSetUp, type Ready, turnOrder } from "../../../skirmish/set-up/force-selection.js";
import { mapChoices, mapNamed, missionNamed, pointsWithin } from "../../../skirmish/set-up/options.js";
import { deploy, placeInPlan } from "../../../skirmish/set-up/placing.js";
import { sideOf } from "../../../skirmish/views.js";
import type { SetUpAction } from "../actions.js";
import { MAPS } from "../data/maps.js";
import { GAME, MISSIONS, POINTS } from "../data/missions.js";
import { ROSTER } from "../data/roster.js";
import type { BattleTable, Event } from "../events.js";
import type { Force } from "../forces/force.js";
import { SEATS, type State, type Unit } from "../state.js";
import { profileOf } from "../story/unit-card.js";
import { enlist } from "./deployment.js";
import { beginRound } from "./turns.js";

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
      sides: range(1, SEATS).map(() => ({ ...newSideSetUp<Unit>(), losses: [], awarded: 0 })),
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
      muster(table, seat, action);
      break;
    case "place":
      placeInPlan(side.plan, action.unit, action.at);
      tagged(side.plan, action.unit).facing = action.facing;
      break;
    case "finish placing":
      side.stage = "ready";
      break;
  }
  if (deployInTurn(table, turnOrder(state), deploy)) beginRound(table);
}

function muster(table: BattleTable, seat: Seat, { force, byHand }: Ready<Force>): void {
  const { state } = table;
  for (const design of force) sideOf(state, seat).plan.push(enlist(state, design, seat));
  if (!lockIn(table, seat, byHand)) return;
  showForces(table);
  rollToDeploy(table);
}

/** MA-T9. */
function showForces(table: BattleTable): void {
  for (const [seat, { plan }] of table.state.sides.entries()) {
    const units = plan.map((unit) => ({ ...named(unit), profile: profileOf(unit) }));
    table.announce({ type: "force shown", seat, units });
  }
}

/** MA-T1. */
function rollToDeploy(table: BattleTable): void {
  const roll = rollOff(table, "deployment", SEATS);
  table.state.first = roll.winner;
  table.announce({ type: "rolled to deploy", ...roll });
}
