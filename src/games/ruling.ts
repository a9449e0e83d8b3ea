import { type Play, type Ruling, referee } from "../engine/referee.js";
import type { Seat } from "../engine/seat.js";
import { computerOrders } from "../opponent/orders.js";
import type { Game, Games } from "./game.js";

/** Has the referee carry out a play, with the game's dice and everybody's standing orders. Nothing is stored. */
export function rule(games: Games, { match, chairs, diceSecret }: Game, seat: Seat, play: Play): Ruling {
  const orders = chairs.flatMap((chair) => (chair.computer ? computerOrders(match.ruleset, chair.seat) : chair.orders));
  return referee(match, seat, play, { dice: games.dice(diceSecret), orders });
}
