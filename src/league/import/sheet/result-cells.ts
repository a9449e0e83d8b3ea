import { memoisedText } from "../../../engine/basics/memo.js";
import { allNamed, foldText, normalise } from "../../../engine/text/names.js";
import { capitalised, quoted } from "../../../engine/text/words.js";
import { personKey } from "../../members/names.js";
import { MATCH_SIDES, type MatchSide } from "./columns.js";
import type { SideConventions } from "./headings.js";
import type { AskOrganiser } from "./questions.js";
import { findScore, type ScorePair } from "./scores.js";
import { UNRATED_WORDS } from "./yes-no-cells.js";

/** Reads one cell that tells how a match ended. */

const WORDS = {
  win: /^(?:w|(?:major|minor)?(?:win|victory)|won)$/,
  loss: /^(?:l|(?:major|minor)?(?:loss|defeat)|lost|lose)$/,
  draw: /^(?:d|t|=|drawn?|drew|tied?|remis|unentschieden|empate)$/,
  neither: /^(?:bothlos[et]|double(?:loss|noshow|forfeit))$/,
  unplayed: /^(?:bye|void(?:ed)?|cancell?ed|postponed|abandoned|notplayed|unplayed|nocontest)$/,
} as const;
type Word = keyof typeof WORDS;
const MEANINGS: Readonly<Record<Word, string>> = {
  win: "A win",
  loss: "A loss",
  draw: "A draw",
  neither: "Both lost",
  unplayed: "Not played",
};

const FORFEIT =
  /\b(?:(?:by|on) )?(?:forfeit(?:ed)?|walk-?over|w\/o|w\.o\.?|ff|no[- ]?show|default|dq|disqualifi(?:ed|cation))(?!\w)/;
const MANNER =
  /\b(?:(?:by|on) )?(?:concession|conceded|resign(?:ed|ation)|retired|ret|tabled|ko|points|time(?:-?out)?|tie-? ?break(?:er)?|aet|ot)\b/;
const WINS = / (?:wins?|won|victory)$/i;

/** What one cell says about a result. It is empty if the cell says only how the match was won. */
export interface ResultStatement {
  /** The player whom the cell names, by name or by side. */
  readonly named?: MatchSide;
  readonly word?: Word;
  readonly score?: ScorePair;
  readonly isForfeit?: boolean;
  readonly isUnknown?: boolean;
}

export interface StatementContext {
  readonly players: Readonly<Record<MatchSide, string>>;
  readonly sides: SideConventions;
  /** The column is expected to hold names. */
  readonly isForNames: boolean;
  /** Other rows show that the column holds words such as W and L, so a letter in it is not a player's initial. */
  readonly isForWords: boolean;
  /**
   * The column has an unknown letter or digit, which puts the known ones in doubt: beside V for victory, D may be a
   * defeat.
   */
  readonly hasOwnCodes: boolean;
  readonly ask: AskOrganiser;
}

const wordsIn = memoisedText((text) => {
  const key = text.includes("?") ? "" : normalise(text);
  return (["win", "loss", "draw", "neither", "unplayed"] as const).filter((word) => WORDS[word].test(key));
});

export function resultWordIn(text: string): Word | undefined {
  return wordsIn(text)[0];
}

/** Whether free text mentions a draw, a forfeit, a friendly or a match that was not played. */
export function hintsAtException(text: string): boolean {
  const folded = foldText(text);
  const words = folded.split(/\P{L}+/u).filter((word) => word.length > 1);
  const phrases = words.flatMap((word, index) => [word, `${word} ${words[index + 1] ?? ""}`]);
  const isException = (phrase: string): boolean =>
    UNRATED_WORDS.test(phrase) || ["draw", "neither", "unplayed"].includes(resultWordIn(phrase) ?? "");
  return FORFEIT.test(folded) || phrases.some(isException);
}

const CODE = /^[\p{L}\d]$/u;

function sideCalled(key: string, sides: SideConventions, isForNames: boolean): MatchSide | undefined {
  // In a column of results, a bare number is as likely to be points.
  return isForNames || !/^\d$/.test(key) ? MATCH_SIDES.find((each) => sides.words[each].includes(key)) : undefined;
}

export function isUnknownCode(cell: string, sides: SideConventions, isForNames: boolean): boolean {
  return CODE.test(cell) && !resultWordIn(cell) && !sideCalled(normalise(cell), sides, isForNames);
}

function only(sides: readonly MatchSide[]): MatchSide | undefined {
  return sides.length === 1 ? sides[0] : undefined;
}

function playerNamed(text: string, { players }: StatementContext): MatchSide | undefined {
  const exact = MATCH_SIDES.find((side) => personKey(players[side]) === personKey(text));
  // Without its punctuation, a score could pass for a name that is a number.
  if (exact || !/^[^?]*\p{L}[^?]*$/u.test(text)) return exact;
  return only(allNamed(text, MATCH_SIDES, (side) => [players[side]]));
}

/** Whether the text is a name's initial or one of its words. */
export function isShortFor(text: string, name: string): boolean {
  const key = normalise(text);
  return key.length === 1 ? normalise(name).startsWith(key) : name.split(" ").map(normalise).includes(key);
}

/**
 * Reads a name, a side or a result word. Asks the organiser if the text could be two of them, as D can be a draw or
 * Dee.
 */
function readPhrase(text: string, context: StatementContext): ResultStatement | undefined {
  const { players, sides, isForNames, isForWords, hasOwnCodes, ask } = context;
  const key = text.includes("?") ? "" : normalise(text);
  const player = playerNamed(text, context);
  const side = sideCalled(key, sides, isForNames);
  // In a Winner column, W is more likely to mean White than a win.
  const word = side && isForNames ? undefined : resultWordIn(text);
  if ((!word && !side) || (hasOwnCodes && CODE.test(text))) return player && { named: player };
  const usual: ResultStatement = word ? { word } : { named: side };
  if (player && isForNames && word && !["draw", "tie"].includes(key)) return { named: player };

  const shortFor =
    (isForWords || !word) && !isForNames ? [] : MATCH_SIDES.filter((each) => isShortFor(text, players[each]));
  const rivals = player ? [player] : shortFor;
  const [rival] = rivals.filter((each) => each !== usual.named);
  if (!rival) return usual;
  const meaning = ask({
    topic: `name or word ${isForNames} ${key}`,
    text: `what does ${quoted(text)} mean?`,
    choices: {
      word: word ? MEANINGS[word] : `${capitalised(sides.words[side ?? rival][0] ?? text)}: ${players[side ?? rival]}`,
      name: `The name ${players[rival]}`,
    },
  });
  if (meaning === "word") return usual;
  return rivals.length === 1 ? { named: rival } : undefined;
}

function readWithVerb(text: string, context: StatementContext): ResultStatement | undefined {
  const whole = readPhrase(text, context);
  if (whole || !WINS.test(text)) return whole;
  const subject = readPhrase(text.replace(WINS, ""), { ...context, isForNames: true });
  return subject?.named && subject;
}

export function parseResultCell(cell: string, context: StatementContext): ResultStatement {
  const whole = readWithVerb(cell, context);
  if (whole) return whole;
  const { score, rest } = findScore(cell, context.ask);
  if (score && rest === " ") return { score };
  const isForfeit = FORFEIT.test(rest);
  const phrase = rest
    .replace(FORFEIT, "")
    .replace(MANNER, "")
    .replace(/[(),.\s]+/g, " ")
    .trim();
  if (phrase === "") return score || /\p{L}/u.test(rest) ? { score, isForfeit } : { isUnknown: true };
  const part = readWithVerb(phrase, context);
  // In a column of results, "Bo conceded" and "Bo (DQ)" name the loser.
  const couldBeLoser = (isForfeit || MANNER.test(rest)) && !context.isForNames && !/\b(?:by|on|wins?|won)\b/.test(rest);
  return !part || (part.named && couldBeLoser) ? { isUnknown: true, isForfeit } : { ...part, isForfeit };
}
