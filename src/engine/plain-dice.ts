import { sum } from "./lists.js";
import { MAX_POOL } from "./pool.js";
import { Refusal } from "./refusal.js";
import { heading, type Line, text } from "./report.js";
import type { Table } from "./table.js";
import { dotted, formatHalves, quoted } from "./words.js";

/** Dice that belong to no game, such as "3d6+1 initiative". */

interface Term {
  readonly sign: 1 | -1;
  /** How many dice, or the number itself if there are no sides. */
  readonly amount: number;
  readonly sides?: number;
}

const MAX_SIDES = 1000;
const MAX_NUMBER = 1_000_000;
const MAX_TERMS = 10;
const TERM = /^\s*(?<sign>[+\-−]?)\s*(?:(?<amount>\d*)\s*d\s*(?<sides>\d+|%)|(?<number>\d+))/i;
/** Other rollers' notation, which would be misread as a comment and so silently ignored. */
const OTHER_NOTATION =
  /^(?:[-+−*×/!<>=^(\d]|(?:x\s*\d|k[hl]?\d*|d[hl]\d*|d\d+|r[ro]?\d+|adv\w*|dis(?:adv\w*)?)(?!\w))/i;
const HELP = "I can add and subtract dice and numbers, as in “3d6+1 initiative”.";

function parse(typed: string): { terms: Term[]; comment: string } {
  const terms: Term[] = [];
  let rest = typed;
  for (
    let found = TERM.exec(rest);
    found?.groups && (found.groups.sign || terms.length === 0);
    found = TERM.exec(rest)
  ) {
    const { sign, amount, sides, number } = found.groups;
    const faces = sides === "%" ? 100 : Number(sides);
    terms.push({
      sign: sign && sign !== "+" ? -1 : 1,
      amount: Number(number ?? (amount || 1)),
      sides: sides ? faces : undefined,
    });
    rest = rest.slice(found[0].length);
  }
  if (!terms.some(({ sides }) => sides !== undefined))
    throw new Refusal(`I find no dice at the start of ${quoted(typed)}. ${HELP}`);
  if (/^[^\s#:]/.test(rest) || OTHER_NOTATION.test(rest.trim())) {
    throw new Refusal(
      `I don't understand ${quoted(rest.trim().split(/\s/)[0] ?? "")}. ${HELP} Put # before a comment that looks like dice.`,
    );
  }
  return { terms, comment: rest.replace(/^\s*[#:]/, "").trim() };
}

function checkSizes(terms: readonly Term[]): void {
  const dice = terms.filter(({ sides }) => sides !== undefined);
  if (terms.length > MAX_TERMS) throw new Refusal(`A roll can have at most ${MAX_TERMS} parts.`);
  if (dice.some(({ amount }) => amount < 1) || sum(dice.map(({ amount }) => amount)) > MAX_POOL)
    throw new Refusal(`A roll has 1 to ${MAX_POOL} dice.`);
  if (dice.some(({ sides = 0 }) => sides < 2 || sides > MAX_SIDES))
    throw new Refusal(`A die has 2 to ${MAX_SIDES} sides.`);
  if (terms.some(({ amount }) => amount > MAX_NUMBER))
    throw new Refusal("A number in a roll can be at most a million.");
}

function formatTerm({ sign, amount, sides }: Term, index: number): string {
  const plus = index > 0 ? "+" : "";
  return `${sign < 0 ? "−" : plus}${amount}${sides === undefined ? "" : `d${sides}`}`;
}

export function rollPlainDice(table: Pick<Table<unknown, never>, "roll">, typed: string): Line[] {
  const { terms, comment } = parse(typed);
  checkSizes(terms);
  const rolled = terms.map((term, index) => ({
    label: formatTerm(term, index),
    faces: term.sides === undefined ? undefined : table.roll("dice", term.amount, term.sides),
    term,
  }));
  const total = sum(rolled.map(({ term, faces }) => term.sign * (faces ? sum(faces) : term.amount)));
  const rolls = rolled.flatMap(({ label, faces }) =>
    faces ? [{ label, dice: faces.map((face) => ({ face, deciding: false })) }] : [],
  );
  return [
    heading(dotted(rolled.map(({ label }) => label).join(""), comment)),
    { kind: "dice", rolls },
    text(`Total: ${formatHalves(total)}`),
  ];
}
