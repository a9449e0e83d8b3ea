import { count, dotted, formatHalves, listOf } from "../text/words.js";
import { comparisonInWords } from "./roll-options.js";
import {
  childrenOf,
  type DiceTerm,
  type Expression,
  type Faces,
  type ParsedRoll,
  subexpressionsOf,
  type TotalCheck,
} from "./syntax.js";
import { AMOUNT_IN_WORDS } from "./tokens.js";

/** Says how a roll was read: as notation, as a sentence, and what in its comments did not count. */

const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷", "//": "//", mod: " mod " };
const OPERATOR_WORDS = {
  "+": "plus",
  "-": "minus",
  "*": "multiplied by",
  "/": "divided by",
  "//": "divided, rounding down, by",
  mod: "modulo",
};

function facesInWords(faces: Faces): string {
  const ranges = faces.map(([from, to]) => {
    if (!Number.isFinite(to)) return comparisonInWords(">=", from);
    if (!Number.isFinite(from)) return comparisonInWords("<=", to);
    return from === to ? String(from) : `${from} to ${to}`;
  });
  return listOf(ranges, "or");
}

export function diceName({ count, sides }: DiceTerm): string {
  return `${count}d${sides === "fate" ? "F" : sides}`;
}

/** Writes the arithmetic, with each dice term formatted by `dice`. */
export function formatArithmetic(
  expression: Expression,
  dice: (term: DiceTerm) => string,
  withLabel: (text: string, label?: string) => string = (text) => text,
): string {
  function bare(part: Expression): string {
    switch (part.kind) {
      case "dice":
        return dice(part);
      case "number":
        return part.digits;
      case "negative":
        return `−${format(part.inner)}`;
      case "brackets":
        return `(${format(part.inner)})`;
      case "function":
        return `${part.name}(${part.items.map(format).join(", ")})`;
      case "operation":
        return format(part.left) + SIGNS[part.operator] + format(part.right);
    }
  }
  function format(part: Expression): string {
    return withLabel(bare(part), part.label);
  }
  return format(expression).trimEnd();
}

/** `implied` is the relation that the modifier has when a bare number follows it. */
function modifierNotation(name: string, faces: Faces | undefined, implied = "="): string {
  const written = (relation: string, face: number): string => `${name}${relation === implied ? "" : relation}${face}`;
  const ranges = (faces ?? []).map(([from, to]) => {
    if (!Number.isFinite(to)) return written("≥", from);
    if (!Number.isFinite(from)) return written("≤", to);
    return from === to ? written("=", from) : `${name}${from}…${to}`;
  });
  return ranges.join("");
}

function diceNotation(term: DiceTerm): string {
  const { reroll, explode, min, max, selections, successes, failures } = term;
  const mark = { chain: "!", once: "!o", compound: "!!" }[explode?.style ?? "chain"];
  const explosion = modifierNotation(mark, explode?.faces);
  return [
    diceName(term),
    modifierNotation(reroll?.once ? "ro" : "rr", reroll?.faces),
    explosion === `${mark}${term.sides}` ? mark : explosion,
    min === undefined ? "" : `min${min}`,
    max === undefined ? "" : `max${max}`,
    ...selections.map(({ action, end, count }) => `${action.charAt(0)}${end.charAt(0)}${count}`),
    modifierNotation("t", successes, "≥"),
    modifierNotation("f", failures, "≤"),
  ].join("");
}

export function titleOf({ expression, repeats, isOpposed, comment, markedComment }: ParsedRoll): string {
  const notation = formatArithmetic(expression, diceNotation, (text, label) => (label ? `${text} [${label}] ` : text));
  return dotted(
    `${isOpposed ? "vs " : ""}${notation}${repeats > 1 ? `, ${repeats} times` : ""}`,
    comment,
    markedComment,
  );
}

function diceInWords(term: DiceTerm): string {
  const { sides, reroll, explode, min, max, selections, successes, failures } = term;
  const explosions = {
    chain: "adds a die, which can explode too",
    once: "adds a die, which can't explode",
    compound: "is rolled again and added to the same die",
  };
  const steps = [
    reroll && `reroll ${facesInWords(reroll.faces)} ${reroll.once ? "once" : "until it is something else"}`,
    explode && `each ${facesInWords(explode.faces)} ${explosions[explode.style]}`,
    min !== undefined && `no die counts below ${min}`,
    max !== undefined && `no die counts above ${max}`,
    ...selections.map(({ action, end, count }) => `${action} the ${end}${count > 1 ? ` ${count}` : ""}`),
    successes && `count each ${facesInWords(successes)} as a success`,
    failures && `each ${facesInWords(failures)} takes one away`,
  ].filter(Boolean);
  const dice =
    sides === "fate"
      ? count(term.count, "Fate die", "Fate dice")
      : `${count(term.count, "die", "dice")} of ${sides} sides`;
  return steps.length > 0 ? `${dice} (${steps.join("; ")})` : dice;
}

function isSum(part: Expression): boolean {
  return part.kind === "operation" && (part.operator === "+" || part.operator === "-");
}

function inWords(part: Expression): string {
  switch (part.kind) {
    case "dice":
      return diceInWords(part);
    case "number":
      return part.digits;
    case "negative":
      return `minus ${inWords(part.inner)}`;
    case "brackets":
      return `(${inWords(part.inner)})`;
    case "function": {
      const items = `(${listOf(part.items.map(inWords))})`;
      const words = {
        floor: `${items} rounded down`,
        ceil: `${items} rounded up`,
        round: `${items} rounded to the nearest, halves up`,
        abs: `${items} without its sign`,
        max: `the highest of ${items}`,
        min: `the lowest of ${items}`,
      };
      return words[part.name];
    }
    case "operation": {
      // A product within a sum is bracketed, as words have no order of operations.
      const side = (each: Expression): string =>
        isSum(part) && each.kind === "operation" && !isSum(each) ? `(${inWords(each)})` : inWords(each);
      return `${side(part.left)} ${OPERATOR_WORDS[part.operator]} ${side(part.right)}`;
    }
  }
}

function canBeFraction(part: Expression): boolean {
  if (part.kind === "number") return part.digits.includes(".");
  if (part.kind === "function" && ["floor", "ceil", "round"].includes(part.name)) return false;
  if (part.kind === "operation" && part.operator === "//") return false;
  return (part.kind === "operation" && part.operator === "/") || childrenOf(part).some(canBeFraction);
}

function checkInWords({ relation, target }: TotalCheck): string {
  const number = formatHalves(target);
  return relation === "vs" ? `against ${number}` : `needing a total of ${comparisonInWords(relation, number)}`;
}

export function readingOf({ expression, repeats, rounding, check }: ParsedRoll): string {
  const clauses = [
    inWords(expression),
    canBeFraction(expression) && `with the total rounded ${rounding}`,
    check && checkInWords(check),
    repeats > 1 && `rolled ${repeats} separate times`,
  ];
  return `Read as ${clauses.filter(Boolean).join(", ")}.`;
}

/** A figure, a name with a sign, or a word that could be meant to change the result. */
const SEEMS_TO_COUNT =
  /\p{N}|^(?:\+ ?|-)\p{L}|^\W*(?:(?:dis)?adv(?:antage)?|highest|lowest|re-?roll\w*|explod\w+|doubled?|tripled?|half|halved|squared|each|plus|minus)\W*$/iu;

/** Matches dice or a signed number, but not “RX-78”, “3-4” or the square “D4”. */
const DICE_OR_SIGNED_NUMBER = /\d[dD][\d%fF]|\bd[\d%]|(?:\+|(?<![\p{L}\p{N}])[\p{Pd}−]) ?\d/u;

/** Splits text into words, keeping a sign with the word after it. Mentions and links are left out. */
function wordsIn(text = ""): string[] {
  return text.replace(/<[@#:a][^<>\s]*>|https?:\S+/g, " ").match(/(?:\+ |[\p{Pd}−] (?=\d))?\S+/gu) ?? [];
}

/** Names whatever in the labels and comments a player could expect to have counted. */
export function uncountedIn({ expression, comment, markedComment }: ParsedRoll): string | undefined {
  const words = [...subexpressionsOf(expression).map(({ label }) => label), comment].flatMap((text) => wordsIn(text));
  const uncounted = [
    ...new Set([
      ...words.filter((word) => SEEMS_TO_COUNT.test(word) || AMOUNT_IN_WORDS.test(word)),
      ...wordsIn(markedComment).filter((word) => DICE_OR_SIGNED_NUMBER.test(word.normalize("NFKC"))),
    ]),
  ];
  if (uncounted.length === 0) return undefined;
  return `Only a comment, and not counted: ${listOf(uncounted.map((word) => `“${word.replace(/[,;.:]+$/, "")}”`))}.`;
}
