import { Refusal } from "../../engine/basics/refusal.js";
import type { Caller, Games } from "../../games/game.js";
import { canAnswer, loadApprovers } from "../approval/approvers.js";
import { organiserChangeSchema } from "../approval/changes.js";
import { withNames } from "../audit.js";
import { type Card, cardsOf } from "../cards.js";
import type { Correction } from "../corrections.js";
import type { League } from "../league.js";
import { findMember } from "../members.js";
import { reportedTo } from "../reports.js";

/** What /ladder confirm and /ladder dispute would answer. Their suggestions read this too, so the two cannot differ. */

type Answer = "confirm" | "dispute";

export interface WaitingChange {
  readonly serial: number;
  /** "Di asked to drop Bo" */
  readonly words: string;
  /** For a change to one result. */
  readonly match?: { readonly card: Card; readonly correction: Correction };
  readonly canAnswer: boolean;
  /** It is the caller's own request, or it affects them. */
  readonly isOwn: boolean;
}

/** The oldest first. */
export async function waitingChanges(
  { db }: Games,
  league: League,
  { person, isOrganiser }: Caller,
  answer: Answer,
): Promise<WaitingChange[]> {
  const member = await findMember(db, league, person);
  const where = { leagueId: league.id };
  // An import's rows are too many to read for a list.
  const include = { entry: true, player: true };
  const rows = await db.pendingChange.findMany({ where, omit: { change: true }, include, orderBy: { id: "asc" } });
  const matches = await db.leagueMatch.findMany({
    where: { correction: { in: rows.map(({ id }) => id) } },
    include: { pendingChange: true },
  });
  const cards = await cardsOf(db, league, matches);
  const acts = await withNames(
    db,
    league.id,
    rows.map(({ entry }) => entry.act),
  );
  return rows.map(({ id, serial, player, ...row }, index) => {
    const position = matches.findIndex(({ correction }) => correction === id);
    const [card, saved] = [cards[position], matches[position]?.pendingChange?.change];
    const change = saved === undefined ? undefined : organiserChangeSchema.parse(JSON.parse(saved));
    const approvers = loadApprovers(row.approvers);
    const isAsker = player.discordId === person.discordId;
    return {
      serial,
      words: `${player.name} ${acts[index]}`,
      match: card && change?.kind === "result" ? { card, correction: change } : undefined,
      canAnswer: canAnswer(approvers, answer, { member, isAsker, isOrganiser }),
      isOwn: isAsker || [...approvers.wanted, ...approvers.affected].includes(member?.id ?? 0),
    };
  });
}

interface Awaiting {
  readonly reports: readonly Card[];
  readonly changes: readonly WaitingChange[];
}

/** A fresh report goes before a change to the same match, and a change before a disputed report. */
export async function awaitingAnswer(games: Games, league: League, caller: Caller, answer: Answer): Promise<Awaiting> {
  const { db } = games;
  const id = (await findMember(db, league, caller.person))?.id ?? 0;
  const reported = await db.leagueMatch.findMany({ where: reportedTo(id), orderBy: { number: "asc" } });
  const changes = (await waitingChanges(games, league, caller, answer)).filter(
    ({ canAnswer, match }) =>
      canAnswer && !reported.some(({ number, status }) => status === "reported" && number === match?.card.number),
  );
  const reports = reported.filter(({ number }) => !changes.some(({ match }) => match?.card.number === number));
  return { reports: await cardsOf(db, league, reports), changes };
}

/** The serial of the change that is meant, if it is not a report. With no match, it must be all that is new to the caller. */
export async function changeMeant(
  games: Games,
  league: League,
  caller: Caller,
  answer: Answer,
  number?: number,
): Promise<number | undefined> {
  const { reports, changes } = await awaitingAnswer(games, league, caller, answer);
  if (number === undefined) {
    if (reports.some(({ status }) => status === "reported")) return undefined;
    const own = changes.filter(({ isOwn }) => isOwn);
    if (own.length > 1) throw new Refusal("Several changes are waiting. Pick one with the match option.");
    if (own.length === 0 && changes.length > 0 && reports.length === 0)
      throw new Refusal(
        "Nothing is waiting for you alone. To answer an organiser's change, pick it with the match option.",
      );
    return own[0]?.serial;
  }
  if (reports.some((card) => card.number === number)) return undefined;
  // A change that is not the caller's to answer has the better refusal.
  const where = { match: { leagueId: league.id, number } };
  return (await games.db.pendingChange.findFirst({ where, select: { serial: true } }))?.serial;
}
