import { Refusal } from "../../engine/basics/refusal.js";
import type { Games } from "../../games/game.js";
import type { Person } from "../../games/people/players.js";
import { rollOf } from "../cards.js";
import type { League } from "../league.js";
import { emptyTally, type Tally } from "../log/tallies.js";
import { findMember } from "../members.js";
import { aged, type Rating, UNRATED } from "../ratings/glicko.js";
import type { CoursePoint } from "../ratings/replay.js";
import { ratedLog, replayInPool } from "../ratings/rerating.js";
import { opponentOf, verdictFor } from "../season/placings.js";
import { inReadersTurn } from "../turns.js";
import type { Who } from "../who.js";
import { ladderStandings } from "./standings.js";

export interface Profile {
  readonly who: Who;
  readonly rating: Rating;
  /** Absent until they have a rating, and while they are not in the league. */
  readonly place?: number;
  /** Of every match in the log, rated or not, apart from byes. */
  readonly record: Tally;
  /** Those met most often first. */
  readonly rivals: readonly { readonly who: Who; readonly record: Tally }[];
  readonly course: readonly CoursePoint[];
}

export async function memberIdOf({ db }: Games, league: League, person: Person): Promise<number> {
  const member = await findMember(db, league, person);
  if (!member)
    throw new Refusal(`${person.name} has never played in ${league.name}. Anybody can join with /ladder join.`);
  return member.id;
}

async function courseOf(
  games: Games,
  league: League,
  followedId: number,
  ownerId: string,
): Promise<readonly CoursePoint[]> {
  const { course } = await inReadersTurn(games, ownerId, async () =>
    replayInPool({ log: await ratedLog(games.db, league.id, { from: league.ratingsFrom }), followedId }, ownerId),
  );
  return course;
}

export async function profileOf(games: Games, league: League, id: number, ownerId: string): Promise<Profile> {
  const { db, now } = games;
  const meetings = [];
  for (const side of [{ firstId: id, secondId: { not: null } }, { secondId: id }]) {
    const where = { ...side, status: "done" } as const;
    meetings.push(
      ...(await db.leagueMatch.groupBy({
        by: ["firstId", "secondId", "result"],
        where,
        _count: true,
        _min: { number: true },
      })),
    );
  }
  const record = emptyTally();
  const rivals = new Map<number, Tally>();
  for (const meeting of meetings.sort((a, b) => (a._min.number ?? 0) - (b._min.number ?? 0))) {
    const opponent = opponentOf(meeting, id) ?? id;
    const against = rivals.get(opponent) ?? emptyTally();
    for (const tally of [record, against]) tally[verdictFor(meeting, id)] += meeting._count;
    rivals.set(opponent, against);
  }
  const roll = await rollOf(db, league.id);
  const played = ({ win, draw, loss }: Tally): number => win + draw + loss;
  const course = await courseOf(games, league, id, ownerId);
  const place =
    (await ladderStandings(db, league, now())).rows.findIndex(({ who, isOut }) => who.id === id && !isOut) + 1;
  return {
    who: roll(id),
    rating: aged(course.at(-1) ?? UNRATED, now().getTime()),
    place: place > 0 && course.length > 0 ? place : undefined,
    record,
    rivals: [...rivals]
      .map(([rival, tally]) => ({ who: roll(rival), record: tally }))
      .sort((a, b) => played(b.record) - played(a.record)),
    course,
  };
}
