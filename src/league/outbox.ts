import { backOffEnd, leaseEnd, NEVER } from "../games/background/leases.js";
import { HOUR } from "../games/clock/pace.js";
import type { Games } from "../games/game.js";
import type { Desk } from "./desk.js";
import { type League, leagueFrom } from "./league.js";
import { type Notice, noticeSchema } from "./notices.js";

export interface Dispatch {
  /** The same on every try. */
  readonly id: number;
  readonly attempts: number;
  readonly league: League;
  readonly notice: Notice;
}

/** About a week. After that it waits for /league settings, because Discord bans a bot that keeps being refused. */
const MOST_TRIES = 180;

const STANDINGS: Notice = { kind: "standings" };

/** Adds results to the last post if that is results too, and has not been tried. A deadline can settle a hundred at once. */
async function merged({ tx, league }: Desk, { results }: Extract<Notice, { kind: "results" }>): Promise<boolean> {
  const where = { leagueId: league.id, notice: { not: JSON.stringify(STANDINGS) } };
  const last = await tx.leaguePost.findFirst({ where, orderBy: { id: "desc" } });
  const earlier = last && noticeSchema.parse(JSON.parse(last.notice));
  if (!last || earlier?.kind !== "results") return false;
  const notice = JSON.stringify({ ...earlier, results: [...earlier.results, ...results] });
  return (await tx.leaguePost.updateMany({ where: { id: last.id, attempts: 0 }, data: { notice } })).count > 0;
}

export async function post(desk: Desk, notice: Notice): Promise<void> {
  const { tx, league, now } = desk;
  if (notice.kind === "results" && (await merged(desk, notice))) return;
  const data = { leagueId: league.id, notice: JSON.stringify(notice) };
  // The standings are read as they are sent, so only the last request for them matters.
  if (notice.kind === "standings") await tx.leaguePost.deleteMany({ where: data });
  await tx.leaguePost.create({ data: { ...data, dueAt: now } });
}

export function refreshStandings(desk: Desk): Promise<void> {
  return post(desk, STANDINGS);
}

export async function leaguesWithPostDue({ db, now, serves }: Games): Promise<number[]> {
  const due = await db.leaguePost.findMany({
    where: { dueAt: { lte: now() } },
    select: { leagueId: true, league: { select: { guildId: true } } },
  });
  return [...new Set(due.filter(({ league }) => serves(league.guildId)).map(({ leagueId }) => leagueId))];
}

/** Leases the league's oldest post. Nothing overtakes it. */
export async function claimPost({ db, now }: Games, leagueId: number): Promise<Dispatch | undefined> {
  const row = await db.leaguePost.findFirst({ where: { leagueId }, orderBy: { id: "asc" }, include: { league: true } });
  if (!row || row.dueAt > now()) return undefined;
  const { id, attempts } = row;
  const data = { attempts: attempts + 1, dueAt: leaseEnd(now()) };
  const { count } = await db.leaguePost.updateMany({ where: { id, attempts, notice: row.notice }, data });
  if (count === 0) return undefined;
  return {
    id,
    attempts: data.attempts,
    league: leagueFrom(row.league),
    notice: noticeSchema.parse(JSON.parse(row.notice)),
  };
}

export async function finishPost({ db }: Games, { id }: Dispatch): Promise<void> {
  await db.leaguePost.deleteMany({ where: { id } });
}

export async function postponePost({ db, now }: Games, { league, attempts }: Dispatch): Promise<void> {
  const dueAt = attempts < MOST_TRIES ? backOffEnd(now(), attempts, HOUR) : NEVER;
  await db.leaguePost.updateMany({ where: { leagueId: league.id }, data: { dueAt } });
}

export async function noteStandingsMessage(
  { db }: Games,
  { id, channelId }: League,
  standingsMessageId: string,
): Promise<void> {
  await db.league.updateMany({ where: { id, channelId }, data: { standingsMessageId } });
}

/** Whether the league's channel has been refusing its posts. */
export async function hasStuckPosts({ db }: Games, { id }: League): Promise<boolean> {
  return (await db.leaguePost.count({ where: { leagueId: id, attempts: { gt: 1 } } })) > 0;
}
