// `check` fails if the migrations and prisma/schema.prisma disagree. `new NAME` writes the difference as a migration.
// Both use Prisma's WebAssembly schema engine, which is an internal API: keep its version equal to that of
// @prisma/engines-version. Never give it a "migrations" source, which it diffs wrongly on libsql.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { migrate } from "../dist/store/migrations.js";

async function loadSchemaEngine() {
  const file = new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg"));
  const { instance } = await WebAssembly.instantiate(readFileSync(file), { "./schema_engine_bg.js": bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return bindings.SchemaEngine;
}

/** The SQL that would take a fully migrated database to the schema, if they differ. */
async function missingSql() {
  const folder = mkdtempSync(join(tmpdir(), "sortie-migration-"));
  try {
    const url = pathToFileURL(join(folder, "scratch.db")).href;
    await migrate(url);
    const content = readFileSync("prisma/schema.prisma", "utf8");
    const files = [{ path: "schema.prisma", content }];
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url }));
    const engine = await (await loadSchemaEngine()).new(
      { datamodels: [["schema.prisma", content]] },
      () => {},
      adapter,
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : stdout;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const [command, name] = process.argv.slice(2);
if (command !== "check" && !(command === "new" && /^\w+$/.test(name ?? ""))) {
  console.error("Use `npm run migration:check`, or `npm run migration:new -- some_name`.");
  process.exit(2);
}

const sql = await missingSql();
if (sql === undefined) {
  console.log("The migrations match prisma/schema.prisma.");
} else if (command === "check") {
  console.error(`The migrations do not match prisma/schema.prisma. They lack:\n\n${sql}`);
  process.exitCode = 1;
} else {
  const folder = `prisma/migrations/sqlite/${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql. Read it before you commit it.`);
}
