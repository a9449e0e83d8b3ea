import { type Seat, sideName } from "../../engine/basics/seat.js";
import { dotted } from "../../engine/text/words.js";
import { isVacant } from "../../games/game.js";
import { wouldConcessionEndGame } from "../../games/play/concession.js";
import type { PlayerView } from "../../games/player-view.js";
import { LEVELS } from "../../opponent/player.js";
import type { Button } from "./components.js";
import { type ActionRow, button, buttonRows } from "./components.js";

/** Buttons that both a game's posts and its private screens offer. */

/** With several open seats there is a button for each, as the seat decides a player's team or role. */
export function joinButtons({ players, roles, gameId }: PlayerView): ActionRow[] {
  const open = players.filter((player) => player.isInvited || isVacant(player));
  const joins = open.map(({ seat }) =>
    open.length === 1
      ? button("Join", ["join", gameId], "go")
      : button(dotted(`Join as ${sideName(seat)}`, roles?.[seat]), ["seat", gameId, seat], "go"),
  );
  return buttonRows(joins);
}

export function computerButtons({ gameId }: PlayerView): ActionRow[] {
  return buttonRows(LEVELS.map((level) => button(`Add ${level} computer`, ["computer", gameId, level])));
}

export function seatButtons(playerView: PlayerView): ActionRow[] {
  const joins = joinButtons(playerView);
  return joins.length > 0 ? [...joins, ...computerButtons(playerView)] : [];
}

export function remedyButtons(playerView: PlayerView, seat: Seat): Button[] {
  const { gameId, teams } = playerView;
  const isOver = wouldConcessionEndGame(playerView, seat) && teams?.length !== 1;
  return [
    button("Give more time", ["late", gameId, seat, "more time"], "go"),
    button("Skip their turn", ["late", gameId, seat, "skip"]),
    button(isOver ? "Claim the win" : "Seat the computer", ["late", gameId, seat, "win"], "danger"),
  ];
}

export function logButton(gameId: string): Button {
  return button("Download the log", ["log", gameId]);
}

export function rematchButton(gameId: string): Button {
  return button("Rematch", ["rematch", gameId], "go");
}

export function recordButtons(gameId: string): Button[] {
  return [button("Replay", ["replay", gameId, "first", 0, 0]), logButton(gameId)];
}

/** A league decides its own pairings, so its games offer no rematch. */
export function resultButtons({ gameId, fixture }: PlayerView): Button[] {
  return [...(fixture === undefined ? [rematchButton(gameId)] : []), ...recordButtons(gameId)];
}
