import { sum } from "../../engine/lists.js";

/** A phone shows about 24 lines of a message, and a row of controls takes two of them. */
const LINES_ON_A_PHONE = 24;
const LINES_PER_ROW = 2;
/** A little under what fits, since lines break between words. */
const LINE_LENGTH = { text: 37, subtext: 44 };

function linesTakenBy(block: string): number {
  return sum(
    block.split("\n").map((line) => {
      const length = line.replace(/^-# |\*\*|[`\\]|(?<=\])\(<\S+>\)/g, "").length;
      return Math.max(1, Math.ceil(length / LINE_LENGTH[line.startsWith("-# ") ? "subtext" : "text"]));
    }),
  );
}

/** Shares items among pages that each fit a phone above so many rows of controls. There is always a first page. */
export function phonePages<Item>(items: readonly Item[], blockOf: (item: Item) => string, rows: number): Item[][] {
  const room = LINES_ON_A_PHONE - rows * LINES_PER_ROW;
  let page: Item[] = [];
  const pages = [page];
  let used = 0;
  for (const item of items) {
    const lines = linesTakenBy(blockOf(item));
    if (page.length > 0 && used + lines > room) {
      page = [];
      pages.push(page);
      used = 0;
    }
    page.push(item);
    used += lines;
  }
  return pages;
}
