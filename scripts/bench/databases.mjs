// Empty databases for the benchmark's bots.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";

const WITH_POSTGRESQL = fileURLToPath(new URL("../with-postgresql.sh", import.meta.url));

export const SQLITE = {
  name: "sqlite",
  create: async (folder) => ({ url: `file:${join(folder, "sortie.db")}`, drop: async () => undefined }),
};

async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

function postgresqlAt(serverUrl) {
  return {
    name: "postgresql",
    async create() {
      const name = `bench_${randomUUID().replaceAll("-", "")}`;
      await runSql(serverUrl, `CREATE DATABASE ${name}`);
      return {
        url: new URL(name, serverUrl).href,
        drop: () => runSql(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`),
      };
    },
  };
}

/** The script keeps its server until `cat` ends, which it does even if this process crashes. */
async function onPostgresql(work) {
  const command = ["sh", "-c", 'echo "$TEST_POSTGRESQL_URL"; cat'];
  const script = spawn(WITH_POSTGRESQL, command, { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(script, "close");
  const [line] = await Promise.race([once(script.stdout, "data"), closed.then(() => []).catch(() => [])]);
  if (!line) return console.log("**PostgreSQL was not measured**, as no server could be started.\n");
  try {
    await work(postgresqlAt(String(line).trim()));
  } finally {
    script.stdin.end();
    await closed;
  }
}

const RUNNERS = { sqlite: (work) => work(SQLITE), postgresql: onPostgresql };
export const DATABASE_NAMES = Object.keys(RUNNERS);

/** Does the work on each kind of database in turn, or only on the one named. */
export async function onEachDatabase(only, work) {
  for (const name of only ? [only] : DATABASE_NAMES) await RUNNERS[name](work);
}
