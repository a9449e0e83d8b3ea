import { range } from "../../engine/basics/lists.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import { listOf } from "../../engine/text/words.js";
import { sidesIn } from "../../games/game.js";
import type { PlayerView } from "../../games/player-view.js";
import { mention } from "./markdown.js";

export function discordIds({ players }: PlayerView, seats: readonly Seat[]): string[] {
  return seats.flatMap((seat) => players[seat]?.person?.discordId ?? []);
}

/** Returns the seat of the first person who has joined. In a rematch that need not be Red. */
export function hostOf({ players }: PlayerView): Seat {
  return players.find(({ person, isInvited }) => person && !isInvited)?.seat ?? 0;
}

/** Names the person or computer in a seat, as markdown. */
export function occupant({ players }: PlayerView, seat: Seat): string {
  const { person, computer } = players[seat] ?? {};
  if (person) return mention(person.discordId);
  return computer ? `the ${computer} computer` : sideName(seat);
}

/** Names the players in some seats. Where there could be several computers, each is told apart by its side. */
export function occupants(playerView: PlayerView, seats: readonly Seat[]): string {
  const isAmbiguous = (seat: Seat): boolean =>
    playerView.players.length > 2 && playerView.players[seat]?.computer !== undefined;
  return listOf(seats.map((seat) => `${occupant(playerView, seat)}${isAmbiguous(seat) ? ` (${sideName(seat)})` : ""}`));
}

/** Words the teams, as in "Red and Green against Blue and Gold", with each seat named by `nameOf`. */
export function lineUp(playerView: PlayerView, nameOf: (seat: Seat) => string): string {
  const sides = sidesIn(playerView).map((side) => listOf(side.map(nameOf)));
  return sides.length === 1 ? `${sides[0]} against the enemy` : sides.join(" against ");
}

export const MOST_PLAYERS = 6;
const SIDES = range(0, MOST_PLAYERS - 1).map(sideName);

export function sideOption(description: string): { type: "text"; description: string; choices: readonly string[] } {
  return { type: "text", description, choices: SIDES };
}

export function seatOfSide(side: string | undefined): Seat | undefined {
  return side === undefined ? undefined : SIDES.indexOf(side);
}
