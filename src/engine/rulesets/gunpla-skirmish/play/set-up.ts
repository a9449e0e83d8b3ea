import { range } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import type { SetUp } from "../../../core/ruleset.js";
import { rollOff } from "../../../core/table.js";
import { deployInTurn, lockIn, newSideSetUp, type Ready, turnOrder } from "../../../skirmish/set-up/force-selection.js";
import { mapChoices, mapNamed, missionNamed, pointsWithin } from "../../../skirmish/set-up/options.js";
import { deploy, placeInPlan } from "../../../skirmish/set-up/placing.js";
import { sideOf } from "../../../skirmish/views.js";
import type { SetUpAction } from "../actions.js";
import { ARMOURY } from "../data/armoury.js";
import { MAPS } from "../data/maps.js";
import { GAME, MISSIONS, POINTS } from "../data/missions.js";
import { EQUIPMENT, HANGAR, PILOTS } from "../data/roster.js";
import type { BattleTable, Event } from "../events.js";
import type { Force } from "../forces/design.js";
import { SEATS, type State, type Unit } from "../state.js";
import { enlist } from "./deployment.js";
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
      sides: range(1, SEATS).map(() => ({ ...newSideSetUp<Unit>(), awarded: 0 })),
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
  if (deployInTurn(table, turnOrder(state), deploy)) beginTurn(state, state.first);
}

function muster(table: BattleTable, seat: Seat, { force, byHand }: Ready<Force>): void {
  const { state } = table;
  for (const design of force) sideOf(state, seat).plan.push(enlist(state, design, seat));
  if (!lockIn(table, seat, byHand)) return;
  showForces(table);
  rollForFirstTurn(table);
}

/** GS-G8. */
function showForces(table: BattleTable): void {
  for (const [seat, { plan }] of table.state.sides.entries()) {
    const suits = plan.map(
      ({ tag, name, model, pilot, equipment }) =>
        `${tag} ${name} (${[model ?? [], pilot.name, equipment].flat().join(", ")})`,
    );
    table.announce({ type: "force shown", seat, suits });
  }
}

/** GS-G4. */
function rollForFirstTurn(table: BattleTable): void {
  const { winner, faces } = rollOff(table, "first turn", SEATS);
  table.state.first = winner;
  table.announce({ type: "rolled for first turn", faces, first: winner });
}
