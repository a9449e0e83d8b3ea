import { sideName } from "../../engine/basics/seat.js";
import { LINE_MARK, plainText, type SpokenLine } from "../../games/story/lines.js";
import { type MessagePart, textPart } from "./components.js";
import { bold, escapeMarkdown, unescapeMarkdown } from "./markdown.js";

/** How players' lines are shown. Only a line is ever a block quote, so none can pass for a ruling or a roll. */

/** `speaker` is markdown. */
export function speechBlock(speaker: string, text: string): string {
  return `> ${LINE_MARK} ${speaker}: “${escapeMarkdown(text)}”`;
}

/** The side comes first, as a player chooses the rest, and could name a pilot after the referee or a rival. */
export function spokenLineBlock({ seat, tag, name, text }: SpokenLine): string {
  if (tag === undefined) return speechBlock(bold(sideName(seat)), text);
  return speechBlock(`${sideName(seat)} · ${bold(plainText(name === undefined ? tag : `${tag} ${name}`))}`, text);
}

/** Escaped text has no bare asterisk, so nobody's own words can begin like this. */
const HELD = `-# ${LINE_MARK} **Not said yet:** `;

/**
 * Shows a line whose command still needs a press. The private message is the only place that keeps it: a button's id has no
 * room, and nothing may be stored about somebody who rolls outside the bot's servers.
 */
export function heldLineParts(text: string | undefined): MessagePart[] {
  return text === undefined ? [] : [textPart(`${HELD}${escapeMarkdown(text)}`)];
}

/** Reads the line back from the texts of a private message whose control has been pressed. */
export function heldLineIn(texts: readonly string[]): string | undefined {
  const held = texts.find((text) => text.startsWith(HELD));
  return held && unescapeMarkdown(held.slice(HELD.length));
}
