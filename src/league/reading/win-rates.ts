import { normalise } from "../../engine/names.js";
import { type PackedLog, unpack } from "../log/packed.js";
import { type LineUps, lineUpsSchema } from "../outcomes.js";

/** A draw counts as half a win. */
export interface WinRate {
  readonly name: string;
  readonly wins: number;
  readonly games: number;
}

/** Those played most often, and how many others there are. */
export interface WinRates {
  readonly commonest: readonly WinRate[];
  readonly others: number;
}

const RATES_KEPT = 8;

export interface Statistics {
  readonly matches: number;
  readonly forces: WinRates;
  readonly units: WinRates;
  /** The first player's wins. */
  readonly missions: WinRates;
}

interface Played {
  readonly mission?: string;
  readonly lineUps: LineUps;
  readonly score: number;
}

function ratesOf(results: readonly { readonly name: string; readonly score: number }[]): WinRates {
  const rates = new Map<string, WinRate>();
  for (const { name, score } of results) {
    const known = rates.get(normalise(name)) ?? { name, wins: 0, games: 0 };
    rates.set(normalise(name), { name: known.name, wins: known.wins + score, games: known.games + 1 });
  }
  const commonest = [...rates.values()].sort((a, b) => b.games - a.games || b.wins - a.wins).slice(0, RATES_KEPT);
  return { commonest, others: rates.size - commonest.length };
}

/** What both sides fielded says nothing about who wins, and is left out. */
function ratesBy(played: readonly Played[], namesOf: (lineUp: LineUps[number]) => readonly string[]): WinRates {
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

interface PlayedLog {
  readonly log: PackedLog<"mission" | "lineUps" | "result">;
  readonly missionLabels: ReadonlyMap<string, string>;
}

export async function winRatesIn({ log, missionLabels }: PlayedLog): Promise<Statistics> {
  const rows = await unpack(log);
  const played = rows.map(
    ({ mission, lineUps, result }): Played => ({
      mission: mission === null ? undefined : (missionLabels.get(mission) ?? mission),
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
