import { MAX_NAME_LENGTH } from "../../engine/text/names.js";
import { shorten } from "../../engine/text/words.js";
import { csvBytes } from "../export/csv.js";
import { type ExportedFile, toExportedFile } from "../export/exported-file.js";
import { describeResult } from "../matches/outcomes.js";
import { personKey } from "../members/names.js";
import type { DuplicateRow, ImportRow } from "./duplicates.js";
import type { ImportPlan, ReadyImportPlan } from "./planning.js";
import type { PlayerKey } from "./players.js";
import type { ParsedMatch } from "./sheet/match-row.js";
import type { ParsedSheet } from "./sheet/rows.js";

/** The reports by which an organiser checks an import: each player's record, and every row as it was read. */

export interface PlayerRecord {
  readonly name: string;
  /** Nobody in the league has the name. */
  readonly isNew: boolean;
  wins: number;
  draws: number;
  losses: number;
}

function nameOf({ newNames, memberNames }: ReadyImportPlan, player: PlayerKey): string {
  return (typeof player === "string" ? newNames.get(player) : memberNames.get(player)) ?? "";
}

/** Returns each player's record in the matches that would be added, the player with most wins first. */
export function recordsIn(plan: ReadyImportPlan): PlayerRecord[] {
  const records = new Map<PlayerKey, PlayerRecord>();
  for (const { players, result } of plan.fresh) {
    for (const [index, player] of players.entries()) {
      const record = records.get(player) ?? {
        name: nameOf(plan, player),
        isNew: typeof player === "string",
        wins: 0,
        draws: 0,
        losses: 0,
      };
      records.set(player, record);
      if (result === "draw") record.draws++;
      else if (result === (index === 0 ? "first" : "second")) record.wins++;
      else record.losses++;
    }
  }
  return [...records.values()].sort((a, b) => b.wins - a.wins || a.losses - b.losses);
}

export function whyLeftOut({ kind, number }: DuplicateRow): string {
  return {
    known: `The league has it already, as #${number}.`,
    contradicting: `#${number} has another result for those two on that day, which stays. /league result changes it.`,
    voided: `It is #${number}, which was voided.`,
    erased: `It looks like #${number}, whose player has erased their data.`,
  }[kind];
}

const HEADINGS = [
  "Row",
  "Status",
  "Date",
  "Player 1",
  "Player 2",
  "Read as",
  "Rated",
  "Mission",
  "Force 1",
  "Force 2",
  "Notes",
];
/** A row that was not read as a match has only a note. */
interface Line {
  readonly row: number;
  readonly status: string;
  readonly match?: ParsedMatch | ImportRow;
  readonly note?: string;
}

function cellsOf({ row, status, match, note }: Line, plan: ImportPlan): (string | number | undefined)[] {
  if (!match) return [row, status, ...HEADINGS.slice(2, -1).map(() => undefined), note];
  const { first, second, result, isRated, warnings, mission, firstForce, secondForce } = match;
  const isPlanned = "at" in match && plan.type === "ready";
  const date = isPlanned ? new Date(match.at).toISOString().slice(0, 19).replace("T", " ") : match.dateText;
  const renamed = [first, second].flatMap((name, index) => {
    const known = isPlanned ? nameOf(plan, match.players[index] ?? 0) : "";
    return known && personKey(known) !== personKey(name) ? [`${name} is ${known}.`] : [];
  });
  const brief = (text = ""): string => shorten(text, MAX_NAME_LENGTH);
  return [
    row,
    status,
    date.replace(" 00:00:00", ""),
    first,
    second,
    describeResult(result, first, second),
    isRated ? "yes" : "no",
    brief(mission),
    brief(firstForce),
    brief(secondForce),
    [...(note ? [note] : []), ...warnings.map(({ text }) => text), ...renamed].join(" "),
  ];
}

function linesOf({ matches, leftOut }: ParsedSheet, plan: ImportPlan): Line[] {
  const skipped = leftOut.map(({ row, why, detail }) => ({ row, status: "left out", note: `${why}: ${detail}` }));
  if (plan.type === "ready") {
    const added = plan.fresh.map((match) => ({ row: match.row, status: "to add", match }));
    const known = plan.duplicates.map((each) => ({
      row: each.row.row,
      status: "left out",
      match: each.row,
      note: whyLeftOut(each),
    }));
    return [...skipped, ...added, ...known];
  }
  const faults = (plan.type === "mistakes" ? plan.mistakes : []).map(({ row, why }) => ({
    row,
    status: "faulty",
    note: why,
  }));
  const faulty = new Set(faults.map(({ row }) => row));
  const sound = matches
    .filter(({ row }) => !faulty.has(row))
    .map((match) => ({ row: match.row, status: "read", match }));
  return [...skipped, ...faults, ...sound];
}

/** Returns a CSV file that shows how every row was read. */
export function rowsAsReadFile(parsed: ParsedSheet, plan: ImportPlan): Promise<ExportedFile> {
  const lines = linesOf(parsed, plan).sort((a, b) => a.row - b.row);
  return toExportedFile(
    "rows-as-read.csv",
    csvBytes(HEADINGS, lines, (line) => cellsOf(line, plan)),
  );
}
