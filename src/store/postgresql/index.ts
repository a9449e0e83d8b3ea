import { randomUUID } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "../../generated/postgresql/client.js";
import {
  type AppliedMigration,
  addToHistory,
  createHistory,
  HISTORY_TABLE,
  historySchema,
  type Migration,
  migrationsFor,
  pendingAmong,
  READ_HISTORY,
} from "../migrations.js";
import { withFile } from "../sqlite/file.js";
import { sqliteStore } from "../sqlite/index.js";
import { type BeforeUpgrade, CLIENT_OPTIONS, type Store } from "../store.js";
import { StoreError } from "../store-error.js";
import { copyFromFile, copyToFile } from "./copying.js";

/** Captures the host and the database. An @ after them would mean that they are really part of a password. */
const URL_FORM = /^\w+:\/\/(?:[^/?#]*@)?((?:[^:@/?#]*|\[[\w:]+\])(?::\d+)?\/[^@/?#]+)(?:\?[^@]*)?$/;
/** The id of the advisory lock that Prisma's own migrator takes. */
const MIGRATION_LOCK = 72_707_369;
const CONNECTING = { connectionTimeoutMillis: 10_000, keepAlive: true, application_name: "sortie" };
/** A machine that dies in a transaction must not hold its games' rows for ever. */
const SERVING = { lock_timeout: 4000, idle_in_transaction_session_timeout: 120_000 };

/** A failure ends the connection, which rolls the transaction back. */
async function inTransaction<T>(url: string, mode: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client({ connectionString: url, ...CONNECTING });
  // A lost connection also fails the running query, which reports it.
  client.on("error", () => undefined);
  await client.connect();
  try {
    await client.query(`BEGIN ${mode}`);
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } finally {
    await client.end();
  }
}

async function historyOf(client: pg.Client): Promise<AppliedMigration[]> {
  const { rowCount } = await client.query("SELECT 1 WHERE to_regclass($1) IS NOT NULL", [HISTORY_TABLE]);
  return rowCount ? historySchema.parse((await client.query(READ_HISTORY)).rows) : [];
}

/** Since PostgreSQL 15, only a database's owner may create tables in it unless that is granted. */
async function checkWritable(client: pg.Client): Promise<void> {
  const { rows } = await client.query(
    `SELECT format('ALTER DATABASE %I OWNER TO %I', current_database(), current_user) AS fix
      WHERE has_schema_privilege(current_schema(), 'CREATE') IS NOT TRUE`,
  );
  if (rows.length > 0)
    throw new StoreError(
      `The user in DATABASE_URL may not create tables in its database.\nAs PostgreSQL's administrator, run: ${rows[0].fix};`,
    );
}

/**
 * Counts only recently active connections. A running bot queries every few seconds, while a dead machine's connections
 * stay listed for hours.
 */
async function isOpenElsewhere(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query(
    `SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()
      AND application_name = current_setting('application_name')
      AND coalesce(state_change, now()) > now() - interval '2 minutes'`,
  );
  return rows.length > 0;
}

async function migrate(
  client: pg.Client,
  migrations: readonly Migration[],
  beforeUpgrade?: BeforeUpgrade,
): Promise<void> {
  await checkWritable(client);
  await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${createHistory("TIMESTAMPTZ")}`);
  const history = await historyOf(client);
  const pending = pendingAmong(migrations, history);
  if (beforeUpgrade && history.length > 0 && pending.length > 0) {
    // This connection holds the lock, and stays idle while the backup is taken.
    await client.query("SET LOCAL idle_in_transaction_session_timeout = 0");
    await beforeUpgrade(history.length);
  }
  for (const { name, sql, checksum } of pending) {
    await client.query(sql);
    await client.query(addToHistory("$1, $2, $3"), [randomUUID(), checksum, name]);
  }
}

/** The file gets only the migrations that the database has had, so a backup can be taken just before an upgrade. */
async function backUp(client: pg.Client, path: string): Promise<void> {
  const applied = (await historyOf(client)).map(({ name }) => name);
  await sqliteStore(path).migrate(migrationsFor("sqlite").filter(({ name }) => applied.includes(name)));
  await withFile(path, (file) => copyToFile(client, file));
}

export function postgresqlStore(url: string): Store {
  const [, name] = URL_FORM.exec(url) ?? [];
  if (name === undefined)
    throw new StoreError(
      "DATABASE_URL must look like postgresql://user:password@host:5432/sortie. In a password, write / as %2F, ? as %3F and # as %23.",
    );
  return {
    provider: "postgresql",
    name: `postgresql://${name}`,
    url,
    history: () => inTransaction(url, "READ ONLY", historyOf),
    checkWritable: () => inTransaction(url, "READ ONLY", checkWritable),
    isOpenElsewhere: () => inTransaction(url, "READ ONLY", isOpenElsewhere),
    migrate: (migrations, beforeUpgrade) =>
      inTransaction(url, "", (client) => migrate(client, migrations, beforeUpgrade)),
    client() {
      // One connection stays open, so that a restore can tell that the bot is running.
      const adapter = new PrismaPg({ connectionString: url, min: 1, ...CONNECTING, ...SERVING });
      // Both clients are generated from the same models.
      return new PrismaClient({ adapter, ...CLIENT_OPTIONS }) as unknown as ReturnType<Store["client"]>;
    },
    copyTo: (path) => inTransaction(url, "ISOLATION LEVEL REPEATABLE READ READ ONLY", (client) => backUp(client, path)),
    fillFrom: (path) => inTransaction(url, "", (client) => withFile(path, (file) => copyFromFile(client, file))),
  };
}
