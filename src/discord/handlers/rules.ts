import { Refusal } from "../../engine/basics/refusal.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Choice } from "../../engine/forms/form.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { quoted } from "../../engine/text/words.js";
import { choicesMatching } from "../interaction/autocomplete-choices.js";
import type { InteractionContext } from "../interaction/context.js";
import { commandScopeOf } from "../interaction/scope.js";
import type { Post, Reply } from "../messages/post.js";
import { gamesNamedIn } from "../rules/game-names.js";
import { type RulesFound, relatedRules, rulesByIdIn } from "../rules/rule-ids.js";
import { bookOf, type Rule, type Rulebook, type Rulebooks, topicsOf } from "../rules/rulebook.js";
import { searchRules } from "../rules/search.js";
import { type Asked, nothingFoundScreen, rulesScreen, topicsScreen, whichGameScreen } from "../screens/rules.js";

export const MAX_QUESTION_LENGTH = 200;
const MOST_TOPICS_BEFORE_RULES = 3;

async function answer(book: Rulebook, asked: Asked, page = 0): Promise<Post> {
  if (asked.question === "") return topicsScreen(book, page);
  const [first, ...others] = await searchRules(book, asked.question);
  return first ? rulesScreen(book, [first, ...others], asked) : nothingFoundScreen(book, asked.question);
}

function withRelatedRules({ book, rules: [first, ...others] }: RulesFound): Reply {
  return { as: "private", ...rulesScreen(book, [first, ...(others.length > 0 ? others : relatedRules(book, first))]) };
}

/** Shows a rule of any game in a new private message, so that the screen which links to it stays. */
export function showRule(books: Rulebooks, id: string): Reply {
  const found = rulesByIdIn(books, id);
  if (!found) throw new Refusal(`There is no rule ${quoted(id)}. Ask /rules in your own words.`);
  return withRelatedRules(found);
}

/** Replaces an answer with another game's. An empty question lists the topics, and `page` is the page of that list. */
export async function askOfGame(books: Rulebooks, system: string, question: string, page: number): Promise<Reply> {
  return { as: "panel", ...(await answer(bookOf(books, rulesetNamed(system)), { question }, page)) };
}

/** A game named in the question wins over the `system` option, which wins over the channel's game. */
async function gameToSearch(
  context: InteractionContext,
  named: Ruleset | undefined,
  system: string | undefined,
): Promise<Ruleset> {
  if (named) return named;
  return system === undefined ? (await commandScopeOf(context, system)).ruleset : rulesetNamed(system);
}

export async function askRules(context: InteractionContext, typed: string, system: string | undefined): Promise<Reply> {
  const chosen = system === undefined ? undefined : rulesetNamed(system);
  const byId = rulesByIdIn(context.rulebooks, typed);
  if (byId) return withRelatedRules(byId);

  const { rulesets, rest: question } = gamesNamedIn(typed);
  const named = rulesets.find((each) => each === chosen) ?? rulesets[0];
  if (rulesets.length > 1 && named !== chosen) return { as: "private", ...whichGameScreen(rulesets, question) };
  const ruleset = await gameToSearch(context, named, system);
  const corrected = chosen === ruleset ? undefined : chosen;
  return { as: "private", ...(await answer(bookOf(context.rulebooks, ruleset), { question, corrected })) };
}

/** The id is in the label too, as Discord sends the label when a player edits the command after picking a choice. */
function ruleChoice({ id, topics, text }: Rule): Choice {
  return { value: id, label: `${topics[0]} (${id})`, note: text };
}

/**
 * Autocomplete for /rules: topics that match what was typed, then the rules that a search finds, then rules whose ids
 * begin with it.
 */
export async function autocompleteRules(
  context: InteractionContext,
  typed: string,
  system: string | undefined,
): Promise<Choice[]> {
  // Discord enforces an option's length limit only when the command is sent, and not during autocomplete.
  if (typed.length > MAX_QUESTION_LENGTH) return [];
  const byId = rulesByIdIn(context.rulebooks, typed);
  if (byId) return byId.rules.map(ruleChoice);

  const { rulesets, rest: question } = gamesNamedIn(typed);
  const [named] = rulesets;
  const book = bookOf(context.rulebooks, await gameToSearch(context, named, system));
  const topics = choicesMatching(
    topicsOf(book).map((topic) => ({ value: topic, label: topic })),
    question,
  ).map(({ value }) => {
    const text = named ? `${value} in ${named.name}` : value;
    return { value: text, label: text };
  });
  if (question === "") return topics;
  const found = await searchRules(book, question);
  const byStartOfId = book.rules.filter(({ id }) => id.startsWith(typed.toUpperCase()));
  return [
    ...topics.slice(0, MOST_TOPICS_BEFORE_RULES),
    ...[...new Set([...found, ...byStartOfId])].map(ruleChoice),
    ...topics.slice(MOST_TOPICS_BEFORE_RULES),
  ];
}
