import type { Transaction } from "./database.js";

/** Both databases let savepoints of one name nest, and take the innermost. */

async function rollBack(transaction: Transaction): Promise<void> {
  await transaction.$executeRaw`ROLLBACK TO SAVEPOINT attempt`;
  await transaction.$executeRaw`RELEASE SAVEPOINT attempt`;
}

/** If the work throws, its writes are taken back and the transaction can go on. */
export async function rollingBackOnError<T>(transaction: Transaction, work: () => Promise<T>): Promise<T> {
  await transaction.$executeRaw`SAVEPOINT attempt`;
  try {
    return await work();
  } catch (error) {
    // After a full disk or a lost connection there is no savepoint left, and the first error is the one to report.
    await rollBack(transaction).catch(() => undefined);
    throw error;
  }
}

/** Does the work to see whether it throws, and takes its writes back. */
export async function dryRun(transaction: Transaction, work: () => Promise<unknown>): Promise<void> {
  await rollingBackOnError(transaction, work);
  await rollBack(transaction);
}
