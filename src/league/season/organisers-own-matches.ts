import { wasCutOff } from "../../games/lobby/adjudication.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, Member } from "../../generated/sqlite/client.js";
import { DAY } from "../../time/durations.js";
import { confirmReport } from "../matches/reports.js";
import { settleMatch } from "../matches/results.js";
import { forfeitOf } from "../members/joining.js";
import { auditAndAnnounce } from "../organising/audit.js";
import { findOrganiserPlayerIds } from "../storage/audit-log.js";
import { findGameOfMatch, hasBattleBegun } from "../storage/match-games.js";
import { updateMatch } from "../storage/matches.js";
import { findDiscordIdsOfMembers, findMembersOfPlayers } from "../storage/members.js";
import { findDisputesOutsideRounds } from "../storage/open-matches.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

/**
 * Settles, at a deadline, a match that needs an organiser when the league's only organiser is playing in it. Any doubt
 * is resolved against that organiser, because they could have appointed another and their opponent could not.
 */

/** The time allowed for a dispute that no season's deadline covers. */
const DISPUTE_DAYS = 14;

type Organiser = Member & { readonly player: Person | null };

/** The match's players who are organisers, or none if the league has an organiser who is not playing in it. */
async function organisersPlaying(
  { tx, league }: LeagueTransaction,
  { firstId, secondId }: LeagueMatch,
): Promise<Organiser[]> {
  const organisers = await findOrganiserPlayerIds(tx, league.id);
  const playing = await findMembersOfPlayers(tx, [firstId, secondId ?? firstId], organisers);
  return playing.length === organisers.length ? playing : [];
}

async function canGameDecide({ tx, league, now }: LeagueTransaction, match: LeagueMatch): Promise<boolean> {
  const game = await findGameOfMatch(tx, match);
  const wouldBeHeld = match.seasonId !== null && league.rules.unfinished === "organiser";
  if (game?.status !== "live" || wouldBeHeld || wasCutOff(game, now)) return false;
  return hasBattleBegun(tx, match);
}

/** Settles a disputed match in which all of the league's organisers are playing. Returns false for any other match. */
export async function settleOwnDispute(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<boolean> {
  const [organiser, another] = await organisersPlaying(leagueTx, match);
  if (!organiser?.player) return false;
  const by = organiser.player;
  const explain = (rule: string): Promise<void> =>
    auditAndAnnounce(leagueTx, {
      by,
      act: `had their own match, #${match.number}, in dispute at the deadline with no neutral organiser, so ${rule}`,
    });
  if (await canGameDecide(leagueTx, match)) {
    await explain("its game in Discord decides it");
    await updateMatch(leagueTx.tx, match, { status: "playing", result: null, reporterId: null, expiresAt: null });
  } else if (another) {
    await explain("it is an unrated draw between two organisers");
    await settleMatch(leagueTx, match, { result: "draw", source: "forfeit", isRated: false });
  } else if (match.reporterId === organiser.id) {
    await explain("their opponent wins it, unrated");
    await settleMatch(leagueTx, match, { ...(await forfeitOf(leagueTx, match, organiser)), isRated: false });
  } else {
    await explain("their opponent's report stands");
    await confirmReport(leagueTx, match);
  }
  return true;
}

async function announceDeadline(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<void> {
  const [organiser] = await organisersPlaying(leagueTx, match);
  if (!organiser?.player) return;
  await updateMatch(leagueTx.tx, match, { expiresAt: new Date(leagueTx.now.getTime() + DISPUTE_DAYS * DAY) });
  const act = `has their own match, #${match.number}, in dispute. Unless its players agree, or a neutral organiser settles it, within ${DISPUTE_DAYS} days, the doubt goes against the organiser`;
  const players = await findDiscordIdsOfMembers(leagueTx.tx, [match.firstId, match.secondId ?? match.firstId]);
  await auditAndAnnounce(leagueTx, { by: organiser.player, act, pingsBy: true }, players);
}

/** Sets a deadline for each organiser's own dispute outside a round, and settles those whose deadline has come. */
export async function enforceOwnDisputeDeadlines(leagueTx: LeagueTransaction): Promise<void> {
  for (const match of await findDisputesOutsideRounds(leagueTx.tx, leagueTx.league.id)) {
    if (match.expiresAt === null && match.seasonId === null) await announceDeadline(leagueTx, match);
    else if (match.expiresAt && match.expiresAt <= leagueTx.now && !(await settleOwnDispute(leagueTx, match)))
      await updateMatch(leagueTx.tx, match, { expiresAt: null });
  }
}

/**
 * The only organiser forfeits their own game if its thread was deleted, locked or closed to the bot. Returns whether
 * they did.
 */
export async function settleOwnCutOffGame(leagueTx: LeagueTransaction, match: LeagueMatch): Promise<boolean> {
  const [organiser, another] = await organisersPlaying(leagueTx, match);
  if (!organiser?.player || another) return false;
  await auditAndAnnounce(leagueTx, {
    by: organiser.player,
    act: `forfeits their own match, #${match.number}: its thread could not be reached, and no neutral organiser can settle it`,
  });
  await settleMatch(leagueTx, match, await forfeitOf(leagueTx, match, organiser));
  return true;
}
