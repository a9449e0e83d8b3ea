import pg from "pg";
import { z } from "zod";
import { type SqliteFile, type SqliteTable, tablesOf } from "../sqlite/file.js";

/**
 * Moves every row between PostgreSQL and a SQLite file with the same tables. It knows no model, so it needs no upkeep.
 */

const ROWS_AT_ONCE = 200;

const { BOOL, BYTEA, TIMESTAMP } = pg.types.builtins;

/** Values as Prisma keeps them in SQLite. A column's affinity turns digits into a number. */
const AS_IN_SQLITE: Readonly<Record<number, (text: string) => string | number | Buffer>> = {
  [BOOL]: (text) => Number(text === "t"),
  [BYTEA]: pg.types.getTypeParser(BYTEA),
  [TIMESTAMP]: (text) => new Date(`${text.replace(" ", "T")}Z`).toISOString().replace("Z", "+00:00"),
};
const types = { getTypeParser: (type: number) => AS_IN_SQLITE[type] ?? String };

const countersSchema = z.array(z.object({ name: z.string(), seq: z.number() }));
const rowsSchema = z.array(z.looseObject({ _rowid: z.number() }));

function sequenceOf(table: string): string {
  return `pg_get_serial_sequence('"${table}"', 'id')::regclass`;
}

/** The tables that number their own rows. */
function numberedTables(file: SqliteFile): string[] {
  const query = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'";
  return z.array(z.string()).parse(file.prepare(query).pluck().all());
}

async function download(
  client: pg.Client,
  file: SqliteFile,
  { name, columns, columnList }: SqliteTable,
): Promise<void> {
  const insert = file.prepare(`INSERT INTO "${name}" (${columnList}) VALUES (${columns.map(() => "?")})`);
  await client.query(`DECLARE reading CURSOR FOR SELECT ${columnList} FROM "${name}"`);
  for (;;) {
    const { rows } = await client.query({ text: `FETCH ${ROWS_AT_ONCE} FROM reading`, rowMode: "array", types });
    if (rows.length === 0) break;
    for (const row of rows) insert.run(row);
  }
  await client.query("CLOSE reading");
}

export async function copyToFile(client: pg.Client, file: SqliteFile): Promise<void> {
  await client.query("SET LOCAL DateStyle = ISO");
  file.exec("BEGIN");
  for (const table of tablesOf(file)) await download(client, file, table);
  file.exec("DELETE FROM sqlite_sequence");
  for (const name of numberedTables(file)) {
    const { rows } = await client.query(`SELECT coalesce(pg_sequence_last_value(${sequenceOf(name)}), 0) AS last`);
    file.prepare("INSERT INTO sqlite_sequence VALUES (?, ?)").run([name, BigInt(rows[0].last)]);
  }
  file.exec("COMMIT");
}

/** Bytes go into JSON in the form that PostgreSQL reads them in. */
function withBytesAsText(_: string, value: unknown): unknown {
  return value instanceof ArrayBuffer ? `\\x${Buffer.from(value).toString("hex")}` : value;
}

async function upload(client: pg.Client, file: SqliteFile, { name, columnList }: SqliteTable): Promise<void> {
  const page = file.prepare(
    `SELECT rowid AS _rowid, ${columnList} FROM "${name}" WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_ONCE}`,
  );
  // PostgreSQL reads each JSON value as its column's type, whether that is an enum, a time or a boolean.
  const insert = `INSERT INTO "${name}" (${columnList}) SELECT ${columnList} FROM json_populate_recordset(NULL::"${name}", $1)`;
  for (let rows = rowsSchema.parse(page.all([0])); rows.length > 0; ) {
    await client.query(insert, [JSON.stringify(rows, withBytesAsText)]);
    rows = rowsSchema.parse(page.all([rows.at(-1)?._rowid]));
  }
}

export async function copyFromFile(client: pg.Client, file: SqliteFile): Promise<void> {
  const tables = tablesOf(file);
  await client.query(`TRUNCATE ${tables.map(({ name }) => `"${name}"`)} RESTART IDENTITY`);
  for (const table of tables) await upload(client, file, table);
  for (const { name, seq } of countersSchema.parse(file.prepare("SELECT * FROM sqlite_sequence WHERE seq > 0").all()))
    await client.query(`SELECT setval(${sequenceOf(name)}, $1)`, [seq]);
}
