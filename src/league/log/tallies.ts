import type { Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { Verdict } from "../rules.js";
import { verdictFor } from "../season/placings.js";

export type Tally = Record<Verdict, number>;

export function emptyTally(): Tally {
  return { win: 0, draw: 0, loss: 0 };
}

/** The record of each member who has a result among those matches, counted by the database. */
export async function recordsAmong(db: Transaction, among: Prisma.LeagueMatchWhereInput): Promise<Map<number, Tally>> {
  const where = { ...among, status: "done" } as const;
  const records = new Map<number, Tally>();
  function add(id: number, verdict: Verdict, matches: number): void {
    const record = records.get(id) ?? emptyTally();
    record[verdict] += matches;
    records.set(id, record);
  }
  for (const group of await db.leagueMatch.groupBy({ by: ["firstId", "result"], where, _count: true }))
    add(group.firstId, verdictFor(group, group.firstId), group._count);
  if (records.size === 0) return records;
  for (const { secondId, result, _count } of await db.leagueMatch.groupBy({
    by: ["secondId", "result"],
    where,
    _count: true,
  }))
    if (secondId !== null) add(secondId, verdictFor({ firstId: 0, result }, secondId), _count);
  return records;
}
