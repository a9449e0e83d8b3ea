import type { Prisma } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import type { Verdict } from "../rules.js";
import { verdictFor } from "../season/placings.js";

export type WinDrawLoss = Record<Verdict, number>;

export function emptyWinDrawLoss(): WinDrawLoss {
  return { win: 0, draw: 0, loss: 0 };
}

/** The record of each member who has a result among those matches, counted by the database. */
export async function winDrawLossAmong(
  db: Transaction,
  among: Prisma.LeagueMatchWhereInput,
): Promise<Map<number, WinDrawLoss>> {
  const where = { ...among, status: "done" } as const;
  const records = new Map<number, WinDrawLoss>();
  function add(id: number, verdict: Verdict, matches: number): void {
    const record = records.get(id) ?? emptyWinDrawLoss();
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
