import type { Line, ShownRoll } from "../../engine/report.js";

/** Text that shows as it was typed: no formatting, link, mention or line break. */
export function plain(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\\*_~|`[\]]|<(?![\d ])/g, "\\$&")
    .replace(/^(\s*)([#>+-])/, "$1\\$2")
    .replace(/^(\s*\d+)\.(?=\s)/, "$1\\.")
    .replace(/@|:(?=\/\/)|\.(?=gg\/|com\/invite)/gi, "$&\u200b");
}

export function bold(text: string): string {
  return `**${plain(text.trim())}**`;
}

export function subtext(text: string): string {
  return `-# ${plain(text)}`;
}

/** Nothing can be escaped inside one, so a backtick, which could end it, becomes an apostrophe. */
export function codeBlock(lines: readonly string[]): string {
  return ["```", ...lines.map((line) => line.replaceAll("`", "'")), "```"].join("\n");
}

export function mention(discordId: string): string {
  return `<@${discordId}>`;
}

/** Exploding dice and missile swarms can run past what one message holds. */
const MOST_DICE_SHOWN = 120;

/** One roll above the other in equal columns, with the deciding dice in brackets. */
function diceBlock(rolls: readonly ShownRoll[]): string {
  const labelWidth = Math.max(...rolls.map(({ label }) => label.length));
  const faceWidth = Math.max(...rolls.flatMap(({ dice }) => dice.map(({ face }) => String(face).length)));
  function rowOf({ label, dice }: ShownRoll): string {
    const faces = dice
      .slice(0, MOST_DICE_SHOWN)
      .map(({ face, deciding }) => (deciding ? `[${face}]` : ` ${face} `).padStart(faceWidth + 2));
    const rest = dice.length > faces.length ? ` and ${dice.length - faces.length} more` : "";
    return `${label.padEnd(labelWidth)} ${faces.join("")}${rest}`.trimEnd();
  }
  return codeBlock(rolls.map(rowOf));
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
        return plain(line.text);
    }
  });
}
