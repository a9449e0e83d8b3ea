import { chunks } from "../engine/basics/lists.js";
import type { Games } from "../games/game.js";
import { type Person, playerIdOf } from "../games/people/players.js";
import type { Transaction } from "../store/database.js";
import { rollOf } from "./cards.js";
import type { Desk } from "./desk.js";
import type { League } from "./league.js";
import type { ChangeAnswer } from "./notices.js";
import { post } from "./outbox.js";

const NAMES_A_STATEMENT = 25;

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
  const roll = await rollOf(db, leagueId, [...new Set(ids)]);
  return acts.map((act) => act.replace(/\{(\d+)\}/g, (_, id) => roll(Number(id)).name));
}

export interface Act {
  readonly by: Person;
  /** To follow the organiser's name: "voided #12". */
  readonly act: string;
  readonly reason?: string;
  /** True unless it is given. */
  readonly isByOrganiser?: boolean;
  /** The match that it gives a result, or asks to. */
  readonly matchNumber?: number;
}

/** Returns the id of the entry. */
export async function audit({ tx, league, now }: Desk, { by, ...entry }: Act): Promise<number> {
  const data = { ...entry, leagueId: league.id, playerId: await playerIdOf(tx, by), at: now };
  return (await tx.auditEntry.create({ data, select: { id: true } })).id;
}

/** For members who are about to be deleted. `texts` has what stands for each from now on, by id. */
export async function renameInAudit({ tx, league }: Desk, texts: ReadonlyMap<number, string>): Promise<void> {
  for (const ids of chunks([...texts.keys()], NAMES_A_STATEMENT)) {
    const where = { leagueId: league.id, OR: ids.map((id) => ({ act: { contains: named(id) } })) };
    for (const entry of await tx.auditEntry.findMany({ where })) {
      const act = entry.act.replace(/\{(\d+)\}/g, (mark, id) => texts.get(Number(id)) ?? mark);
      await tx.auditEntry.update({ where: { id: entry.id }, data: { act } });
    }
  }
}

interface PublicAct extends Act {
  /** For something that happens to the organiser, who is otherwise never pinged about their own act. */
  readonly pingsBy?: boolean;
  readonly answers?: ChangeAnswer;
}

/** For an act that changes what players see. Those `affected` are pinged. */
export async function auditInPublic(
  desk: Desk,
  { pingsBy, answers, ...entry }: PublicAct,
  affected?: string[],
): Promise<void> {
  const { by, act, reason } = entry;
  await audit(desk, entry);
  const [worded = act] = await withNames(desk.tx, desk.league.id, [act]);
  await post(desk, {
    kind: "act",
    by: { discordId: by.discordId, name: by.name },
    act: worded,
    reason,
    affected,
    pingsBy,
    answers,
  });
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
