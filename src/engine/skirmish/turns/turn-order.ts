import type { Seat } from "../../basics/seat.js";
import { sideName } from "../../basics/seat.js";
import { trailsOfTurn } from "../../board/trails.js";
import type { Progress } from "../../core/ruleset.js";
import { dotted } from "../../text/words.js";
import type { Battle, BattleTable } from "../battle.js";
import type { BattleView } from "../battle-view.js";
import { setUpProgress, turnOrder } from "../set-up/force-selection.js";

export interface TurnOrder<State> {
  beginBattle(table: BattleTable<State>): void;
  /** Passes play on. That may end the round, and the game. */
  passOn(table: BattleTable<State>): void;
}

/** Begins a new turn, which posts a picture and calls its player. */
export function handOver({ turn }: Battle, seat: Seat): void {
  turn.number++;
  turn.seat = seat;
  turn.active = undefined;
}

/** Leaves on the board only the arrows of the present turn. */
export function wipeOldTrails(battle: Battle): void {
  battle.trails = trailsOfTurn(battle.trails, battle.turn.number);
}

export function isLastRound({ round, scenario }: Pick<Battle, "round" | "scenario">): boolean {
  return round >= scenario.mission.lastRound;
}

/** `order` is that of deployment. */
export function battleProgress(view: BattleView, order: readonly Seat[] = turnOrder(view)): Progress {
  const { sides, round, turn, scenario, ending } = view;
  return (
    setUpProgress(sides, order) ?? {
      seats: sides.length,
      turn: turn.number,
      awaited: ending ? [] : [turn.seat],
      headline: dotted(`Round ${round} of ${scenario.mission.lastRound}`, `${sideName(turn.seat)} to play`),
    }
  );
}
