import { transientCauseOf } from "./transient-errors.js";

/** The database cannot be used. The message tells the host what to do. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}

/** A backup or a restore was stopped by a signal. */
export class Interrupted extends StoreError {
  constructor() {
    super("Interrupted. No partial copy is left, and a restore is all or nothing.");
  }
}

export const FULL_DISK_HELP = "The disk is full, or a quota has been reached. Make room, and try again.";

const DENIED = /^(EACCES|EPERM|EROFS|SQLITE_READONLY)/;

const PERMISSION_HELP =
  "This user lacks permission. Run sortie as the bot's user, and give that user the file with chown, in a folder that it can use.";

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function messageOf(error: unknown): string {
  // A host with two addresses refuses twice, and the error for both has no message.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

function adviceFor(error: Error): string | undefined {
  if (transientCauseOf(error) === "full") return FULL_DISK_HELP;
  // VACUUM, which makes every copy, does not say which kind of I/O failed.
  if (codeOf(error) === "SQLITE_IOERR") return "The disk is full or over a quota, or else it is failing. Check which.";
  if (codeOf(error) === "SQLITE_CANTOPEN")
    return "The disk is too full for another file, or this user may not use that folder. Check with df -i and ls -ld.";
  return DENIED.test(codeOf(error)) ? PERMISSION_HELP : undefined;
}

/** Gives a driver's failure a heading that says what was being done, and a second line that says what to do next. */
export async function withStoreError<T>(
  heading: string,
  work: () => Promise<T>,
  advice = "To check the database, run sortie doctor.",
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StoreError || !(error instanceof Error)) throw error;
    throw new StoreError(`${heading}: ${messageOf(error)}\n${adviceFor(error) ?? advice}`, { cause: error });
  }
}
