import { MESSAGE_HEIGHT, ROW_HEIGHT, textHeightOf } from "./phone.js";

/** Pixels for a heading, and for Discord's line that says which command was used. */
const MARGIN = 40;

/** Splits items into pages that each fit a phone above `rows` rows of controls. There is always a first page. */
export function phonePages<Item>(items: readonly Item[], blockOf: (item: Item) => string, rows: number): Item[][] {
  const room = MESSAGE_HEIGHT - MARGIN - rows * ROW_HEIGHT;
  let page: Item[] = [];
  const pages = [page];
  let used = 0;
  for (const item of items) {
    const height = textHeightOf([blockOf(item)]);
    if (page.length > 0 && used + height > room) {
      page = [];
      pages.push(page);
      used = 0;
    }
    page.push(item);
    used += height;
  }
  return pages;
}
