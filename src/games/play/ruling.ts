import type { Seat } from "../../engine/basics/seat.js";
import type { EngineContext } from "../../engine/core/journalled-table.js";
import { type ActionResult, applyPlay, type Play } from "../../engine/core/referee.js";
import { computerOrders } from "../../opponent/orders.js";
import type { Game, Games } from "../game.js";

/** The game's dice, and everybody's standing orders. */
export function surroundingsOf(games: Games, { match, chairs, diceSecret, restores }: Game): EngineContext {
  const orders = chairs.flatMap((chair) => (chair.computer ? computerOrders(match.ruleset, chair.seat) : chair.orders));
  return { dice: games.dice(restores.at(-1)?.secret ?? diceSecret), orders };
}

/** Has the referee carry out a play. Nothing is stored. */
export function rule(games: Games, game: Game, seat: Seat, play: Play): ActionResult {
  return applyPlay(game.match, seat, play, surroundingsOf(games, game));
}
