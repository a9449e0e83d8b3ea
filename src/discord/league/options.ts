import type { Choice } from "../../engine/form.js";
import { Refusal } from "../../engine/refusal.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { quoted } from "../../engine/words.js";
import type { Card, Who } from "../../league/cards.js";
import type { League } from "../../league/league.js";
import { leaguesOf } from "../../league/league.js";
import { importedNames } from "../../league/members.js";
import type { Correction } from "../../league/notices.js";
import { awaitingAnswer } from "../../league/reading/awaiting.js";
import { historyOf } from "../../league/reading/history.js";
import type { Call } from "../interaction/call.js";
import { matching } from "../interaction/suggestions.js";
import { outcome, pairing, remarksOn } from "./wording.js";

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

/** A suggestion is plain text, not markdown. */
function asTyped({ name }: Who): string {
  return name;
}

function matchChoice(card: Card): Choice {
  return { value: String(card.number), label: `#${card.number} ${outcome(card, asTyped)}`, note: remarksOn(card) };
}

export async function suggestMatches({ games }: Call, league: League, { match }: MatchOption): Promise<Choice[]> {
  const { items } = await historyOf(games, league, undefined, 0, MOST_SEARCHED);
  const urgency = ({ status }: Card): number => ["playing", "reported", "disputed"].indexOf(status);
  return matching(items.toSorted((a, b) => urgency(b) - urgency(a)).map(matchChoice), match);
}

function changeChoice(card: Card, { result, isRated }: Correction): Choice {
  const wanted = result === "void" ? `void ${pairing(card, asTyped)}` : outcome({ ...card, result }, asTyped);
  const note = result !== "void" && !isRated ? "unrated" : undefined;
  return { value: String(card.number), label: `#${card.number} Organiser's change: ${wanted}`, note };
}

export function suggestAnswerable(
  answer: "confirm" | "dispute",
): (call: Call, league: League, options: MatchOption) => Promise<Choice[]> {
  return async (call, league, { match }) => {
    const waiting = await awaitingAnswer(call.games, league, call, answer);
    return matching(
      waiting.map(({ card, change }) => (change ? changeChoice(card, change) : matchChoice(card))),
      match,
    );
  };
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
