import { command, suggested } from "../discord/interaction/command.js";
import { SYSTEM_OPTION, subjectOf } from "../discord/interaction/subject.js";
import { matching, suggestSystems } from "../discord/interaction/suggestions.js";
import { type MenuEntry, menuRows } from "../discord/messages/components.js";
import { bold, plain, subtext } from "../discord/messages/markdown.js";
import type { Rule } from "../discord/rules/rulebook.js";
import { lookUp } from "../discord/rules/search.js";
import { ruleBlock } from "../discord/screens/rule.js";
import type { Choice } from "../engine/form.js";
import { allNamed, didYouMean } from "../engine/names.js";
import { Refusal } from "../engine/refusal.js";
import { dotted, quoted } from "../engine/words.js";

const MOST_SHOWN = 8;
const ELSEWHERE = "/rules alone lists the topics, and /help has the commands, such as /undo and /game concede.";

function topicsOf(rules: readonly Rule[]): string[] {
  return [...new Set(rules.flatMap(({ topics }) => topics))];
}

/** Each topic once, under the first section that has it. */
function contentsOf(rules: readonly Rule[]): string[] {
  const sectionOf = (topic: string): string | undefined => rules.find(({ topics }) => topics[0] === topic)?.section;
  return [...new Set(rules.map(({ section }) => section))].flatMap((section) => {
    const topics = topicsOf(rules).filter((topic) => sectionOf(topic) === section);
    return topics.length > 0 ? `${bold(section)}: ${plain(topics.join(", "))}` : [];
  });
}

export const rules = command({
  name: "rules",
  description: "Look up a rule, card, blip or unit",
  options: { topic: suggested("What to look up, or a rule's id"), system: SYSTEM_OPTION },
  async run(call, { topic, system }) {
    const { ruleset } = await subjectOf(call, system);
    const book = call.rulebooks.get(ruleset) ?? [];
    if (topic === undefined) {
      return {
        as: "private",
        blocks: [bold(`${ruleset.name}: look up any of these with /rules`), ...contentsOf(book)],
      };
    }

    const found = lookUp(book, topic);
    if (found.length === 0) {
      const wayForward = didYouMean(topic, topicsOf(book)) || ` ${ELSEWHERE}`;
      throw new Refusal(`${ruleset.name} has no rule about ${quoted(topic)}.${wayForward}`);
    }
    const names = [...topicsOf(book), ...book.map(({ id }) => id)];
    const [name] = allNamed(topic, names, (each) => [each, `${each}s`, each.replace(/s$/, "")]);
    const rest = found
      .slice(MOST_SHOWN)
      .map(({ id, text }): MenuEntry => ({ label: id, note: text, control: ["rule", id] }));
    return {
      as: "private",
      blocks: [
        bold(dotted(ruleset.name, name ?? `Nearest to ${quoted(topic)}`)),
        ...found.slice(0, MOST_SHOWN).map(ruleBlock),
        ...(name === undefined ? [subtext(`Not it? ${ELSEWHERE}`)] : []),
      ],
      rows: menuRows("rules", "See also", rest),
    };
  },
  async suggest(call, { topic, system }, focused) {
    if (focused === "system") return suggestSystems(system);
    const book = call.rulebooks.get((await subjectOf(call, system)).ruleset) ?? [];
    const topics = topicsOf(book).map((name): Choice => ({ value: name, label: name }));
    const ids = book.map(({ id, text }): Choice => ({ value: id, label: id, note: text }));
    return [...matching(topics, topic), ...matching(ids, topic)];
  },
});
