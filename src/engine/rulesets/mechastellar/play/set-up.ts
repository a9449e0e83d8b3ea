import { range } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import type { SetUp } from "../../../core/ruleset.js";
import { rollOff } from "../../../core/table.js";
import { named, tagged } from "../../../skirmish/pieces.js";
import {
  areForcesIn,
  deployInTurn,
  lockIn,
  newSideSetUp,
  type Ready,
} from "../../../skirmish/set-up/force-selection.js";
import { mapChoices, mapNamed, missionNamed, pointsWithin } from "../../../skirmish/set-up/options.js";
import { deploy, placeInPlan } from "../../../skirmish/set-up/placing.js";
import { sideOf } from "../../../skirmish/views.js";
import type { SetUpAction } from "../actions.js";
import { D10 } from "../data/figures.js";
import { MAPS } from "../data/maps.js";
import { GAME, MISSIONS, POINTS } from "../data/missions.js";
import { ROSTER } from "../data/roster.js";
import { BLADES, GUNS } from "../data/weapons.js";
import type { BattleTable, Event } from "../events.js";
import type { Force } from "../forces/design.js";
import { designOf, startingMomentum } from "../forces/design.js";
import { SEATS, type Side, type State } from "../state.js";
import { summaryOf } from "../story/profiles.js";
import { opponentOf } from "../view.js";
import { deploymentOrder, enlist, scatter, scatterInTurn, settleFacings } from "./deployment.js";
import { beginRound } from "./turns.js";

function newSide(): Side {
  return { ...newSideSetUp(), momentum: 0, spent: 0, commandsUsed: [], kills: [], awarded: 0 };
}

export const setUp: SetUp<State, Event> = {
  takes: ["points"],
  missions: MISSIONS.map(({ id, name, goal }) => ({ value: id, label: name, note: goal })),
  maps: () => mapChoices(MAPS),

  create: (options) => ({
    scenario: structuredClone({
      mission: missionNamed(MISSIONS, options.mission, GAME),
      points: pointsWithin(POINTS, options.points, GAME),
      map: mapNamed(MAPS, options.map, GAME),
      roster: [...ROSTER],
      guns: Object.values(GUNS),
      blades: Object.values(BLADES),
    }),
    sides: range(1, SEATS).map(newSide),
    firstToDeploy: 0,
    round: 0,
    turn: { number: 0, seat: 0 },
    isRoundFresh: true,
    units: [],
    trails: [],
  }),

  open() {
    // Nothing is drawn before forces are chosen.
  },
};

export function performSetUp(table: BattleTable, seat: Seat, action: SetUpAction): void {
  const { state } = table;
  const { isScattered } = state.scenario.mission;
  const side = sideOf(state, seat);
  switch (action.type) {
    case "ready":
      muster(table, seat, action);
      break;
    case "place":
      if (isScattered) scatter(table, tagged(side.plan, action.unit), action.at);
      else placeInPlan(side.plan, action.unit, action.at);
      break;
    case "finish placing":
      side.stage = "ready";
      break;
  }
  if (!areForcesIn(state.sides)) return;
  const areAllDown = isScattered ? scatterInTurn(table) : deployInTurn(table, deploymentOrder(state), deploy);
  if (!areAllDown) return;
  settleFacings(table);
  beginRound(table);
}

function muster(table: BattleTable, seat: Seat, { force, byHand }: Ready<Force>): void {
  const { state } = table;
  for (const recruit of force) sideOf(state, seat).plan.push(enlist(state, designOf(recruit), seat));
  if (!lockIn(table, seat, byHand)) return;
  showForces(table);
  state.firstToDeploy = whoDeploysFirst(table);
  state.turn.seat = state.firstToDeploy;
}

/** Starting Momentum would betray a force's pilots, so it is counted only now. */
function showForces(table: BattleTable): void {
  for (const [seat, side] of table.state.sides.entries()) {
    side.momentum = startingMomentum(side.plan);
    const units = side.plan.map((unit) => ({ ...named(unit), summary: summaryOf(unit) }));
    table.announce({ type: "force shown", seat, momentum: side.momentum, units });
  }
}

/** MST-SET-3, MST-SET-5. */
function whoDeploysFirst(table: BattleTable): Seat {
  const sizes = table.state.sides.map(({ plan }) => plan.length);
  if (new Set(sizes).size > 1) return sizes.indexOf(Math.max(...sizes));
  const roll = rollOff(table, "deployment", SEATS, D10);
  table.announce({ type: "rolled to deploy", roll });
  return opponentOf(roll.winner);
}
