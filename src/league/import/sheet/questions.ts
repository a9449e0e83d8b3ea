import { createHash } from "node:crypto";

/** What to ask the organiser about a cell that could mean two things. The answer holds for every cell like it. */
export interface ImportQuestion<Value extends string = string> {
  /** Cells with the same topic share one answer. */
  readonly topic: string;
  readonly text: string;
  /** Each answer's label. */
  readonly choices: Readonly<Record<Value, string>>;
}

/** A question with no answer yet. `rows` are all the rows that wait for the answer, and `row` is the first of them. */
export type OpenImportQuestion = ImportQuestion & { readonly row: number; readonly rows: Set<number> };

/**
 * Returns the organiser's answer to a question. Until there is one it returns the first choice, so that parsing can go
 * on.
 */
export type AskOrganiser = <Value extends string>(question: ImportQuestion<Value>) => Value;

/** Looks up the organiser's answers to questions, and keeps the first question that they have yet to answer. */
export class ImportQuestions {
  readonly #answers: ReadonlyMap<string, string>;
  open: OpenImportQuestion | undefined;
  /** The latest row to have a question without an answer. */
  waitingRow: number | undefined;

  constructor(answers: readonly (readonly [topic: string, value: string])[] = []) {
    this.#answers = new Map(answers);
  }

  about(row: number): AskOrganiser {
    return <Value extends string>(question: ImportQuestion<Value>): Value => {
      const values = Object.keys(question.choices);
      const answer = values.find((value) => value === this.#answers.get(question.topic));
      if (answer === undefined) {
        this.waitingRow = row;
        this.open ??= { ...question, row, rows: new Set() };
        if (this.open.topic === question.topic) this.open.rows.add(row);
      }
      // The answer and the first value are both keys of `choices`.
      return (answer ?? values[0]) as Value;
    };
  }
}

/**
 * Returns a hash of the topic that fits in a button's id, so that a button answers only the question that it was shown
 * with.
 */
export function questionId({ topic }: Pick<ImportQuestion, "topic">): string {
  return createHash("sha256").update(topic).digest("hex").slice(0, 12);
}
