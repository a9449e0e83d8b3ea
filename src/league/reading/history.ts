import type { Games } from "../../games/game.js";
import type { Prisma } from "../../generated/sqlite/client.js";
import { withNames } from "../audit.js";
import { type Card, cardsOf } from "../cards.js";
import type { League } from "../league.js";
import { involving, UNSETTLED } from "../matches.js";
import type { Page } from "./pages.js";
import { paging } from "./pages.js";

const LINES_A_PAGE = 12;

/** The latest first: one member's, or the whole league's. */
export async function historyOf(
  { db }: Games,
  league: League,
  memberId: number | undefined,
  wanted: number,
  size = LINES_A_PAGE,
): Promise<Page<Card>> {
  const isShown = {
    OR: [{ status: { in: [...UNSETTLED, "done" as const] } }, { status: "void" as const, source: { not: null } }],
  };
  const where: Prisma.LeagueMatchWhereInput = {
    leagueId: league.id,
    AND: [isShown, memberId === undefined ? {} : involving(memberId)],
  };
  const { skip, take, ...position } = paging(await db.leagueMatch.count({ where }), wanted, size);
  const matches = await db.leagueMatch.findMany({ where, orderBy: [{ playedAt: "desc" }, { id: "desc" }], skip, take });
  return { ...position, items: await cardsOf(db, league, matches) };
}

export interface AuditLine {
  readonly by: string;
  readonly act: string;
  readonly reason?: string;
  readonly at: number;
}

const AUDIT_LINES_A_PAGE = 5;

export async function auditLogOf({ db }: Games, { id: leagueId }: League, wanted: number): Promise<Page<AuditLine>> {
  const { skip, take, ...position } = paging(
    await db.auditEntry.count({ where: { leagueId } }),
    wanted,
    AUDIT_LINES_A_PAGE,
  );
  const entries = await db.auditEntry.findMany({
    where: { leagueId },
    orderBy: { id: "desc" },
    include: { player: true },
    skip,
    take,
  });
  const acts = await withNames(
    db,
    leagueId,
    entries.map(({ act }) => act),
  );
  const items = entries.map(({ player, reason, at }, index) => ({
    by: player?.name ?? "Former player",
    act: acts[index] ?? "",
    reason: reason ?? undefined,
    at: at.getTime(),
  }));
  return { ...position, items };
}
