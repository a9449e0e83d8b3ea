import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import { Refusal } from "../engine/refusal.js";
import { Stale } from "../games/game.js";
import { buttonRows, panelButton } from "./components.js";
import { plain } from "./markdown.js";
import type { Reply } from "./post.js";

/** Discord's own code for an error. The libraries load two copies of the error class, so `instanceof` won't do. */
export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** The HTTP status that Discord answered with. */
export function errorStatus(error: unknown): unknown {
  return error instanceof Error && "status" in error ? error.status : undefined;
}

/** Leaves out the request that a Discord error carries, which may hold a token or a player's secrets. */
export function loggable(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    message: error.message,
    code: errorCode(error),
    stack: error.stack,
    cause: error.cause && loggable(error.cause),
  };
}

/** The one error boundary: a refusal is explained, and anything else is logged under a reference. */
export function replyToFailure(error: unknown, isSaved: boolean, log: Logger): Reply {
  if (error instanceof Refusal) {
    return {
      as: "private",
      blocks: [plain(error.message)],
      rows: error instanceof Stale ? buttonRows([panelButton(error.gameId)]) : [],
    };
  }
  const reference = randomBytes(4).toString("hex");
  log.error({ reference, error: loggable(error) }, "An interaction failed");
  const outcome = isSaved
    ? "That was done, but I couldn't show you the result. Open your panel with /play."
    : "Something went wrong on my side, and nothing has changed. Please try again.";
  return {
    as: "private",
    blocks: [outcome, `-# If it keeps happening, give the bot's host this reference: ${reference}`],
  };
}
