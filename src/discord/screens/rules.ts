import type { Ruleset } from "../../engine/core/ruleset.js";
import { RULESETS } from "../../engine/rulesets/registry.js";
import { dotted, listOf, quoted, shortenAtWord } from "../../engine/text/words.js";
import { button, buttonRows, MAX_MENU_ENTRIES, type MessagePart, menuRows, section } from "../messages/components.js";
import { type Control, formatControl, MAX_ID_LENGTH } from "../messages/controls.js";
import { bold, escapeMarkdown, subtext } from "../messages/markdown.js";
import { pageButtons } from "../messages/page-buttons.js";
import type { Post } from "../messages/post.js";
import { type Rule, type Rulebook, statementAndReason, topicsOf } from "../rules/rulebook.js";
import { keyWordsOf } from "../rules/search-terms.js";
import { phonePages } from "./phone-pages.js";

const WHOSE: Readonly<Record<Rule["source"], { readonly full: string; readonly brief: string }>> = {
  Author: { full: "The author's rule", brief: "Author's rule" },
  Ruling: { full: "Our ruling, not the author's", brief: "Our ruling" },
  "Stand-in": { full: "Our stand-in, not the author's", brief: "Our stand-in" },
};

/** Discord's limit for a menu entry's description. */
const MOST_IN_NOTE = 100;
const RULES_IN_BRIEF = 2;
/**
 * Returns the length at which to cut the summaries below a rule. On a phone each has three lines, or fewer under a long
 * rule.
 */
function briefLengthUnder({ text }: Rule): number {
  if (text.length > 420) return 28;
  return text.length > 280 ? 56 : 84;
}

/**
 * Returns the control that asks the question of that game. A question too long for a control's id is cut to the words
 * that are searched for.
 */
function askControl({ id }: Ruleset, question: string): Control {
  const fits = (text: string): boolean => formatControl(["rules", id, text, 0]).length <= MAX_ID_LENGTH;
  if (fits(question)) return ["rules", id, question, 0];
  const words = [...new Set(keyWordsOf(question))];
  while (!fits(words.join(" "))) words.pop();
  return ["rules", id, words.join(" "), 0];
}

function otherGamesMenu(searched: Ruleset, question: string): MessagePart[] {
  const others = RULESETS.filter((ruleset) => ruleset !== searched);
  const entries = others.map((ruleset) => ({ label: ruleset.name, control: askControl(ruleset, question) }));
  return menuRows("rules game", question === "" ? "Another game…" : "Ask this of another game…", entries);
}

function inFull(rule: Rule): string[] {
  const { statement, reason } = statementAndReason(rule);
  return [
    escapeMarkdown(statement),
    ...(reason ? [subtext(reason)] : []),
    subtext(dotted(WHOSE[rule.source].full, rule.id)),
  ];
}

function inBrief(rule: Rule, length: number): MessagePart {
  const { id, source } = rule;
  const markdown = `${escapeMarkdown(shortenAtWord(statementAndReason(rule).statement, length))}\n${subtext(dotted(WHOSE[source].brief, id))}`;
  return section(markdown, button("Read", ["rule", id]));
}

export interface Asked {
  /** The question, without any game's name. */
  readonly question: string;
  /** The game that the `system` option named, if the question named another. */
  readonly corrected?: Ruleset;
}

function askedNote({ question, corrected }: Asked): string {
  const why = corrected && `Your question names this game, so I did not search ${corrected.name}.`;
  return subtext(dotted(`Nearest to ${quoted(question)}`, why));
}

/**
 * Shows the first rule in full, the next two in brief, and the rest in a menu. `asked` is the question that found them,
 * and is absent for a lookup by id.
 */
export function rulesScreen(
  { ruleset }: Rulebook,
  [first, ...others]: readonly [Rule, ...Rule[]],
  asked?: Asked,
): Post {
  const rest = others.slice(RULES_IN_BRIEF);
  const entries = rest.map(({ id, source, topics, text }) => ({
    label: dotted(topics[0], id),
    note: shortenAtWord(`${WHOSE[source].brief}: ${text}`, MOST_IN_NOTE),
    control: ["rule", id] satisfies Control,
  }));
  const unlisted = rest.slice(MAX_MENU_ENTRIES).map(({ id }) => id);
  return {
    blocks: [
      bold(dotted(ruleset.name, first.topics[0])),
      ...(asked ? [askedNote(asked)] : []),
      ...inFull(first),
      ...(unlisted.length > 0 ? [subtext(`See also: ${unlisted.join(", ")}`)] : []),
    ],
    rows: [
      ...others.slice(0, RULES_IN_BRIEF).map((rule) => inBrief(rule, briefLengthUnder(first))),
      ...menuRows("rules", "More rules…", entries),
      ...(asked ? otherGamesMenu(ruleset, asked.question) : []),
    ],
  };
}

export function nothingFoundScreen({ ruleset }: Rulebook, question: string): Post {
  return {
    blocks: [
      escapeMarkdown(`I found no rule of ${ruleset.name} about ${quoted(question)}.`),
      subtext("/rules alone lists the topics, and /help has the commands. In a game, try /undo or /game concede."),
    ],
    rows: otherGamesMenu(ruleset, question),
  };
}

export function whichGameScreen(rulesets: readonly Ruleset[], question: string): Post {
  return {
    blocks: [escapeMarkdown(`Your question names ${listOf(rulesets.map(({ name }) => name))}. Which shall I search?`)],
    rows: buttonRows(rulesets.map((ruleset) => button(ruleset.name, askControl(ruleset, question)))),
  };
}

/** The page buttons, the menu of games, and the hint, which is as tall as a row. */
const ROWS_BELOW_TOPICS = 3;

/** Lists each topic once, under the first section that has it. */
export function topicsScreen(book: Rulebook, wanted: number): Post {
  const { ruleset, rules } = book;
  const sectionOf = (topic: string): string | undefined => rules.find(({ topics }) => topics[0] === topic)?.section;
  const all = topicsOf(book).map((topic) => ({ topic, under: sectionOf(topic) }));
  const contents = [...new Set(rules.map((rule) => rule.section))].flatMap((name) => {
    const topics = all.filter(({ under }) => under === name).map(({ topic }) => topic);
    return topics.length > 0 ? `${bold(name)}: ${escapeMarkdown(topics.join(", "))}` : [];
  });
  const pages = phonePages(contents, (block) => block, ROWS_BELOW_TOPICS);
  const page = Math.min(wanted, pages.length - 1);
  const turners = pageButtons({ page, pages: pages.length }, (each) => ["rules", ruleset.id, "", each]);
  return {
    blocks: [
      bold(`${ruleset.name}: topics`),
      ...(pages[page] ?? []),
      subtext(`Give /rules a topic or a question, such as “how far can I move in ${ruleset.name}?”`),
    ],
    rows: [...otherGamesMenu(ruleset, ""), ...buttonRows(turners)],
  };
}
