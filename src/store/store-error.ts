/** The database cannot be used. The message tells the host what to do. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}
