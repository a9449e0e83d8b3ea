import { type Seat, sideName } from "../../engine/basics/seat.js";
import { capitalised } from "../../engine/text/words.js";
import { DAY, IDLE, LONGEST_PAUSE } from "../../games/clock/pace.js";
import type { Bulletin } from "../../games/outbox/bulletins.js";
import type { Sitting } from "../../games/sitting.js";
import type { Picture } from "../../render/picture.js";
import { hostContactBlocks } from "../messages/host-contact.js";
import { bold, markdown, mention } from "../messages/markdown.js";
import { keptTogether } from "../messages/post.js";
import { discordIds, occupant } from "../messages/sides.js";
import { pictureOf } from "../screens/board.js";
import type { Announcement } from "./announcement.js";
import { callToPlay, idleWarningPost, outOfTimePost, reminderPost } from "./calls-to-play.js";
import { lobbyPost, restoreHashLines } from "./lobby.js";
import { movedPost, threadFailedPost } from "./places.js";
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

function whatNext({ fixture, venue: { parentId } }: Sitting): string {
  return fixture !== undefined && parentId ? `The league posts its results in <#${parentId}>.` : CHANNEL_IS_FREE;
}

function textOnly(words: string): Announcement {
  return { blocks: [words], pings: [] };
}

/** However long the blocks are, the announcement's pings stay in the message that has its picture and buttons. */
function withBlocksBefore(announcement: Announcement, ...blocks: readonly string[]): Announcement {
  const gap = blocks.length > 0 && announcement.blocks.length > 0 ? [""] : [];
  return { ...announcement, blocks: [...blocks, ...gap, ...keptTogether(announcement.blocks)] };
}

/** Ends with a call to play, if the game waits for that seat. */
function textThenCall(sitting: Sitting, seat: Seat, words: string): Announcement {
  const isCalled = sitting.awaited.includes(seat) && sitting.players[seat]?.person;
  return isCalled ? withBlocksBefore(callToPlay(sitting), words) : textOnly(words);
}

function withRestoreHashes(sitting: Sitting, words: string): Announcement {
  const hashes = restoreHashLines(sitting);
  return { ...withBlocksBefore(callToPlay(sitting), words, ...hashes), blocksStandAlone: hashes.length > 0 };
}

function paused({ fixture }: Sitting, askedBy: Seat | undefined): Announcement {
  const words = `⏸ The clocks are paused for ${LONGEST_PAUSE / DAY} days, or until /game resume. Anybody can still play.`;
  if (fixture === undefined || askedBy === undefined) return textOnly(words);
  const side = sideName(askedBy);
  const charge = `-# A season's deadline is not paused. There the pause counts as time taken by ${side}, who asked for it and can end it alone.`;
  return { blocks: [words, charge], pings: [] };
}

/** The computer or a queue is to play. Its turn is added to the message before, and the next call shows the board. */
function callsNobody({ intent, sitting }: Bulletin): boolean {
  if (intent.kind !== "handover" || intent.refereeId) return false;
  return intent.isQuiet === true || discordIds(sitting, sitting.awaited).length === 0;
}

/** Whether all that it says can be added to an earlier message, as it pings nobody and has no picture or buttons. */
export function isAppendable(bulletin: Bulletin): boolean {
  return ["entry", "joined", "granted", "kept open"].includes(bulletin.intent.kind) || callsNobody(bulletin);
}

/** Whether its entries finish a turn, and so belong in that turn's message, above the next picture. */
export function endsTurn({ intent }: Bulletin): boolean {
  return (intent.kind === "handover" || intent.kind === "result") && !intent.refereeId;
}

function announcementOfIntent(bulletin: Bulletin): Announcement {
  const { intent, sitting } = bulletin;
  const who = (seat: Seat): string => capitalised(occupant(sitting, seat));
  switch (intent.kind) {
    case "entry":
    case "lobby":
    case "damaged":
    case "granted":
    case "kept open":
      return { blocks: [], pings: [] };
    case "prompt":
      return callToPlay(sitting);
    case "handover":
      return callsNobody(bulletin) || intent.isQuiet ? textOnly(bold(sitting.headline)) : callToPlay(sitting);
    case "result":
      return resultPost(bulletin);
    case "joined":
      return textOnly(`${who(intent.seat)} joins as ${sideName(intent.seat)}.`);
    case "substituted":
      return textThenCall(sitting, intent.seat, `${who(intent.seat)} takes over ${sideName(intent.seat)}.`);
    case "resigned": {
      const cause = intent.cause === "conceded" ? "has conceded" : "ran out of time";
      return textOnly(`${sideName(intent.seat)}'s player ${cause}. ${who(intent.seat)} plays on in that seat.`);
    }
    case "cancelled":
      return lastPost(
        bulletin,
        `${intent.seat === undefined ? "An organiser" : who(intent.seat)} cancelled the game. ${whatNext(sitting)}`,
      );
    case "closed":
      return lastPost(
        bulletin,
        `${CLOSURES[intent.cause]}, so the game is closed with no result. ${whatNext(sitting)}`,
      );
    case "reminder":
      return reminderPost(sitting, intent.seat, intent.isLast);
    case "late":
      return outOfTimePost(sitting, intent.seat);
    case "extended":
      return textThenCall(sitting, intent.seat, `${sideName(intent.seat)} has been given more time.`);
    case "idle":
      return idleWarningPost(sitting);
    case "paused":
      return paused(sitting, intent.seat);
    case "resumed":
      return withBlocksBefore(callToPlay(sitting), "The clocks are running again.");
    case "reached":
      return withBlocksBefore(callToPlay(sitting), "I can post here again. Nobody lost any time while I couldn't.");
    case "reinstated":
      return withRestoreHashes(sitting, "I can read this game again, so it carries on. Nobody has lost any time.");
    case "restored":
      return withRestoreHashes(sitting, RESTORED);
    case "moved":
      return movedPost(sitting, intent.seat);
    case "threadless":
      return threadFailedPost(sitting);
    case "proposed":
      return requestPost(sitting, intent.proposal);
    case "declined":
    case "withdrawn":
    case "lapsed":
    case "replaced":
      return requestEndedPost(intent.proposal, intent.kind);
    case "request erased":
      return textOnly(`The ${intent.request} request is closed, as somebody in it is no longer available.`);
  }
}

/** Ends with the part that must get through: who is wanted, or how the game ended. */
function withEntries(bulletin: Bulletin, entries: readonly string[]): Announcement {
  const { intent, sitting } = bulletin;
  if (intent.kind === "lobby") return lobbyPost(sitting, entries);
  if (intent.kind === "entry") return { blocks: entries, pings: [] };
  const signature = "refereeId" in intent && intent.refereeId ? [`Refereed by ${mention(intent.refereeId)}.`] : [];
  return withBlocksBefore(announcementOfIntent(bulletin), ...entries, ...signature);
}

export function announce(bulletin: Bulletin): Announcement {
  return withEntries(bulletin, bulletin.entries.flatMap(markdown));
}

export async function pictureFor(bulletin: Bulletin): Promise<Picture | undefined> {
  if (callsNobody(bulletin)) return undefined;
  const { sitting } = bulletin;
  const { kind } = bulletin.intent;
  const isArriving = (kind === "moved" || kind === "restored") && sitting.turn > 0;
  return kind === "handover" || kind === "result" || isArriving ? pictureOf(sitting, sitting.gameId) : undefined;
}

/** For when Discord refuses the full post, most likely over a name that a player chose. */
export function announceBriefly(bulletin: Bulletin): Announcement {
  const apology = "-# Discord refused part of this report. The game has it all the same: see /board.";
  return bulletin.intent.kind === "result"
    ? withBlocksBefore(briefResultPost(bulletin), apology)
    : withEntries(bulletin, [apology]);
}

/** It is worded without the game, which cannot be read. */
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
