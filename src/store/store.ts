import type { PrismaClient } from "../generated/sqlite/client.js";
import type { AppliedMigration, Migration } from "./migrations.js";

export type Provider = "sqlite" | "postgresql";

/** What differs between the two databases. */
export interface Store {
  readonly provider: Provider;
  /** For messages. It holds no password. */
  readonly name: string;
  /** Empty if Sortie has never used it. Asking changes nothing. */
  history(): Promise<AppliedMigration[]>;
  /** Fails unless this user may set it up and write to it. Asking changes nothing. */
  checkWritable(): Promise<void>;
  /** Ask before anything else, as connections that this process has closed may still count. */
  isOpenElsewhere(): Promise<boolean>;
  /** Creates it if it can, and applies those that it lacks, all or nothing. Processes that start together take turns. */
  migrate(migrations: readonly Migration[]): Promise<void>;
  /** Both are typed as SQLite's, whose queries are the ones that work on either. */
  client(): PrismaClient;
  /** Writes all of it, as it stood at one moment, to a new SQLite file. Others can go on using it. */
  copyTo(path: string): Promise<void>;
  /** Replaces every row with those of a SQLite file that has had the same migrations, all or nothing. */
  fillFrom(path: string): Promise<void>;
}

/** Long enough for the largest league import. Whoever is waiting has been deferred by then. */
const LONGEST_TRANSACTION_MS = 60_000;

export const CLIENT_OPTIONS = {
  // The fuller formats repeat a query's arguments, which would put secrets in the log.
  errorFormat: "minimal",
  transactionOptions: { maxWait: LONGEST_TRANSACTION_MS, timeout: LONGEST_TRANSACTION_MS },
} as const;
