import { ENEMY, type Seat, sideName } from "../../../basics/seat.js";
import { trailsOfTurn } from "../../../board/trails.js";
import type { Progress } from "../../../core/ruleset.js";
import { unitsOf } from "../../../skirmish/pieces.js";
import { setUpProgress } from "../../../skirmish/set-up/force-selection.js";
import { sideOf } from "../../../skirmish/views.js";
import { heading } from "../../../text/lines.js";
import { dotted } from "../../../text/words.js";
import { advance } from "../enemy/advancing.js";
import { hunt } from "../enemy/hunting.js";
import { enemyOf } from "../enemy/recruiting.js";
import type { BattleTable } from "../events.js";
import { exitFor, missionOf } from "../missions/all.js";
import { isInPlay, isLastChance } from "../missions/endings.js";
import type { State, Turn } from "../state.js";
import { isCooperative, roleTermsOf, teamsOf, teamWith } from "../teams.js";
import { ACTIONS_PER_TURN } from "../unit.js";
import type { View } from "../view.js";
import { report } from "./bookkeeping.js";
import { deploymentOrder } from "./deployment.js";
import { checkEnding, endGame, howQuit } from "./winning.js";

/** A round limit is shown once it is nearer than this. */
const ROUNDS_OF_NOTICE = 5;

export function newTurn(number: number, seat: Seat, round = 1): Turn {
  return { number, round, seat, backupBelow: 0, hasFiredFunnels: false, hasWorkedResources: false };
}

/** ME-TURN-3. */
function refresh(state: State, seat: Seat): void {
  for (const unit of [...state.units, ...state.passengers]) {
    unit.actionsLeft = unit.seat === seat ? ACTIONS_PER_TURN : 0;
    unit.movesMade = 0;
    unit.isBogged = false;
  }
}

/** ME-EQ-16. */
export function beginTurn(state: State, seat: Seat): void {
  const side = sideOf(state, seat);
  state.turn = { ...newTurn(state.turn.number + 1, seat, state.turn.round), backupBelow: side.dearestLoss };
  side.dearestLoss = 0;
  refresh(state, seat);
}

/** Play passes over anyone who has nothing to play with, or has quit the field (ME-TEAM-3). */
export function endTurn(table: BattleTable): void {
  const { state } = table;
  const mission = missionOf(state);
  table.announce({ type: "turn ended", seat: state.turn.seat });
  state.trails = trailsOfTurn(state.trails, state.turn.number);
  checkEnding(state, true);
  let { seat } = state.turn;
  while (!state.ending) {
    seat = (seat + 1) % state.sides.length;
    if (seat === state.first) endRound(table);
    const isOut = !isInPlay(state, seat) || howQuit(state, teamWith(state, seat)) !== undefined;
    if (!state.ending && !isOut && !mission.sitsOut?.(state, seat)) {
      beginTurn(state, seat);
      return;
    }
  }
}

function endRound(table: BattleTable): void {
  const { state } = table;
  const mission = missionOf(state);
  if (state.enemy) playEnemyTurn(table);
  else mission.afterRound?.(table);
  checkEnding(state, true);
  if (state.turn.round >= state.scenario.mission.lastRound) endGame(state, `Round ${state.turn.round} was the last.`);
  if (!state.ending) state.turn.round++;
}

/** ME-COOP-8. It keeps the last player's turn number, so that one picture shows what both did. */
function playEnemyTurn(table: BattleTable): void {
  const { state } = table;
  const hasAnythingToDo = unitsOf(state, ENEMY).length > 0 || enemyOf(state).waves.length > 0;
  if (hasAnythingToDo) report(table, heading("The enemy's turn"));
  state.turn = newTurn(state.turn.number, ENEMY, state.turn.round);
  missionOf(state).afterRound?.(table);
  refresh(state, ENEMY);
  for (const unit of unitsOf(state, ENEMY)) {
    const exit = exitFor(state, unit);
    if (exit) advance(table, unit, exit.squares);
    else hunt(table, unit);
    checkEnding(state, false);
    if (state.ending) return;
  }
}

function seatingOf(view: View): Pick<Progress, "teams" | "roles"> {
  const { players, teams } = view.scenario;
  const roles = view.sides.map((_, seat) => roleTermsOf(view, seat)?.name).filter((name) => name !== undefined);
  return {
    teams: teams < players || isCooperative(view) ? teamsOf(view) : undefined,
    roles: roles.length > 0 ? roles : undefined,
  };
}

export function progressOf(view: View): Progress {
  const { turn, sides, scenario } = view;
  const settingUp = setUpProgress(sides, deploymentOrder(view));
  if (settingUp) return { ...settingUp, ...seatingOf(view) };
  const { lastRound, usualRounds } = scenario.mission;
  const isLimitNear = lastRound === usualRounds || lastRound - turn.round < ROUNDS_OF_NOTICE;
  const headline = dotted(
    `Round ${turn.round}${isLimitNear ? ` of ${lastRound}` : ""}`,
    `${sideName(turn.seat)} to play`,
    missionOf(view).status?.(view),
    isLastChance(view) && "last chance for Backup",
  );
  const awaited = view.ending ? [] : [turn.seat];
  return { seats: sides.length, ...seatingOf(view), turn: turn.number, awaited, headline };
}
