import { Prisma } from "../../../generated/sqlite/client.js";

/**
 * Parts of raw SQL that are made from a row's typed columns. The writes of every action use them, as Prisma's query
 * builder takes several times as long. A column that is undefined is left out. Keys are never a player's text.
 */

function givenIn(columns: object): [string, unknown][] {
  return Object.entries(columns).filter(([, value]) => value !== undefined);
}

/** Joins the pieces in one step, where nesting a `Prisma.sql` for each column would flatten them all again. */
function sqlOf(before: readonly string[], values: readonly unknown[], after: string): Prisma.Sql {
  return Prisma.sql([...before, after], ...values);
}

/** Returns `SET "a" = 1, "b" = 2`. */
export function setClause<Row extends object>(columns: Partial<Row>): Prisma.Sql {
  const given = givenIn(columns);
  const before = given.map(([name], index) => `${index === 0 ? "SET" : ","} "${name}" = `);
  const values = given.map(([, value]) => value);
  return sqlOf(before, values, "");
}

/** Returns `("a", "b") VALUES (1, 2)`. */
export function valuesClause(columns: object): Prisma.Sql {
  const given = givenIn(columns);
  const names = given.map(([name]) => `"${name}"`).join(", ");
  const before = given.map((_, index) => (index === 0 ? `(${names}) VALUES (` : ", "));
  const values = given.map(([, value]) => value);
  return sqlOf(before, values, ")");
}
