import type { Odds } from "../../engine/core/attacks.js";
import { CODE_WIDTH, percent } from "../../engine/text/words.js";
import { alignLeft, widest } from "./columns.js";
import { codeBlock } from "./markdown.js";

const CHANCE_WIDTH = "100.0%".length;
const BAR_WIDTH = { least: 5, most: 10 };
/** The columns of a line that a label and its bar share. */
const ROOM = CODE_WIDTH - CHANCE_WIDTH - 2;

/** Breaks between words, and indents every line but the first. */
function wrapped(label: string, width: number): string[] {
  const [first = "", ...words] = label.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (widest([longer]) <= width) lines[lines.length - 1] = longer;
    else lines.push(`  ${word}`);
  }
  return lines;
}

/** Lays out each outcome with its chance and a bar. To fit a phone the bars shorten, and then long labels wrap. */
export function oddsTable(outcomes: Odds["outcomes"]): string {
  const rows = outcomes.map(({ label, chance }) => ({ lines: wrapped(label, ROOM - BAR_WIDTH.least), chance }));
  const labelWidth = widest(rows.flatMap(({ lines }) => lines));
  const barWidth = Math.min(BAR_WIDTH.most, Math.max(0, ROOM - labelWidth));
  return codeBlock(
    rows.flatMap(({ lines: [first = "", ...rest], chance }) => {
      const bar = "█".repeat(Math.round(chance * barWidth));
      return [`${alignLeft(first, labelWidth)} ${percent(chance, 1).padStart(CHANCE_WIDTH)} ${bar}`.trimEnd(), ...rest];
    }),
  );
}
