import { sum } from "../engine/lists.js";
import type { Games } from "../games/game.js";
import { type Person, playerIdOf } from "../games/people/players.js";
import type { Transaction } from "../store/database.js";
import { rollOf } from "./cards.js";
import { type League, type Leagues, leagueFrom } from "./league.js";
import { type Notice, noticeSchema } from "./notices.js";

/** One league inside one transaction, which nobody else can change meanwhile. */
export interface Desk {
  readonly tx: Transaction;
  readonly league: League;
  readonly now: Date;
}

/** Adds to every deadline the time that the bot has been down since the league was last looked at. */
async function creditOutages({ tx, league, now }: Desk, games: Games): Promise<void> {
  const since = league.creditedUntil.getTime();
  const gaps = games.outages(league.guildId).map(({ from, until }) => Math.max(0, until - Math.max(from, since)));
  if (sum(gaps) === 0) return;
  const later = (moment: Date | null): Date | null => moment && new Date(moment.getTime() + sum(gaps));
  const leagueId = league.id;
  for (const { id, deadline } of await tx.season.findMany({ where: { leagueId, closedAt: null } }))
    await tx.season.update({ where: { id }, data: { deadline: later(deadline) } });
  for (const { id, expiresAt } of await tx.leagueMatch.findMany({
    where: { leagueId, status: { in: ["challenge", "reported"] } },
  }))
    await tx.leagueMatch.update({ where: { id }, data: { expiresAt: later(expiresAt) } });
  await tx.league.update({ where: { id: leagueId }, data: { creditedUntil: now } });
}

/** Writing the league's row first makes every other transaction on it wait. It also asks for its chores to be done. */
export async function openDesk(games: Games, tx: Transaction, id: number): Promise<Desk> {
  const now = games.now();
  const desk = { tx, now, league: leagueFrom(await tx.league.update({ where: { id }, data: { dueAt: now } })) };
  await creditOutages(desk, games);
  return desk;
}

export function atDeskQuietly<T>(games: Games, id: number, work: (desk: Desk) => Promise<T>): Promise<T> {
  return games.db.$transaction(async (tx) => work(await openDesk(games, tx, id)));
}

/** The one way for a person to change a league. */
export async function atDesk<T>(
  leagues: Leagues,
  { id }: Pick<League, "id">,
  work: (desk: Desk) => Promise<T>,
): Promise<T> {
  const result = await atDeskQuietly(leagues.games, id, work);
  leagues.onLeagueChanged(id);
  return result;
}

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

/** How an act names a member. */
export function named(memberId: number): string {
  return `{${memberId}}`;
}

/** For somebody's own words within an act. */
export function namingNobody(text: string): string {
  return text.replace(/\{(\d+)\}/g, "($1)");
}

export async function withNames(db: Transaction, leagueId: number, acts: readonly string[]): Promise<string[]> {
  const ids = acts.flatMap((act) => [...act.matchAll(/\{(\d+)\}/g)].map(([, id]) => Number(id)));
  const roll = await rollOf(db, leagueId, ids);
  return acts.map((act) => act.replace(/\{(\d+)\}/g, (_, id) => roll(Number(id)).name));
}

export interface Act {
  readonly by: Person;
  /** To follow the organiser's name: "voided #12". */
  readonly act: string;
  readonly reason?: string;
}

export async function audit({ tx, league, now }: Desk, { by, act, reason }: Act): Promise<void> {
  await tx.auditEntry.create({
    data: { leagueId: league.id, playerId: await playerIdOf(tx, by), act, reason, at: now },
  });
}

/** For an act that changes what players see. */
export async function auditInPublic(desk: Desk, { by, act, reason }: Act): Promise<void> {
  await audit(desk, { by, act, reason });
  const [worded = act] = await withNames(desk.tx, desk.league.id, [act]);
  await post(desk, { kind: "act", by: { discordId: by.discordId, name: by.name }, act: worded, reason });
}
