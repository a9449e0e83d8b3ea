import { Refusal } from "../../engine/refusal.js";
import { dotted, quoted } from "../../engine/words.js";
import { type Button, button, buttonRows } from "../messages/components.js";
import { bold, plain, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import type { Rule, Rulebooks } from "../rules/rulebook.js";

const WHOSE: Readonly<Record<Rule["source"], string>> = {
  Author: "The author's rule",
  Ruling: "Our ruling, not the author's",
  "Stand-in": "Our stand-in, not the author's",
};

/** The whole rule, and whose it is. */
export function ruleBlock({ id, source, text }: Rule): string {
  return `${plain(text)}\n${subtext(dotted(WHOSE[source], id))}`;
}

/** Opens the rule in a new private message, so that the screen with the button stays. An id names its game too. */
export function ruleButton(id: string, label = id): Button {
  return button(label, ["rule", id]);
}

/** One rule of any game, with a button for each rule that it cites. */
export function showRule(rulebooks: Rulebooks, id: string): Reply {
  for (const [ruleset, rules] of rulebooks) {
    const rule = rules.find((each) => each.id === id);
    if (!rule) continue;
    const words = rule.text.split(/[^\w-]+/);
    const cited = rules.filter((each) => words.includes(each.id));
    return {
      as: "private",
      blocks: [bold(dotted(ruleset.name, rule.topics[0])), ruleBlock(rule)],
      rows: buttonRows(cited.map((each) => ruleButton(each.id))),
    };
  }
  throw new Refusal(`There is no rule ${quoted(id)}. Ask /rules in your own words.`);
}
