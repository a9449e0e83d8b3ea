import { chunks } from "../../engine/basics/lists.js";
import type { Person } from "../../games/people/players.js";
import { playerIdOf } from "../../games/storage/tables/people.js";
import type { Transaction } from "../../store/database.js";
import { loadMemberLookup } from "../matches/match-cards.js";
import { enqueuePost } from "../posts/outbox.js";
import type { ChangeAnswer } from "../posts/post-data.js";
import { findAuditEntriesContaining, insertAuditEntry, rewordAuditEntry } from "../storage/audit-log.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

const MEMBERS_PER_STATEMENT = 25;

/** Returns the text that stands for a member in an audit entry. It is replaced by their current name when it is shown. */
export function memberPlaceholder(memberId: number): string {
  return `{${memberId}}`;
}

/** Escapes a user's own text for an audit entry, so that no part of it is read as a member's placeholder. */
export function escapePlaceholders(text: string): string {
  return text.replace(/\{(\d+)\}/g, "($1)");
}

export async function resolvePlaceholders(
  db: Transaction,
  leagueId: number,
  acts: readonly string[],
): Promise<string[]> {
  const ids = acts.flatMap((act) => [...act.matchAll(/\{(\d+)\}/g)].map(([, id]) => Number(id)));
  const lookUpMember = await loadMemberLookup(db, leagueId, [...new Set(ids)]);
  return acts.map((act) => act.replace(/\{(\d+)\}/g, (_, id) => lookUpMember(Number(id)).name));
}

export interface AuditRecord {
  readonly by: Person;
  /** What was done, in words that follow the person's name: "voided #12". */
  readonly act: string;
  readonly reason?: string;
  /** Defaults to true. */
  readonly isByOrganiser?: boolean;
  /** The match whose result the entry changes, or asks to change. */
  readonly matchNumber?: number;
}

/** Returns the id of the entry. */
export async function recordAudit(
  { tx, league, now }: LeagueTransaction,
  { by, ...entry }: AuditRecord,
): Promise<number> {
  return insertAuditEntry(tx, { ...entry, leagueId: league.id, playerId: await playerIdOf(tx, by), at: now });
}

/** Replaces the placeholders of members who are about to be deleted. `texts` has the replacement for each member id. */
export async function replacePlaceholdersInAudit(
  { tx, league }: LeagueTransaction,
  texts: ReadonlyMap<number, string>,
): Promise<void> {
  for (const ids of chunks([...texts.keys()], MEMBERS_PER_STATEMENT)) {
    for (const entry of await findAuditEntriesContaining(tx, league.id, ids.map(memberPlaceholder))) {
      const act = entry.act.replace(/\{(\d+)\}/g, (mark, id) => texts.get(Number(id)) ?? mark);
      await rewordAuditEntry(tx, entry.id, act);
    }
  }
}

interface AnnouncedAuditRecord extends AuditRecord {
  /** Pings the person in `by`, who is otherwise not pinged about their own act. */
  readonly pingsBy?: boolean;
  readonly answers?: ChangeAnswer;
}

/** Records an act in the audit log, and posts it in the league's channel. The Discord ids in `affected` are pinged. */
export async function auditAndAnnounce(
  leagueTx: LeagueTransaction,
  { pingsBy, answers, ...entry }: AnnouncedAuditRecord,
  affected?: string[],
): Promise<void> {
  const { by, act, reason } = entry;
  await recordAudit(leagueTx, entry);
  const [worded = act] = await resolvePlaceholders(leagueTx.tx, leagueTx.league.id, [act]);
  await enqueuePost(leagueTx, {
    kind: "act",
    by: { discordId: by.discordId, name: by.name },
    act: worded,
    reason,
    affected,
    pingsBy,
    answers,
  });
}
