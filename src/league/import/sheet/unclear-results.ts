import { Refusal } from "../../../engine/basics/refusal.js";
import { didYouMean, normalise } from "../../../engine/text/names.js";
import { personKey } from "../../members/names.js";
import { type CellsByRole, MATCH_SIDES, type MatchSide, RESULT_ROLES } from "./columns.js";
import type { AskOrganiser } from "./questions.js";
import { hintsAtException, isShortFor, type ResultStatement } from "./result-cells.js";

/** Asks what a cell says about its match. One answer holds for every row in which the cell must mean the same. */

/** A sheet can have this many questions about its results, and as many again about its remarks. */
const MOST_QUESTIONS = 25;

export interface UnclearCell {
  readonly cell: string;
  /** Names the cell and its column, so that equal cells share it. */
  readonly topic: string;
  readonly text: string;
}

export interface AskingContext {
  readonly row: number;
  readonly players: Readonly<Record<MatchSide, string>>;
  /** The row's colour or side, if an unmapped column gives one. */
  readonly colour: string | undefined;
  readonly unclear: UnclearResults;
  readonly ask: AskOrganiser;
}

const STATEMENTS = {
  remark: {},
  first: { named: "first" },
  second: { named: "second" },
  draw: { word: "draw" },
  neither: { word: "neither" },
  forfeit: { isForfeit: true },
  unplayed: { word: "unplayed" },
} as const satisfies Record<string, ResultStatement>;

function winnerChoices({ first, second }: AskingContext["players"]): Record<MatchSide, string> {
  return { first: `${first} won`, second: `${second} won` };
}

/** Returns every player in the sheet, and for each text of a result, the players who are in every row with that text. */
function playersBy(rows: readonly { readonly cells: CellsByRole }[]): {
  all: Set<string>;
  byCell: Map<string, string[]>;
} {
  const [all, byCell] = [new Set<string>(), new Map<string, string[]>()];
  for (const { cells } of rows) {
    const pair = MATCH_SIDES.map((side) => personKey(cells[side] ?? ""));
    for (const key of pair) all.add(key);
    for (const role of RESULT_ROLES) {
      const cell = cells[role];
      if (cell) byCell.set(cell, byCell.get(cell)?.filter((key) => pair.includes(key)) ?? pair);
    }
  }
  return { all, byCell };
}

export class UnclearResults {
  readonly #rows: readonly { readonly cells: CellsByRole }[];
  readonly #asked = { results: new Set<string>(), remarks: new Set<string>() };
  #players: ReturnType<typeof playersBy> | undefined;

  constructor(rows: readonly { readonly cells: CellsByRole }[]) {
    this.#rows = rows;
  }

  /** Returns the question's topic. The cell could be a nickname, so the topic includes the sides that it could name. */
  #topicOf({ cell, topic }: UnclearCell, { row, players, colour }: AskingContext): string {
    if (!/\p{L}/u.test(cell)) return `${topic} ${colour}`;
    this.#players ??= playersBy(this.#rows);
    const { all, byCell } = this.#players;
    const couldBe = (name: string): boolean =>
      byCell.get(cell)?.includes(personKey(name)) ||
      isShortFor(cell, name) ||
      normalise(cell).includes(normalise(name)) ||
      (cell.length > 2 && didYouMean(cell, [name]) !== "");
    const sides = MATCH_SIDES.filter((side) => couldBe(players[side]));
    return `${topic} ${colour} ${sides.length === 0 && all.has(personKey(cell)) ? row : sides}`;
  }

  #hasRoomFor(kind: "results" | "remarks", topic: string): boolean {
    const asked = this.#asked[kind];
    if (asked.size < MOST_QUESTIONS) asked.add(topic);
    return asked.has(topic);
  }

  /** Asks about a cell that should give the result. Refuses the row if there are too many questions already. */
  result(unclear: UnclearCell, context: AskingContext): ResultStatement {
    const topic = this.#topicOf(unclear, context);
    if (!this.#hasRoomFor("results", topic))
      throw new Refusal(
        `I can ask about ${MOST_QUESTIONS} unclear results, and this is one more: ${unclear.text} Write win, loss, draw or the winner's name.`,
      );
    const winners = winnerChoices(context.players);
    const choices = { ...winners, draw: "A draw", neither: "Both lost", forfeit: "A forfeit", unplayed: "Leave out" };
    const answer = context.ask({ topic, text: `${unclear.text} How did it end?`, choices });
    if (answer !== "forfeit") return STATEMENTS[answer];
    const named = context.ask({ topic: `forfeit ${topic}`, text: "who won by that forfeit?", choices: winners });
    return { named, isForfeit: true };
  }

  /** Asks about a cell that may change the result. Returns undefined if there are too many questions already. */
  remark(unclear: UnclearCell, context: AskingContext): ResultStatement | undefined {
    const topic = this.#topicOf(unclear, context);
    if (!this.#hasRoomFor("remarks", topic)) return undefined;
    const text = `${unclear.text} What does that mean?`;
    const choices = {
      remark: "Only a remark",
      draw: "A draw",
      forfeit: "A forfeit or friendly",
      unplayed: "Leave out",
    };
    // A word such as walkover does not say who won, so one winner must not hold for every row that has it.
    if (hintsAtException(unclear.text)) return STATEMENTS[context.ask({ topic, text, choices })];
    return STATEMENTS[context.ask({ topic, text, choices: { ...choices, ...winnerChoices(context.players) } })];
  }
}
