import type { Term } from "../../engine/core/glossary.js";
import { type Button, button, buttonRows, type MenuEntry, menuRows } from "../messages/components.js";
import type { Control } from "../messages/controls.js";
import { bold, escapeMarkdown } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { phonePages } from "./phone-pages.js";

/** A screen of text in a few tabs, each split into pages that fit a phone. Explain and /help use it. */
export interface Tab<Id extends string> {
  readonly id: Id;
  readonly label: string;
  /** Returns markdown, and glossary terms, which link to their rules. It is called only for the tab on show. */
  items(): readonly (string | Term)[];
}

/** The rows of controls: a menu of rules, the tabs, and the buttons that lead elsewhere. */
const ROWS = 3;

function blockOf(item: string | Term): string {
  return typeof item === "string" ? item : `${bold(item.name)}: ${escapeMarkdown(item.meaning)}`;
}

function ruleEntries(items: readonly (string | Term)[]): MenuEntry[] {
  const terms = items.filter((item) => typeof item !== "string");
  // A menu's values must differ, so terms that share a rule share an entry.
  return [...new Set(terms.map(({ rule }) => rule))].map((id) => ({
    label: terms.flatMap(({ name, rule }) => (rule === id ? name : [])).join(" · "),
    control: ["rule", id],
  }));
}

/**
 * If the wanted tab or page no longer exists, the first is shown. `exits` is at most four buttons, which lead to other
 * screens.
 */
export function tabbedScreen<Id extends string>(
  tabs: readonly [Tab<Id>, ...Tab<Id>[]],
  wanted: { readonly tab: Id; readonly page: number },
  controlOf: (tab: Id, page: number) => Control,
  exits: readonly Button[],
): Post {
  const shown = tabs.find(({ id }) => id === wanted.tab) ?? tabs[0];
  const pages = phonePages(shown.items(), blockOf, ROWS);
  const page = wanted.page < pages.length ? wanted.page : 0;
  const items = pages[page] ?? [];
  // On the last page the button asks for one page beyond it, which wraps round. The first page's id is taken by the
  // tab's own button.
  const turner = button(`${page + 1} of ${pages.length} ▸`, controlOf(shown.id, page + 1));
  return {
    blocks: items.map(blockOf),
    rows: [
      ...menuRows("rules", "Read a term's full rule…", ruleEntries(items)),
      ...buttonRows(tabs.map(({ id, label }) => button(label, controlOf(id, 0), id === shown.id ? "go" : "plain"))),
      ...buttonRows([...(pages.length > 1 ? [turner] : []), ...exits]),
    ],
  };
}
