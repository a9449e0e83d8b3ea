import type { Caller, Games } from "../../games/game.js";
import { type Card, cardsOf } from "../cards.js";
import type { League } from "../league.js";
import { involving } from "../matches.js";
import { findMember } from "../members.js";
import { type Correction, correctionSchema } from "../notices.js";
import { reportedTo } from "../reports.js";

/** What /ladder confirm and /ladder dispute would answer. Their suggestions read this too, so the two cannot differ. */

type Answer = "confirm" | "dispute";

export interface Awaiting {
  readonly card: Card;
  readonly isOwn: boolean;
  /** An organiser's change, if that is what would be answered. Otherwise it is the report. */
  readonly change?: Correction;
}

/** A fresh report goes before a change to the same match. Whoever asked for a change can only take it back. */
export async function awaitingAnswer(
  { db }: Games,
  league: League,
  { person, isOrganiser }: Caller,
  answer: Answer,
): Promise<Awaiting[]> {
  const id = (await findMember(db, league, person))?.id ?? 0;
  const player = await db.player.findUnique({ where: { discordId: person.discordId }, select: { id: true } });
  const changed = { correction: { not: null }, ...(isOrganiser ? {} : involving(id)) };
  const where = { leagueId: league.id, OR: [reportedTo(id), changed] };
  const matches = await db.leagueMatch.findMany({ where, orderBy: { number: "asc" } });
  return (await cardsOf(db, league, matches)).flatMap((card, index): Awaiting[] => {
    const isOwn = card.first.id === id || card.second?.id === id;
    const isTheirReport = isOwn && card.reporterId !== id;
    if (isTheirReport && card.status === "reported") return [{ card, isOwn }];
    const saved = matches[index]?.correction;
    const change = saved ? correctionSchema.parse(JSON.parse(saved)) : undefined;
    if (change && (answer === "dispute" || change.by !== player?.id)) return [{ card, isOwn, change }];
    return isTheirReport && card.status === "disputed" ? [{ card, isOwn }] : [];
  });
}

/** The match whose change is meant, if it is not a report. With no number, that must be all that is new to the caller. */
export async function correctionMeant(
  games: Games,
  league: League,
  caller: Caller,
  answer: Answer,
  number?: number,
): Promise<number | undefined> {
  const waiting = await awaitingAnswer(games, league, caller, answer);
  if (number === undefined) {
    const [only, another] = waiting.filter(
      ({ card, isOwn, change }) => isOwn && (change || card.status === "reported"),
    );
    return only?.change && !another ? only.card.number : undefined;
  }
  const named = waiting.find(({ card }) => card.number === number);
  if (named) return named.change && number;
  // A change that is not the caller's to answer has the better refusal.
  const where = { leagueId: league.id, number, correction: { not: null } };
  return (await games.db.leagueMatch.count({ where })) > 0 ? number : undefined;
}
