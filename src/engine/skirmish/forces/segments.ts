import { isComment, isDivider, type PastedLine } from "../../text/pasted.js";
import { outsideQuotedNames } from "./quoted-names.js";

/** Splits a force's lines into segments, and recognises the headings, notes and totals among them. */

/** A whole line, or the text between two of its semicolons. */
export interface Segment {
  readonly text: string;
  readonly line: number;
  /** How a message refers to the segment: "Line 3", or "Line 1, item 2". */
  readonly place: string;
  /** The segment had a bullet or a list number. */
  readonly isListed: boolean;
  /** The segment ended with a colon. */
  readonly isLeadIn: boolean;
}

const BULLET = /^(?:[*+] |[-–—•◦▪‣●·] ?|\(?\d{1,3}[.)](?: |(?=\p{L}))){1,2}(?:\[[ x]\] )?/iu;

/** Words that introduce a list of what a unit has, as in "Weapons: Class 1, PDS". */
export const LIST_LABELS =
  "weapons?|equipment|items?|upgrades?|cards?|traits?|customi[sz]ations?|abilit(?:y|ies)|pilots?|crew|role|type|gear|wargear|systems|extras|options";

const LABEL = new RegExp(`^(?:#+ ?)?\\**(?:units|hand|hand cards|${LIST_LABELS})(?:: ?none)?:?\\**$`, "i");
const TOTAL = /^(?:#+ ?)?\**(?:(?:sub)?total(?: points| cost)?|points|cost)\b\** ?(?<colon>[:=])?\** ?[\d½]/i;

export function withoutEmphasis(text: string): string {
  return text.replace(/^(\*{1,3}|_{1,3}|")([^*_"]+)\1(?=:?$)/, "$2");
}

/** A `//` comment after a unit. It runs to the end of the line. */
export const TRAILING_COMMENT = /(?<= )\/\/.*|(?<=[^:/])\/\/ .*/;

export function segmentsOn({ number, text }: PastedLine): Segment[] {
  const parts = withoutEmphasis(text.replace(TRAILING_COMMENT, "").trim())
    .split(";")
    .map((part) => part.trim())
    .filter((part) => part !== "");
  const segments = parts.map((part, index) => {
    const bare = withoutEmphasis(part.replace(BULLET, ""));
    return {
      text: withoutEmphasis(bare.replace(/(?<![ .,:])[ .,:]+$/, "")),
      line: number,
      place: parts.length > 1 ? `Line ${number}, item ${index + 1}` : `Line ${number}`,
      isListed: BULLET.test(part),
      isLeadIn: bare.endsWith(":"),
    };
  });
  return segments.filter((segment) => segment.text !== "");
}

/** A comment, a divider, or a label such as "Units:". */
export function isNote(text: string): boolean {
  return isComment(text) || isDivider(text) || LABEL.test(text);
}

/** Whether the text is like "Total: 450". A unit's name may start so too, but then figures or weapons follow. */
export function isTotal(text: string): boolean {
  const total = TOTAL.exec(text);
  if (!total || /\s(?:with|w\/)\s/i.test(text)) return false;
  return total.groups?.colon !== undefined || !/\((?!of |out of )/i.test(text);
}

/** What a line says about the force that follows it. */
export interface Heading {
  /** A `title` is a Markdown heading, which may give the name, the system or both. */
  readonly kind: "name" | "system" | "title";
  readonly text: string;
}

export function headingIn(line: string): Heading | undefined {
  if (LABEL.test(line) || isTotal(line)) return undefined;
  const bare = withoutEmphasis(line.replace(/^#+ ?| #+$/g, ""));
  const [, key, text = ""] = /^(?:\*\*)?(force|name|title|system|game) ?:(?:\*\*)? ?(.*)$/i.exec(bare) ?? [];
  if (key !== undefined) return { kind: /system|game/i.test(key) ? "system" : "name", text };
  return line.startsWith("#") ? { kind: "title", text: bare } : undefined;
}

/** A command's option holds one line. If that has headings or comments, this turns its semicolons into line ends. */
export function unfolded(text: string): string {
  if (/[\r\n]/.test(text.trim()) || !text.includes(";")) return text;
  const startsLine = (part: string): boolean =>
    headingIn(part.trim()) !== undefined || isComment(part.trim()) || TRAILING_COMMENT.test(part);
  return outsideQuotedNames(text, (line) => (line.split(";").some(startsLine) ? line.replaceAll(";", "\n") : line));
}
