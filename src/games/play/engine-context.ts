import type { Seat } from "../../engine/basics/seat.js";
import type { EngineContext } from "../../engine/core/journalled-table.js";
import { type ActionResult, applyPlay, type Play } from "../../engine/core/referee.js";
import { computerOrders } from "../../opponent/orders.js";
import type { AppContext, Game } from "../game.js";

/** The game's dice, and everybody's standing orders. */
export function engineContextOf(app: AppContext, { match, seatRecords, diceSecret, restores }: Game): EngineContext {
  const orders = seatRecords.flatMap((seatRecord) =>
    seatRecord.computer ? computerOrders(match.ruleset, seatRecord.seat) : seatRecord.orders,
  );
  return { dice: app.dice(restores.at(-1)?.secret ?? diceSecret), orders };
}

/** Has the referee carry out a play. Nothing is stored. */
export function runPlay(app: AppContext, game: Game, seat: Seat, play: Play): ActionResult {
  return applyPlay(game.match, seat, play, engineContextOf(app, game));
}
