import { present } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import type { Outcome } from "../../core/ruleset.js";
import type { Battle, BattleTable, UnitOf } from "../battle.js";
import { type BattleView, stateFromView } from "../battle-view.js";
import { seatsStanding } from "./endings.js";
import { handOver, isLastRound, seatsFrom, type TurnOrder, wipeOldTrails } from "./turn-order.js";

interface UnitTurnRules<State extends Battle> {
  /** Whether the unit has yet to act in this round. */
  isWaiting(unit: UnitOf<State>): boolean;
  /** Readies every unit for the round that has just begun, and returns the seat that plays first in it. */
  beginRound(table: BattleTable<State>): Seat;
  /** Follows the last unit's activation. It may end the game. */
  endRound(table: BattleTable<State>): void;
  outcomeAfterLastRound(state: State): Outcome;
}

interface UnitTurnOrder<State> extends TurnOrder<State> {
  /** Ends the round, whichever units are still waiting. */
  endRound(table: BattleTable<State>): void;
}

/** The turn order in which sides alternate, a unit each. A side that has the only waiting units keeps the turn. */
export function turnsByUnit<State extends Battle>(rules: UnitTurnRules<State>): UnitTurnOrder<State> {
  function giveActivation(state: State, seat: Seat): void {
    state.turn.active = undefined;
    if (state.turn.number > 0 && state.turn.seat === seat) return;
    wipeOldTrails(state);
    handOver(state, seat);
  }

  function beginRound(table: BattleTable<State>): void {
    table.state.round++;
    giveActivation(table.state, rules.beginRound(table));
  }

  function endRound(table: BattleTable<State>): void {
    const { state } = table;
    rules.endRound(table);
    if (isLastRound(state)) state.ending ??= rules.outcomeAfterLastRound(state);
    if (!state.ending) beginRound(table);
  }

  return {
    beginBattle: beginRound,
    endRound,
    passOn(table) {
      const { state } = table;
      const hasUnitWaiting = (seat: Seat): boolean =>
        state.units.some((unit) => unit.seat === seat && rules.isWaiting(unit));
      const next = seatsFrom(state.turn.seat + 1, state.sides.length).find(hasUnitWaiting);
      if (next === undefined) endRound(table);
      else giveActivation(state, next);
    },
  };
}

/** The state for `Activations.next`: the viewer is to choose a unit, and a side with none waiting has its units `refreshed`. */
export function stateAtNextActivation<View extends BattleView>(
  view: View,
  isWaiting: (unit: View["units"][number]) => boolean,
  refreshed: Partial<View["units"][number]>,
): ReturnType<typeof stateFromView<View>> {
  const { seat } = present(view.own, "a player's view");
  const seatsWaiting = seatsStanding(view.units.filter(isWaiting));
  const units = view.units.map((unit) => (seatsWaiting.includes(unit.seat) ? unit : { ...unit, ...refreshed }));
  return { ...stateFromView(view), units, turn: { number: view.turn.number, seat } };
}
