import { sum } from "../../engine/basics/lists.js";
import { deletePlayer, dropRequests, leaveLiveGames } from "../../games/people/personal-data.js";
import { type Person, playerIdOf } from "../../games/people/players.js";
import { retryOnConflict, WriteConflict } from "../../games/storage/conflicts.js";
import type { Member } from "../../generated/sqlite/client.js";
import { Prisma } from "../../generated/sqlite/client.js";
import { parseApprovers } from "../approval/approvers.js";
import { IS_IMPORT } from "../approval/changes.js";
import type { ExportedFile } from "../export/exported-file.js";
import type { LeagueContext } from "../league.js";
import { matchLogTask } from "../match-log/worker-tasks.js";
import { confirmReport } from "../matches/reports.js";
import { matchesInvolving, settleMatch, UNSETTLED } from "../matches/results.js";
import { auditAndAnnounce, memberPlaceholder, resolvePlaceholders } from "../organising/audit.js";
import { parseRating } from "../ratings/rerating.js";
import { playedBy, readMatchLog } from "../storage/match-log.js";
import { inReadQueue } from "../transactions/change-queue.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { identityOf } from "./identity.js";
import { forfeitOf, withdrawMember } from "./joining.js";
import { aliasesOf, membersOf } from "./members.js";
import { PERSONAL_COLUMNS, type PersonalLeagueData, writePersonalFile } from "./personal-file.js";

/** Each league that a person has played in or organised, in every server. Unopened pairings are for organisers alone. */
async function loadPersonalLeagueData(
  { app: { db } }: LeagueContext,
  { discordId }: Person,
): Promise<PersonalLeagueData[]> {
  const where = { player: { discordId } };
  const rows = await db.league.findMany({
    where: { OR: [{ members: { some: where } }, { audit: { some: where } }] },
    include: { members: { where }, audit: { where, orderBy: { id: "asc" } } },
  });
  const records: PersonalLeagueData[] = [];
  for (const { members, audit, ...league } of rows) {
    const [member] = members;
    const log =
      member &&
      (await readMatchLog(
        db,
        league.id,
        PERSONAL_COLUMNS,
        Prisma.sql`${playedBy(member.id)} AND "status" <> 'preview'`,
      ));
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
export function personalFile(leagues: LeagueContext, person: Person, record: object): Promise<ExportedFile> {
  return inReadQueue(leagues.app, person.discordId, async () =>
    writeInPool({ record, leagues: await loadPersonalLeagueData(leagues, person) }, person.discordId),
  );
}

export function countLeaguesPlayed({ app: { db } }: LeagueContext, { discordId }: Person): Promise<number> {
  return db.member.count({ where: { player: { discordId }, isActive: true } });
}

/** Nobody could play or settle a match against somebody who is gone, so each that is open goes against them. */
async function giveUpMatches(leagueTx: LeagueTransaction, member: Member): Promise<void> {
  // A game that they are still seated in is conceded afterwards, which settles its match.
  const isSeated = { status: "live", seats: { some: { playerId: member.playerId } } } as const;
  const where = { ...matchesInvolving(member.id), status: { in: [...UNSETTLED] }, NOT: { game: isSeated } };
  for (const match of await leagueTx.tx.leagueMatch.findMany({ where })) {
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
  const where = { leagueId: league.id, ...IS_IMPORT };
  const select = { id: true, approvers: true, player: true };
  for (const pending of await tx.pendingChange.findMany({ where, select, orderBy: { id: "asc" } })) {
    if (!parseApprovers(pending.approvers).affected.includes(memberId)) continue;
    await tx.pendingChange.deleteMany({ where: { id: pending.id } });
    const act = "had an import waiting, which has lapsed because one of its players has erased their data";
    await auditAndAnnounce(leagueTx, { by: pending.player, act, pingsBy: true });
  }
}

/** The name goes first, so that no post about what follows can have it. */
async function leaveLeagues(leagues: LeagueContext, { discordId }: Person): Promise<void> {
  for (const member of await leagues.app.db.member.findMany({ where: { player: { discordId } } })) {
    const { id, leagueId } = member;
    await changeLeague(leagues, { id: leagueId }, async (leagueTx) => {
      await leagueTx.tx.member.update({ where: { id }, data: { playerId: null, name: null, aliases: "[]" } });
      // An organiser's reason for something done to a member is likely to name them, as that of a link always does.
      await leagueTx.tx.auditEntry.updateMany({
        where: { leagueId, act: { contains: memberPlaceholder(id) } },
        data: { reason: null },
      });
      await leagueTx.tx.pendingChange.deleteMany({ where: { leagueId, player: { discordId } } });
      await lapseImportsNaming(leagueTx, id);
      await withdrawMember(leagueTx, member);
      await giveUpMatches(leagueTx, member);
    });
  }
}

/** Their games and matches stay without their name, so that opponents' records and ratings are as they were. */
export function erasePerson(leagues: LeagueContext, person: Person): Promise<void> {
  return retryOnConflict(async () => {
    await dropRequests(leagues.app, person);
    await leaveLeagues(leagues, person);
    await leaveLiveGames(leagues.app, person);
    await leagues.app.db.$transaction(async (transaction) => {
      // Writing their row keeps them from taking a seat or joining a league until this is over.
      const playerId = await playerIdOf(transaction, person);
      if ((await transaction.member.count({ where: { playerId } })) > 0) throw new WriteConflict();
      await deletePlayer(transaction, person);
    });
  });
}
