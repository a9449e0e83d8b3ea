import { type Seat, sideName } from "../../engine/basics/seat.js";
import { capitalised, listOf } from "../../engine/text/words.js";
import { DAY, IDLE } from "../../games/clock/pace.js";
import { idleLoserIn } from "../../games/clock/timing.js";
import type { Sitting } from "../../games/sitting.js";
import { button, buttonRows, type MessagePart, panelButton, textPart } from "../messages/components.js";
import { remedyButtons } from "../messages/game-buttons.js";
import { bold, mention } from "../messages/markdown.js";
import { discordIds, occupant, occupants } from "../messages/sides.js";
import { deadlineBlocks, timestamp } from "../messages/times.js";
import type { Announcement } from "./announcement.js";

/** Posts that call on somebody to act. A caption always stays in the message that has the buttons. */

function deadlineParts(sitting: Sitting): MessagePart[] {
  const deadlines = deadlineBlocks(sitting);
  return deadlines.length > 0 ? [textPart(deadlines.join("\n"))] : [];
}

/** Its heading goes under the board, if there is one, and the turn's actions are added under that. */
export function callToPlay(sitting: Sitting): Announcement {
  const { awaited, pausedFor, headline, gameId, turn } = sitting;
  const pings = discordIds(sitting, awaited);
  const play = panelButton(gameId, pausedFor === undefined ? "Play" : "Answer");
  return {
    blocks: [],
    caption: [`${bold(headline)} ${listOf(pings.map(mention))}`.trimEnd()],
    rows: [
      ...deadlineParts(sitting),
      ...buttonRows([...(pings.length > 0 ? [play] : []), button("Text board", ["text", gameId])]),
    ],
    pings,
    direct: ["The game is waiting for you.", bold(headline), ...deadlineBlocks(sitting)],
    pending: { topic: "call", number: turn, seats: awaited },
  };
}

export function reminderPost(sitting: Sitting, seat: Seat, isLast: boolean): Announcement {
  const words = isLast ? "your time is nearly up" : "the game is waiting for you";
  return {
    blocks: [],
    caption: [`${occupant(sitting, seat)}, ${words}.`],
    rows: [...deadlineParts(sitting), ...buttonRows([panelButton(sitting.gameId, "Play")])],
    pending: { topic: "reminder", number: sitting.turn, seats: [seat] },
    pings: discordIds(sitting, [seat]),
    direct: [bold(`${capitalised(words)}.`), ...deadlineBlocks(sitting)],
  };
}

export function outOfTimePost(sitting: Sitting, seat: Seat): Announcement {
  const { gameId, players } = sitting;
  const others = players.filter((player) => player.person && player.seat !== seat).map((player) => player.seat);
  return {
    blocks: [],
    caption: [`**${sideName(seat)} is out of time.** ${occupants(sitting, others)}, you choose what happens.`],
    rows: [
      textPart(`-# Until then, ${occupant(sitting, seat)} can still move.`),
      ...buttonRows([...remedyButtons(sitting, seat), panelButton(gameId, "Play", "plain")]),
    ],
    pending: { topic: "late", number: sitting.turn, seats: [seat] },
    pings: discordIds(sitting, [seat, ...others]),
    direct: [
      `**${sideName(seat)} is out of time.** ${occupant(sitting, seat)} can still move until another player chooses what happens.`,
    ],
  };
}

export function idleWarningPost(sitting: Sitting): Announcement {
  const pings = discordIds(
    sitting,
    sitting.players.flatMap(({ seat, isInvited }) => (isInvited ? [] : [seat])),
  );
  const days = (IDLE.limit - IDLE.notice) / DAY;
  const closing = timestamp(sitting.timing.closesAt);
  const loser = idleLoserIn(sitting);
  const result = loser === undefined ? "with no result" : `as a loss for ${sideName(loser)}`;
  const warning = `Nobody has played for ${days} days. This game will be closed ${closing}, ${result}.`;
  return {
    blocks: [`${warning} ${pings.map(mention).join(" ")}`],
    rows: buttonRows([button("Keep it open", ["keep", sitting.gameId], "go"), panelButton(sitting.gameId, "Play")]),
    pings,
    direct: [warning],
    pending: { topic: "idle" },
  };
}
