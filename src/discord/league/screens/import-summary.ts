import { chunks, sum } from "../../../engine/basics/lists.js";
import { MAX_NAME_LENGTH } from "../../../engine/text/names.js";
import { count, quoted, shorten } from "../../../engine/text/words.js";
import type { PlayerRecord } from "../../../league/import/row-report.js";
import type { Sheet } from "../../../league/import/sheet/sheet.js";
import type { ImportSummary, RowGroup } from "../../../league/import/summary.js";
import type { League } from "../../../league/league.js";
import { type Button, button, buttonRows } from "../../messages/components.js";
import { bold, codeBlock, escapeMarkdown, subtext } from "../../messages/markdown.js";
import { pageButtons } from "../../messages/page-buttons.js";
import { MAX_TEXT, type Post } from "../../messages/post.js";
import { cancelImportButton, columnLines, columnsButton, listFirstFew } from "./import-columns.js";

/** The preview of a file that is ready to import. */

const RECORDS_PER_PAGE = 30;
/**
 * The numbers of examples to try showing for each kind of row. The first with which the preview fits one message is
 * used.
 */
const EXAMPLE_COUNTS = [2, 1];
/** With more players than this, their records go behind a button, so that the Import button stays on a phone's screen. */
const MOST_RECORDS_SHOWN = 4;

/** Formats a day in words. It uses UTC, so that the day is the one written in the file. */
export function formatUtcDay(moment: number): string {
  return new Date(moment).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
}

/** Names come last, as no font gives every script the same width. */
function recordsTable(records: readonly PlayerRecord[]): string {
  const figures = records.map(({ wins, draws, losses }) => `${wins}-${draws}-${losses}`);
  const width = Math.max(...figures.map(({ length }) => length));
  return codeBlock(
    records.map(
      ({ name, isNew }, index) =>
        `${figures[index]?.padEnd(width)} ${shorten(name, MAX_NAME_LENGTH)}${isNew ? " (new)" : ""}`,
    ),
  );
}

function rowsNamed({ rows, total }: RowGroup, most: number): string {
  return `${total > 1 ? "Rows" : "Row"} ${listFirstFew(rows.map(String), most, total)}`;
}

/** Names the rows after the first. */
function likewiseLines({ rows, total }: RowGroup, most: number): string[] {
  return total > 1 ? [`Likewise ${rowsNamed({ rows: rows.slice(1), total: total - 1 }, most).toLowerCase()}.`] : [];
}

function leftOutLines({ unread, duplicates }: ImportSummary, most: number): string[] {
  const unreadLines = unread.map((group) => {
    const { why, detail, total } = group;
    return escapeMarkdown(`${rowsNamed(group, most)}: ${why}${most > 1 && total === 1 ? `, ${quoted(detail)}` : ""}`);
  });
  const logged = duplicates.map((group) => {
    const { kind, why, rows, total } = group;
    if (kind === "known") return `${rowsNamed(group, most)}: the league has ${total > 1 ? "them" : "it"} already`;
    return `⚠️ ${escapeMarkdown([`Row ${rows[0]}: ${why}`, ...likewiseLines(group, most)].join(" "))}`;
  });
  const all = sum([...unread, ...duplicates].map(({ total }) => total));
  return all > 0 ? [bold(`Left out: ${count(all, "row")}`), ...unreadLines, ...logged] : [];
}

function warningLines({ warnings }: ImportSummary, most: number): string[] {
  const lines = warnings.flatMap((group) => [
    `⚠️ ${escapeMarkdown(`Row ${group.rows[0]}: ${group.text}`)}`,
    ...likewiseLines(group, 3 * most).map(subtext),
  ]);
  return lines.length > 0 ? [bold("To check"), ...lines] : [];
}

function summaryBlocks(sheet: Sheet, summary: ImportSummary, most: number): string[] {
  const { matches, span, newNames, records, dateOrder } = summary;
  const columns = columnLines(sheet, 3 * most, dateOrder).map((line) => `-# ${line}`);
  if (!span) return [bold("There is nothing to add"), ...leftOutLines(summary, most), ...columns];
  const table = records.length > MOST_RECORDS_SHOWN ? [] : [bold("Won-drawn-lost"), recordsTable(records)];
  const [from, to] = [formatUtcDay(span.from), formatUtcDay(span.to)];
  const strangers = subtext(`${count(newNames, "new name")}. /league link gives a name to a member.`);
  return [
    ...table,
    bold(`${count(matches, "match", "matches")} to add, ${from === to ? `on ${from}` : `from ${from} to ${to}`}`),
    subtext(`Row ${span.row}: ${span.outcome}`),
    ...columns,
    ...(newNames > 0 ? [strangers] : []),
    ...leftOutLines(summary, most),
    ...warningLines(summary, most),
    subtext(`The file has every row as I read it. Nothing is saved until you press Import.`),
  ];
}

export function importSummaryScreen(league: League, id: number, sheet: Sheet, summary: ImportSummary): Post {
  const { records } = summary;
  const most = EXAMPLE_COUNTS.find((each) => summaryBlocks(sheet, summary, each).join("\n").length <= MAX_TEXT) ?? 1;
  const anyway = (kind: "voided" | "erased", label: string): Button[] =>
    summary.duplicates.some((each) => each.kind === kind)
      ? [button(label, ["league", league.id, "add anyway", id, kind])]
      : [];
  const allRecords = button(`All ${records.length} players`, ["league", league.id, "records", id, 0]);
  return {
    blocks: summaryBlocks(sheet, summary, most),
    rows: [
      ...buttonRows([
        ...(summary.matches > 0 ? [button("Import", ["league", league.id, "save", id], "go")] : []),
        columnsButton(league, id),
        cancelImportButton(league, id),
      ]),
      ...buttonRows([
        ...(records.length > MOST_RECORDS_SHOWN ? [allRecords] : []),
        ...anyway("voided", "Bring back voided matches"),
        ...anyway("erased", "It is not the erased player"),
      ]),
    ],
  };
}

export function importRecordsScreen(
  league: League,
  id: number,
  records: readonly PlayerRecord[],
  wanted: number,
): Post {
  const pages = chunks(records, RECORDS_PER_PAGE);
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  return {
    blocks: [bold("Won-drawn-lost in the matches to add"), recordsTable(pages[page] ?? [])],
    rows: buttonRows([
      ...pageButtons({ page, pages: pages.length }, (each) => ["league", league.id, "records", id, each]),
      button("Back to the preview", ["league", league.id, "read", id], "main"),
    ]),
  };
}
