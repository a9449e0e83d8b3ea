import { z } from "zod";
import { normalise } from "../../engine/names.js";
import { Refusal } from "../../engine/refusal.js";
import { quoted } from "../../engine/words.js";
import { DAY } from "../../games/clock/pace.js";
import type { LeagueMatch } from "../../generated/sqlite/client.js";
import { type NamedMember, type Who, whoIs } from "../cards.js";
import { aliasesOf, isErased, MOST_MEMBERS } from "../members.js";
import { inStretches } from "../stretches.js";
import { DATE_ORDERS, type DateOrder } from "./dates.js";
import { type PastMatch, pastMatchIn } from "./results.js";
import { readSheet, type SheetRow } from "./sheet.js";

export const answersSchema = z.object({
  dates: z.enum(DATE_ORDERS).optional(),
  /** Member ids, by name as it compares. 0 means somebody who is not in the league. */
  players: z.array(z.tuple([z.string(), z.int()])),
});
export type Answers = z.infer<typeof answersSchema>;

type Logged = Pick<LeagueMatch, "firstId" | "secondId" | "result" | "playedAt">;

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
      /** Rows that are left out although the log has another result for them. */
      readonly contradicting: readonly number[];
      /** Rows that repeat an earlier one with its players the other way round, as if each had reported the match. */
      readonly mirrored: readonly number[];
      /** As they are first written, by key. */
      readonly newNames: ReadonlyMap<string, string>;
    };

const MOST_CANDIDATES = 20;

function mistakes(found: readonly { readonly row: number; readonly why: string }[]): Plan {
  return { type: "mistakes", mistakes: found.map(({ row, why }) => `Row ${row}: ${why}`) };
}

/** The orders that make every date a real one in the past, or failing that, the one that makes most. */
function ordersFitting(matches: readonly PastMatch[], isPast: (at: number | undefined) => boolean): DateOrder[] {
  const fits = DATE_ORDERS.map((order) => matches.filter(({ date }) => isPast(date[order])).length);
  return DATE_ORDERS.filter((_, index) => fits[index] === Math.max(...fits));
}

function wordsOf(name: string): string[] {
  return name.split(/[\s_]+/).map(normalise);
}

/** A name that a file has used before outranks somebody's present name, and that outranks part of one. */
function membersNamed(members: readonly NamedMember[]): (name: string) => { fitting: NamedMember[]; isSure: boolean } {
  const known = members.map((member) => ({ member, aliases: aliasesOf(member), name: whoIs(member).name }));
  return (name) => {
    const key = normalise(name);
    const mentioned = /^<@!?(\d+)>$/.exec(name)?.[1];
    const used = known.filter(
      ({ member, aliases }) => aliases.includes(key) || (mentioned && member.player?.discordId === mentioned),
    );
    const whole = used.length > 0 ? used : known.filter((each) => normalise(each.name) === key);
    const fitting = whole.length > 0 ? whole : known.filter((each) => wordsOf(each.name).includes(key));
    return { fitting: fitting.map(({ member }) => member), isSure: whole.length === 1 || fitting.length === 0 };
  };
}

function meeting(a: PlayerKey | null, b: PlayerKey | null, at: number): string {
  return `${[a, b].map((key) => `${typeof key} ${key}`).sort()} ${Math.floor(at / DAY)}`;
}

function winner(result: string | null, a: PlayerKey, b: PlayerKey | null): unknown {
  return { first: a, second: b }[result ?? ""] ?? result;
}

/**
 * Leaves out as many rows for two players and a day as the log has matches. Those with the same result go first, but
 * any will do, so that a row whose match has since been amended or voided does not come back.
 */
function againstLog(
  rows: readonly NewRow[],
  log: readonly Logged[],
  erased: ReadonlySet<PlayerKey | null>,
): { fresh: NewRow[]; contradicting: number[] } {
  // The league no longer knows an erased player's name, so any unknown name can be theirs.
  const known = <Key extends PlayerKey | null>(key: Key): Key | "unknown" =>
    typeof key === "string" || erased.has(key) ? "unknown" : key;
  const unclaimed = new Map<string, unknown[]>();
  for (const { firstId, secondId, result, playedAt } of log) {
    const players = [known(firstId), known(secondId)] as const;
    const key = meeting(...players, playedAt.getTime());
    unclaimed.set(key, [...(unclaimed.get(key) ?? []), winner(result, ...players)]);
  }
  function claims(row: NewRow, mustAgree: boolean): boolean {
    const players = [known(row.players[0]), known(row.players[1])] as const;
    const winners = unclaimed.get(meeting(...players, row.at)) ?? [];
    const index = mustAgree ? winners.indexOf(winner(row.result, ...players)) : 0;
    return index >= 0 && winners.splice(index, 1).length > 0;
  }
  const unmatched = rows.filter((row) => !claims(row, true));
  const contradicting = new Set(unmatched.filter((row) => claims(row, false)));
  return {
    fresh: unmatched.filter((row) => !contradicting.has(row)),
    contradicting: [...contradicting].map(({ row }) => row),
  };
}

function mirroredAmong(rows: readonly NewRow[]): number[] {
  const seen = new Set<string>();
  return rows.flatMap(({ row, at, result, players: [a, b] }) => {
    const match = `${Math.floor(at / DAY)} ${winner(result, a, b)}`;
    seen.add(`${match} ${a} ${b}`);
    return seen.has(`${match} ${b} ${a}`) ? [row] : [];
  });
}

export interface Reading {
  readonly matches: readonly PastMatch[];
  readonly faults: readonly { readonly row: number; readonly why: string }[];
  readonly skipped: number;
}

/** The part that needs no league. */
export async function readResults(text: string): Promise<Reading> {
  const rows = await readSheet(text);
  if (rows.length === 0) throw new Refusal("That file has a header, and no matches under it.");
  const faults: { row: number; why: string }[] = [];
  // A date is often written once for an evening's games, or its cells are merged.
  let dateAbove: string | undefined;
  function matchOn(row: SheetRow): PastMatch | [] {
    dateAbove = row.date ?? dateAbove;
    try {
      return pastMatchIn({ ...row, date: dateAbove }) ?? [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push({ row: row.row, why: error.message });
      return [];
    }
  }
  const matches: PastMatch[] = [];
  for await (const stretch of inStretches(rows)) matches.push(...stretch.flatMap(matchOn));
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
      const { fitting, isSure } = named(name);
      if (!isSure && !chosen.has(key))
        return { type: "which player", row, name, candidates: fitting.slice(0, MOST_CANDIDATES).map(whoIs) };
      const id = chosen.get(key) ?? fitting[0]?.id;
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
  const { fresh, contradicting } = againstLog(rows, log, new Set(members.filter(isErased).map(({ id }) => id)));
  const playing = new Set(fresh.flatMap(({ players }) => players));
  for (const key of newNames.keys()) if (!playing.has(key)) newNames.delete(key);
  const known = rows.length - fresh.length;
  const mirrored = mirroredAmong(fresh);
  return { type: "ready", fresh: fresh.sort((a, b) => a.at - b.at), known, skipped, contradicting, mirrored, newNames };
}
