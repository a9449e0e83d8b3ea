import { Refusal } from "../engine/basics/refusal.js";
import type { Transaction } from "../store/database.js";
import type { Desk } from "./desk.js";
import type { League } from "./league.js";
import { figure, MOST_MATCHES_BY_PLAY, MOST_OPEN_MATCHES, MOST_SEASONS } from "./limits.js";
import { involving, UNSETTLED } from "./matches.js";

export function countMatches(db: Transaction, { id: leagueId }: League): Promise<number> {
  return db.leagueMatch.count({ where: { leagueId } });
}

export async function checkRoomForMatch({ tx, league }: Desk): Promise<void> {
  // It can't hold more matches than it has numbered.
  if (league.matchCount < MOST_MATCHES_BY_PLAY || (await countMatches(tx, league)) < MOST_MATCHES_BY_PLAY) return;
  throw new Refusal(
    `${league.name} is full, at ${figure(MOST_MATCHES_BY_PLAY)} matches. Its record stays, and its open matches and rounds can be finished. An organiser can begin another with /league new.`,
  );
}

export async function checkRoomForSeason(desk: Desk): Promise<void> {
  await checkRoomForMatch(desk);
  if ((await desk.tx.season.count({ where: { leagueId: desk.league.id } })) >= MOST_SEASONS)
    throw new Refusal(`A league can have ${MOST_SEASONS} seasons. Begin another league with /league new.`);
}

/** For a member who is about to challenge, accept or report. */
export async function checkOwnOpenMatches({ tx }: Desk, memberId: number): Promise<void> {
  const issued = await tx.leagueMatch.count({ where: { firstId: memberId, status: "challenge" } });
  const unsettled = await tx.leagueMatch.count({
    where: { ...involving(memberId), status: { in: [...UNSETTLED] }, round: null },
  });
  if (issued + unsettled >= MOST_OPEN_MATCHES.ofMember)
    throw new Refusal(
      `You can have ${MOST_OPEN_MATCHES.ofMember} challenges and unsettled matches in a league. Finish one, or take a challenge back with /ladder decline.`,
    );
}

/** For a member's new challenge or report. */
export async function checkRoomForOpenMatch(desk: Desk, memberId: number): Promise<void> {
  const { tx, league } = desk;
  await checkRoomForMatch(desk);
  await checkOwnOpenMatches(desk, memberId);
  const open = await tx.leagueMatch.count({
    where: { leagueId: league.id, status: { in: ["challenge", ...UNSETTLED] }, round: null },
  });
  if (open >= MOST_OPEN_MATCHES.inLeague)
    throw new Refusal(
      `A league can have ${figure(MOST_OPEN_MATCHES.inLeague)} challenges and unsettled matches. Try again when some have been settled, or have lapsed.`,
    );
}
