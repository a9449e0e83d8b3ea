// Prints Markdown tables of win rates, and marks those that miss a target.
import { percent } from "../../dist/engine/text/words.js";
import { marginOf } from "../../dist/opponent/simulation/summary.js";

export function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function table(caption, headings) {
  console.log(`\n${caption}\n`);
  row(...headings);
  console.log(`|${"---|".repeat(headings.length)}`);
}

/** "40 to 60%" */
export function formatTarget({ least, most }) {
  if (most === undefined) return `at least ${least}%`;
  return least === undefined ? `at most ${most}%` : `${least} to ${most}%`;
}

/** "55% ± 7", in bold if it is outside the target. */
export function formatRate({ count, of }, { least = 0, most = 100 } = {}) {
  if (of === 0) return "no decided games";
  const text = `${percent(count / of)} ± ${percent(marginOf({ count, of })).replace("%", "")}`;
  const share = Math.round((100 * count) / of);
  return share < least || share > most ? `**${text}**` : text;
}
