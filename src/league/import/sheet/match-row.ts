import { Refusal } from "../../../engine/basics/refusal.js";
import { MAX_NAME_LENGTH, normalise } from "../../../engine/text/names.js";
import { quoted } from "../../../engine/text/words.js";
import type { MatchResult } from "../../../generated/sqlite/client.js";
import { personKey } from "../../members/names.js";
import { type CellsByRole, COLUMN_ROLES } from "./columns.js";
import { type DateCandidates, hasDateCandidate, parseDateCell } from "./dates.js";
import type { AskOrganiser } from "./questions.js";
import { resultWordIn } from "./result-cells.js";
import { decideRowResult, type ResultContext, type RowWarning } from "./row-result.js";
import type { UnmappedCells } from "./unmapped-cells.js";
import type { YesNoReader, YesNoRole } from "./yes-no-cells.js";

/** A row that has been read as a match. */
export interface ParsedMatch extends Pick<CellsByRole, "mission" | "firstForce" | "secondForce"> {
  readonly row: number;
  readonly dateText: string;
  readonly date: DateCandidates;
  readonly first: string;
  readonly second: string;
  readonly result: MatchResult;
  readonly isRated: boolean;
  readonly warnings: readonly RowWarning[];
}

/** The conventions that apply to every row of a sheet. */
export interface SheetConventions
  extends Pick<ResultContext, "sides" | "hasVerdicts" | "hasNegativeScores" | "withOwnCodes" | "unclear"> {
  readonly yesNo: Partial<Record<YesNoRole, YesNoReader>>;
}

export interface SheetRow {
  readonly row: number;
  readonly cells: CellsByRole;
  /**
   * True for a row from Sortie's own export. Its names and its result are trusted, even if they look like something
   * else.
   */
  readonly isExported: boolean;
}

const BYE = /^(?:bye\d*|freilos|spielfrei)$/;
const TOTALS = /^(?:(?:grand|sub)?totals?|sum|average)$/;
const PLACEHOLDER_NAME =
  /^(?:tb[acd]|n\/?a|nan|null|none|nobody|unknown|void|draw|tie|forfeit|no-?show|ghost|dummy|ditto|[-?."〃]+|#.+|.+(?:\.{3}|…))$/;
const SPREADSHEET_ERROR = /^(?:#[¡¿]?[\p{Lu}\p{Lo}\d/_]+[!?]|#\p{Lu}\/\p{Lu}|#NV|#{3,}|Err:\d{3})$/u;
const MENTION = /^<@!?\d+>$/;

function checkForErrors(cells: CellsByRole): void {
  const role = COLUMN_ROLES.find((each) => cells[each] !== undefined && SPREADSHEET_ERROR.test(cells[each]));
  if (!role) return;
  const what = role.endsWith("Score") ? "score" : "value";
  throw new Refusal(`${quoted(cells[role] ?? "")} is no ${what}, but a spreadsheet's error. Mend that cell.`);
}

function checkName(name: string | undefined): asserts name is string {
  if (name === undefined) throw new Refusal("It needs two players. For a bye, write bye in place of the other.");
  if (name.length > MAX_NAME_LENGTH && [...name].length > MAX_NAME_LENGTH && !MENTION.test(name))
    throw new Refusal(`${quoted(name)} is too long for a name: the limit is ${MAX_NAME_LENGTH} characters.`);
}

/** Asks the organiser about a name such as TBD, Loading... or 3, which is probably a placeholder or in the wrong column. */
function isPlayer(name: string, ask: AskOrganiser): boolean {
  const key = personKey(name);
  const isNumber = /^[-+]?\d[\d.,:/-]*$/.test(key);
  if (!isNumber && !PLACEHOLDER_NAME.test(key)) return true;
  const choices = { player: "A player", nobody: "Nobody: leave the row out" };
  return ask({ topic: isNumber ? "numbers" : `player ${key}`, text: `who is ${quoted(name)}?`, choices }) === "player";
}

function reasonToSkip(
  cells: CellsByRole,
  names: readonly (string | undefined)[],
  isExported: boolean,
): string | undefined {
  const isBye = (cell: string | undefined): boolean => cell !== undefined && BYE.test(normalise(cell));
  if ([cells.result, ...(isExported ? [] : [...names, cells.winner])].some(isBye)) return "a bye";
  if (!names.includes(undefined)) return undefined;
  if ([cells.date, ...names].some((cell) => TOTALS.test(normalise(cell ?? "")))) return "totals";
  return resultWordIn(cells.result ?? "") === "unplayed" ? "void or not played" : undefined;
}

/** Returns the match, or the reason why the row is left out. Refuses a row that makes no sense. */
export function parseMatchRow(
  sheetRow: SheetRow,
  unmapped: UnmappedCells,
  conventions: SheetConventions,
  ask: AskOrganiser,
): ParsedMatch | string {
  const { row, cells, isExported } = sheetRow;
  const isWinnerFirst = cells.first === undefined && cells.second === undefined;
  const [first, second] = isWinnerFirst ? [cells.winner, cells.loser] : [cells.first, cells.second];
  const skipped = reasonToSkip(cells, [first, second], isExported);
  if (skipped) return skipped;
  if (!isExported) checkForErrors(cells);
  checkName(first);
  checkName(second);
  if (!isExported && !(isPlayer(first, ask) && isPlayer(second, ask))) return "no opponent";
  if (personKey(first) === personKey(second)) throw new Refusal(`${quoted(first)} is both players.`);

  const { yesNo, sides, hasVerdicts, hasNegativeScores, withOwnCodes, unclear } = conventions;
  const warnings: RowWarning[] = [];
  const outcome = decideRowResult(cells, {
    players:
      isExported && resultWordIn(cells.result ?? "") ? { first: "Player 1", second: "Player 2" } : { first, second },
    row,
    remarks: unmapped.remarks,
    colour: unmapped.colour,
    isWinnerFirst,
    sides,
    isDraw: yesNo.isDraw && (yesNo.isDraw(cells.isDraw, ask) ?? false),
    hasVerdicts,
    hasNegativeScores,
    withOwnCodes,
    unclear,
    ask,
    warn: (warning) => warnings.push(warning),
  });
  if (!outcome) return "void or not played";
  const { date: dateText, mission, firstForce, secondForce } = cells;
  if (dateText === undefined) throw new Refusal("It has no date.");
  const date = parseDateCell(dateText);
  if (!hasDateCandidate(date))
    throw new Refusal(`${quoted(dateText)} is no date that I know. Write it as 2026-03-28, with its year.`);

  const { result, isForfeit } = outcome;
  const stated = yesNo.isUnrated?.(cells.isUnrated, ask) ? false : yesNo.isRated?.(cells.isRated, ask);
  if (isForfeit && stated === undefined)
    warnings.push({ kind: "forfeit", text: "A forfeit, disqualification or friendly, so it is unrated." });
  const isRated = result !== "neither" && (stated ?? !isForfeit);
  return { row, dateText, date, first, second, result, isRated, warnings, mission, firstForce, secondForce };
}
