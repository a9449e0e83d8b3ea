import { Refusal } from "../../engine/basics/refusal.js";
import { formatThousands } from "../../games/numbers.js";
import { MOST_MATCHES_BY_PLAY, MOST_OPEN_MATCHES, MOST_SEASONS } from "../limits.js";
import { countMatches } from "../storage/matches.js";
import {
  countChallengesIssuedBy,
  countOpenMatchesOutsideRounds,
  countUnsettledOutsideRounds,
} from "../storage/open-matches.js";
import { countSeasons } from "../storage/seasons.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";

export async function checkRoomForMatch({ tx, league }: LeagueTransaction): Promise<void> {
  // A league can't hold more matches than it has numbered, so the query is usually skipped.
  if (league.matchCount < MOST_MATCHES_BY_PLAY || (await countMatches(tx, league)) < MOST_MATCHES_BY_PLAY) return;
  throw new Refusal(
    `${league.name} is full, at ${formatThousands(MOST_MATCHES_BY_PLAY)} matches. Its record stays, and its open matches and rounds can be finished. An organiser can begin another with /league new.`,
  );
}

export async function checkRoomForSeason(leagueTx: LeagueTransaction): Promise<void> {
  await checkRoomForMatch(leagueTx);
  if ((await countSeasons(leagueTx.tx, leagueTx.league.id)) >= MOST_SEASONS)
    throw new Refusal(`A league can have ${MOST_SEASONS} seasons. Begin another league with /league new.`);
}

/** Refuses a member who has too many open matches to challenge, accept or report another. */
export async function checkOwnOpenMatches({ tx }: LeagueTransaction, memberId: number): Promise<void> {
  const issued = await countChallengesIssuedBy(tx, memberId);
  const unsettled = await countUnsettledOutsideRounds(tx, memberId);
  if (issued + unsettled >= MOST_OPEN_MATCHES.ofMember)
    throw new Refusal(
      `You can have ${MOST_OPEN_MATCHES.ofMember} challenges and unsettled matches in a league. Finish one, or take a challenge back with /ladder decline.`,
    );
}

/** Refuses a new challenge or report if the member or the league is at a limit. */
export async function checkRoomForOpenMatch(leagueTx: LeagueTransaction, memberId: number): Promise<void> {
  const { tx, league } = leagueTx;
  await checkRoomForMatch(leagueTx);
  await checkOwnOpenMatches(leagueTx, memberId);
  const open = await countOpenMatchesOutsideRounds(tx, league.id);
  if (open >= MOST_OPEN_MATCHES.inLeague)
    throw new Refusal(
      `A league can have ${formatThousands(MOST_OPEN_MATCHES.inLeague)} challenges and unsettled matches. Try again when some have been settled, or have lapsed.`,
    );
}
