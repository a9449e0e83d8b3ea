import { randomBytes } from "node:crypto";
import { RESTJSONErrorCodes as Codes } from "discord.js";
import type { Logger } from "pino";
import { Refusal } from "../../engine/basics/refusal.js";
import { StaleButton } from "../../games/game.js";
import { DamagedGame } from "../../games/storage/damage.js";
import { type TransientCause, transientCauseOf } from "../../store/transient-errors.js";
import { errorCode, errorStatus, loggable } from "../errors.js";
import { buttonRows, panelButton } from "../messages/components.js";
import { hostContactBlocks } from "../messages/host-contact.js";
import { escapeMarkdown } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";

const TRANSIENT_ERROR_MESSAGES: Readonly<Record<TransientCause, string>> = {
  busy: "My database is locked by other work, so nothing has changed. Please try again in a minute.",
  full: "My database has run out of disk space, so nothing has changed. Tell the bot's host, and try again once they have made room.",
  // The connection can drop between a commit and its confirmation, so the change may have been stored.
  unreachable: "I can't reach my database. In a minute, check whether that was done, and try again if it wasn't.",
};

/** The one error boundary: a refusal is explained, and anything else is logged under a reference. */
export function replyToFailure(error: unknown, isSaved: boolean, log: Logger, hostContact: string | undefined): Reply {
  if (error instanceof DamagedGame)
    log.warn({ gameId: error.gameId, fault: error.fault }, "Somebody asked for a damaged game");
  const contact = hostContactBlocks(hostContact);
  if (error instanceof Refusal) {
    return {
      as: "private",
      blocks: [escapeMarkdown(error.message), ...(error.message.includes("the bot's host") ? contact : [])],
      rows: error instanceof StaleButton ? buttonRows([panelButton(error.gameId)]) : [],
    };
  }
  const reference = randomBytes(4).toString("hex");
  const transientCause = transientCauseOf(error);
  log.error({ reference, trouble: transientCause, error: loggable(error) }, "An interaction failed");
  const cause = transientCause
    ? TRANSIENT_ERROR_MESSAGES[transientCause]
    : "Something went wrong on my side, and nothing has changed. Please try again.";
  const outcome = isSaved ? "That was done, but I couldn't show you the result. Open your panel with /play." : cause;
  return {
    as: "private",
    blocks: [outcome, `-# If it keeps happening, give the bot's host this reference: ${reference}`, ...contact],
  };
}

/** If Discord rejected an answer for a reason that is no fault of the bot's, returns a refusal that explains it. */
export function refusalBehind(error: unknown): Refusal | undefined {
  const code = errorCode(error);
  if (errorStatus(error) === 413 || code === Codes.FileUploadedExceedsMaximumSize)
    return new Refusal("That file is larger than Discord lets me send here. Ask for less, or ask the bot's host.");
  if (code === Codes.MessageWasBlockedByAutomaticModeration)
    return new Refusal("This server's AutoMod blocked my answer, most likely over a name or a comment in it.");
  if (code === Codes.InvalidActionOnArchivedThread)
    return new Refusal("This thread is archived. Send a message in it, then try again.");
  return undefined;
}

/**
 * "flood" means that the rate limiter refused the interaction. A "lost" one's answer did not reach Discord, and an
 * "expired" one arrived too late and was not carried out.
 */
export type InteractionOutcome = "answered" | "refused" | "failed" | "flood" | "lost" | "expired";

export function outcomeOfError(error: unknown): InteractionOutcome {
  return error instanceof Refusal ? "refused" : "failed";
}
