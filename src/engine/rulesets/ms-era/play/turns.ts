import { trailsOfTurn } from "../../../board/trails.js";
import type { Outcome, Progress } from "../../../ruleset.js";
import { type Seat, sideName } from "../../../seat.js";
import { setUpProgress } from "../../../setup/mustering.js";
import { sideOf, soleLeader } from "../../../views.js";
import { dotted } from "../../../words.js";
import type { BattleTable } from "../events.js";
import { HALF_COST } from "../forces/design.js";
import type { State, Turn } from "../state.js";
import { ACTIONS_PER_TURN, unitsOf } from "../unit.js";
import { creditsOf, roundOf, type View } from "../view.js";
import { deploymentOrder } from "./deployment.js";

export function newTurn(number: number, seat: Seat): Turn {
  return { number, seat, backupBelow: 0, hasFiredFunnels: false, hasWorkedResources: false };
}

/** ME-TURN-3, ME-EQ-16. */
export function beginTurn(state: State, seat: Seat): void {
  const side = sideOf(state, seat);
  state.turn = { ...newTurn(state.turn.number + 1, seat), backupBelow: side.dearestLoss };
  side.dearestLoss = 0;
  for (const unit of [...state.units, ...state.passengers]) {
    unit.actionsLeft = unit.seat === seat ? ACTIONS_PER_TURN : 0;
    unit.movesMade = 0;
    unit.isBogged = false;
  }
}

/** ME-RIVER-3, ME-RIVER-4, ME-SKIRM-1. */
export function endTurn(table: BattleTable): void {
  const { state } = table;
  const { mission } = state.scenario;
  table.announce({ type: "turn ended", seat: state.turn.seat });
  state.trails = trailsOfTurn(state.trails, state.turn.number);
  if (mission.endsWhenAllFlipped && state.blips.every((blip) => blip.isFaceUp)) state.ending = "all flipped";
  else if (state.turn.number === mission.lastRound * state.sides.length) state.ending = "last round";
  else if (isOneSideLeft(state)) state.ending = "one side left";
  else beginTurn(state, (state.turn.seat + 1) % state.sides.length);
}

/**
 * ME-WIN-2. A side with no units plays on if Backup could bring one. That depends on the size of its hand,
 * never on what is in it, or the game's ending would give the hand away.
 */
export function isOneSideLeft(state: State): boolean {
  const standing = state.sides.filter(
    ({ hand, dearestLoss }, seat) => unitsOf(state, seat).length > 0 || (hand.length > 0 && dearestLoss > HALF_COST),
  );
  return standing.length <= 1;
}

export function progressOf(view: View): Progress {
  const { turn, sides, scenario } = view;
  const settingUp = setUpProgress(sides, deploymentOrder(view));
  if (settingUp) return settingUp;
  const round = roundOf(view);
  const { endsWhenAllFlipped, lastRound } = scenario.mission;
  const isLimitNear = !endsWhenAllFlipped || lastRound - round < 5;
  const headline = dotted(`Round ${round}${isLimitNear ? ` of ${lastRound}` : ""}`, `${sideName(turn.seat)} to play`);
  return { seats: sides.length, turn: turn.number, awaited: view.ending ? [] : [turn.seat], headline };
}

/** ME-WIN-1. */
export function outcomeOf(view: View): Outcome | undefined {
  if (!view.ending) return undefined;
  const reasons = {
    "last round": `Round ${roundOf(view)} was the last.`,
    "all flipped": "Every blip has been flipped.",
    "one side left": view.units.length > 0 ? "Only one side has units left." : "No units are left.",
  };
  return { winners: soleLeader(view.sides.map(creditsOf)), reason: reasons[view.ending] };
}
