// `check` fails if the migrations and prisma/schema.prisma disagree. `new NAME` writes the difference as a migration for
// each database. Both look at a scratch database that has had every migration, so PostgreSQL's half needs a server:
// run them through scripts/with-postgresql.sh.
// They use Prisma's WebAssembly schema engine, which is an internal API: keep its version equal to that of
// @prisma/engines-version. Never give it a "migrations" source, which it diffs wrongly on libsql.
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";
import { bringUpToDate, storeAt } from "../dist/store/database.js";
import { PROVIDERS, schemaFor } from "./prisma-schema.mjs";

/** The adapter rejects the catalogue's types "char", name and name[], so they are passed off as text. */
const AS_TEXT = { 18: 25, 19: 25, 1003: 1009 };

async function loadSchemaEngine() {
  const file = new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg"));
  const { instance } = await WebAssembly.instantiate(readFileSync(file), { "./schema_engine_bg.js": bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return bindings.SchemaEngine;
}

async function inScratchSqlite(work) {
  const folder = mkdtempSync(join(tmpdir(), "sortie-migration-"));
  const url = pathToFileURL(join(folder, "scratch.db")).href;
  try {
    return await work(url, new PrismaLibSql({ url }));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function inScratchPostgresql(work) {
  const server = new pg.Pool({ connectionString: process.env.TEST_POSTGRESQL_URL });
  const name = `scratch_${randomUUID().slice(0, 8)}`;
  const url = new URL(name, process.env.TEST_POSTGRESQL_URL).href;
  await server.query(`CREATE DATABASE ${name}`);
  const pool = new pg.Pool({ connectionString: url });
  const query = pool.query.bind(pool);
  pool.query = async (...args) => {
    const result = await query(...args);
    for (const field of result.fields ?? []) field.dataTypeID = AS_TEXT[field.dataTypeID] ?? field.dataTypeID;
    return result;
  };
  try {
    return await work(url, new PrismaPg(pool));
  } finally {
    await pool.end();
    await server.query(`DROP DATABASE ${name}`);
    await server.end();
  }
}

/** Returns the SQL that would take a fully migrated database to the schema, if they differ. */
function missingSql(SchemaEngine, provider) {
  const inScratch = { sqlite: inScratchSqlite, postgresql: inScratchPostgresql }[provider];
  return inScratch(async (url, adapter) => {
    await bringUpToDate(await storeAt(url));
    const content = schemaFor(provider);
    const files = [{ path: "schema.prisma", content }];
    const datamodels = [["schema.prisma", content]];
    const engine = await SchemaEngine.new({ datamodels }, () => {}, bindMigrationAwareSqlAdapterFactory(adapter));
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : stdout;
  });
}

const [command, name] = process.argv.slice(2);
if (!process.env.TEST_POSTGRESQL_URL || (command !== "check" && !(command === "new" && /^\w+$/.test(name ?? "")))) {
  console.error("Use `npm run migration:check`, or `npm run migration:new -- some_name`.");
  process.exit(2);
}

const SchemaEngine = await loadSchemaEngine();
const missing = new Map();
for (const provider of PROVIDERS) missing.set(provider, await missingSql(SchemaEngine, provider));

if ([...missing.values()].every((sql) => sql === undefined)) {
  console.log("The migrations match prisma/schema.prisma.");
} else if (command === "check") {
  for (const [provider, sql] of missing) if (sql) console.error(`The ${provider} migrations lack:\n\n${sql}`);
  process.exitCode = 1;
} else {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  // Each migration exists for both databases, even if one needs nothing, because a backup goes by their names.
  for (const [provider, sql = "-- Nothing changes in this database.\n"] of missing) {
    const folder = `prisma/migrations/${provider}/${stamp}_${name}`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/migration.sql`, sql);
    console.log(`Wrote ${folder}/migration.sql. Read it before you commit it.`);
  }
}
