import type { Seat } from "../../engine/basics/seat.js";
import type { EngineContext } from "../../engine/core/journalled-table.js";
import { type ActionResult, applyPlay, type Play } from "../../engine/core/play.js";
import { computerOrders } from "../../opponent/orders.js";
import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";

/** Returns what the engine needs to run an action: the game's dice, and everybody's standing orders. */
export function engineContextOf(app: AppContext, { match, seatRecords, diceSecret, restores }: Game): EngineContext {
  const orders = seatRecords.flatMap((seatRecord) =>
    seatRecord.computer ? computerOrders(match.ruleset, seatRecord.seat) : seatRecord.orders,
  );
  return { dice: app.dice(restores.at(-1)?.secret ?? diceSecret), orders };
}

/** Runs a play in the engine. Nothing is stored. */
export function runPlay(app: AppContext, game: Game, seat: Seat, play: Play): ActionResult {
  return applyPlay(game.match, seat, play, engineContextOf(app, game));
}
