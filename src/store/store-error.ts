/** The database cannot be used. The message tells the host what to do. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}

/** Gives a driver's failure a heading that says what was being done. */
export async function explaining<T>(heading: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StoreError || !(error instanceof Error)) throw error;
    // A host with two addresses refuses twice, and the error for both has no message.
    const { message } = error instanceof AggregateError ? error.errors[0] : error;
    throw new StoreError(`${heading}: ${message}`, { cause: error });
  }
}
