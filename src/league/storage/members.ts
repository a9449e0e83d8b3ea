import { chunks } from "../../engine/basics/lists.js";
import { Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";

const MEMBERS_A_STATEMENT = 100;

/** Gives each of many members their own value, by id, in far fewer statements than Prisma would take. */
export async function setForMembers(
  tx: Transaction,
  column: "rating" | "aliases",
  values: readonly (readonly [id: number, value: string | null])[],
): Promise<void> {
  for (const batch of chunks(values, MEMBERS_A_STATEMENT)) {
    const cases = batch.map(([id, value]) => Prisma.sql`WHEN ${id} THEN ${value}`);
    await tx.$executeRaw`
      UPDATE "Member" SET ${Prisma.raw(`"${column}"`)} = CASE "id" ${Prisma.join(cases, " ")} END
      WHERE "id" IN (${Prisma.join(batch.map(([id]) => id))})`;
  }
}
