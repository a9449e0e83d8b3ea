import { chunks } from "../../../engine/basics/lists.js";
import { listOf, quoted, shorten } from "../../../engine/text/words.js";
import {
  COLUMN_ROLE_NAMES,
  COLUMN_ROLES,
  type ColumnRole,
  columnLetters,
  missingRole,
  rolesIn,
} from "../../../league/import/sheet/columns.js";
import type { DateOrder } from "../../../league/import/sheet/dates.js";
import { sideConventionsOf } from "../../../league/import/sheet/headings.js";
import type { Sheet } from "../../../league/import/sheet/sheet.js";
import type { League } from "../../../league/league.js";
import {
  type Button,
  button,
  buttonRows,
  MAX_MENU_ENTRIES,
  type MenuEntry,
  menuRows,
} from "../../messages/components.js";
import { bold, escapeMarkdown, subtext } from "../../messages/markdown.js";
import type { Post } from "../../messages/post.js";

const ROLE_NOTES: Readonly<Record<ColumnRole, string>> = {
  date: "The day of the match",
  first: "One of the two players",
  second: "The other player",
  winner: "The winner's name, or draw",
  loser: "The loser's name",
  result: "Win, loss or draw for Player 1, the winner's name, or a score",
  score: "Both scores in one cell, such as 3-1",
  firstScore: "Player 1's score, or the winner's",
  secondScore: "Player 2's score, or the loser's",
  isDraw: "Yes for a draw",
  isRated: "No for a match that leaves ratings alone",
  isUnrated: "Yes for a match that leaves ratings alone",
  mission: "The mission that was played",
  firstForce: "Player 1's force, or the winner's",
  secondForce: "Player 2's force, or the loser's",
};
const OTHER_WAYS: Partial<Record<ColumnRole, string>> = {
  first: "If the columns are winners and losers, pick Winner in the first menu.",
  result: "If each player has a column of scores, pick Score 1 in the first menu.",
};
/** Leaves room in the menu for "No column" and "More columns". */
const COLUMNS_PER_PAGE = MAX_MENU_ENTRIES - 2;
const LONGEST_HEADING = 18;

/** Names a column by its letter and its heading, or by its first cell if it has no heading. */
function columnName({ columns }: Sheet, column: number): string {
  const { heading = "", examples = [] } = columns[column] ?? {};
  const [example] = examples;
  if (heading) return `${columnLetters(column)} ${quoted(shorten(heading, LONGEST_HEADING))}`;
  return example ? `${columnLetters(column)} (${shorten(example, LONGEST_HEADING)})` : columnLetters(column);
}

/**
 * Lists the role of each mapped column. Once every required role has a column, it also lists up to `most` unmapped
 * ones.
 */
export function columnLines(sheet: Sheet, most: number, dateOrder?: DateOrder): string[] {
  const { columns, layout } = sheet;
  const sides = sideConventionsOf(
    columns.map(({ heading }) => heading),
    layout.columns,
  );
  const side = sides.scoresFrom ?? sides.white;
  const hasPlayers = layout.columns.first !== undefined;
  const remarks: Partial<Record<ColumnRole, string | false>> = {
    date: dateOrder,
    result: hasPlayers && sides.verdictsFor && `for ${COLUMN_ROLE_NAMES[sides.verdictsFor]}`,
    score: hasPlayers && side && `${COLUMN_ROLE_NAMES[side]}'s first`,
  };
  const read = rolesIn(layout.columns).sort(([, one], [, other]) => one - other);
  const lines = read.map(([role, column]) =>
    escapeMarkdown(
      `${columnName(sheet, column)} → ${[COLUMN_ROLE_NAMES[role], remarks[role]].filter(Boolean).join(", ")}`,
    ),
  );
  const passed = columns.flatMap(({ heading, examples }, column) =>
    (heading || examples.length > 0) && read.every(([, each]) => each !== column) ? [columnName(sheet, column)] : [],
  );
  const isSettled = missingRole(layout.columns) === undefined;
  return isSettled && passed.length > 0
    ? [...lines, escapeMarkdown(`Passed over: ${listFirstFew(passed, most)}.`)]
    : lines;
}

/** Returns a list such as "a, b and 3 more". `items` may be only the first of `total`. */
export function listFirstFew(items: readonly string[], most: number, total = items.length): string {
  return listOf(total > most + 1 ? [...items.slice(0, most), `${total - most} more`] : items);
}

export function cancelImportButton(league: League, id: number): Button {
  return button("Cancel", ["league", league.id, "cancel", id]);
}

export function columnsButton(league: League, id: number): Button {
  return button("Change columns", ["league", league.id, "columns", id, "date", 0]);
}

function columnEntries({ id: league }: League, id: number, sheet: Sheet, role: ColumnRole, page: number): MenuEntry[] {
  const entries = sheet.columns.map(
    ({ examples }, column): MenuEntry => ({
      label: columnName(sheet, column),
      note: examples.map((example) => shorten(example, 30)).join(" · "),
      control: ["league", league, "column", id, role, column],
      isChosen: sheet.layout.columns[role] === column,
    }),
  );
  const pages = chunks(entries, COLUMNS_PER_PAGE);
  const next = (page + 1) % pages.length;
  const more: MenuEntry = {
    label: "More columns",
    note: `from ${columnLetters(next * COLUMNS_PER_PAGE)}`,
    control: ["league", league, "columns", id, role, next],
  };
  const none: MenuEntry = { label: "No column", control: ["league", league, "no column", id, role] };
  return [...(pages[page] ?? []), ...(pages.length > 1 ? [more] : []), none];
}

/** The first menu picks a role, and the second its column. */
export function columnsScreen(league: League, id: number, sheet: Sheet, picked?: ColumnRole, page?: number): Post {
  const { columns, hasHeadings } = sheet.layout;
  const missing = missingRole(columns);
  const role = picked ?? missing ?? "date";
  const pageOf = (each: ColumnRole): number => Math.floor((columns[each] ?? 0) / COLUMNS_PER_PAGE);
  const roles = COLUMN_ROLES.map(
    (each): MenuEntry => ({
      label: COLUMN_ROLE_NAMES[each],
      note: ROLE_NOTES[each],
      control: ["league", league.id, "columns", id, each, pageOf(each)],
      isChosen: each === role,
    }),
  );
  const hint = missing && OTHER_WAYS[missing];
  const topRow = `Row ${sheet.top + 1}`;
  const [otherWay, otherLabel] = hasHeadings
    ? (["match", "is a match"] as const)
    : (["headings", "is headings"] as const);
  return {
    blocks: [
      bold("Which column is which?"),
      ...(sheet.doubt ? [`⚠️ ${escapeMarkdown(sheet.doubt)}`] : []),
      ...columnLines(sheet, 8),
      subtext(`${topRow} is read as ${hasHeadings ? "headings" : "a match"}.`),
      missing
        ? `I still need a column for ${bold(COLUMN_ROLE_NAMES[missing])}.`
        : "To change one, pick what it holds and then its column.",
      ...(hint ? [subtext(hint)] : []),
    ],
    rows: [
      ...menuRows("role", "What to find", roles),
      ...menuRows(
        "column",
        `Which column is ${COLUMN_ROLE_NAMES[role]}?`,
        columnEntries(league, id, sheet, role, page ?? pageOf(role)),
      ),
      ...buttonRows([
        ...(missing ? [] : [button("Read it this way", ["league", league.id, "read", id], "go")]),
        button(`${topRow} ${otherLabel}`, ["league", league.id, "top row", id, otherWay]),
        cancelImportButton(league, id),
      ]),
    ],
  };
}
