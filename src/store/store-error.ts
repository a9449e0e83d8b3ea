/** The database cannot be used. The message tells the host what to do. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}

const DENIED = /^(EACCES|EPERM|EROFS|SQLITE_READONLY)/;

const PERMISSION_HELP =
  "This user lacks permission. Run sortie as the bot's user, and give that user the file with chown, in a folder that it can use.";

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Gives a driver's failure a heading that says what was being done, and a second line that says what to do next. */
export async function explaining<T>(
  heading: string,
  work: () => Promise<T>,
  advice = "To check the database, run sortie doctor.",
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StoreError || !(error instanceof Error)) throw error;
    // A host with two addresses refuses twice, and the error for both has no message.
    const { message } = error instanceof AggregateError ? error.errors[0] : error;
    const next = DENIED.test(codeOf(error)) ? PERMISSION_HELP : advice;
    throw new StoreError(`${heading}: ${message}\n${next}`, { cause: error });
  }
}
