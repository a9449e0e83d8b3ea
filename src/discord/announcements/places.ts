import { channelMention } from "discord.js";
import type { Seat } from "../../engine/basics/seat.js";
import { capitalised, dotted, listOf } from "../../engine/text/words.js";
import { isVacant, sidesIn } from "../../games/game.js";
import type { Bulletin } from "../../games/outbox/bulletins.js";
import type { Sitting } from "../../games/sitting.js";
import { type MessagePart, textPart } from "../messages/components.js";
import { joinButtons, seatButtons } from "../messages/game-buttons.js";
import { bold, mention, subtext } from "../messages/markdown.js";
import { discordIds, hostOf, occupant } from "../messages/sides.js";
import { deadlineBlocks } from "../messages/times.js";
import type { Announcement } from "./announcement.js";
import { callToPlay } from "./calls-to-play.js";
import { diceHashLine, hasOpenSeat, invitationLine, restoreHashLines, seatsInWords } from "./lobby.js";

/** Posts about where a game is. */

/** "Ann v Bo · MS ERA", as plain text. While a seat is open it is named after its host. */
export function gameName(sitting: Sitting): string {
  const { players, ruleset, fixture } = sitting;
  const nameOf = (seat: Seat): string => players[seat]?.person?.name ?? "computer";
  const sides = sidesIn(sitting).map((side) => listOf(side.map(nameOf)));
  const isNamed = players.length > 1 && !players.some(isVacant);
  return dotted(isNamed ? sides.join(" v ") : `${nameOf(hostOf(sitting))}'s game`, fixture ?? ruleset.name);
}

export function starterRows(sitting: Sitting): MessagePart[] {
  return [textPart(invitationLine(sitting)), ...joinButtons(sitting)];
}

/** What the channel sees of a game in its own thread. It has no words of a player's, which AutoMod could block. */
export function threadStarterPost(sitting: Sitting): Announcement {
  const { ruleset, timing } = sitting;
  const note = dotted(timing.pace && `Pace: ${timing.pace}`, "Played in the thread below, where anybody can watch.");
  const blocks = [bold(ruleset.name), subtext(note)];
  return hasOpenSeat(sitting)
    ? { blocks, rows: starterRows(sitting), pings: [], pending: { topic: "starter" } }
    : { blocks: [...blocks, `${seatsInWords(sitting)}.`], pings: [] };
}

function seated({ players }: Sitting): Seat[] {
  return players.filter(({ isInvited }) => !isInvited).map(({ seat }) => seat);
}

/** Whom a post brings into the game's own thread. */
export function newcomersIn({ intent, sitting }: Bulletin): string[] {
  if (intent.kind === "joined" || intent.kind === "substituted") return discordIds(sitting, [intent.seat]);
  return intent.kind === "lobby" || intent.kind === "moved" ? discordIds(sitting, seated(sitting)) : [];
}

export function threadFailedPost(sitting: Sitting): Announcement {
  return {
    blocks: [
      `${occupant(sitting, hostOf(sitting))}, Discord would not let me open a thread, so your game is called off.`,
      subtext("The server may have too many open threads. You can still start one with /game new and no thread."),
    ],
    pings: discordIds(sitting, [hostOf(sitting)]),
  };
}

/** With no seat, an organiser did it. Every player is told, as nothing can be posted where the game was. */
export function movedPost(sitting: Sitting, seat: Seat | undefined): Announcement {
  const { caption = [], pending, rows = [] } = callToPlay(sitting);
  const who = seat === undefined ? "An organiser" : capitalised(occupant(sitting, seat));
  const pings = discordIds(sitting, seated(sitting));
  return {
    blocks: [diceHashLine(sitting), ...restoreHashLines(sitting)],
    blocksStandAlone: true,
    caption: [`${who} has moved a game of ${sitting.ruleset.name} here. ${pings.map(mention).join(" ")}`, ...caption],
    rows: [...rows, ...seatButtons(sitting)],
    pending,
    pings,
    direct: ["The game has moved.", bold(sitting.headline), ...deadlineBlocks(sitting)],
  };
}

export function directMessageBlocks(sitting: Sitting, words: readonly string[]): string[] {
  return [subtext(gameName(sitting)), ...words, `In ${channelMention(sitting.venue.channelId)}`];
}
