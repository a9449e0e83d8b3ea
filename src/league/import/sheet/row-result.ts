import { present } from "../../../engine/basics/lists.js";
import { memoisedText } from "../../../engine/basics/memo.js";
import { Refusal } from "../../../engine/basics/refusal.js";
import { didYouMean } from "../../../engine/text/names.js";
import { quoted } from "../../../engine/text/words.js";
import type { MatchResult } from "../../../generated/sqlite/client.js";
import { describeResult } from "../../matches/outcomes.js";
import {
  type CellsByRole,
  COLUMN_ROLE_NAMES,
  type ColumnRole,
  type MatchSide,
  otherMatchSide,
  RESULT_ROLES,
} from "./columns.js";
import type { SideConventions } from "./headings.js";
import { hintsAtException, isShortFor, parseResultCell, type ResultStatement } from "./result-cells.js";
import { DISQUALIFIED, isChessScore, parseScoreNumber, type ScorePair } from "./scores.js";
import type { AskingContext, UnclearCell } from "./unclear-results.js";
import type { CellRemark } from "./unmapped-cells.js";

/** Decides who won from all the relevant cells of a row. A named winner outranks a result word, which outranks a score. */

/** Something about a row that the organiser should check. */
export interface RowWarning {
  readonly kind: "disagreement" | "remark" | "forfeit" | "repeat" | "replacement";
  readonly text: string;
}

export interface ResultContext extends AskingContext {
  /** The remarks found in the row's unmapped columns. */
  readonly remarks: readonly CellRemark[];
  /** The players are those in the Winner and Loser columns. */
  readonly isWinnerFirst: boolean;
  readonly sides: SideConventions;
  /** What the Draw column says, if there is one. */
  readonly isDraw: boolean | undefined;
  /** The Result column holds words such as W and L. */
  readonly hasVerdicts: boolean;
  /** Some scores are below -1. */
  readonly hasNegativeScores: boolean;
  /** The columns that hold a letter or digit that is not known. */
  readonly withOwnCodes: readonly ColumnRole[];
  warn(warning: RowWarning): void;
}

/** A statement with the cell that it came from. It has no `role` if it is the organiser's answer about a cell. */
type SourcedStatement = ResultStatement & CellRemark & { readonly role?: ColumnRole };

/** One column's account of the result. */
interface ResultClaim {
  readonly result: MatchResult;
  readonly source: string;
}

const quotedCell = memoisedText(quoted);

function statementsIn(cells: CellsByRole, context: ResultContext): SourcedStatement[] {
  const { players, sides, isWinnerFirst, hasVerdicts: isForWords, withOwnCodes, ask } = context;
  return RESULT_ROLES.flatMap((role): SourcedStatement[] => {
    const cell = cells[role];
    if (cell === undefined) return [];
    const source = `${COLUMN_ROLE_NAMES[role]} ${quotedCell(cell)}`;
    const isForNames = role === "winner" || role === "loser";
    if (isForNames && isWinnerFirst) return [{ role, cell, source, named: role === "winner" ? "first" : "second" }];
    const hasOwnCodes = withOwnCodes.includes(role);
    const statement = parseResultCell(cell, { players, sides, isForNames, isForWords, hasOwnCodes, ask });
    const isMisplaced = role === "loser" && (statement.word === "win" || statement.word === "loss");
    return [{ role, cell, source, ...(isMisplaced ? { isUnknown: true } : statement) }];
  });
}

function notUnderstood({ role, cell }: SourcedStatement, { players: { first, second } }: ResultContext): UnclearCell {
  const [longer] = [first, second].filter((name) => cell.length > 1 && isShortFor(cell, name));
  const advice = didYouMean(cell, [first, second]) || (longer ? ` Did you mean ${longer}?` : "");
  const fault =
    role === "winner" || role === "loser"
      ? `the ${role} ${quotedCell(cell)} is neither ${quotedCell(first)} nor ${quotedCell(second)}.`
      : `${quotedCell(cell)} is no result that I know.`;
  return { cell, topic: `${role} ${cell}`, text: `${fault}${advice}` };
}

/** Returns the claim that all of the claims agree on, or undefined if there are none. Refuses the row if they disagree. */
function agreedClaim(claims: readonly ResultClaim[]): ResultClaim | undefined {
  const [claim] = claims;
  const other = claims.find(({ result }) => result !== claim?.result);
  if (claim && other) throw new Refusal(`${claim.source} and ${other.source} give different results.`);
  return claim;
}

function askWhoWon(
  topic: string,
  cell: string,
  winnerIf: (side: MatchSide) => MatchSide,
  context: ResultContext,
): MatchSide {
  const { players, colour, ask } = context;
  const choices = { first: `${players[winnerIf("first")]} won`, second: `${players[winnerIf("second")]} won` };
  return ask({
    topic,
    text: `the result is ${quotedCell(cell)}${colour ? `, beside ${quotedCell(colour)}` : ""}. Who won?`,
    choices,
  });
}

function wordClaims(statements: readonly SourcedStatement[], hasName: boolean, context: ResultContext): ResultClaim[] {
  const claims = statements.flatMap((each): ResultClaim[] => {
    const { word, cell, source } = each;
    if (word === "draw" || word === "neither") return [{ result: word, source }];
    if ((word !== "win" && word !== "loss") || (hasName && !context.sides.verdictsFor)) return [];
    const winnerIf = (side: MatchSide): MatchSide => (word === "win" ? side : otherMatchSide(side));
    return [{ result: winnerIf(context.sides.verdictsFor ?? askWhoWon("verdicts", cell, winnerIf, context)), source }];
  });
  return context.isDraw ? [{ result: "draw", source: "The Draw column" }, ...claims] : claims;
}

/** A score with the first player's figure first, and the cell that it came from. */
type Scored = { readonly score: ScorePair; readonly source: string };

function scoresIn(
  cells: CellsByRole,
  statements: readonly SourcedStatement[],
  isDecided: boolean,
  context: ResultContext,
): Scored[] {
  const { sides, colour, ask, warn } = context;
  const written = statements.flatMap(({ score, cell, source }): Scored[] => {
    if (!score) return [];
    const [one, other] = score;
    const byHeadings = (isChessScore(score) && sides.white) || (colour ? undefined : sides.scoresFrom);
    const known = one === other ? "first" : byHeadings;
    if (!known && isDecided) return [];
    const from =
      known ?? askWhoWon(`scores ${colour}`, cell, (side) => (one > other ? side : otherMatchSide(side)), context);
    return [{ score: from === "first" ? score : [other, one], source }];
  });
  const { firstScore = "", secondScore = "" } = cells;
  if (!firstScore && !secondScore) return written;
  const score = [parseScoreNumber(firstScore, ask), parseScoreNumber(secondScore, ask)] as const;
  const source = `the score ${quoted(`${firstScore} to ${secondScore}`)}`;
  if (!score.some(Number.isNaN)) return [...written, { score, source }];
  if (isDecided) warn({ kind: "remark", text: `I can't read ${source}. The other columns decide.` });
  return written;
}

function isDisqualification({ score }: Scored, { hasNegativeScores, ask }: ResultContext): boolean {
  if (!score.includes(DISQUALIFIED) || Math.min(...score) < DISQUALIFIED) return false;
  if (!hasNegativeScores) return true;
  const choices = { score: "Only a score", forfeit: "A disqualification" };
  return ask({ topic: "minus one", text: "what does a score of −1 mean?", choices }) === "forfeit";
}

function scoreClaim(scored: Scored, context: ResultContext): ResultClaim {
  const { score, source } = scored;
  if (score[0] !== score[1]) return { result: score[0] > score[1] ? "first" : "second", source };
  return { result: isDisqualification(scored, context) ? "neither" : "draw", source };
}

/**
 * Chooses between a named winner and a claimed draw. A sheet with Winner and Loser columns can show a draw only in
 * another column, so there a stated draw stands without a question.
 */
function namedWinnerOrDraw(
  named: ResultClaim,
  words: ResultClaim | undefined,
  scores: readonly ResultClaim[],
  context: ResultContext,
): ResultClaim {
  const { players, isWinnerFirst, isDraw, ask } = context;
  const isLevel = words?.result === "draw" || words?.result === "neither";
  if (isLevel && isWinnerFirst) return words;
  const levelScore = isWinnerFirst && !words && isDraw === undefined && scores.find(({ result }) => result === "draw");
  const rival = isLevel ? words : levelScore;
  if (!rival) return named;
  const wording = ({ result }: ResultClaim): string => describeResult(result, players.first, players.second);
  const answer = ask({
    topic: isLevel ? "winner or draw" : "winner or level score",
    text: `it has ${named.source}, but also ${rival.source}. Which stands?`,
    choices: { named: wording(named), level: wording(rival) },
  });
  return answer === "named" ? named : rival;
}

/**
 * Reads text that another column outranks, or that is in an unmapped column. Asks about it if it could change the
 * result.
 */
function readRemark({ cell, source }: CellRemark, isDoubtful: boolean, context: ResultContext): SourcedStatement {
  const unclear = { cell, topic: `remark ${source} ${cell}`, text: `it has ${source}.` };
  const answer = isDoubtful ? context.unclear.remark(unclear, context) : undefined;
  if (!answer) context.warn({ kind: "remark", text: `${source} is taken as a remark.` });
  return { cell, source, ...answer };
}

/**
 * For a row with no named winner or result word, returns what to ask the organiser if its scores do not decide it
 * either.
 */
function questionIfUndecided(
  cells: CellsByRole,
  statements: readonly SourcedStatement[],
  scored: readonly Scored[],
  row: number,
): UnclearCell | undefined {
  const about = (topic: string, text: string): UnclearCell => ({ cell: "", topic, text });
  const manner = statements.find(({ role, score }) => role && !score);
  // The scores can't settle a cell such as "conceded", because the player who is ahead on points can still concede.
  if (manner) return about(`row ${row}`, `${manner.source} does not say who won.`);
  const { firstScore = "", secondScore = "" } = cells;
  const [first] = scored;
  if (!first && (firstScore || secondScore))
    return about(
      `${firstScore} to ${secondScore}`,
      `I can't read the scores ${quoted(firstScore)} and ${quoted(secondScore)}.`,
    );
  const isForfeit = statements.some((each) => each.isForfeit);
  if (!first) return about(isForfeit ? `row ${row}` : "no result", "it has no result.");
  // A score of 0-0 may also be an unplayed match or a double forfeit.
  const isNil = first.score.every((figure) => figure === 0);
  return isNil ? about(isForfeit ? `row ${row}` : "nil", `it has ${first.source}.`) : undefined;
}

type RowOutcome = { readonly result: MatchResult; readonly isForfeit: boolean };

/** Returns undefined for a match that was not played. Asks the organiser about a row that does not show who won. */
export function decideRowResult(cells: CellsByRole, context: ResultContext): RowOutcome | undefined {
  const cellStatements = statementsIn(cells, context);
  const isUnplayed = ({ word }: SourcedStatement): boolean => word === "unplayed";
  for (const remark of context.remarks)
    if (!cellStatements.some(isUnplayed)) cellStatements.push(readRemark(remark, true, context));
  if (cellStatements.some(isUnplayed)) return undefined;
  const statements: SourcedStatement[] = [];
  for (const each of cellStatements) {
    const { role, cell, source, isUnknown, isForfeit } = each;
    const outranks = ({ named, word }: SourcedStatement): boolean => Boolean(named || (role === "score" && word));
    const isOutranked = role !== "winner" && role !== "loser" && [...cellStatements, ...statements].some(outranks);
    if (!isUnknown) statements.push(each);
    else if (isOutranked) statements.push(readRemark(each, hintsAtException(cell), context));
    else statements.push({ cell, source, isForfeit, ...context.unclear.result(notUnderstood(each, context), context) });
  }
  return decide(cells, statements, context);
}

function decide(
  cells: CellsByRole,
  statements: readonly SourcedStatement[],
  context: ResultContext,
): RowOutcome | undefined {
  if (statements.some(({ word }) => word === "unplayed")) return undefined;
  const named = agreedClaim(
    statements.flatMap(({ role, named, source }) =>
      named ? [{ result: role === "loser" ? otherMatchSide(named) : named, source }] : [],
    ),
  );
  const words = agreedClaim(wordClaims(statements, named !== undefined, context));
  const isDecided = (named ?? words) !== undefined;
  const scored = scoresIn(cells, statements, isDecided, context);
  const unclear = isDecided ? undefined : questionIfUndecided(cells, statements, scored, context.row);
  if (unclear) {
    const answer = { cell: "", source: "your answer", ...context.unclear.result(unclear, context) };
    return decide({}, [...statements.map((each) => ({ ...each, score: undefined })), answer], context);
  }
  const scores = scored.map((each) => scoreClaim(each, context));
  const isForfeit =
    statements.some((each) => each.isForfeit) || scored.some((each) => isDisqualification(each, context));
  const chosen = named
    ? namedWinnerOrDraw(named, words, isForfeit ? [] : scores, context)
    : (words ?? present(agreedClaim(scores), "a score"));

  const { result } = chosen;
  const denial: ResultClaim[] =
    context.isDraw === false && cells.isDraw ? [{ result: "first", source: "the Draw column" }] : [];
  const against = [...(words ? [words] : []), ...scores, ...(result === "draw" ? denial : [])];
  const outranked = against.find((claim) => claim.result !== result);
  if (outranked) {
    const outcome = describeResult(result, context.players.first, context.players.second);
    context.warn({ kind: "disagreement", text: `${outcome}, although ${outranked.source} disagrees.` });
  }
  return { result, isForfeit };
}
