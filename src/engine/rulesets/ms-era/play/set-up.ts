import { best, range } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import type { SetUp } from "../../../core/ruleset.js";
import { shuffle } from "../../../core/table.js";
import { deployInTurn, lockIn, newSideSetUp, type Ready } from "../../../skirmish/set-up/force-selection.js";
import { mapChoices } from "../../../skirmish/set-up/options.js";
import { sideOf } from "../../../skirmish/views.js";
import type { SetUpAction } from "../actions.js";
import { beats, highToLow, tallyOf } from "../attack/comparison.js";
import { HAND_CARDS } from "../data/cards.js";
import type { BattleTable, Event } from "../events.js";
import { profileOf } from "../forces/design.js";
import type { Force } from "../forces/force.js";
import { MISSIONS, missionOf } from "../missions/all.js";
import type { Side, State } from "../state.js";
import { leaderOf, namesStolenUnit, roleTermsOf } from "../teams.js";
import { whyNotStolen } from "../unit.js";
import { layBlips } from "./blip-laying.js";
import { enlist, takeHandCard } from "./bookkeeping.js";
import { deploy, deploymentOrder, nameStolen, place, suggestedSquare } from "./deployment.js";
import { mapsFor, scenarioFor, termsNamed } from "./scenario.js";
import { beginTurn, newTurn } from "./turns.js";

function newSide(): Side {
  return {
    deal: [],
    hand: [],
    scanned: [],
    credits: [],
    dearestLoss: 0,
    damageTaken: 0,
    withdrawn: [],
    ...newSideSetUp(),
  };
}

export const setUp: SetUp<State, Event> = {
  takes: ["points", "players", "teams"],
  missions: MISSIONS.map(({ terms: { id, name, goal } }) => ({ value: id, label: name, note: goal })),

  maps: (mission) => mapChoices(mapsFor(termsNamed(mission))),

  create(options) {
    const scenario = scenarioFor(options);
    return {
      scenario,
      sides: range(1, scenario.players).map(newSide),
      enemy: scenario.mission.enemy && { tags: [], fielded: [], waves: [] },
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
    const handCards = HAND_CARDS.filter((card) => state.scenario.sheet[card] > 0);
    for (const [seat, side] of state.sides.entries()) side.deal = shuffle(table, `deal ${seat}`, handCards);
    // ME-MIS-3.
    if (state.scenario.mission.roles) state.defender = shuffle(table, "roles", [0, 1])[0];
    missionOf(state).open?.(state);
  },
};

export function performSetUp(table: BattleTable, seat: Seat, action: SetUpAction): void {
  const { state } = table;
  switch (action.type) {
    case "ready":
      muster(table, seat, action);
      break;
    case "place":
      place(state, seat, action.unit, action.place, action.inArmourForm);
      break;
    case "name stolen":
      nameStolen(state, seat, action.unit);
      break;
    case "finish placing":
      sideOf(state, seat).stage = "ready";
      break;
  }
  if (deployInTurn(table, deploymentOrder(state), deploy)) beginTurn(state, state.first);
}

/** Every unit gets a square at once, so a player who deploys by hand moves only those they care about. */
function muster(table: BattleTable, seat: Seat, { force, byHand }: Ready<Force>): void {
  const { state } = table;
  const side = sideOf(state, seat);
  const turret = roleTermsOf(state, seat)?.hasTurret
    ? [{ design: state.scenario.turret, cards: [], isCommand: false }]
    : [];
  for (const { design, cards, isCommand } of [...force.units, ...turret]) {
    const taken = side.plan.map(({ at }) => at);
    const unit = enlist(state, design, seat, suggestedSquare(state, { seat, ...design }, taken));
    side.plan.push({ ...unit, cards: [...unit.cards, ...cards], isCommand });
  }
  const stealable = namesStolenUnit(state, seat) ? side.plan.filter((unit) => !whyNotStolen(unit)) : [];
  const dearest = best(stealable, ({ cost }) => cost);
  if (dearest) nameStolen(state, seat, dearest.tag);
  for (const card of force.hand) takeHandCard(table, seat, card);
  if (!lockIn(table, seat, byHand)) return;
  showForces(table);
  layBlips(table);
  const playsFirst = state.scenario.mission.roles?.playsFirst;
  if (playsFirst) state.first = leaderOf(state, playsFirst);
  else if (state.sides.length > 1) rollForFirstTurn(table);
}

/** ME-SETUP-3. */
function showForces(table: BattleTable): void {
  for (const [seat, { plan, hand }] of table.state.sides.entries()) {
    const units = plan.map((unit) => ({
      tag: unit.tag,
      name: unit.name,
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
  const beaten = tallies.map((tally) => tallies.filter((other) => beats(tally, other)).length);
  const first = beaten.indexOf(rolls.length - 1);
  if (first < 0) {
    rollForFirstTurn(table);
    return;
  }
  state.first = first;
  table.announce({ type: "rolled for first turn", rolls, first });
}
