import { memoised } from "../../basics/memo.js";
import { Refusal } from "../../basics/refusal.js";
import { checkUnitNameLength } from "../../text/own-names.js";
import { isComment } from "../../text/pasted.js";
import { quoted } from "../../text/words.js";
import { countAfter, MAX_COPIES, onlyCount, withoutCount, withoutCountOnOwnName } from "./counts.js";
import { outsideQuotedNames } from "./quoted-names.js";
import { headingIn, LIST_LABELS, TRAILING_COMMENT, unfolded } from "./segments.js";

/**
 * What every game's force text has in common: `2x Name (trait, trait) with extra, extra`, one to a line.
 * `layout.ts` brings other layouts into this one.
 */

export const FAR_TOO_MUCH = "That is far more than a force can hold.";

const WITH = /\s(?:with|w\/)\s/;
const NAMED = /^named(?: ?: ?| )/i;
const LIST_LABEL = new RegExp(`(?:^|[ ,]+)(?:${LIST_LABELS}) ?: ?`, "gi");

/** Splits a draft at line ends and semicolons. */
export function linesOf(draft: string): string[] {
  return draft
    .split(/[\n;]/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

/** The text with a line for each segment, and its comments as they were. */
export function oneSegmentALine(draft: string): string {
  const split = (line: string): string => {
    if (isComment(line.trim()) || headingIn(line.trim())) return line;
    const end = TRAILING_COMMENT.exec(line)?.index ?? line.length;
    return line.slice(0, end).replace(/ *; */g, "\n") + line.slice(end);
  };
  return outsideQuotedNames(unfolded(draft), (text) => text.replace(/^.*;.*$/gm, split));
}

/** Counts equal neighbours, as in "2x Zaku", in a draft that has one unit a line. */
export function withCounts(draft: string): string {
  const runs: { text: string; copies: number }[] = [];
  for (const text of draft.split("\n").filter((line) => line !== "")) {
    const last = runs.at(-1);
    if (last?.text === text && last.copies < MAX_COPIES) last.copies++;
    else runs.push({ text, copies: 1 });
  }
  return runs.map(({ text, copies }) => (copies > 1 ? `${copies}x ${text}` : text)).join("\n");
}

/** Matches a pair of brackets or the separator. Separators are constants, so the cache stays small. */
const bracketsOr = memoised((separator: string) => new RegExp(`\\([^()]*\\)|(${separator})`, "gi"));

/** The parts between separators, trimmed and without empty ones. A separator inside brackets doesn't count. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  const pattern = bracketsOr(separator.source);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[1] === undefined) continue;
    parts.push(text.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter((part) => part !== "");
}

export function commaSeparated(text: string): string[] {
  return splitOutsideBrackets(text, /,/);
}

/** "Size: 2, Weapons: PDS" becomes "Size 2, PDS". */
export function withoutLabels(text: string): string {
  return text
    .replace(/(?<![ ,])[ ,]{2,}/g, (gap) => (gap.includes(",") ? ", " : " "))
    .replace(LIST_LABEL, ", ")
    .replace(/(?<=[\d")]) (?=\p{L}+ ?:)/gu, ", ")
    .replace(/ ?: ?/g, " ")
    .replace(/^, /, "");
}

function splitAtBrackets(text: string, example: string): { name: string; traits: string[] } {
  const [, name, inBrackets = ""] = /^([^()]+)(?:\(([^()]*)\))?$/.exec(text.trim()) ?? [];
  if (name === undefined) {
    const advice = /\).*\(|\) *\S/.test(text) ? " If its name has brackets, put the name in quotes." : "";
    throw new Refusal(`I can't read ${quoted(text)}. Write a design as “${example}”.${advice}`);
  }
  // A colon in a name marks no label.
  const parts = inBrackets.split(",");
  const isName = (part: string): boolean => NAMED.test(part.trim());
  const others = parts.filter((part) => !isName(part)).join(",");
  return {
    name: name.trim(),
    traits: [...commaSeparated(withoutLabels(others)), ...parts.filter(isName).map((part) => part.trim())],
  };
}

function badWordIn(name: string): Refusal {
  return new Refusal(
    `${quoted(name)} can't be a name as it stands. Leave out “with” and “·”, or put a unit's name in quotes.`,
  );
}

function checkName(name: string): void {
  checkUnitNameLength(name);
  // Typed in a command, what follows the dot would be taken for the notes of an autocomplete choice.
  if (/·|\s(?:with|w\/)\s/i.test(`${name} `)) throw badWordIn(name);
}

/** Refuses a name that a draft could not keep. One that starts with "with" would continue the line above it. */
function checkGivenName(name: string): void {
  checkName(name);
  if (/^(?:with|w\/)(?: |$)/i.test(name)) throw badWordIn(name);
}

/** Reads "Lancer (base 3, Melee)", with no count. `example` shows the player how a design is written. */
export function nameAndTraits(text: string, example: string): { name: string; traits: string[] } {
  const read = splitAtBrackets(text, example);
  checkName(read.name);
  return read;
}

/** One line of the notation, split into words that only a game can interpret. */
export interface UnitLine {
  readonly name: string;
  /** What the player calls a roster unit: "Zaku II (named Red Comet)". */
  readonly givenName?: string;
  /** What is in the brackets. */
  readonly traits: readonly string[];
  /** What follows "with". Each may have a count or brackets of its own. */
  readonly extras: readonly string[];
}

export interface CountedUnitLine extends UnitLine {
  readonly copies: number;
}

export interface UnitLineRules {
  /** Shows the player how a design is written. */
  readonly example: string;
  /** Whether these traits and extras make it the player's own design, whose name may start with a number. */
  isOwnDesign?(words: readonly string[]): boolean;
  /** The largest count that the line could have, if that is less than usual. */
  readonly most?: number;
}

/** Reads "2x Lancer (base 3)", "Lancer x2 (base 3)" or "Lancer (base 3) x2". */
export function parseUnitLine(text: string, extras: readonly string[], rules: UnitLineRules): CountedUnitLine {
  const last = text.includes("(") ? countAfter(text) : { rest: text };
  const { name, traits: words } = splitAtBrackets(last.rest, rules.example);
  const traits = words.filter((word) => !NAMED.test(word));
  const [givenName, another] = words.filter((word) => NAMED.test(word)).map((word) => word.replace(NAMED, ""));
  if (another !== undefined) throw new Refusal(`${quoted(name)} is named twice. Keep one name.`);
  if (givenName !== undefined) checkGivenName(givenName);
  const isOwn = rules.isOwnDesign?.([...traits, ...extras]);
  const { copies, rest } = isOwn ? withoutCountOnOwnName(name, rules.most) : withoutCount(name);
  checkName(rest);
  return { name: rest, givenName, traits, extras, copies: onlyCount(text, copies, last.copies) ?? 1 };
}

/** An extra with brackets has a name of the player's own, which may have an "and" in it. */
function splitAtAnd(extra: string): string[] {
  return extra.includes("(")
    ? extra.split(/(?<=\)(?: [x×] ?\d{1,2})?) (?:and|&|\+) /i)
    : extra.replace(/^(?:and|&) /i, "").split(/ (?:and|&|\+) /i);
}

/** The separate things in what follows "with". */
export function extrasIn(text: string): string[] {
  return splitOutsideBrackets(text, WITH).flatMap(commaSeparated).flatMap(splitAtAnd);
}

/** Returns a line for each unit, so "2x Zaku" gives two. */
export function parseUnitLines(draft: string, rules: UnitLineRules): CountedUnitLine[] {
  const unitLines = linesOf(draft).flatMap((line) => {
    const [unit = "", ...rest] = splitOutsideBrackets(line, WITH);
    const extras = rest
      .flatMap(extrasIn)
      .flatMap((each) => (each.includes("(") ? each : extrasIn(withoutLabels(each))));
    if (extras.length > MAX_COPIES) throw new Refusal(FAR_TOO_MUCH);
    const unitLine = parseUnitLine(unit, extras, rules);
    return Array.from({ length: unitLine.copies }, () => unitLine);
  });
  if (unitLines.length > 2 * MAX_COPIES) throw new Refusal(FAR_TOO_MUCH);
  return unitLines;
}

/** Refuses a second word about the same thing, such as two dice or two pilots. */
export function checkOnce(settled: Map<string, string>, subject: string, word: string): void {
  const earlier = settled.get(subject);
  if (earlier !== undefined) throw new Refusal(`${quoted(earlier)} and ${quoted(word)} can't go together. Keep one.`);
  settled.set(subject, word);
}

/** A line that `parseUnitLines` reads back unchanged, if its names are plain. */
export function formatUnitLine({ name, givenName, traits, extras }: UnitLine): string {
  const words = givenName === undefined ? traits : [...traits, `named ${givenName}`];
  const inBrackets = words.length > 0 ? ` (${words.join(", ")})` : "";
  const fitted = extras.length > 0 ? ` with ${extras.join(", ")}` : "";
  return `${name}${inBrackets}${fitted}`;
}
