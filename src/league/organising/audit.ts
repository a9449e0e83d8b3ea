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

/** How an act names a member. */
export function memberPlaceholder(memberId: number): string {
  return `{${memberId}}`;
}

/** For somebody's own words within an act. */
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
  /** To follow the organiser's name: "voided #12". */
  readonly act: string;
  readonly reason?: string;
  /** True unless it is given. */
  readonly isByOrganiser?: boolean;
  /** The match that it gives a result, or asks to. */
  readonly matchNumber?: number;
}

/** Returns the id of the entry. */
export async function recordAudit(
  { tx, league, now }: LeagueTransaction,
  { by, ...entry }: AuditRecord,
): Promise<number> {
  return insertAuditEntry(tx, { ...entry, leagueId: league.id, playerId: await playerIdOf(tx, by), at: now });
}

/** For members who are about to be deleted. `texts` has what stands for each from now on, by id. */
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
  /** For something that happens to the organiser, who is otherwise never pinged about their own act. */
  readonly pingsBy?: boolean;
  readonly answers?: ChangeAnswer;
}

/** For an act that changes what players see. Those `affected` are pinged. */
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
