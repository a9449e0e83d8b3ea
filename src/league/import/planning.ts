import { best } from "../../engine/basics/lists.js";
import { quoted } from "../../engine/text/words.js";
import { formatThousands } from "../../games/numbers.js";
import { DAY } from "../../time/durations.js";
import { MOST_MATCHES, MOST_MEMBERS } from "../limits.js";
import { identityOf, isErased, type MemberWithPlayer } from "../members/identity.js";
import { personKey } from "../members/names.js";
import type { ImportAnswers } from "./answers.js";
import {
  type DuplicateRow,
  type ImportRow,
  type LoggedMatch,
  separateDuplicates,
  withRepeatsMarked,
} from "./duplicates.js";
import { identifyPlayers, type PlayerIdentification, type PlayerKey, type WrittenName } from "./players.js";
import { missingRole } from "./sheet/columns.js";
import { DATE_ORDERS, type DateOrder } from "./sheet/dates.js";
import type { ParsedMatch } from "./sheet/match-row.js";
import type { ParsedSheet, RowNote } from "./sheet/rows.js";

export interface ReadyImportPlan {
  readonly type: "ready";
  /** The rows to add, in the order in which they were played. */
  readonly fresh: readonly ImportRow[];
  readonly duplicates: readonly DuplicateRow[];
  /** The first spelling in the file of each name that is new to the league, by `personKey`. */
  readonly newNames: ReadonlyMap<string, string>;
  /** What the league calls each member. */
  readonly memberNames: ReadonlyMap<PlayerKey, string>;
  /** Absent if the order makes no difference to any date. */
  readonly dateOrder?: DateOrder;
}

export type ImportPlan =
  | { readonly type: "which columns" }
  | { readonly type: "mistakes"; readonly mistakes: readonly RowNote[] }
  | { readonly type: "which date"; readonly match: ParsedMatch; readonly orders: readonly DateOrder[] }
  | Exclude<PlayerIdentification, { type: "identified" }>
  | ReadyImportPlan;

/** Returns the date orders under which every date is valid and in the past, or else those under which most are. */
function ordersFitting(matches: readonly ParsedMatch[], isPast: (at: number | undefined) => boolean): DateOrder[] {
  const fitting = (order: DateOrder): number => matches.filter(({ date }) => isPast(date[order])).length;
  const most = Math.max(fitting("day first"), fitting("month first"));
  const usual = DATE_ORDERS.filter((order) => order !== "year first" && fitting(order) === most);
  if (fitting("year first") < matches.length) return usual;
  // A mistyped year must not turn 15/03/29 into a date with the year first, unasked.
  return [...usual.filter((order) => matches.every(({ date }) => date[order] !== undefined)), "year first"];
}

export function namesIn(matches: readonly ParsedMatch[]): WrittenName[] {
  const names = new Map<string, WrittenName>();
  for (const { row, first, second } of matches) {
    for (const name of [first, second]) if (!names.has(personKey(name))) names.set(personKey(name), { name, row });
  }
  return [...names.values()];
}

function tooManyPlayers({ name, row }: WrittenName): ImportPlan {
  const why = `${quoted(name)} is one name too many: a league can have ${MOST_MEMBERS} players.`;
  return { type: "mistakes", mistakes: [{ row, why }] };
}

/** Returns the order of the sheet's dates, or else the question or the mistakes that must be dealt with first. */
function dateOrderOf(
  matches: readonly ParsedMatch[],
  answer: DateOrder | undefined,
  now: Date,
): DateOrder | ImportPlan {
  // It may already be tomorrow where the league plays.
  const isPast = (at: number | undefined): boolean => at !== undefined && at <= now.getTime() + DAY;
  const orders = answer ? [answer] : ordersFitting(matches, isPast);
  const [order = "day first"] = orders;
  const fitting = orders.filter((each) => matches.every(({ date }) => isPast(date[each])));
  if (fitting.length === 0) {
    const fault = ({ date }: ParsedMatch): string =>
      date[order] === undefined ? `is no date with the ${order}, as the others have it` : "is in the future";
    const misdated = matches.filter(({ date }) => !isPast(date[order]));
    const mistakes = misdated.map((match) => ({ row: match.row, why: `${quoted(match.dateText)} ${fault(match)}.` }));
    return { type: "mistakes", mistakes };
  }
  const differs = (one: DateOrder, other: DateOrder): boolean => matches.some(({ date }) => date[one] !== date[other]);
  const distinct = orders.filter((each, index) => orders.slice(0, index).every((other) => differs(each, other)));
  if (distinct.length === 1) return order;
  const match = best(matches, ({ date }) => new Set(distinct.map((each) => date[each])).size);
  return match ? { type: "which date", match, orders: distinct } : order;
}

/** Returns what importing the sheet would do, or else the first question or mistakes that prevent it. */
export function planImport(
  { sheet, matches, faults, question, isExport }: ParsedSheet,
  answers: ImportAnswers,
  members: readonly MemberWithPlayer[],
  log: readonly LoggedMatch[],
  now: Date,
  storedMatches = log.length,
): ImportPlan {
  if (sheet.doubt || missingRole(sheet.layout.columns)) return { type: "which columns" };
  if (faults.length > 0) return { type: "mistakes", mistakes: faults };
  if (question) return { type: "question", question };
  const order = dateOrderOf(matches, answers.dates, now);
  if (typeof order !== "string") return order;

  const names = namesIn(matches);
  // Even if every member had two spellings, the league would have no room for this name.
  const surplus = names[MOST_MEMBERS + members.length];
  if (surplus) return tooManyPlayers(surplus);
  const identified = identifyPlayers(names, members, answers, isExport);
  if (identified.type !== "identified") return identified;
  const { keys, newNames } = identified;
  const keyOf = (name: string): PlayerKey => keys.get(personKey(name)) ?? 0;
  const rows = matches.map(
    (match): ImportRow => ({
      at: match.date[order] ?? 0,
      players: [keyOf(match.first), keyOf(match.second)],
      ...match,
    }),
  );
  const alone = rows.filter(({ players }) => players[0] === players[1]);
  if (alone.length > 0)
    return { type: "mistakes", mistakes: alone.map(({ row }) => ({ row, why: "Both names are the same player's." })) };

  const erased = new Set(members.filter(isErased).map(({ id }) => id));
  const { fresh, duplicates } = separateDuplicates(rows, log, erased, answers.addAnyway);
  const excess = fresh[Math.max(0, MOST_MATCHES - storedMatches)];
  if (excess) {
    const why = `This is one match too many: a league can have ${formatThousands(MOST_MATCHES)}, and this one has ${formatThousands(storedMatches)} already. Import fewer, or use a new league.`;
    return { type: "mistakes", mistakes: [{ row: excess.row, why }] };
  }
  const playing = new Set<PlayerKey>();
  for (const { players } of fresh) playing.add(players[0]).add(players[1]);
  for (const key of newNames.keys()) if (!playing.has(key)) newNames.delete(key);
  const unplaced = names.filter(({ name }) => newNames.has(personKey(name)))[MOST_MEMBERS - members.length];
  if (unplaced) return tooManyPlayers(unplaced);
  const isOrdered = matches.some(({ date }) => DATE_ORDERS.some((each) => date[each] !== date[order]));
  return {
    type: "ready",
    fresh: withRepeatsMarked(fresh).sort((a, b) => a.at - b.at),
    duplicates,
    newNames,
    memberNames: new Map(members.map((member) => [member.id, identityOf(member).name])),
    dateOrder: isOrdered ? order : undefined,
  };
}
