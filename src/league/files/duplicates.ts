import { DAY } from "../../games/clock/pace.js";
import type { LeagueMatch, MatchResult } from "../../generated/sqlite/client.js";
import { type PackedLog, unpack } from "../log/packed.js";
import { formerResultsOf, RESULTS } from "../outcomes.js";
import type { Answers } from "./answers.js";
import type { PastMatch } from "./past-match.js";
import type { PlayerKey } from "./players.js";
import type { Warning } from "./results.js";

/** Finds the rows of a sheet that the league has already, or that the sheet has twice. */

export interface NewRow extends PastMatch {
  readonly at: number;
  readonly players: readonly [PlayerKey, PlayerKey];
}

export interface Logged extends Pick<LeagueMatch, "number" | "firstId" | "secondId" | "result" | "playedAt"> {
  /** What it had before an organiser amended or voided it. */
  readonly formerResults?: readonly MatchResult[];
}

/** A row that is left out because of a match in the log. */
export interface Duplicate {
  readonly row: NewRow;
  readonly number: number;
  readonly kind: "known" | "contradicting" | "voided" | "erased";
}

export const LOGGED_COLUMNS = ["firstId", "secondId", "result", "formerResults", "playedAt"] as const;
export type PackedLogged = PackedLog<(typeof LOGGED_COLUMNS)[number]>;

export async function unpackLogged(log: PackedLogged): Promise<Logged[]> {
  return (await unpack(log)).map((match) => ({ ...match, formerResults: formerResultsOf(match) }));
}

type Pair = readonly [PlayerKey | null, PlayerKey | null];

/** A name's key has no spaces, and its mark keeps it from passing for an id. */
function idOf(key: PlayerKey | null): string {
  return typeof key === "string" ? `'${key}` : String(key);
}

/** The same text whichever player comes first. */
function meeting([first, second]: Pair, time: number, result?: MatchResult): string {
  const [one, other] = [idOf(first), idOf(second)];
  const outcome = { first: one, second: other, draw: "draw", neither: "neither", any: "" }[result ?? "any"];
  return one < other ? `${time} ${one} ${other} ${outcome}` : `${time} ${other} ${one} ${outcome}`;
}

function dayOf(moment: number): number {
  return Math.floor(moment / DAY);
}

/** One way in which a row can be a logged match. They are the same if one of the match's keys is the row's. */
interface Comparison {
  readonly kind: Duplicate["kind"] | "replacing";
  keysOfMatch(match: Logged, pair: Pair): string[];
  keyOfRow(row: NewRow): string;
}

/** From the closest likeness to the loosest. */
function comparisons(erased: ReadonlySet<PlayerKey | null>): Comparison[] {
  const onDay = (pair: Pair, at: number, result?: MatchResult): string => meeting(pair, dayOf(at), result);
  const withResult = ({ players, at, result }: NewRow): string => onDay(players, at, result);
  const withAnyResult = ({ players, at }: NewRow): string => onDay(players, at);
  // An erased player's name is forgotten, so only the same time, opponent and result suggest that a new name is theirs.
  const nameless = (key: PlayerKey | null): PlayerKey | null => (typeof key === "string" || erased.has(key) ? "" : key);
  const exactly = ([first, second]: Pair, at: number, result: MatchResult): string =>
    meeting([nameless(first), nameless(second)], Math.floor(at / 1000), result);
  const everyResult = ({ result, formerResults = [] }: Logged): readonly MatchResult[] => {
    const results = result ? [result, ...formerResults] : formerResults;
    return results.length > 0 ? results : RESULTS;
  };
  return [
    {
      kind: "known",
      keysOfMatch: ({ result, playedAt }, pair) => (result ? [onDay(pair, playedAt.getTime(), result)] : []),
      keyOfRow: withResult,
    },
    {
      kind: "voided",
      keysOfMatch: (match, pair) =>
        match.result ? [] : everyResult(match).map((result) => onDay(pair, match.playedAt.getTime(), result)),
      keyOfRow: withResult,
    },
    {
      kind: "contradicting",
      keysOfMatch: ({ result, playedAt }, pair) => (result ? [onDay(pair, playedAt.getTime())] : []),
      keyOfRow: withAnyResult,
    },
    {
      kind: "erased",
      keysOfMatch: (match, pair) =>
        pair.some((id) => erased.has(id))
          ? everyResult(match).map((result) => exactly(pair, match.playedAt.getTime(), result))
          : [],
      keyOfRow: ({ players, at, result }) => exactly(players, at, result),
    },
    {
      kind: "replacing",
      keysOfMatch: ({ result, playedAt }, pair) => (result ? [] : [onDay(pair, playedAt.getTime())]),
      keyOfRow: withAnyResult,
    },
  ];
}

function warned(row: NewRow, warning: Warning): NewRow {
  return { ...row, warnings: [...row.warnings, warning] };
}

/** Each logged match accounts for at most one row. A row that differs from a voided match is its correction, and is added. */
export function againstLog(
  rows: readonly NewRow[],
  log: readonly Logged[],
  erased: ReadonlySet<PlayerKey | null>,
  addAnyway: Answers["addAnyway"] = [],
): { fresh: NewRow[]; duplicates: Duplicate[] } {
  const unclaimed = new Set(log);
  const found = new Map<NewRow, { kind: Comparison["kind"]; number: number }>();
  for (const { kind, keysOfMatch, keyOfRow } of comparisons(erased)) {
    if (found.size === rows.length) break;
    const byKey = new Map<string, Logged[]>();
    // In reverse, so that `pop` gives the earliest.
    for (const match of [...unclaimed].reverse()) {
      for (const key of keysOfMatch(match, [match.firstId, match.secondId])) {
        if (!byKey.get(key)?.push(match)) byKey.set(key, [match]);
      }
    }
    for (const row of byKey.size > 0 ? rows.filter((each) => !found.has(each)) : []) {
      const matches = byKey.get(keyOfRow(row));
      let match = matches?.pop();
      while (match && !unclaimed.delete(match)) match = matches?.pop();
      if (match) found.set(row, { kind, number: match.number });
    }
  }
  const fresh: NewRow[] = [];
  const duplicates: Duplicate[] = [];
  for (const row of rows) {
    const { kind, number = 0 } = found.get(row) ?? {};
    if (kind === undefined || (kind === "erased" && addAnyway.includes(kind))) fresh.push(row);
    else if (kind === "replacing" || (kind === "voided" && addAnyway.includes(kind)))
      fresh.push(warned(row, { kind: "replacement", text: `It takes the place of #${number}, which was voided.` }));
    else duplicates.push({ row, number, kind });
  }
  return { fresh, duplicates };
}

/** Warns of a row with the time, players and result of an earlier one, or that tells it again from the other side. */
export function withRepeatsMarked(rows: readonly NewRow[]): NewRow[] {
  const seen = new Map<string, NewRow>();
  return rows.map((each) => {
    const { at, result, players } = each;
    const key = meeting(players, dayOf(at), result);
    const earlier = seen.get(key);
    seen.set(key, each);
    const isMirrored = earlier?.players[0] !== players[0];
    if (!earlier || (!isMirrored && earlier.at !== at)) return each;
    const text = `This may be row ${earlier.row} again${isMirrored ? ", from the other side" : ""}. If so, take it out, or it counts twice.`;
    return warned(each, { kind: "repeat", text });
  });
}
