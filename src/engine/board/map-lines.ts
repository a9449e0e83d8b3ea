import { best, range } from "../basics/lists.js";
import { isComment, type PastedLine } from "../text/pasted.js";
import { GROUND_BY_SYMBOL } from "./map.js";
import { formatColumn, MAX_COLUMNS } from "./square.js";

/** Sorts the lines of a map's text into its rows, its title, its column labels and the notes that are passed over. */

export const MAP_SIDES = { least: 8, most: MAX_COLUMNS } as const;

/** What the text board shows, and what keyboards put in a symbol's place. */
const SPELLINGS: Readonly<Record<string, string>> = {
  "&": "*",
  T: "@",
  t: "@",
  "·": ".",
  "…": "...",
  "∼": "~",
  "≈": "~",
};

/** A row's number or bullet. A star is woods unless it alone is followed by a space. */
const ROW_MARK = /^(?:[ ,;|"]*\d{1,2}(?:[.):](?= ))? ?|[-+•–—] ?|\* (?=\S{4,}$))/;

/** What comes between squares, in a drawing or from a spreadsheet. */
const SEPARATORS = /[ ,;|"]/g;
const TITLE_MARK = /^[#*=~ ,;]*(?:(?:map|name|title) ?:)?/i;

const KEY = /^"?(?:-# )?(?:key|legend|symbols) ?:/i;

/** Dashes and the like, none of which is a kind of ground. */
const DECORATION = /^[-_–—−─━═+:|,;" ]+$/;

export interface Row extends PastedLine {
  /** The row's number or bullet, if it has one. */
  readonly mark: string;
  readonly squares: readonly string[];
}

export interface MapLines {
  /** The rows include every line that may have been meant as one, however it is mistyped. */
  readonly rows: readonly Row[];
  readonly columns: number;
  readonly title?: PastedLine;
  /** Lines of column labels, each with how many it has. */
  readonly headers: readonly (PastedLine & { readonly labels: number })[];
  readonly passedOver: readonly PastedLine[];
}

function rowOn(line: PastedLine): Row {
  const [mark = ""] = ROW_MARK.exec(line.text) ?? [];
  const symbols = [...line.text.slice(mark.length).replace(SEPARATORS, "")];
  const squares = symbols.flatMap((symbol) => [...(SPELLINGS[symbol] ?? symbol)]);
  return { ...line, mark: mark.replace(SEPARATORS, ""), squares };
}

export function isGround(symbol: string): boolean {
  return Object.hasOwn(GROUND_BY_SYMBOL, symbol);
}

/** The number of columns for each way to label them: with letters, with numbers, or with their last digits. */
const HEADERS = new Map(
  range(MAP_SIDES.least, 2 * MAP_SIDES.most).flatMap((columns) => {
    const styles: ((index: number) => string | number)[] = [
      (index: number) => (index < MAP_SIDES.most ? formatColumn(index) : "?"),
      ...[0, 1].flatMap((first) => [(index: number) => index + first, (index: number) => (index + first) % 10]),
    ];
    return styles.map(
      (label) =>
        [
          range(0, columns - 1)
            .map(label)
            .join(""),
          columns,
        ] as const,
    );
  }),
);

/** A table's corner may have a word of its own. */
function labelsOn({ text }: PastedLine): number | undefined {
  const labelsIn = (cells: string) => HEADERS.get(cells.replace(SEPARATORS, "").toUpperCase());
  return labelsIn(text) ?? labelsIn(text.replace(/^[ ,;|"]*[^ ,;|"]+/, ""));
}

/** A spreadsheet may put the title in quotes. */
function firstCell(text: string): string {
  return /^[ ,;]*"([^"]+)"[ ,;"]*$/.exec(text)?.[1] ?? text;
}

export function isMarkedTitle({ text }: PastedLine): boolean {
  return TITLE_MARK.exec(firstCell(text))?.[0].endsWith(":") === true;
}

export function nameInTitle({ text }: PastedLine): string {
  return firstCell(text)
    .replace(TITLE_MARK, "")
    .replace(/(?<![=~ ,;])[=~ ,;]+$/, "");
}

function withoutOrnaments(text: string): string {
  return text.replace(SEPARATORS, "").replace(/^[#*=~]+|(?<![#*=~])[#*=~]+$/g, "");
}

/** Whether the line is words, perhaps between ornaments. A row with a few wrong symbols is not words. */
function isWords(line: PastedLine): boolean {
  if (isMarkedTitle(line)) return true;
  const inner = [...withoutOrnaments(line.text)];
  const symbols = inner.filter((symbol) => isGround(symbol) || "…·&".includes(symbol));
  const isOrnamented = /^[#*=~]/.test(line.text) && !/\p{L}{2}|^#+ \S+$/u.test(line.text);
  const isOneSymbol = new Set(inner).size === 1 && inner.length >= MAP_SIDES.least;
  return !isOneSymbol && symbols.length < inner.length / 2 && !isOrnamented;
}

function isAbout(width: number, columns: number): boolean {
  return Math.abs(width - columns) <= 1;
}

/** Letters that stand for squares, as in "wwww=www", repeat or are spaced out as no title's are. */
function isDrawnInLetters(row: Row, columns: number): boolean {
  const { text, mark, squares } = row;
  const inner = withoutOrnaments(text);
  const isWord = /^\p{Lu}\p{Ll}+$/u.test(inner) && !/(.)\1\1/i.test(inner);
  if (isMarkedTitle(row) || isWord || squares.length < columns - 1) return false;
  const cells = text.split(SEPARATORS).filter((cell) => cell !== "" && cell !== mark);
  if (cells.length > 1) return cells.length >= columns - 1 && cells.every((cell) => [...cell].length === 1);
  const strangers = new Set(squares.filter((symbol) => !isGround(symbol)));
  return strangers.size <= 3 || (isAbout(squares.length, columns) && [...inner].filter(isGround).length > 1);
}

/** Whether a line of dashes is as wide as the map, allowing for phones that turn two dashes into a long one. */
function isAsWideAs({ text }: PastedLine, columns: number): boolean {
  const marks = text.replaceAll(" ", "");
  const dashes = marks.replace(/[|,;"]/g, "") || marks;
  return isAbout(dashes.length, columns) || isAbout(dashes.replaceAll("—", "--").length, columns);
}

/** The width that most rows have, so that a slip in the first is not blamed on the rest. */
function usualWidth(rows: readonly Row[]): number {
  const widths = rows.slice(0, MAP_SIDES.most).map(({ squares }) => squares.length);
  return best(widths, (width) => widths.filter((other) => other === width).length) ?? 0;
}

type Kind = "header" | "note" | "decoration" | "words" | "row";

interface SortedLine extends Row {
  readonly kind: Kind;
}

function kindOf(line: PastedLine): Kind {
  if (isComment(line.text) || KEY.test(line.text)) return "note";
  if (labelsOn(line) !== undefined) return "header";
  if (DECORATION.test(line.text)) return "decoration";
  return isWords(line) ? "words" : "row";
}

/** Returns undefined if no line is a row. */
export function sortMapLines(pasted: readonly PastedLine[]): MapLines | undefined {
  const lines = pasted.map((line) => ({ ...rowOn(line), kind: kindOf(line) }));
  const drawn = lines.filter(({ kind }) => kind === "row");
  const bottom = drawn.at(-1);
  if (!bottom) return undefined;
  const [top = bottom] = drawn;
  const columns = usualWidth(drawn);
  const separators = new Set(bottom.text.match(SEPARATORS));

  const isRow = (line: SortedLine, above: SortedLine | undefined): boolean => {
    const { kind, text, number, squares } = line;
    const isUnderTitle = above?.kind === "words" && above.number < top.number;
    const fitsTitle = isUnderTitle && text.length === above.text.length && text.length !== columns;
    switch (kind) {
      case "header":
        return false;
      case "note":
        return isComment(text) && !text.includes(" ") && squares.length === columns && squares.slice(2).every(isGround);
      case "words":
        return number > top.number || isDrawnInLetters(line, columns);
      case "decoration": {
        const isEmptyCells = [...text].every((mark) => separators.has(mark) || mark === " " || mark === '"');
        const isUnderHeader = above?.kind === "header" && text.includes("|");
        if ((isEmptyCells && /[,;|]/.test(text)) || isUnderHeader || fitsTitle) return false;
        return (number > top.number && number < bottom.number) || isAsWideAs(line, columns);
      }
      case "row":
        // A line of = under the title is a road only if it is about as wide as the map.
        return !(isUnderTitle && /^=+$/.test(text) && (fitsTitle || !isAbout(text.length, columns)));
    }
  };

  const rows = new Set(lines.filter((line, index) => isRow(line, lines[index - 1])));
  const others = lines.filter((line) => !rows.has(line));
  const title = others.find(isMarkedTitle) ?? others.find(({ kind }) => kind === "words");
  const plain = ({ number, text }: PastedLine): PastedLine => ({ number, text });
  return {
    rows: [...rows],
    columns,
    title: title && plain(title),
    headers: others.flatMap((line) => (line.kind === "header" ? { ...plain(line), labels: labelsOn(line) ?? 0 } : [])),
    passedOver: others.filter((line) => line.kind !== "header" && line !== title).map(plain),
  };
}
