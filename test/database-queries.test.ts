import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const SOURCE = new URL("../src/", import.meta.url);
const MAY_QUERY = ["games/storage/tables/", "league/storage/", "store/", "generated/"];

const schema = readFileSync(new URL("../prisma/schema.prisma", import.meta.url), "utf8");
const models = [...schema.matchAll(/^model (\w+)/gm)].map(([, name]) => name[0].toLowerCase() + name.slice(1));
const OPERATION = /(find(Unique|First|Many)|create|update|upsert|delete|count|aggregate|groupBy)\w*/;

/** A call on a Prisma model, raw SQL, or one of Prisma's types for the parts of a query. */
const QUERY = new RegExp(
  String.raw`\.(${models.join("|")})\s*\.${OPERATION.source}\s*[(<]|\$(query|execute)Raw|\bPrisma\.\w`,
);

it.each([
  "await app.db.game.findMany({ where })",
  "await tx.leagueMatch\n    .updateMany({ data })",
  "db.$queryRaw<Row[]>`SELECT 1`",
  "const where: Prisma.SeatWhereInput = {}",
])("takes %j for a query", (code) => {
  expect(code).toMatch(QUERY);
});

it("has no database query outside the storage modules", () => {
  const files = readdirSync(SOURCE, { recursive: true })
    .map((path) => String(path).replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts"));
  const querying = files.filter((path) => QUERY.test(readFileSync(new URL(path, SOURCE), "utf8")));
  expect(querying).toContain("games/storage/tables/games.ts");
  expect(querying.filter((path) => !MAY_QUERY.some((folder) => path.startsWith(folder)))).toEqual([]);
});
