import { z } from "zod";
import { memoised } from "../../engine/memo.js";
import { normalise } from "../../engine/names.js";
import { Refusal } from "../../engine/refusal.js";
import { quoted } from "../../engine/words.js";
import { DAY } from "../../games/clock/pace.js";
import type { LeagueMatch } from "../../generated/sqlite/client.js";
import { type NamedMember, type Who, whoIs } from "../cards.js";
import { aliasesOf, MOST_MEMBERS } from "../members.js";
import { DATE_ORDERS, type DateOrder } from "./dates.js";
import { type PastMatch, pastMatchIn } from "./results.js";
import { readSheet } from "./sheet.js";

export const answersSchema = z.object({
  dates: z.enum(DATE_ORDERS).optional(),
  /** Member ids, by name as it compares. 0 means somebody who is not in the league. */
  players: z.array(z.tuple([z.string(), z.int()])),
});
export type Answers = z.infer<typeof answersSchema>;

export type Logged = Pick<LeagueMatch, "firstId" | "secondId" | "result" | "playedAt">;

/** A member's id, or the name of somebody new as it compares. */
export type PlayerKey = number | string;

export interface NewRow extends PastMatch {
  readonly at: number;
  readonly players: readonly [PlayerKey, PlayerKey];
}

export type Plan =
  | { readonly type: "mistakes"; readonly mistakes: readonly string[] }
  | { readonly type: "which date"; readonly match: PastMatch }
  | { readonly type: "which player"; readonly row: number; readonly name: string; readonly candidates: readonly Who[] }
  | {
      readonly type: "ready";
      readonly fresh: readonly NewRow[];
      /** Rows that the log has already, and rows that are byes or void. */
      readonly known: number;
      readonly skipped: number;
      /** As they are first written, by key. */
      readonly newNames: ReadonlyMap<string, string>;
    };

function mistakes(found: readonly { readonly row: number; readonly why: string }[]): Plan {
  return { type: "mistakes", mistakes: found.map(({ row, why }) => `Row ${row}: ${why}`) };
}

/** The orders that make every date a real one in the past, or failing that, the one that makes most. */
function ordersFitting(matches: readonly PastMatch[], isPast: (at: number | undefined) => boolean): DateOrder[] {
  const fits = DATE_ORDERS.map((order) => matches.filter(({ date }) => isPast(date[order])).length);
  return DATE_ORDERS.filter((_, index) => fits[index] === Math.max(...fits));
}

/** A name that a file has used before outranks somebody's present name. */
function membersNamed(members: readonly NamedMember[]): (name: string) => NamedMember[] {
  const known = members.map((member) => ({ member, aliases: aliasesOf(member), name: normalise(whoIs(member).name) }));
  return memoised((name: string) => {
    const key = normalise(name);
    const mentioned = /^<@!?(\d+)>$/.exec(name)?.[1];
    const exact = known.filter(
      ({ member, aliases }) => aliases.includes(key) || (mentioned && member.player?.discordId === mentioned),
    );
    return (exact.length > 0 ? exact : known.filter((each) => each.name === key)).map(({ member }) => member);
  });
}

/**
 * Leaves out as many rows for two players and a day as the log has matches. Those with the same result go first, but
 * any will do, so that a row whose match has since been amended or voided does not come back.
 */
function notInLog(rows: readonly NewRow[], log: readonly Logged[]): NewRow[] {
  const meeting = (a: PlayerKey | null, b: PlayerKey | null, at: number): string =>
    JSON.stringify([[a, b].map((key) => JSON.stringify(key)).sort(), Math.floor(at / DAY)]);
  const winner = (result: string | null, a: PlayerKey, b: PlayerKey | null): unknown =>
    ({ first: a, second: b })[result ?? ""] ?? result;
  const unclaimed = new Map<string, unknown[]>();
  for (const { firstId, secondId, result, playedAt } of log) {
    const key = meeting(firstId, secondId, playedAt.getTime());
    unclaimed.set(key, [...(unclaimed.get(key) ?? []), winner(result, firstId, secondId)]);
  }
  function claims(row: NewRow, mustAgree: boolean): boolean {
    const winners = unclaimed.get(meeting(...row.players, row.at)) ?? [];
    const index = mustAgree ? winners.indexOf(winner(row.result, ...row.players)) : 0;
    return index >= 0 && winners.splice(index, 1).length > 0;
  }
  return rows.filter((row) => !claims(row, true)).filter((row) => !claims(row, false));
}

export interface Reading {
  readonly matches: readonly PastMatch[];
  readonly faults: readonly { readonly row: number; readonly why: string }[];
  readonly skipped: number;
}

/** The part that needs no league. */
export function readResults(text: string): Reading {
  const rows = readSheet(text);
  if (rows.length === 0) throw new Refusal("That file has a header, and no matches under it.");
  const faults: { row: number; why: string }[] = [];
  const matches = rows.flatMap((row) => {
    try {
      return pastMatchIn(row) ?? [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push({ row: row.row, why: error.message });
      return [];
    }
  });
  return { matches, faults, skipped: rows.length - matches.length };
}

/** What importing would do, or the first thing that stands in its way. */
export function planImport(
  { matches, faults, skipped }: Reading,
  answers: Answers,
  members: readonly NamedMember[],
  log: readonly Logged[],
  now: Date,
): Plan {
  if (faults.length > 0) return mistakes(faults);
  // It may already be tomorrow where the league plays.
  const isPast = (at: number | undefined): boolean => at !== undefined && at <= now.getTime() + DAY;
  const [order = "day first", otherOrder] = answers.dates ? [answers.dates] : ordersFitting(matches, isPast);
  const misdated = matches.filter(({ date }) => !isPast(date[order]));
  if (misdated.length > 0) {
    const fault = ({ date }: PastMatch): string =>
      date[order] === undefined ? `is no date with the ${order}, as the others have it` : "is in the future";
    return mistakes(misdated.map((match) => ({ row: match.row, why: `${quoted(match.dateText)} ${fault(match)}.` })));
  }
  const unclear = otherOrder && matches.find(({ date }) => date[order] !== date[otherOrder]);
  if (unclear) return { type: "which date", match: unclear };

  const named = membersNamed(members);
  const chosen = new Map(answers.players);
  const newNames = new Map<string, string>();
  const keys = new Map<string, PlayerKey>();
  for (const { row, first, second } of matches) {
    for (const name of [first, second].filter((each) => !keys.has(each))) {
      const key = normalise(name);
      const candidates = named(name);
      if (candidates.length > 1 && !chosen.has(key))
        return { type: "which player", row, name, candidates: candidates.map(whoIs) };
      const id = chosen.get(key) ?? candidates[0]?.id;
      if (!id && !newNames.has(key)) newNames.set(key, name);
      keys.set(name, id || key);
    }
  }
  if (members.length + newNames.size > MOST_MEMBERS)
    throw new Refusal(`That file has ${newNames.size} new names, and a league can have ${MOST_MEMBERS} players.`);

  const rows = matches.map(
    (match): NewRow => ({
      ...match,
      at: match.date[order] ?? 0,
      players: [keys.get(match.first) ?? 0, keys.get(match.second) ?? 0],
    }),
  );
  const alone = rows.filter(({ players }) => players[0] === players[1]);
  if (alone.length > 0) return mistakes(alone.map(({ row }) => ({ row, why: "Both names are the same member's." })));
  const fresh = notInLog(rows, log).sort((a, b) => a.at - b.at);
  return { type: "ready", fresh, known: rows.length - fresh.length, skipped, newNames };
}
