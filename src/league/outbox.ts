import { backOffEnd, leaseEnd, NEVER } from "../games/background/leases.js";
import { HOUR } from "../games/clock/pace.js";
import type { Games } from "../games/game.js";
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

/** The Discord id of whoever made the league. */
export async function founderOf({ db }: Games, { id }: League): Promise<string | undefined> {
  const first = await db.auditEntry.findFirst({
    where: { leagueId: id },
    orderBy: { id: "asc" },
    include: { player: true },
  });
  return first?.player?.discordId;
}
