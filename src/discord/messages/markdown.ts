import { chunks } from "../../engine/basics/lists.js";
import type { Line, ShownRoll } from "../../engine/text/lines.js";
import { CODE_WIDTH } from "../../engine/text/words.js";
import { alignLeft, widest } from "./columns.js";

/** Escapes text so that it shows as it was typed, with no formatting, link, mention or line break. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\\*_~|`[\]]|<(?![\d ])/g, "\\$&")
    .replace(/^(\s*)([#>+-])/, "$1\\$2")
    .replace(/^(\s*\d+)\.(?=\s)/, "$1\\.")
    .replace(/@|:(?=\/\/)|\.(?=gg\/|com\/invite)/gi, "$&\u200b");
}

/** Undoes `escapeMarkdown`, for text that had no control character or zero-width space of its own. */
export function unescapeMarkdown(escaped: string): string {
  return escaped.replaceAll("\u200b", "").replace(/\\(.)/gu, "$1");
}

export function bold(text: string): string {
  return `**${escapeMarkdown(text.trim())}**`;
}

export function subtext(text: string): string {
  return `-# ${escapeMarkdown(text)}`;
}

/** Nothing can be escaped inside a code block, so a backtick, which could end it, becomes an apostrophe. */
export function codeBlock(lines: readonly string[]): string {
  return ["```", ...lines.map((line) => line.replaceAll("`", "'")), "```"].join("\n");
}

export function mention(discordId: string): string {
  return `<@${discordId}>`;
}

/** Exploding dice and missile swarms can run past what one message holds. */
const MOST_DICE_SHOWN = 120;

/** A line has room for this many dice, however long its label is. */
const LEAST_DICE_PER_LINE = 3;

/** Lays out rolls one above the other in equal columns, with the deciding dice in brackets. A long roll wraps. */
function diceBlock(rolls: readonly ShownRoll[]): string {
  const labelWidth = widest(rolls.map(({ label }) => label));
  const dieWidth = 2 + widest(rolls.flatMap(({ dice }) => dice.map(({ face }) => String(face))));
  const perLine = Math.max(LEAST_DICE_PER_LINE, Math.floor((CODE_WIDTH - labelWidth - 1) / dieWidth));
  function linesOf({ label, dice }: ShownRoll): string[] {
    const faces = dice
      .slice(0, MOST_DICE_SHOWN)
      .map(({ face, deciding }) => (deciding ? `[${face}]` : ` ${face} `).padStart(dieWidth));
    const [first = "", ...others] = chunks(faces, perLine).map((line) => line.join(""));
    const rest = dice.length > faces.length ? [` and ${dice.length - faces.length} more`] : [];
    return [first, ...others, ...rest].map((line, index) =>
      `${alignLeft(index === 0 ? label : "", labelWidth)} ${line}`.trimEnd(),
    );
  }
  return codeBlock(rolls.flatMap(linesOf));
}

export function markdown(lines: readonly Line[]): string[] {
  return lines.map((line) => {
    switch (line.kind) {
      case "heading":
        return bold(line.text);
      case "note":
        return subtext(line.text);
      case "dice":
        return diceBlock(line.rolls);
      default:
        return escapeMarkdown(line.text);
    }
  });
}
