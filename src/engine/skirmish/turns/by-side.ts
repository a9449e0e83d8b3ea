import { type Seat, seatSchema, sideName } from "../../basics/seat.js";
import type { Outcome } from "../../core/ruleset.js";
import { note } from "../../text/lines.js";
import type { Battle, BattleTable } from "../battle.js";
import { defineEvent } from "../events.js";
import { handOver, isLastRound, type TurnOrder, wipeOldTrails } from "./turn-order.js";

export const turnEnded = defineEvent("turn ended", {
  fields: { seat: seatSchema },
  tell: ({ seat }) => [note(`${sideName(seat)} ends the turn.`)],
});

interface SideTurnRules<State> {
  /** Readies the side whose turn has just begun. */
  beginTurn(table: BattleTable<State>, seat: Seat): void;
  /** Follows the last side's turn. It may end the game. */
  endRound?(table: BattleTable<State>): void;
  /** Whether play passes over a seat. */
  sitsOut?(state: State, seat: Seat): boolean;
  outcomeAfterLastRound(state: State): Outcome;
}

interface SideTurnOrder<State> extends TurnOrder<State> {
  /** Announces `turnEnded`, and passes play on. */
  endTurn(table: BattleTable<State>): void;
}

/** The turn order in which each side in turn plays all its units, starting with the side that is `first`. */
export function turnsBySide<State extends Battle>(rules: SideTurnRules<State>): SideTurnOrder<State> {
  function beginTurn(table: BattleTable<State>, seat: Seat): void {
    handOver(table.state, seat);
    rules.beginTurn(table, seat);
  }

  function endRound(table: BattleTable<State>): void {
    const { state } = table;
    rules.endRound?.(table);
    if (isLastRound(state)) state.ending ??= rules.outcomeAfterLastRound(state);
    if (!state.ending) state.round++;
  }

  function passOn(table: BattleTable<State>): void {
    const { state } = table;
    wipeOldTrails(state);
    let { seat } = state.turn;
    while (!state.ending) {
      seat = (seat + 1) % state.sides.length;
      if (seat === state.first) endRound(table);
      if (state.ending || rules.sitsOut?.(state, seat)) continue;
      beginTurn(table, seat);
      return;
    }
  }

  return {
    beginBattle(table) {
      table.state.round = 1;
      beginTurn(table, table.state.first);
    },
    passOn,
    endTurn(table) {
      table.announce(turnEnded({ seat: table.state.turn.seat }));
      passOn(table);
    },
  };
}
