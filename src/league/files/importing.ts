import { present } from "../../engine/lists.js";
import { normalise } from "../../engine/names.js";
import { Refusal } from "../../engine/refusal.js";
import { count } from "../../engine/words.js";
import { DAY } from "../../games/clock/pace.js";
import type { Caller, Games } from "../../games/game.js";
import type { Transaction } from "../../store/database.js";
import { auditInPublic } from "../audit.js";
import { atDesk, type Desk } from "../desk.js";
import type { League, Leagues } from "../league.js";
import { membersOf, withAlias } from "../members.js";
import { refreshStandings } from "../outbox.js";
import { rerate } from "../ratings/rerating.js";
import type { DateOrder } from "./dates.js";
import {
  type Answers,
  answersSchema,
  type NewRow,
  type Plan,
  type PlayerKey,
  planImport,
  type Reading,
  readResults,
} from "./planning.js";
import { storePastMatches } from "./storing.js";

/** A file that is being looked over. Nothing of it is in the league yet. */
export interface Preview {
  readonly id: number;
  readonly plan: Plan;
}

async function planFor(db: Transaction, league: League, reading: Reading, answers: Answers, now: Date): Promise<Plan> {
  const log = await db.leagueMatch.findMany({
    where: { leagueId: league.id, source: { not: null } },
    select: { firstId: true, secondId: true, result: true, playedAt: true },
  });
  return planImport(reading, answers, await membersOf(db, league), log, now);
}

export async function previewImport(
  { db, now }: Games,
  league: League,
  text: string,
  dates?: DateOrder,
): Promise<Preview> {
  const answers = { dates, players: [] };
  const plan = await planFor(db, league, await readResults(text), answers, now());
  await db.pendingImport.deleteMany({ where: { expiresAt: { lte: now() } } });
  if (plan.type === "mistakes") return { id: 0, plan };
  const data = {
    leagueId: league.id,
    text,
    answers: JSON.stringify(answers),
    expiresAt: new Date(now().getTime() + DAY),
  };
  return { id: (await db.pendingImport.create({ data, select: { id: true } })).id, plan };
}

const GONE = "That import is over: it was saved or cancelled, or is more than a day old. Send /league import again.";

async function pending(
  { db, now }: Games,
  league: League,
  id: number,
): Promise<{ reading: Reading; answers: Answers }> {
  const row = await db.pendingImport.findFirst({ where: { id, leagueId: league.id, expiresAt: { gt: now() } } });
  if (!row) throw new Refusal(GONE);
  return { reading: await readResults(row.text), answers: answersSchema.parse(JSON.parse(row.answers)) };
}

export type ImportAnswer = { readonly dates: DateOrder } | { readonly row: number; readonly memberId: number };

/** An answer about a player holds only for the row that was asked about, so that a double press answers once. */
export async function answerImport(games: Games, league: League, id: number, answer: ImportAnswer): Promise<Preview> {
  const { db, now } = games;
  const { reading, answers } = await pending(games, league, id);
  const asked = await planFor(db, league, reading, answers, now());
  if ("dates" in answer) answers.dates = answer.dates;
  else if (
    asked.type === "which player" &&
    asked.row === answer.row &&
    [0, ...asked.candidates.map((who) => who.id)].includes(answer.memberId)
  )
    answers.players.push([normalise(asked.name), answer.memberId]);
  await db.pendingImport.updateMany({ where: { id }, data: { answers: JSON.stringify(answers) } });
  return { id, plan: await planFor(db, league, reading, answers, now()) };
}

export async function cancelImport({ db }: Games, league: League, id: number): Promise<void> {
  await db.pendingImport.deleteMany({ where: { id, leagueId: league.id } });
}

/** Each member keeps the name that the file has for them, so that it means them next time, whatever they are then called. */
async function rememberNames(
  { tx, league }: Desk,
  rows: readonly NewRow[],
  idOf: (player: PlayerKey) => number,
): Promise<void> {
  const names = new Map<number, Set<string>>();
  for (const { first, second, players } of rows) {
    for (const [name, player] of [
      [first, players[0]],
      [second, players[1]],
    ] as const)
      names.set(idOf(player), (names.get(idOf(player)) ?? new Set<string>()).add(name));
  }
  for (const member of await membersOf(tx, league)) {
    const { aliases } = withAlias(member, ...(names.get(member.id) ?? []));
    if (aliases !== member.aliases) await tx.member.updateMany({ where: { id: member.id }, data: { aliases } });
  }
}

/** All or nothing. Gives how many matches were added. */
export async function saveImport(leagues: Leagues, league: League, { person }: Caller, id: number): Promise<number> {
  const { reading, answers } = await pending(leagues.games, league, id);
  return atDesk(leagues, league, async (desk) => {
    const { tx } = desk;
    if ((await tx.pendingImport.deleteMany({ where: { id } })).count === 0) throw new Refusal(GONE);
    const plan = await planFor(tx, league, reading, answers, desk.now);
    if (plan.type !== "ready")
      throw new Refusal("The league has changed since the preview, and nothing was saved. Send /league import again.");
    if (plan.fresh.length === 0) return 0;
    const created = new Map<PlayerKey, number>();
    for (const [key, name] of plan.newNames)
      created.set(key, (await tx.member.create({ data: { leagueId: league.id, name, isActive: false } })).id);
    const idOf = (player: PlayerKey): number =>
      typeof player === "number" ? player : present(created.get(player), "a new member");
    await storePastMatches(desk, plan.fresh, idOf);
    await rememberNames(desk, plan.fresh, idOf);
    await rerate(desk);
    await auditInPublic(desk, {
      by: person,
      act: `imported ${count(plan.fresh.length, "past match", "past matches")}`,
    });
    await refreshStandings(desk);
    return plan.fresh.length;
  });
}
