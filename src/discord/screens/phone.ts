import { ComponentType } from "discord.js";
import { sum } from "../../engine/basics/lists.js";
import { memoisedText } from "../../engine/basics/memo.js";
import type { Button, MessagePart } from "../messages/components.js";
import type { Post } from "../messages/post.js";

/** Estimates how much of a 390 × 720 phone's screen a message takes, in pixels. It errs towards too much. */

export const MESSAGE_WIDTH = 324;
/** The height available from a message's first line to its last control. */
export const MESSAGE_HEIGHT = 535;

const GAP = 6;
export const ROW_HEIGHT = 38 + GAP;
const MENU_HEIGHT = 41 + GAP;
const FONT_SIZE = { text: 15, subtext: 12.5, button: 14 };
const LINE_SPACING = 1.375;
const BOLD = 1.13;
const BUTTON_PADDING = 28;
const NARROWEST_BUTTON = 52;

/** Letter widths in ems, for a wide sans-serif font. The first pattern that matches counts. */
const LETTER_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ilIj'.,:; ·]/, 0.32],
  [/[ftr()!/-]/, 0.41],
  [/[mwMW%+×−]/, 0.92],
  [/[A-Z]/, 0.72],
  [/[csz]/, 0.55],
  [/[a-z\d?"]/, 0.63],
];
const WIDEST_LETTER = 1.2;
const ASCII_WIDTHS = Array.from({ length: 128 }, (_, code) => widthOfLetter(String.fromCharCode(code)));

function widthOfLetter(letter: string): number {
  return LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? WIDEST_LETTER;
}

function emsOf(words: string): number {
  let ems = 0;
  for (const letter of words) ems += ASCII_WIDTHS[letter.charCodeAt(0)] ?? widthOfLetter(letter);
  return ems;
}

/** Approximates the text that Discord displays for a line of markdown. */
function shown(line: string): string {
  return line
    .replace(/<t:\d+:R>/g, "in 20 hours")
    .replace(/<t:\d+:\w>/g, "28 September 2030 at 20:00")
    .replace(/<[@#]\d+>/g, "@Somebody's name")
    .replace(/^-# |\*\*|[`\\\u200b]|(?<=\])\(<\S+>\)/g, "");
}

function fontSizeOf(line: string): number {
  return line.startsWith("-# ") ? FONT_SIZE.subtext : FONT_SIZE.text;
}

/** How many lines of the screen one line of markdown wraps to. It is cached, as a panel tries many layouts. */
export const screenLinesOf = memoisedText((line) => {
  const room = MESSAGE_WIDTH / fontSizeOf(line) / (line.includes("**") ? BOLD : 1);
  let lines = 1;
  let used = 0;
  for (const word of shown(line).split(/(?= )/)) {
    const width = emsOf(word);
    const isWrapped = used > 0 && used + width > room;
    lines += Number(isWrapped) + Math.floor(width / room);
    used = (isWrapped ? 0 : used) + (width % room);
  }
  return lines;
});

export function textHeightOf(blocks: readonly string[]): number {
  const lines = blocks.flatMap((block) => block.split("\n"));
  return sum(lines.map((line) => screenLinesOf(line) * fontSizeOf(line) * LINE_SPACING));
}

/** A button's width, including the gap that follows it. */
function buttonWidthOf(label = ""): number {
  return Math.max(NARROWEST_BUTTON, emsOf(label) * FONT_SIZE.button * BOLD + BUTTON_PADDING) + GAP;
}

export function fitsOneRow(labels: readonly (string | undefined)[]): boolean {
  return sum(labels.map(buttonWidthOf)) <= MESSAGE_WIDTH + GAP;
}

/** Fills each row of a phone before it starts the next, keeping the buttons in order. */
export function inPhoneRows(buttons: readonly Button[]): Button[][] {
  const rows: Button[][] = [];
  for (const button of buttons) {
    const row = rows.at(-1);
    if (row && fitsOneRow([...row, button].map(({ label }) => label))) row.push(button);
    else rows.push([button]);
  }
  return rows;
}

function partHeightOf(part: MessagePart): number {
  if (part.type === ComponentType.TextDisplay) return textHeightOf([part.content]) + GAP;
  if (part.type === ComponentType.Section) return Math.max(ROW_HEIGHT, sum(part.components.map(partHeightOf)));
  const buttons = part.components.filter((control) => control.type === ComponentType.Button);
  return buttons.length > 0 ? inPhoneRows(buttons).length * ROW_HEIGHT : MENU_HEIGHT;
}

/** Returns the height that a phone's screen has left for the post's picture, as a share of its width. */
export function pictureRoomOf({ blocks, caption = [], rows = [] }: Post): number {
  const texts = [blocks, caption].filter(({ length }) => length > 0).map((text) => textHeightOf(text) + GAP);
  return (MESSAGE_HEIGHT - sum(texts) - sum(rows.map(partHeightOf))) / MESSAGE_WIDTH;
}
