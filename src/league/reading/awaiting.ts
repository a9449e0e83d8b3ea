import type { Caller, Games } from "../../games/game.js";
import { type Card, cardsOf } from "../cards.js";
import type { League } from "../league.js";
import { involving } from "../matches.js";
import { findMember } from "../members.js";
import { reportedTo } from "../reports.js";

/** The matches with a report, or an organiser's change, that the caller could confirm or dispute. */
export async function awaitingAnswer({ db }: Games, league: League, { person, isOrganiser }: Caller): Promise<Card[]> {
  const id = (await findMember(db, league, person))?.id ?? 0;
  const changed = { correction: { not: null }, ...(isOrganiser ? {} : involving(id)) };
  const where = { leagueId: league.id, OR: [reportedTo(id), changed] };
  return cardsOf(db, league, await db.leagueMatch.findMany({ where, orderBy: { number: "asc" } }));
}
