import { sum } from "../../engine/basics/lists.js";
import { deletePlayer, dropRequests, leaveLiveGames } from "../../games/people/personal-data.js";
import type { Person } from "../../games/people/players.js";
import { retryOnConflict, WriteConflict } from "../../games/storage/conflicts.js";
import { playerIdOf } from "../../games/storage/tables/people.js";
import type { Member } from "../../generated/sqlite/client.js";
import { parseApprovers } from "../approval/approvers.js";
import type { ExportedFile } from "../export/exported-file.js";
import type { LeagueContext } from "../league.js";
import { matchLogTask } from "../match-log/worker-tasks.js";
import { confirmReport } from "../matches/reports.js";
import { settleMatch } from "../matches/results.js";
import { auditAndAnnounce, memberPlaceholder, resolvePlaceholders } from "../organising/audit.js";
import { parseRating } from "../ratings/rerating.js";
import { clearAuditReasons } from "../storage/audit-log.js";
import { findLeaguesOfPerson } from "../storage/leagues.js";
import { readMatchesOfMember } from "../storage/match-log.js";
import {
  countActiveMemberships,
  findAllMembers,
  findMemberships,
  hasAnyMembership,
  updateMember,
} from "../storage/members.js";
import { findUnsettledWithoutSeat } from "../storage/open-matches.js";
import { deletePendingChange, deletePendingChangesBy, findPendingImports } from "../storage/pending-changes.js";
import { inReadQueue } from "../transactions/change-queue.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { identityOf } from "./identity.js";
import { forfeitOf, withdrawMember } from "./joining.js";
import { aliasesOf } from "./names.js";
import { PERSONAL_COLUMNS, type PersonalLeagueData, writePersonalFile } from "./personal-file.js";

/**
 * Loads each league that a person has played in or organised, in every server. Unopened pairings are left out, because
 * only organisers may see them.
 */
async function loadPersonalLeagueData(
  { app: { db } }: LeagueContext,
  { discordId }: Person,
): Promise<PersonalLeagueData[]> {
  const rows = await findLeaguesOfPerson(db, discordId);
  const records: PersonalLeagueData[] = [];
  for (const { members, audit, ...league } of rows) {
    const [member] = members;
    const log = member && (await readMatchesOfMember(db, member, PERSONAL_COLUMNS));
    const people = log ? (await findAllMembers(db, league)).map(identityOf) : [];
    const acts = await resolvePlaceholders(
      db,
      league.id,
      audit.map(({ act }) => act),
    );
    records.push({
      facts: {
        name: league.name,
        guildId: league.guildId,
        isPlaying: member?.isActive ?? false,
        importedAs: member ? aliasesOf(member) : [],
        rating: parseRating(member?.rating ?? null),
      },
      log,
      names: new Map(people.map(({ id, name }) => [id, name])),
      actsAsOrganiser: audit.map(({ reason, at }, index) => ({ act: acts[index], reason, at })),
    });
  }
  return records;
}

const writeInPool = matchLogTask(writePersonalFile, new URL("./personal-file.js", import.meta.url), ({ leagues }) =>
  sum(leagues.map(({ log }) => log?.matches ?? 0)),
);

/** Returns a file of all that is stored about a person. `record` holds their data from outside leagues. */
export function personalFile(context: LeagueContext, person: Person, record: object): Promise<ExportedFile> {
  return inReadQueue(context.app, person.discordId, async () =>
    writeInPool({ record, leagues: await loadPersonalLeagueData(context, person) }, person.discordId),
  );
}

export function countLeaguesPlayed({ app: { db } }: LeagueContext, { discordId }: Person): Promise<number> {
  return countActiveMemberships(db, discordId);
}

/** Settles an erased member's open matches, because nobody could play or settle a match against somebody who is gone. */
async function giveUpMatches(leagueTx: LeagueTransaction, member: Member): Promise<void> {
  // A match whose game they still have a seat in is skipped. That game is conceded afterwards, which settles the match.
  for (const match of await findUnsettledWithoutSeat(leagueTx.tx, member)) {
    const isOwnReport = match.reporterId === member.id;
    if (match.status === "reported" && isOwnReport) continue;
    if (match.status === "playing" || isOwnReport)
      await settleMatch(leagueTx, match, await forfeitOf(leagueTx, match, member));
    else await confirmReport(leagueTx, match);
  }
}

/** Deletes any pending import that involves the member, because applying it would store their name again as an alias. */
async function lapseImportsNaming(leagueTx: LeagueTransaction, memberId: number): Promise<void> {
  const { tx, league } = leagueTx;
  for (const pending of await findPendingImports(tx, league.id)) {
    if (!parseApprovers(pending.approvers).affected.includes(memberId)) continue;
    await deletePendingChange(tx, pending.id);
    const act = "had an import waiting, which has lapsed because one of its players has erased their data";
    await auditAndAnnounce(leagueTx, { by: pending.player, act, pingsBy: true });
  }
}

/** Erases the member's name before anything else, so that none of the posts about their leaving can include it. */
async function leaveLeagues(context: LeagueContext, { discordId }: Person): Promise<void> {
  for (const member of await findMemberships(context.app.db, discordId)) {
    const { id, leagueId } = member;
    await changeLeague(context, { id: leagueId }, async (leagueTx) => {
      await updateMember(leagueTx.tx, id, { playerId: null, name: null, aliases: "[]" });
      // The reason for an organiser's act on a member is likely to name them, and a link's reason always does.
      await clearAuditReasons(leagueTx.tx, leagueId, memberPlaceholder(id));
      await deletePendingChangesBy(leagueTx.tx, leagueId, discordId);
      await lapseImportsNaming(leagueTx, id);
      await withdrawMember(leagueTx, member);
      await giveUpMatches(leagueTx, member);
    });
  }
}

/**
 * Erases a person's data. Their games and matches stay without their name, so that opponents keep their records and
 * ratings.
 */
export function erasePerson(context: LeagueContext, person: Person): Promise<void> {
  return retryOnConflict(async () => {
    await dropRequests(context.app, person);
    await leaveLeagues(context, person);
    await leaveLiveGames(context.app, person);
    await context.app.db.$transaction(async (transaction) => {
      // Writing the player's row locks it, so that they can't take a seat or join a league until this transaction ends.
      const playerId = await playerIdOf(transaction, person);
      if (await hasAnyMembership(transaction, playerId)) throw new WriteConflict();
      await deletePlayer(transaction, person);
    });
  });
}
