import { normalise } from "../../engine/text/names.js";
import { type PackedMatchLog, unpackPages } from "../match-log/packed.js";
import { lineUpsSchema } from "../matches/outcomes.js";

/** A draw counts as half a win. */
export interface WinRate {
  readonly name: string;
  readonly wins: number;
  readonly games: number;
}

/** The win rates of the names that were played most often, and the number of other names. */
export interface WinRates {
  readonly commonest: readonly WinRate[];
  readonly others: number;
}

const RATES_KEPT = 8;

export interface LeagueStatistics {
  readonly matches: number;
  readonly forces: WinRates;
  readonly units: WinRates;
  /** The first player's win rate in each mission. */
  readonly missions: WinRates;
}

/** Keyed by the normalised name. */
type Counts = Map<string, WinRate>;

function addResult(counts: Counts, name: string, score: number): void {
  const known = counts.get(normalise(name)) ?? { name, wins: 0, games: 0 };
  counts.set(normalise(name), { name: known.name, wins: known.wins + score, games: known.games + 1 });
}

/**
 * Counts the names that only one side fielded, because a name on both says nothing about who wins. `score` is the first
 * side's.
 */
function addFielded(counts: Counts, [first = [], second = []]: readonly (readonly string[])[], score: number): void {
  const only = (own: readonly string[], other: readonly string[]): string[] =>
    [...new Set(own)].filter((name) => !other.some((each) => normalise(each) === normalise(name)));
  for (const name of only(first, second)) addResult(counts, name, score);
  for (const name of only(second, first)) addResult(counts, name, 1 - score);
}

function ratesOf(counts: Counts): WinRates {
  const commonest = [...counts.values()].sort((a, b) => b.games - a.games || b.wins - a.wins).slice(0, RATES_KEPT);
  return { commonest, others: counts.size - commonest.length };
}

interface PlayedLog {
  readonly log: PackedMatchLog<"mission" | "lineUps" | "result">;
  readonly missionLabels: ReadonlyMap<string, string>;
}

export async function winRatesIn({ log, missionLabels }: PlayedLog): Promise<LeagueStatistics> {
  const [forces, units, missions]: [Counts, Counts, Counts] = [new Map(), new Map(), new Map()];
  for await (const page of unpackPages(log)) {
    for (const { mission, lineUps, result } of page) {
      const sides = lineUps === null ? [] : lineUpsSchema.parse(JSON.parse(lineUps));
      const score = result === "draw" ? 0.5 : Number(result === "first");
      addFielded(
        forces,
        sides.map(({ force }) => (force === undefined ? [] : [force])),
        score,
      );
      addFielded(
        units,
        sides.map((side) => side.units),
        score,
      );
      if (mission !== null) addResult(missions, missionLabels.get(mission) ?? mission, score);
    }
  }
  return { matches: log.matches, forces: ratesOf(forces), units: ratesOf(units), missions: ratesOf(missions) };
}
