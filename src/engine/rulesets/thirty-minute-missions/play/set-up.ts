import { range } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import type { SetUp } from "../../../core/ruleset.js";
import { rollOff } from "../../../core/table.js";
import { named } from "../../../skirmish/pieces.js";
import { deployInTurn, lockIn, newSideSetUp, type Ready, turnOrder } from "../../../skirmish/set-up/force-selection.js";
import { mapChoices, mapNamed, missionNamed } from "../../../skirmish/set-up/options.js";
import { deploy, placeInPlan } from "../../../skirmish/set-up/placing.js";
import { sideOf } from "../../../skirmish/views.js";
import type { SetUpAction } from "../actions.js";
import { MAPS } from "../data/maps.js";
import { GAME, MISSIONS } from "../data/missions.js";
import { ROSTER } from "../data/roster.js";
import type { BattleTable, Event } from "../events.js";
import type { Force } from "../forces/design.js";
import { describeDesign } from "../forces/design.js";
import { SEATS, type State, type Unit } from "../state.js";
import { enlist } from "./deployment.js";
import { beginTurn, newTurn } from "./turns.js";

export const setUp: SetUp<State, Event> = {
  takes: ["measure"],
  missions: MISSIONS.map(({ id, name, goal }) => ({ value: id, label: name, note: goal })),
  maps: () => mapChoices(MAPS),

  create(options) {
    const mission = missionNamed(MISSIONS, options.mission, GAME);
    const map = mapNamed(MAPS, options.map, GAME);
    return {
      scenario: structuredClone({ mission, measure: options.measure ?? "inches", map, roster: [...ROSTER] }),
      sides: range(1, SEATS).map(() => newSideSetUp<Unit>()),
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
  const side = sideOf(state, seat);
  switch (action.type) {
    case "ready":
      muster(table, seat, action);
      break;
    case "place":
      placeInPlan(side.plan, action.unit, action.at);
      break;
    case "finish placing":
      side.stage = "ready";
      break;
  }
  if (deployInTurn(table, turnOrder(state), deploy)) beginTurn(table, state.first);
}

function muster(table: BattleTable, seat: Seat, { force, byHand }: Ready<Force>): void {
  const { state } = table;
  for (const design of force) sideOf(state, seat).plan.push(enlist(state, design, seat));
  if (!lockIn(table, seat, byHand)) return;
  showForces(table);
  rollForFirstTurn(table);
}

/** TMM-G5. */
function showForces(table: BattleTable): void {
  const { state } = table;
  for (const [seat, { plan }] of state.sides.entries()) {
    const units = plan.map((unit) => ({ ...named(unit), profile: describeDesign(unit, state.scenario.measure) }));
    table.announce({ type: "force shown", seat, units });
  }
}

/** TMM-G2. */
function rollForFirstTurn(table: BattleTable): void {
  const { state } = table;
  const result = rollOff(table, "first turn", state.sides.length);
  state.first = result.winner;
  table.announce({ type: "rolled off", ...result });
}
