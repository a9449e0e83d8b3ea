import { memoisedWeakly } from "../../engine/basics/memo.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import { capitalised } from "../../engine/text/words.js";
import { IDLE, LONGEST_PAUSE } from "../../games/clock/pace.js";
import type { PostData } from "../../games/outbox/post-data.js";
import type { PlayerView } from "../../games/player-view.js";
import { isSpokenLine } from "../../games/story/lines.js";
import type { Picture } from "../../render/picture.js";
import { DAY } from "../../time/durations.js";
import { hostContactBlocks } from "../messages/host-contact.js";
import { bold, markdown, mention } from "../messages/markdown.js";
import { keptTogether } from "../messages/post.js";
import { discordIds, occupant } from "../messages/sides.js";
import { spokenLineBlock } from "../messages/spoken-lines.js";
import { pictureOf } from "../screens/board.js";
import type { Announcement } from "./announcement.js";
import { callToPlay, idleWarningPost, outOfTimePost, reminderPost } from "./calls-to-play.js";
import { lobbyPost, restoreHashLines } from "./lobby.js";
import { movedPost, threadFailedPost } from "./locations.js";
import { requestEndedPost, requestPost } from "./requests.js";
import { briefResultPost, lastPost, resultPost } from "./result.js";

const CHANNEL_IS_FREE = "This channel is free for /game new.";

const RESTORED =
  "The host has restored this game from a backup, and any later moves are lost. The dice from here on are new.";

const CLOSURES = {
  idle: `Nobody has played for ${IDLE.limit / DAY} days`,
  "no-show": "Neither player was ready by the deadline",
  settled: "The league has settled this match another way",
};

function whatNext({ fixture, location: { parentId } }: PlayerView): string {
  return fixture !== undefined && parentId ? `The league posts its results in <#${parentId}>.` : CHANNEL_IS_FREE;
}

function textOnly(words: string): Announcement {
  return { blocks: [words], pings: [] };
}

/**
 * Puts `blocks` above an announcement. However long they are, its pings stay in the message that has its picture and
 * buttons.
 */
function withBlocksBefore(announcement: Announcement, ...blocks: readonly string[]): Announcement {
  const gap = blocks.length > 0 && announcement.blocks.length > 0 ? [""] : [];
  return { ...announcement, blocks: [...blocks, ...gap, ...keptTogether(announcement.blocks)] };
}

/** Announces `words`, followed by a call to play if the game is waiting for a person in that seat. */
function textThenCall(playerView: PlayerView, seat: Seat, words: string): Announcement {
  const isCalled = playerView.awaited.includes(seat) && playerView.players[seat]?.person;
  return isCalled ? withBlocksBefore(callToPlay(playerView), words) : textOnly(words);
}

function withRestoreHashes(playerView: PlayerView, words: string): Announcement {
  const hashes = restoreHashLines(playerView);
  return { ...withBlocksBefore(callToPlay(playerView), words, ...hashes), blocksStandAlone: hashes.length > 0 };
}

function paused({ fixture }: PlayerView, askedBy: Seat | undefined): Announcement {
  const words = `⏸ The clocks are paused for ${LONGEST_PAUSE / DAY} days, or until /game resume. Anybody can still play.`;
  if (fixture === undefined || askedBy === undefined) return textOnly(words);
  const side = sideName(askedBy);
  const charge = `-# A season's deadline is not paused. There the pause counts as time taken by ${side}, who asked for it and can end it alone.`;
  return { blocks: [words, charge], pings: [] };
}

/**
 * Whether the turn passes to the computer or to a queue. That turn is appended to the previous message, and the next
 * call to play shows the board.
 */
function callsNobody({ outboxItem, playerView }: PostData): boolean {
  if (outboxItem.kind !== "handover" || outboxItem.refereeId) return false;
  return outboxItem.isQuiet === true || discordIds(playerView, playerView.awaited).length === 0;
}

/**
 * Whether the whole post can be appended to an earlier message, because it pings nobody and has no picture or buttons.
 */
export function isAppendable(postData: PostData): boolean {
  return ["entry", "joined", "granted", "kept open"].includes(postData.outboxItem.kind) || callsNobody(postData);
}

/** Whether the post's entries finish a turn, and so belong in that turn's message, above the next picture. */
export function endsTurn({ outboxItem }: PostData): boolean {
  return (outboxItem.kind === "handover" || outboxItem.kind === "result") && !outboxItem.refereeId;
}

function announcementOfPostData(postData: PostData): Announcement {
  const { outboxItem, playerView } = postData;
  const who = (seat: Seat): string => capitalised(occupant(playerView, seat));
  switch (outboxItem.kind) {
    case "entry":
    case "said":
    case "lobby":
    case "damaged":
    case "granted":
    case "kept open":
      return { blocks: [], pings: [] };
    case "prompt":
      return callToPlay(playerView);
    case "handover":
      return callsNobody(postData) || outboxItem.isQuiet ? textOnly(bold(playerView.headline)) : callToPlay(playerView);
    case "result":
      return resultPost(postData);
    case "joined":
      return textOnly(`${who(outboxItem.seat)} joins as ${sideName(outboxItem.seat)}.`);
    case "substituted":
      return textThenCall(
        playerView,
        outboxItem.seat,
        `${who(outboxItem.seat)} takes over ${sideName(outboxItem.seat)}.`,
      );
    case "resigned": {
      const cause = outboxItem.cause === "conceded" ? "has conceded" : "ran out of time";
      return textOnly(`${sideName(outboxItem.seat)}'s player ${cause}. ${who(outboxItem.seat)} plays on in that seat.`);
    }
    case "cancelled":
      return lastPost(
        postData,
        `${outboxItem.seat === undefined ? "An organiser" : who(outboxItem.seat)} cancelled the game. ${whatNext(playerView)}`,
      );
    case "closed":
      return lastPost(
        postData,
        `${CLOSURES[outboxItem.cause]}, so the game is closed with no result. ${whatNext(playerView)}`,
      );
    case "reminder":
      return reminderPost(playerView, outboxItem.seat, outboxItem.isLast);
    case "late":
      return outOfTimePost(playerView, outboxItem.seat);
    case "extended":
      return textThenCall(playerView, outboxItem.seat, `${sideName(outboxItem.seat)} has been given more time.`);
    case "idle":
      return idleWarningPost(playerView);
    case "paused":
      return paused(playerView, outboxItem.seat);
    case "resumed":
      return withBlocksBefore(callToPlay(playerView), "The clocks are running again.");
    case "reached":
      return withBlocksBefore(callToPlay(playerView), "I can post here again. Nobody lost any time while I couldn't.");
    case "reinstated":
      return withRestoreHashes(playerView, "I can read this game again, so it carries on. Nobody has lost any time.");
    case "restored":
      return withRestoreHashes(playerView, RESTORED);
    case "moved":
      return movedPost(playerView, outboxItem.seat);
    case "threadless":
      return threadFailedPost(playerView);
    case "proposed":
      return requestPost(playerView, outboxItem.proposal);
    case "declined":
    case "withdrawn":
    case "lapsed":
    case "replaced":
      return requestEndedPost(outboxItem.proposal, outboxItem.kind);
    case "request erased":
      return textOnly(`The ${outboxItem.request} request is closed, as somebody in it is no longer available.`);
  }
}

/**
 * Puts the log entries first, so that the post ends with the part that must get through: who is to act, or how the game
 * ended.
 */
function withEntries(postData: PostData, entries: readonly string[]): Announcement {
  const { outboxItem, playerView } = postData;
  if (outboxItem.kind === "lobby") return lobbyPost(playerView, entries);
  if (outboxItem.kind === "entry") return { blocks: entries, pings: [] };
  const signature =
    "refereeId" in outboxItem && outboxItem.refereeId ? [`Refereed by ${mention(outboxItem.refereeId)}.`] : [];
  return withBlocksBefore(announcementOfPostData(postData), ...entries, ...signature);
}

export function announce(postData: PostData): Announcement {
  const blocks = postData.entries.flatMap((entry) => (isSpokenLine(entry) ? spokenLineBlock(entry) : markdown(entry)));
  return withEntries(postData, blocks);
}

/** A post's picture is drawn once for each view, so that it can be started before the post is claimed. */
export const postedPictureOf = memoisedWeakly((playerView: PlayerView) => pictureOf(playerView, playerView.gameId));

export async function pictureFor(postData: PostData): Promise<Picture | undefined> {
  if (callsNobody(postData)) return undefined;
  const { playerView } = postData;
  const { kind } = postData.outboxItem;
  const isArriving = (kind === "moved" || kind === "restored") && playerView.turn > 0;
  return kind === "handover" || kind === "result" || isArriving ? postedPictureOf(playerView) : undefined;
}

/**
 * A post without its log entries, for when Discord refuses the full one, most likely over a name that a player chose.
 */
export function announceBriefly(postData: PostData): Announcement {
  const apology = "-# Discord refused part of this report. The game has it all the same: see /board.";
  return postData.outboxItem.kind === "result"
    ? withBlocksBefore(briefResultPost(postData), apology)
    : withEntries(postData, [apology]);
}

/** Says that a game's saved data is damaged. It takes no view of the game, because none can be loaded. */
export function announceDamage(
  gameId: string,
  pings: readonly string[],
  hostContact: string | undefined,
): Announcement {
  return {
    blocks: [
      `⚠️ What is saved of this game is damaged, so I have set it aside. ${pings.map(mention).join(" ")}`,
      `Nothing has been deleted, and no clock runs. If the bot's host can mend game \`${gameId}\`, it will carry on.`,
      ...hostContactBlocks(hostContact),
      CHANNEL_IS_FREE,
    ],
    pings,
  };
}
