import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { quoted } from "../../engine/text/words.js";
import type { OrganiserChange } from "../../league/approval/changes.js";
import { type Card, cardsOf } from "../../league/cards.js";
import { linksOf } from "../../league/files/linking.js";
import { importsOf, importWords } from "../../league/files/undoing.js";
import type { League } from "../../league/league.js";
import { leaguesOf } from "../../league/league.js";
import { importedNames } from "../../league/members.js";
import { awaitingAnswer, type WaitingChange } from "../../league/reading/awaiting.js";
import { historyOf } from "../../league/reading/history.js";
import type { Who } from "../../league/who.js";
import type { Call } from "../interaction/call.js";
import { matching } from "../interaction/suggestions.js";
import { outcome, pairing, playersOf, remarksOn } from "./wording.js";

/** Two rounds of a large league. */
const MOST_SEARCHED = 256;

/** Reads 12, #12, or a suggestion's whole name. */
export function matchNumber(typed: string): number {
  const digits = /^#?\s*(\d{1,8})(?!\S)/.exec(typed)?.[1];
  if (digits === undefined) throw new Refusal(`${quoted(typed)} is not a match's number. Pick one of the suggestions.`);
  return Number(digits);
}

/** Reads "change 12", or a suggestion's whole name. */
export function changeSerial(typed = ""): number | undefined {
  const digits = /^change\s*(\d{1,8})\b/i.exec(typed)?.[1];
  return digits === undefined ? undefined : Number(digits);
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

export async function suggestPlayersOfMatch(
  { games: { db } }: Call,
  league: League,
  { match, name }: MatchOption & { readonly name?: string },
): Promise<Choice[]> {
  if (match === undefined) return [];
  const matches = await db.leagueMatch.findMany({ where: { leagueId: league.id, number: matchNumber(match) } });
  const players = (await cardsOf(db, league, matches)).flatMap(playersOf);
  return matching(
    players.map((who) => ({ value: who.name, label: who.name })),
    name,
  );
}

function changeChoice({ serial, words, match }: WaitingChange): Choice {
  if (!match) return { value: `change ${serial}`, label: `Change ${serial}: ${words}` };
  const { card } = match;
  const { result, isRated } = match.correction;
  const wanted = result === "void" ? `void ${pairing(card, asTyped)}` : outcome({ ...card, result }, asTyped);
  const note = result !== "void" && !isRated ? "unrated" : undefined;
  return { value: String(card.number), label: `#${card.number} Organiser's change: ${wanted}`, note };
}

export function suggestAnswerable(
  answer: "confirm" | "dispute",
): (call: Call, league: League, options: MatchOption) => Promise<Choice[]> {
  return async (call, league, { match }) => {
    const { reports, changes } = await awaitingAnswer(call.games, league, call, answer);
    return matching([...changes.map(changeChoice), ...reports.map(matchChoice)], match);
  };
}

export async function suggestImportedNames(
  { games }: Call,
  league: League,
  options: { readonly "imported-name"?: string },
): Promise<Choice[]> {
  return matching(await importedNames(games.db, league), options["imported-name"]);
}

/** The league's imports and links, each with the change that would undo it. */
export async function undoables({ games }: Call, league: League): Promise<(Choice & { change: OrganiserChange })[]> {
  const imports = (await importsOf(games.db, league)).map((saved) => ({
    value: `import ${saved.importNumber}`,
    label: `Import of ${importWords(saved)}`,
    change: { kind: "undo import", importNumber: saved.importNumber } as const,
  }));
  const links = (await linksOf(games.db, league)).map(({ id, name, player }) => ({
    value: `link ${id}`,
    label: `Link of ${name} to ${player.name}`,
    change: { kind: "undo link", linkId: id } as const,
  }));
  return [...imports, ...links];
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
