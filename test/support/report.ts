import type { Line } from "../../src/engine/text/lines.js";

/** A report as plain lines, with the deciding dice in brackets. */
export function plainLines(lines: readonly Line[]) {
  return lines.flatMap((line) => {
    if (line.kind !== "dice") return [line.text];
    return line.rolls.map(({ label, dice }) =>
      [label, ...dice.map(({ face, deciding }) => (deciding ? `[${face}]` : face))].join(" "),
    );
  });
}
