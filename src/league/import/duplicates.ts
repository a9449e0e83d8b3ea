import type { LeagueMatch, MatchResult } from "../../generated/sqlite/client.js";
import { DAY } from "../../time/durations.js";
import { type PackedMatchLog, unpackMatchLog } from "../match-log/packed.js";
import { formerResultsOf, MATCH_RESULTS } from "../matches/outcomes.js";
import type { ImportAnswers } from "./answers.js";
import type { PlayerKey } from "./players.js";
import type { ParsedMatch } from "./sheet/match-row.js";
import type { RowWarning } from "./sheet/row-result.js";

/** Finds the rows of a sheet that the league has already, or that the sheet has twice. */

export interface ImportRow extends ParsedMatch {
  readonly at: number;
  readonly players: readonly [PlayerKey, PlayerKey];
}

export interface LoggedMatch extends Pick<LeagueMatch, "number" | "firstId" | "secondId" | "result" | "playedAt"> {
  /** The results that the match had before an organiser amended or voided it. */
  readonly formerResults?: readonly MatchResult[];
}

/** A row that is left out because of a match in the log. */
export interface DuplicateRow {
  readonly row: ImportRow;
  readonly number: number;
  readonly kind: "known" | "contradicting" | "voided" | "erased";
}

export const LOGGED_COLUMNS = ["firstId", "secondId", "result", "formerResults", "playedAt"] as const;
export type PackedLoggedMatches = PackedMatchLog<(typeof LOGGED_COLUMNS)[number]>;

export async function unpackLoggedMatches(log: PackedLoggedMatches): Promise<LoggedMatch[]> {
  return (await unpackMatchLog(log)).map((match) => ({ ...match, formerResults: formerResultsOf(match) }));
}

type Pair = readonly [PlayerKey | null, PlayerKey | null];

/**
 * Formats a player for a match key. A name, which has no spaces, gets a prefix so that it can't be taken for a member
 * id.
 */
function idOf(key: PlayerKey | null): string {
  return typeof key === "string" ? `'${key}` : String(key);
}

/** Returns a key for the players, the time and any result, which is the same whichever player is listed first. */
function matchKey([first, second]: Pair, time: number, result?: MatchResult): string {
  const [one, other] = [idOf(first), idOf(second)];
  const outcome = { first: one, second: other, draw: "draw", neither: "neither", any: "" }[result ?? "any"];
  return one < other ? `${time} ${one} ${other} ${outcome}` : `${time} ${other} ${one} ${outcome}`;
}

function dayOf(moment: number): number {
  return Math.floor(moment / DAY);
}

/** One way of comparing a row with a logged match. The two are the same if the row's key is among the match's keys. */
interface Comparison {
  readonly kind: DuplicateRow["kind"] | "replacing";
  keysOfMatch(match: LoggedMatch, pair: Pair): string[];
  keyOfRow(row: ImportRow): string;
}

/** Returns the comparisons in the order in which they are tried, the strictest first. */
function comparisons(erased: ReadonlySet<PlayerKey | null>): Comparison[] {
  const onDay = (pair: Pair, at: number, result?: MatchResult): string => matchKey(pair, dayOf(at), result);
  const withResult = ({ players, at, result }: ImportRow): string => onDay(players, at, result);
  const withAnyResult = ({ players, at }: ImportRow): string => onDay(players, at);
  // An erased player's name is forgotten, so only the same time, opponent and result suggest that a new name is theirs.
  const nameless = (key: PlayerKey | null): PlayerKey | null => (typeof key === "string" || erased.has(key) ? "" : key);
  const exactly = ([first, second]: Pair, at: number, result: MatchResult): string =>
    matchKey([nameless(first), nameless(second)], Math.floor(at / 1000), result);
  const everyResult = ({ result, formerResults = [] }: LoggedMatch): readonly MatchResult[] => {
    const results = result ? [result, ...formerResults] : formerResults;
    return results.length > 0 ? results : MATCH_RESULTS;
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

function withWarning(row: ImportRow, warning: RowWarning): ImportRow {
  return { ...row, warnings: [...row.warnings, warning] };
}

/** Each logged match accounts for at most one row. A row that differs from a voided match is its correction, and is added. */
export function separateDuplicates(
  rows: readonly ImportRow[],
  log: readonly LoggedMatch[],
  erased: ReadonlySet<PlayerKey | null>,
  addAnyway: ImportAnswers["addAnyway"] = [],
): { fresh: ImportRow[]; duplicates: DuplicateRow[] } {
  const unclaimed = new Set(log);
  const found = new Map<ImportRow, { kind: Comparison["kind"]; number: number }>();
  for (const { kind, keysOfMatch, keyOfRow } of comparisons(erased)) {
    if (found.size === rows.length) break;
    const byKey = new Map<string, LoggedMatch[]>();
    // The matches are listed in reverse, so that `pop` returns the earliest.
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
  const fresh: ImportRow[] = [];
  const duplicates: DuplicateRow[] = [];
  for (const row of rows) {
    const { kind, number = 0 } = found.get(row) ?? {};
    if (kind === undefined || (kind === "erased" && addAnyway.includes(kind))) fresh.push(row);
    else if (kind === "replacing" || (kind === "voided" && addAnyway.includes(kind)))
      fresh.push(
        withWarning(row, { kind: "replacement", text: `It takes the place of #${number}, which was voided.` }),
      );
    else duplicates.push({ row, number, kind });
  }
  return { fresh, duplicates };
}

/** Adds a warning to each row that repeats an earlier row's time, players and result, or mirrors it on the same day. */
export function withRepeatsMarked(rows: readonly ImportRow[]): ImportRow[] {
  const seen = new Map<string, ImportRow>();
  return rows.map((each) => {
    const { at, result, players } = each;
    const key = matchKey(players, dayOf(at), result);
    const earlier = seen.get(key);
    seen.set(key, each);
    const isMirrored = earlier?.players[0] !== players[0];
    if (!earlier || (!isMirrored && earlier.at !== at)) return each;
    const text = `This may be row ${earlier.row} again${isMirrored ? ", from the other side" : ""}. If so, take it out, or it counts twice.`;
    return withWarning(each, { kind: "repeat", text });
  });
}
