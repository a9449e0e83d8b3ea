import { describe, expect, it } from "vitest";
import { storeAt } from "../../src/store/database.js";
import { migrationOf, migrationsFor } from "../../src/store/migrations.js";
import { scratchDatabase } from "../support/databases.js";

const FIRST = "CREATE TABLE t (n TEXT); INSERT INTO t VALUES ('1');";
const SECOND = "INSERT INTO t VALUES ('2');";

async function migrator() {
  const store = await storeAt(await scratchDatabase());
  return {
    run: (...scripts: string[]) => store.migrate(scripts.map((sql, index) => migrationOf(`m${index}`, sql))),
    async rows() {
      const db = store.client();
      const rows = await db.$queryRaw`SELECT n FROM t ORDER BY n`.finally(() => db.$disconnect());
      return rows.map(({ n }) => n);
    },
  };
}

describe("migrations", () => {
  it("run once each, in order, and not at all if one fails", async () => {
    const { run, rows } = await migrator();
    await Promise.all([run(FIRST), run(FIRST), run(FIRST)]);
    await expect(run(FIRST, SECOND, "DELETE FROM t;", "NONSENSE;")).rejects.toThrow();
    expect(await rows()).toEqual(["1"]);
    await run(FIRST, SECOND);
    expect(await rows()).toEqual(["1", "2"]);
  });

  it("refuse a database from a newer Sortie, and a script that has been edited", async () => {
    const { run } = await migrator();
    await run(FIRST, "DELETE FROM t;");
    await expect(run(FIRST)).rejects.toThrow("made by a newer Sortie");
    await expect(run(FIRST, "DROP TABLE t;")).rejects.toThrow("has been edited");
  });

  it("have the same names for both databases, which backups go by", () => {
    const namesFor = (provider: string) => migrationsFor(provider).map(({ name }) => name);
    expect(namesFor("postgresql")).toEqual(namesFor("sqlite"));
  });
});
