import { best, present, range } from "../../../lists.js";
import { named } from "../../../pieces.js";
import type { SetUp } from "../../../ruleset.js";
import type { Seat } from "../../../seat.js";
import { areForcesIn, deployInTurn, newMuster } from "../../../setup/mustering.js";
import { type DesignedMap, mapChoices, mapNamed, missionNamed, pointsWithin } from "../../../setup/options.js";
import { shuffle } from "../../../table.js";
import { sideOf } from "../../../views.js";
import type { SetUpAction } from "../actions.js";
import { compareRolls, highToLow, tallyOf } from "../combat/comparison.js";
import { BLIP_SET } from "../data/blips.js";
import { HAND_CARDS, SHEET } from "../data/cards.js";
import { MAPS } from "../data/maps.js";
import { MISSIONS, type Mission, POINTS } from "../data/missions.js";
import { CORE_UNIT, ROSTER, TURRET } from "../data/roster.js";
import type { BattleTable, Event } from "../events.js";
import { profileOf } from "../forces/design.js";
import type { Force } from "../forces/force.js";
import type { Side, State } from "../state.js";
import { layBlips } from "./blip-laying.js";
import { enlist, takeHandCard } from "./bookkeeping.js";
import { deploy, deploymentOrder, place, suggestedSquare } from "./deployment.js";
import { beginTurn, newTurn } from "./turns.js";

const GAME = "MS ERA";
const SEATS = 2;

function mapsFor(mission: Mission): DesignedMap[] {
  return MAPS.filter(({ hasRiver }) => hasRiver || mission.riverBlips === 0);
}

function newSide(): Side {
  return { ...newMuster(), deal: [], hand: [], scanned: [], credits: [], dearestLoss: 0 };
}

export const setUp: SetUp<State, Event> = {
  takes: ["points"],
  missions: MISSIONS.map(({ id, name, goal }) => ({ value: id, label: name, note: goal })),

  maps: (mission) => mapChoices(mapsFor(missionNamed(MISSIONS, mission, GAME))),

  create(options) {
    const points = pointsWithin(POINTS, options.points, GAME);
    const mission = missionNamed(MISSIONS, options.mission, GAME);
    const map = mapNamed(mapsFor(mission), options.map, mission.name);
    const tables = { roster: [...ROSTER], coreUnit: CORE_UNIT, turret: TURRET, sheet: SHEET, blipSet: BLIP_SET };
    return {
      scenario: structuredClone({ mission, points, map, ...tables }),
      sides: range(1, SEATS).map(newSide),
      first: 0,
      turn: newTurn(0, 0),
      units: [],
      passengers: [],
      blips: [],
      droppedArsenals: [],
      trails: [],
    };
  },

  open(table) {
    const { state } = table;
    for (const [seat, side] of state.sides.entries()) side.deal = shuffle(table, `deal ${seat}`, HAND_CARDS);
    if (!state.scenario.mission.hasDefender) return;
    state.defender = present(shuffle(table, "roles", [...state.sides.keys()])[0], "a defender");
    table.announce({ type: "roles drawn", defender: state.defender });
  },
};

export function performSetUp(table: BattleTable, seat: Seat, action: SetUpAction): void {
  switch (action.type) {
    case "ready":
      muster(table, seat, action.force, action.byHand);
      break;
    case "place":
      place(table.state, seat, action.unit, action.place, action.inArmourForm);
      break;
    case "finish placing":
      sideOf(table.state, seat).stage = "ready";
      break;
  }
  const { state } = table;
  if (deployInTurn(state.sides, deploymentOrder(state), (side, plan) => deploy(table, side, plan)))
    beginTurn(state, state.first);
}

/** Every unit gets a square at once, so a player who deploys by hand moves only those they care about. */
function muster(table: BattleTable, seat: Seat, force: Force, byHand: boolean): void {
  const { state } = table;
  const side = sideOf(state, seat);
  const turret = seat === state.defender ? [{ design: state.scenario.turret, cards: [], isCommand: false }] : [];
  for (const { design, cards, isCommand } of [...force.units, ...turret]) {
    const taken = side.plan.map(({ at }) => at);
    const unit = enlist(state, design, seat, suggestedSquare(state, design, seat, taken));
    side.plan.push({ ...unit, cards: [...unit.cards, ...cards], isCommand });
  }
  for (const card of force.hand) takeHandCard(table, seat, card);
  side.stage = byHand ? "placing" : "ready";
  table.announce({ type: "force chosen", seat });
  if (!areForcesIn(state.sides)) return;
  showForces(table);
  layBlips(table);
  rollForFirstTurn(table);
}

/** ME-SETUP-3. */
function showForces(table: BattleTable): void {
  for (const [seat, { plan, hand }] of table.state.sides.entries()) {
    const units = plan.map((unit) => ({
      ...named(unit),
      profile: profileOf(unit),
      cards: [...unit.cards],
      isCommand: unit.isCommand,
    }));
    table.announce({ type: "force shown", seat, units, handSize: hand.length });
  }
}

/** ME-TURN-1, ME-TURN-2. */
function rollForFirstTurn(table: BattleTable): void {
  const { state } = table;
  const rolls = state.sides.map((_, seat) => highToLow(table.roll(`first turn ${seat}`, 2)));
  const tallies = rolls.map(tallyOf);
  const beaten = (seat: Seat): number => tallies.filter((other) => compareRolls(tallies[seat] ?? [], other) > 0).length;
  const first = present(best(state.sides.keys(), beaten), "a seat");
  if (beaten(first) < rolls.length - 1) {
    rollForFirstTurn(table);
    return;
  }
  state.first = first;
  table.announce({ type: "rolled for first turn", rolls, first });
}
