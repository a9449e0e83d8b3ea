import { channelMention } from "discord.js";
import type { Seat } from "../../engine/basics/seat.js";
import { capitalised, dotted, listOf } from "../../engine/text/words.js";
import { isVacant, sidesIn } from "../../games/game.js";
import type { PostData } from "../../games/outbox/post-data.js";
import type { PlayerView } from "../../games/player-view.js";
import { type MessagePart, textPart } from "../messages/components.js";
import { joinButtons, seatButtons } from "../messages/game-buttons.js";
import { bold, mention, subtext } from "../messages/markdown.js";
import { discordIds, hostOf, occupant } from "../messages/sides.js";
import { deadlineBlocks } from "../messages/times.js";
import type { Announcement } from "./announcement.js";
import { callToPlay } from "./calls-to-play.js";
import { diceHashLine, hasOpenSeat, invitationLine, restoreHashLines, seatsInWords } from "./lobby.js";

/** Posts about where a game is played: its thread, or a move to another channel. */

/** Names a game in plain text, as in "Ann v Bo · MS ERA". While a seat is open, the game is named after its host. */
export function gameName(playerView: PlayerView): string {
  const { players, ruleset, fixture } = playerView;
  const nameOf = (seat: Seat): string => players[seat]?.person?.name ?? "computer";
  const sides = sidesIn(playerView).map((side) => listOf(side.map(nameOf)));
  const isNamed = players.length > 1 && !players.some(isVacant);
  return dotted(isNamed ? sides.join(" v ") : `${nameOf(hostOf(playerView))}'s game`, fixture ?? ruleset.name);
}

export function starterRows(playerView: PlayerView): MessagePart[] {
  return [textPart(invitationLine(playerView)), ...joinButtons(playerView)];
}

/** The message that a game's thread is opened on. It holds no text from a player, which AutoMod could block. */
export function threadStarterPost(playerView: PlayerView): Announcement {
  const { ruleset, timing } = playerView;
  const note = dotted(timing.pace && `Pace: ${timing.pace}`, "Played in the thread below, where anybody can watch.");
  const blocks = [bold(ruleset.name), subtext(note)];
  return hasOpenSeat(playerView)
    ? { blocks, rows: starterRows(playerView), pings: [], pending: { topic: "starter" } }
    : { blocks: [...blocks, `${seatsInWords(playerView)}.`], pings: [] };
}

function seated({ players }: PlayerView): Seat[] {
  return players.filter(({ isInvited }) => !isInvited).map(({ seat }) => seat);
}

/** Returns the Discord ids of the players whom this post should add to the game's thread. */
export function newcomersIn({ outboxItem, playerView }: PostData): string[] {
  if (outboxItem.kind === "joined" || outboxItem.kind === "substituted")
    return discordIds(playerView, [outboxItem.seat]);
  return outboxItem.kind === "lobby" || outboxItem.kind === "moved" ? discordIds(playerView, seated(playerView)) : [];
}

export function threadFailedPost(playerView: PlayerView): Announcement {
  return {
    blocks: [
      `${occupant(playerView, hostOf(playerView))}, Discord would not let me open a thread, so your game is called off.`,
      subtext("The server may have too many open threads. You can still start one with /game new and no thread."),
    ],
    pings: discordIds(playerView, [hostOf(playerView)]),
  };
}

/**
 * `seat` moved the game, or an organiser did if it is absent. Every player is pinged, as nothing can be posted in the
 * old channel.
 */
export function movedPost(playerView: PlayerView, seat: Seat | undefined): Announcement {
  const { caption = [], pending, rows = [] } = callToPlay(playerView);
  const who = seat === undefined ? "An organiser" : capitalised(occupant(playerView, seat));
  const pings = discordIds(playerView, seated(playerView));
  return {
    blocks: [diceHashLine(playerView), ...restoreHashLines(playerView)],
    blocksStandAlone: true,
    caption: [
      `${who} has moved a game of ${playerView.ruleset.name} here. ${pings.map(mention).join(" ")}`,
      ...caption,
    ],
    rows: [...rows, ...seatButtons(playerView)],
    pending,
    pings,
    direct: ["The game has moved.", bold(playerView.headline), ...deadlineBlocks(playerView)],
  };
}

export function directMessageBlocks(playerView: PlayerView, words: readonly string[]): string[] {
  return [subtext(gameName(playerView)), ...words, `In ${channelMention(playerView.location.channelId)}`];
}
