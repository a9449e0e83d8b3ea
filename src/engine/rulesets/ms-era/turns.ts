import { ENEMY, type Seat } from "../../basics/seat.js";
import { sideOf } from "../../skirmish/battle.js";
import { turnEnded, turnsBySide } from "../../skirmish/turns/by-side.js";
import { unitsOf } from "../../skirmish/units.js";
import { heading } from "../../text/lines.js";
import { advance } from "./enemy/advancing.js";
import { hunt } from "./enemy/hunting.js";
import { exitFor, missionOf } from "./missions/all.js";
import { announceNews } from "./missions/news.js";
import { enemyOf } from "./missions/recruiting.js";
import type { GameTable, State, Turn } from "./state.js";
import { teamWith } from "./teams.js";
import { ACTIONS_PER_TURN } from "./unit.js";
import { checkEnding, howQuit, isInPlay, outcomeOf } from "./winning.js";

/** A turn as it begins. It has every field, so that V8 gives all turns one hidden class. */
export function newTurn(number: number, seat: Seat, backupBelow = 0): Turn {
  return {
    number,
    seat,
    active: undefined,
    backupBelow,
    hasFiredFunnels: false,
    hasWorkedResources: false,
    arrival: undefined,
    mayChangeForm: undefined,
  };
}

/** ME-TURN-3. */
function refresh(state: State, seat: Seat): void {
  for (const unit of [...state.units, ...state.passengers]) {
    unit.actionsLeft = unit.seat === seat ? ACTIONS_PER_TURN : 0;
    unit.movesMade = 0;
    unit.isBogged = false;
  }
}

/** ME-COOP-8. It keeps the last player's turn number, so that one picture shows what both did. */
function playEnemyTurn(table: GameTable): void {
  const { state } = table;
  const hasAnythingToDo = unitsOf(state, ENEMY).length > 0 || enemyOf(state).waves.length > 0;
  if (hasAnythingToDo) announceNews(table, heading("The enemy's turn"));
  state.turn = newTurn(state.turn.number, ENEMY);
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

export const turns = turnsBySide<State>({
  // ME-EQ-16.
  beginTurn({ state }, seat) {
    const side = sideOf(state, seat);
    state.turn = newTurn(state.turn.number, seat, side.dearestLoss);
    side.dearestLoss = 0;
    refresh(state, seat);
  },
  endRound(table) {
    const { state } = table;
    if (state.enemy) playEnemyTurn(table);
    else missionOf(state).afterRound?.(table);
    checkEnding(state, true);
  },
  // Play passes over anyone who has nothing to play with, or has quit the field (ME-TEAM-3).
  sitsOut(state, seat) {
    const isOut = !isInPlay(state, seat) || howQuit(state, teamWith(state, seat)) !== undefined;
    return isOut || (missionOf(state).sitsOut?.(state, seat) ?? false);
  },
  outcomeAfterLastRound: (state) => outcomeOf(state, `Round ${state.round} was the last.`),
});

export function endTurn(table: GameTable): void {
  table.announce(turnEnded({ seat: table.state.turn.seat }));
  checkEnding(table.state, true);
  turns.passOn(table);
}
