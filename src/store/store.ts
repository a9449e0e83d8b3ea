import type { PrismaClient } from "../generated/sqlite/client.js";
import type { AppliedMigration, Migration } from "./migrations.js";

export type Provider = "sqlite" | "postgresql";

/** Called with the number of migrations that the store has had. If it throws, nothing is migrated. */
export type BeforeUpgrade = (migrationsHad: number) => Promise<void>;

/** What differs between the two databases. */
export interface Store {
  readonly provider: Provider;
  /** The store's name in messages. It holds no password. */
  readonly name: string;
  /** The URL with which another process opens the store. It may hold a password. */
  readonly url: string;
  /** Returns the applied migrations, or none if Sortie has never used the store. It changes nothing. */
  history(): Promise<AppliedMigration[]>;
  /** Throws unless this user may set the store up and write to it. It changes nothing. */
  checkWritable(): Promise<void>;
  /** Call this before anything else, as connections that this process has closed may still count. */
  isOpenElsewhere(): Promise<boolean>;
  /**
   * Creates the store if it can, and applies the migrations that it lacks, all or nothing. Processes that start
   * together take turns, and only the one that is about to change an existing database calls `beforeUpgrade`.
   */
  migrate(migrations: readonly Migration[], beforeUpgrade?: BeforeUpgrade): Promise<void>;
  /** Both databases' clients are typed as SQLite's, whose queries work on either. */
  client(): PrismaClient;
  /** Writes a consistent copy of the store to an empty file, as SQLite. Other processes can go on using the store. */
  copyTo(path: string): Promise<void>;
  /** Replaces every row with those of a SQLite file that has had the same migrations, all or nothing. */
  fillFrom(path: string): Promise<void>;
}

/** This is long enough for the largest league import. Any interaction that waits has been deferred by then. */
const LONGEST_TRANSACTION_MS = 60_000;

export const CLIENT_OPTIONS = {
  // The fuller formats repeat a query's arguments, which would put secrets in the log.
  errorFormat: "minimal",
  transactionOptions: { maxWait: LONGEST_TRANSACTION_MS, timeout: LONGEST_TRANSACTION_MS },
} as const;
