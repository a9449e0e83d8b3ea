import type { Choice } from "../../engine/form.js";
import { Refusal } from "../../engine/refusal.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { quoted } from "../../engine/words.js";
import type { Card } from "../../league/cards.js";
import type { League } from "../../league/league.js";
import { leaguesOf } from "../../league/league.js";
import { importedNames } from "../../league/members.js";
import { awaitingAnswer } from "../../league/reading/awaiting.js";
import { historyOf } from "../../league/reading/history.js";
import type { Call } from "../interaction/call.js";
import { matching } from "../interaction/suggestions.js";
import { outcome, remarksOn } from "./wording.js";

/** Two rounds of a large league. */
const MOST_SEARCHED = 256;

/** Reads 12, #12, or a suggestion's whole name. */
export function matchNumber(typed: string): number {
  const digits = /^#?\s*(\d{1,8})(?!\S)/.exec(typed)?.[1];
  if (digits === undefined) throw new Refusal(`${quoted(typed)} is not a match's number. Pick one of the suggestions.`);
  return Number(digits);
}

interface MatchOption {
  readonly match?: string;
}

function matchChoice(card: Card): Choice {
  const label = `#${card.number} ${outcome(card, ({ name }) => name)}`;
  return { value: String(card.number), label, note: remarksOn(card) };
}

export async function suggestMatches({ games }: Call, league: League, { match }: MatchOption): Promise<Choice[]> {
  const { items } = await historyOf(games, league, undefined, 0, MOST_SEARCHED);
  const urgency = ({ status }: Card): number => ["playing", "reported", "disputed"].indexOf(status);
  return matching(items.toSorted((a, b) => urgency(b) - urgency(a)).map(matchChoice), match);
}

export async function suggestMatchesToAnswer(call: Call, league: League, { match }: MatchOption): Promise<Choice[]> {
  return matching((await awaitingAnswer(call.games, league, call)).map(matchChoice), match);
}

export async function suggestImportedNames(
  { games }: Call,
  league: League,
  options: { readonly "imported-name"?: string },
): Promise<Choice[]> {
  return matching(await importedNames(games.db, league), options["imported-name"]);
}

export async function suggestLeagues(call: Call, typed: string | undefined): Promise<Choice[]> {
  const leagues = await leaguesOf(call, call.guildId);
  const choices = leagues.map(({ name, rules }) => ({
    value: name,
    label: name,
    note: rulesetNamed(rules.system).name,
  }));
  return matching(choices, typed);
}
