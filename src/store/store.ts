import type { PrismaClient } from "../generated/sqlite/client.js";
import type { AppliedMigration, Migration } from "./migrations.js";

export type Provider = "sqlite" | "postgresql";

/** It is given the number of migrations that the store has had. If it throws, nothing is migrated. */
export type BeforeUpgrade = (migrationsHad: number) => Promise<void>;

/** What differs between the two databases. */
export interface Store {
  readonly provider: Provider;
  /** For messages. It holds no password. */
  readonly name: string;
  /** For opening it in another process. It may hold a password. */
  readonly url: string;
  /** Empty if Sortie has never used it. Asking changes nothing. */
  history(): Promise<AppliedMigration[]>;
  /** Fails unless this user may set it up and write to it. Asking changes nothing. */
  checkWritable(): Promise<void>;
  /** Ask before anything else, as connections that this process has closed may still count. */
  isOpenElsewhere(): Promise<boolean>;
  /**
   * Creates it if it can, and applies those that it lacks, all or nothing. Processes that start together take turns, and
   * only the one that is about to change an existing database calls `beforeUpgrade`.
   */
  migrate(migrations: readonly Migration[], beforeUpgrade?: BeforeUpgrade): Promise<void>;
  /** Both are typed as SQLite's, whose queries are the ones that work on either. */
  client(): PrismaClient;
  /** Writes all of it, as it stood at one moment, to an empty file, as SQLite. Others can go on using it. */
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
