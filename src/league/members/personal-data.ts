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
  findMemberships,
  hasAnyMembership,
  membersOf,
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

/** Each league that a person has played in or organised, in every server. Unopened pairings are for organisers alone. */
async function loadPersonalLeagueData(
  { app: { db } }: LeagueContext,
  { discordId }: Person,
): Promise<PersonalLeagueData[]> {
  const rows = await findLeaguesOfPerson(db, discordId);
  const records: PersonalLeagueData[] = [];
  for (const { members, audit, ...league } of rows) {
    const [member] = members;
    const log = member && (await readMatchesOfMember(db, member, PERSONAL_COLUMNS));
    const people = log ? (await membersOf(db, league)).map(identityOf) : [];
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

/** The file of all that is stored about a person. `record` has what lies outside leagues. */
export function personalFile(context: LeagueContext, person: Person, record: object): Promise<ExportedFile> {
  return inReadQueue(context.app, person.discordId, async () =>
    writeInPool({ record, leagues: await loadPersonalLeagueData(context, person) }, person.discordId),
  );
}

export function countLeaguesPlayed({ app: { db } }: LeagueContext, { discordId }: Person): Promise<number> {
  return countActiveMemberships(db, discordId);
}

/** Nobody could play or settle a match against somebody who is gone, so each that is open goes against them. */
async function giveUpMatches(leagueTx: LeagueTransaction, member: Member): Promise<void> {
  // A game that they are still seated in is conceded afterwards, which settles its match.
  for (const match of await findUnsettledWithoutSeat(leagueTx.tx, member)) {
    const isOwnReport = match.reporterId === member.id;
    if (match.status === "reported" && isOwnReport) continue;
    if (match.status === "playing" || isOwnReport)
      await settleMatch(leagueTx, match, await forfeitOf(leagueTx, match, member));
    else await confirmReport(leagueTx, match);
  }
}

/** A waiting import has the file's name for each of its players, and would give that name back to the member. */
async function lapseImportsNaming(leagueTx: LeagueTransaction, memberId: number): Promise<void> {
  const { tx, league } = leagueTx;
  for (const pending of await findPendingImports(tx, league.id)) {
    if (!parseApprovers(pending.approvers).affected.includes(memberId)) continue;
    await deletePendingChange(tx, pending.id);
    const act = "had an import waiting, which has lapsed because one of its players has erased their data";
    await auditAndAnnounce(leagueTx, { by: pending.player, act, pingsBy: true });
  }
}

/** The name goes first, so that no post about what follows can have it. */
async function leaveLeagues(context: LeagueContext, { discordId }: Person): Promise<void> {
  for (const member of await findMemberships(context.app.db, discordId)) {
    const { id, leagueId } = member;
    await changeLeague(context, { id: leagueId }, async (leagueTx) => {
      await updateMember(leagueTx.tx, id, { playerId: null, name: null, aliases: "[]" });
      // An organiser's reason for something done to a member is likely to name them, as that of a link always does.
      await clearAuditReasons(leagueTx.tx, leagueId, memberPlaceholder(id));
      await deletePendingChangesBy(leagueTx.tx, leagueId, discordId);
      await lapseImportsNaming(leagueTx, id);
      await withdrawMember(leagueTx, member);
      await giveUpMatches(leagueTx, member);
    });
  }
}

/** Their games and matches stay without their name, so that opponents' records and ratings are as they were. */
export function erasePerson(context: LeagueContext, person: Person): Promise<void> {
  return retryOnConflict(async () => {
    await dropRequests(context.app, person);
    await leaveLeagues(context, person);
    await leaveLiveGames(context.app, person);
    await context.app.db.$transaction(async (transaction) => {
      // Writing their row keeps them from taking a seat or joining a league until this is over.
      const playerId = await playerIdOf(transaction, person);
      if (await hasAnyMembership(transaction, playerId)) throw new WriteConflict();
      await deletePlayer(transaction, person);
    });
  });
}
