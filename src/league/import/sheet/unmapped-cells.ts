import { memoisedText } from "../../../engine/basics/memo.js";
import { foldText } from "../../../engine/text/names.js";
import { quoted, shorten } from "../../../engine/text/words.js";
import { columnLetters, rolesIn } from "./columns.js";
import { isColour } from "./headings.js";
import { hintsAtException } from "./result-cells.js";
import { cleanCell, type Sheet } from "./sheet.js";
import { parseYesNo } from "./yes-no-cells.js";

/** Finds anything that could affect a result in the columns that have no role. */

export interface CellRemark {
  readonly cell: string;
  /** The cell's column and text, as they are shown to the organiser. */
  readonly source: string;
}

export interface UnmappedCells {
  readonly remarks: readonly CellRemark[];
  /** With a column of colours, 0-1 may be in the order of the colours and not of the players. */
  readonly colour: string | undefined;
}

const ABOUT_RESULTS = /\b(?:status|result|outcome|win|won|lose|lost)\b|^state$|played\??$/i;
const FINISHED = /^(?:played|completed?|done|finished|final|confirmed|ok)$/i;
const HAS_WORDS = /[\p{L}\p{So}]/u;

/** Returns a test of whether a cell under the heading could change its row's result. */
function testFor({ heading, examples }: Sheet["columns"][number]): (cell: string) => boolean {
  const isYesNo = examples.every((cell) => parseYesNo(cell) !== undefined);
  if (hintsAtException(heading)) return (cell) => parseYesNo(cell) !== false && (isYesNo || HAS_WORDS.test(cell));
  if (!ABOUT_RESULTS.test(heading.replaceAll("_", " "))) return hintsAtException;
  return (cell) => !FINISHED.test(cell) && (isYesNo || /^\P{N}+$/u.test(cell) || hintsAtException(cell));
}

export function unmappedCellsReader({ columns, layout }: Sheet): (raw: readonly string[]) => UnmappedCells {
  const read = new Set(rolesIn(layout.columns).map(([, column]) => column));
  const unread = columns.map((each, column) => ({ ...each, column })).filter(({ column }) => !read.has(column));
  const colours = unread.find(
    ({ heading, examples }) => examples.length > 0 && (/colou?r/i.test(heading) || examples.every(isColour)),
  );
  const readers = unread.map((each) => {
    const matters = testFor(each);
    const name = each.heading ? shorten(each.heading, 30) : `Column ${columnLetters(each.column)}`;
    const remarksIn = memoisedText((raw): CellRemark[] => {
      const cell = cleanCell(raw);
      return cell && matters(cell) ? [{ cell, source: `${name} ${quoted(cell)}` }] : [];
    });
    return { column: each.column, remarksIn };
  });
  return (raw) => ({
    remarks: readers.slice(0, raw.length).flatMap(({ column, remarksIn }) => remarksIn(raw[column] ?? "")),
    colour: colours && foldText(raw[colours.column] ?? "").trim(),
  });
}
