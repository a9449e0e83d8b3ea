import type { Term } from "../../engine/core/glossary.js";
import { type Button, button, buttonRows, type MenuEntry, menuRows } from "../messages/components.js";
import type { Control } from "../messages/controls.js";
import { bold, escapeMarkdown } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { phonePages } from "./phone-pages.js";

/** Reading matter in a few named parts, a phone's screen at a time. Explain and /help are made of it. */
export interface Tab<Id extends string> {
  readonly id: Id;
  readonly label: string;
  /** Markdown, and terms, which lead to their rules. Only the tab on show is worked out. */
  items(): readonly (string | Term)[];
}

/** The tabs, a menu of rules, and the ways on. */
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

/** A tab or a page that no longer exists gives the first. `exits` is at most four buttons, which lead elsewhere. */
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
  // After the last page this asks for one beyond it, as the tab's own button already has the first page's id.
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
