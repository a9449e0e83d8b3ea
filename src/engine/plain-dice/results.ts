import { present, sum } from "../basics/lists.js";
import { CODE_WIDTH, dotted, formatHalves, signed } from "../text/words.js";
import type { RolledDie, RollResult } from "./evaluation.js";
import { type DiceTerm, diceIn, hasFace, type ParsedRoll, type TotalCheck } from "./syntax.js";
import { diceName, formatArithmetic } from "./wording.js";

/** Lays out the dice that were thrown, and their totals. */

const MARKS: readonly (readonly [mark: string, meaning: string])[] = [
  ["→", "→ rerolled"],
  ["!", "! exploded"],
  ["↑", "↑ raised"],
  ["↓", "↓ lowered"],
  ["(", "( ) dropped"],
  ["[", "[ ] success"],
  ["{", "{ } failure"],
];

function formatDie({ throws, value, dropped }: RolledDie, { sides, successes, failures }: DiceTerm): string {
  const formatFace = (face: number): string => (sides === "fate" && face !== 0 ? signed(face) : String(face));
  const faces = throws.map(
    ({ rerolled, face, exploded }) => [...rerolled, face].map(formatFace).join("→") + (exploded ? "!" : ""),
  );
  const shown = sum(throws.map(({ face }) => face));
  const text = faces.join("+") + (value === shown ? "" : `${value > shown ? "↑" : "↓"}${value}`);
  if (dropped) return `(${text})`;
  const marked = hasFace(successes, value) ? `[${text}]` : text;
  return hasFace(failures, value) ? `{${marked}}` : marked;
}

/** Wraps a row of dice onto further lines, each starting under the first die. */
function wrapped(label: string, dice: readonly string[]): string[] {
  const rows: string[] = [];
  let row = label;
  for (const die of dice) {
    if (row.length > label.length && row.length + 1 + die.length >= CODE_WIDTH) {
      rows.push(row);
      row = " ".repeat(label.length);
    }
    row += ` ${die}`;
  }
  return [...rows, row];
}

/** Lists every die, with a row for each term of each repeat. */
export function diceRows({ expression }: ParsedRoll, outcomes: readonly RollResult[]): string[] {
  const nameWidth = Math.max(...diceIn(expression).map((term) => diceName(term).length));
  const numberWidth = outcomes.length > 1 ? `#${outcomes.length} `.length : 0;
  return outcomes.flatMap(({ thrown }, repeat) =>
    [...thrown].flatMap(([term, { dice }], index) => {
      const number = outcomes.length > 1 && index === 0 ? `#${repeat + 1}` : "";
      const label = `${number.padEnd(numberWidth)}${diceName(term).padEnd(nameWidth)} `;
      return wrapped(
        label,
        dice.map((die) => formatDie(die, term)),
      );
    }),
  );
}

/** Explains the marks that the rows use. */
export function keyTo(rows: readonly string[]): string | undefined {
  const used = MARKS.filter(([mark]) => rows.some((row) => row.includes(mark)));
  return dotted(...used.map(([, meaning]) => meaning)) || undefined;
}

function verdictOn(total: number, { relation, target }: TotalCheck): string {
  if (relation === "vs") {
    const margin = total === target ? "equal to" : `${Math.abs(total - target)} ${total > target ? "over" : "under"}`;
    return `${margin} ${formatHalves(target)}`;
  }
  const unlessEqual = total > target ? ">" : "<";
  const isMet = relation.includes(total === target ? "=" : unlessEqual);
  return isMet ? "success" : "failure";
}

/** Shows the arithmetic with each term's value in place of its dice, unless there is only one term. */
export function workingOf({ expression }: ParsedRoll, outcomes: readonly RollResult[]): string | undefined {
  const [outcome] = outcomes;
  if (!outcome || outcomes.length > 1 || expression.kind === "dice") return undefined;
  return formatArithmetic(expression, (term) => {
    const { value } = present(outcome.thrown.get(term), "every term to be thrown");
    return value < 0 ? `(${formatHalves(value)})` : String(value);
  });
}

export function resultLines({ expression, check }: ParsedRoll, outcomes: readonly RollResult[]): string[] {
  const countsSuccesses = diceIn(expression).every(({ successes }) => successes);
  const name = countsSuccesses ? "Successes" : "Total";
  const results = outcomes.map(({ total }) => dotted(formatHalves(total), check && verdictOn(total, check)));
  if (results.length === 1) return [`${name}: ${results[0]}`];
  if (check) return results.map((result, index) => `${name} #${index + 1}: ${result}`);
  return [`${countsSuccesses ? name : "Totals"}: ${results.join(", ")}`];
}
