import { type Seat, sideName } from "../../engine/basics/seat.js";
import { capitalised, listOf } from "../../engine/text/words.js";
import { IDLE } from "../../games/clock/pace.js";
import { idleLoserIn } from "../../games/clock/timing.js";
import type { PlayerView } from "../../games/player-view.js";
import { DAY } from "../../time/durations.js";
import { button, buttonRows, type MessagePart, panelButton, textPart } from "../messages/components.js";
import { remedyButtons } from "../messages/game-buttons.js";
import { bold, mention } from "../messages/markdown.js";
import { discordIds, occupant, occupants } from "../messages/sides.js";
import { deadlineBlocks, timestamp } from "../messages/times.js";
import type { Announcement } from "./announcement.js";

/** Posts that ask a player to act. Their text is a caption, which always stays in the message that has the buttons. */

function deadlineParts(playerView: PlayerView): MessagePart[] {
  const deadlines = deadlineBlocks(playerView);
  return deadlines.length > 0 ? [textPart(deadlines.join("\n"))] : [];
}

/**
 * Pings whoever the game waits for. The headline goes under the board, and the turn's actions are later appended to it.
 */
export function callToPlay(playerView: PlayerView): Announcement {
  const { awaited, pausedFor, headline, gameId, turn } = playerView;
  const pings = discordIds(playerView, awaited);
  const play = panelButton(gameId, pausedFor === undefined ? "Play" : "Answer");
  return {
    blocks: [],
    caption: [`${bold(headline)} ${listOf(pings.map(mention))}`.trimEnd()],
    rows: [
      ...deadlineParts(playerView),
      ...buttonRows([...(pings.length > 0 ? [play] : []), button("Text board", ["text", gameId])]),
    ],
    pings,
    direct: ["The game is waiting for you.", bold(headline), ...deadlineBlocks(playerView)],
    pending: { topic: "call", number: turn, seats: awaited },
  };
}

export function reminderPost(playerView: PlayerView, seat: Seat, isLast: boolean): Announcement {
  const words = isLast ? "your time is nearly up" : "the game is waiting for you";
  return {
    blocks: [],
    caption: [`${occupant(playerView, seat)}, ${words}.`],
    rows: [...deadlineParts(playerView), ...buttonRows([panelButton(playerView.gameId, "Play")])],
    pending: { topic: "reminder", number: playerView.turn, seats: [seat] },
    pings: discordIds(playerView, [seat]),
    direct: [bold(`${capitalised(words)}.`), ...deadlineBlocks(playerView)],
  };
}

export function outOfTimePost(playerView: PlayerView, seat: Seat): Announcement {
  const { gameId, players } = playerView;
  const others = players.filter((player) => player.person && player.seat !== seat).map((player) => player.seat);
  return {
    blocks: [],
    caption: [`**${sideName(seat)} is out of time.** ${occupants(playerView, others)}, you choose what happens.`],
    rows: [
      textPart(`-# Until then, ${occupant(playerView, seat)} can still move.`),
      ...buttonRows([...remedyButtons(playerView, seat), panelButton(gameId, "Play", "plain")]),
    ],
    pending: { topic: "late", number: playerView.turn, seats: [seat] },
    pings: discordIds(playerView, [seat, ...others]),
    direct: [
      `**${sideName(seat)} is out of time.** ${occupant(playerView, seat)} can still move until another player chooses what happens.`,
    ],
  };
}

export function idleWarningPost(playerView: PlayerView): Announcement {
  const pings = discordIds(
    playerView,
    playerView.players.flatMap(({ seat, isInvited }) => (isInvited ? [] : [seat])),
  );
  const days = (IDLE.limit - IDLE.notice) / DAY;
  const closing = timestamp(playerView.timing.closesAt);
  const loser = idleLoserIn(playerView);
  const result = loser === undefined ? "with no result" : `as a loss for ${sideName(loser)}`;
  const warning = `Nobody has played for ${days} days. This game will be closed ${closing}, ${result}.`;
  return {
    blocks: [`${warning} ${pings.map(mention).join(" ")}`],
    rows: buttonRows([
      button("Keep it open", ["keep", playerView.gameId], "go"),
      panelButton(playerView.gameId, "Play"),
    ]),
    pings,
    direct: [warning],
    pending: { topic: "idle" },
  };
}
