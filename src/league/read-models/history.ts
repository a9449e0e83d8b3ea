import type { AppContext } from "../../games/app-context.js";
import type { League } from "../league.js";
import { loadMatchCards, type MatchCard } from "../matches/match-cards.js";
import { resolvePlaceholders } from "../organising/audit.js";
import { countAuditEntries, findAuditEntries } from "../storage/audit-log.js";
import { countMatchHistory, findMatchHistory } from "../storage/matches.js";
import { type ListPage, paginate } from "./pagination.js";

const MATCHES_PER_PAGE = 12;

/** Returns a page of one member's matches, or of the whole league's, the latest first. */
export async function matchHistoryOf(
  { db }: AppContext,
  league: League,
  memberId: number | undefined,
  wanted: number,
  size = MATCHES_PER_PAGE,
): Promise<ListPage<MatchCard>> {
  const { skip, take, ...position } = paginate(await countMatchHistory(db, league.id, memberId), wanted, size);
  const matches = await findMatchHistory(db, league.id, memberId, skip, take);
  return { ...position, items: await loadMatchCards(db, league, matches) };
}

export interface AuditLine {
  readonly by: string;
  readonly act: string;
  readonly reason?: string;
  readonly at: number;
}

const AUDIT_LINES_PER_PAGE = 5;

export async function auditLogOf(
  { db }: AppContext,
  { id: leagueId }: League,
  wanted: number,
): Promise<ListPage<AuditLine>> {
  const { skip, take, ...position } = paginate(await countAuditEntries(db, leagueId), wanted, AUDIT_LINES_PER_PAGE);
  const entries = await findAuditEntries(db, leagueId, skip, take);
  const acts = await resolvePlaceholders(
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
