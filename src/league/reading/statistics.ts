import { normalise } from "../../engine/names.js";
import type { Games } from "../../games/game.js";
import type { League } from "../league.js";
import { type LineUps, lineUpsSchema } from "../matches.js";
import { missionLabel } from "../rules.js";

/** A draw counts as half a win. */
export interface WinRate {
  readonly name: string;
  readonly wins: number;
  readonly games: number;
}

export interface Statistics {
  readonly matches: number;
  readonly forces: readonly WinRate[];
  readonly units: readonly WinRate[];
  /** The first player's wins. */
  readonly missions: readonly WinRate[];
}

interface Played {
  readonly mission?: string;
  readonly lineUps: LineUps;
  readonly score: number;
}

function ratesOf(results: readonly { readonly name: string; readonly score: number }[]): WinRate[] {
  const rates = new Map<string, WinRate>();
  for (const { name, score } of results) {
    const known = rates.get(normalise(name)) ?? { name, wins: 0, games: 0 };
    rates.set(normalise(name), { name: known.name, wins: known.wins + score, games: known.games + 1 });
  }
  return [...rates.values()].sort((a, b) => b.games - a.games || b.wins - a.wins);
}

/** What both sides fielded says nothing about who wins, and is left out. */
function ratesBy(played: readonly Played[], namesOf: (lineUp: LineUps[number]) => readonly string[]): WinRate[] {
  const results = played.flatMap(({ lineUps, score }) => {
    const [first = [], second = []] = lineUps.map((lineUp) => [...new Set(namesOf(lineUp))]);
    const only = (own: readonly string[], other: readonly string[]): string[] =>
      own.filter((name) => !other.some((each) => normalise(each) === normalise(name)));
    return [
      ...only(first, second).map((name) => ({ name, score })),
      ...only(second, first).map((name) => ({ name, score: 1 - score })),
    ];
  });
  return ratesOf(results);
}

/** Of matches that were played, so not byes or forfeits. */
export async function statisticsOf({ db }: Games, league: League): Promise<Statistics> {
  const rows = await db.leagueMatch.findMany({
    where: { leagueId: league.id, status: "done", source: { notIn: ["bye", "forfeit"] }, result: { not: "neither" } },
    select: { mission: true, lineUps: true, result: true },
  });
  const played = rows.map(
    ({ mission, lineUps, result }): Played => ({
      mission: mission === null ? undefined : missionLabel(league.rules, mission),
      lineUps: lineUps === null ? [] : lineUpsSchema.parse(JSON.parse(lineUps)),
      score: result === "draw" ? 0.5 : Number(result === "first"),
    }),
  );
  return {
    matches: played.length,
    forces: ratesBy(played, ({ force }) => (force === undefined ? [] : [force])),
    units: ratesBy(played, ({ units }) => units),
    missions: ratesOf(
      played.flatMap(({ mission, score }) => (mission === undefined ? [] : [{ name: mission, score }])),
    ),
  };
}
