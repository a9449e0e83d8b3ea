import { RESTJSONErrorCodes as Codes } from "discord.js";
import { transientCauseOf } from "../store/transient-errors.js";

/** Discord's own code for an error. The libraries load two copies of the error class, so `instanceof` won't do. */
export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** The HTTP status that Discord answered with. */
export function errorStatus(error: unknown): unknown {
  return error instanceof Error && "status" in error ? error.status : undefined;
}

/** Whether Discord refused the message itself, so that sending it again is useless. */
export function isMessageRefused(error: unknown): boolean {
  return (
    [400, 413].some((status) => status === errorStatus(error)) &&
    errorCode(error) !== Codes.InvalidActionOnArchivedThread
  );
}

/** Whether Discord refused this answer to an interaction, but will accept another. */
export function isAnswerRefused(error: unknown): boolean {
  const status = errorStatus(error);
  return status === 413 || (status === 400 && errorCode(error) !== Codes.InteractionHasAlreadyBeenAcknowledged);
}

/**
 * Returns an error in a form that is safe to log. It leaves out the request that a Discord error carries, which may
 * hold a token or a player's secrets.
 */
export function loggable(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  // The message is left out, as the JSON parser quotes the text around its fault.
  if (error instanceof SyntaxError) return { message: error.name, stack: error.stack?.replace(error.message, "") };
  return {
    message: error.message,
    code: errorCode(error),
    trouble: transientCauseOf(error),
    stack: error.stack,
    cause: error.cause && loggable(error.cause),
  };
}
