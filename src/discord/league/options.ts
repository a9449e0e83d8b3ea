import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { quoted } from "../../engine/text/words.js";
import type { OrganiserChange } from "../../league/approval/changes.js";
import { describeImport } from "../../league/import/undoing.js";
import type { League } from "../../league/league.js";
import { leaguesOf } from "../../league/league.js";
import { loadMatchCards, type MatchCard } from "../../league/matches/match-cards.js";
import type { MemberIdentity } from "../../league/members/identity.js";
import { importedNames } from "../../league/members/members.js";
import { awaitingAnswer, type PendingChangeSummary } from "../../league/read-models/awaiting-answer.js";
import { matchHistoryOf } from "../../league/read-models/history.js";
import { findUndoableLinks } from "../../league/storage/imported-names.js";
import { findSavedImports } from "../../league/storage/imports.js";
import { findMatch } from "../../league/storage/matches.js";
import { choicesMatching } from "../interaction/autocomplete-choices.js";
import type { InteractionContext } from "../interaction/context.js";
import { describeMatch, describePairing, matchPlayersOf, matchRemarks } from "./wording.js";

/** How many recent matches autocomplete searches: about two rounds of a large league. */
const MOST_SEARCHED = 256;

/** Accepts 12, #12, or the whole label of an autocomplete choice. */
export function parseMatchNumber(typed: string): number {
  const digits = /^#?\s*(\d{1,8})(?!\S)/.exec(typed)?.[1];
  if (digits === undefined) throw new Refusal(`${quoted(typed)} is not a match's number. Pick one of the suggestions.`);
  return Number(digits);
}

/** Accepts "change 12", or the whole label of an autocomplete choice. */
export function parseChangeSerial(typed = ""): number | undefined {
  const digits = /^change\s*(\d{1,8})\b/i.exec(typed)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

interface MatchOption {
  readonly match?: string;
}

/** Leaves the name unescaped, because an autocomplete choice is plain text. */
function asTyped({ name }: MemberIdentity): string {
  return name;
}

function matchChoice(card: MatchCard): Choice {
  return {
    value: String(card.number),
    label: `#${card.number} ${describeMatch(card, asTyped)}`,
    note: matchRemarks(card),
  };
}

export async function autocompleteMatches(
  { app }: InteractionContext,
  league: League,
  { match }: MatchOption,
): Promise<Choice[]> {
  const { items } = await matchHistoryOf(app, league, undefined, 0, MOST_SEARCHED);
  const urgency = ({ status }: MatchCard): number => ["playing", "reported", "disputed"].indexOf(status);
  return choicesMatching(items.toSorted((a, b) => urgency(b) - urgency(a)).map(matchChoice), match);
}

export async function autocompletePlayersOfMatch(
  { app: { db } }: InteractionContext,
  league: League,
  { match, name }: MatchOption & { readonly name?: string },
): Promise<Choice[]> {
  if (match === undefined) return [];
  const found = await findMatch(db, league.id, parseMatchNumber(match));
  const players = (await loadMatchCards(db, league, found ? [found] : [])).flatMap(matchPlayersOf);
  return choicesMatching(
    players.map((who) => ({ value: who.name, label: who.name })),
    name,
  );
}

function changeChoice({ serial, words, match }: PendingChangeSummary): Choice {
  if (!match) return { value: `change ${serial}`, label: `Change ${serial}: ${words}` };
  const { card } = match;
  const { result, isRated } = match.correction;
  const wanted =
    result === "void" ? `void ${describePairing(card, asTyped)}` : describeMatch({ ...card, result }, asTyped);
  const note = result !== "void" && !isRated ? "unrated" : undefined;
  return { value: String(card.number), label: `#${card.number} Organiser's change: ${wanted}`, note };
}

export function autocompleteAnswerable(
  answer: "confirm" | "dispute",
): (context: InteractionContext, league: League, options: MatchOption) => Promise<Choice[]> {
  return async (context, league, { match }) => {
    const { reports, changes } = await awaitingAnswer(context.app, league, context, answer);
    return choicesMatching([...changes.map(changeChoice), ...reports.map(matchChoice)], match);
  };
}

export async function autocompleteImportedNames(
  { app }: InteractionContext,
  league: League,
  options: { readonly "imported-name"?: string },
): Promise<Choice[]> {
  return choicesMatching(await importedNames(app.db, league), options["imported-name"]);
}

/** The league's imports and links, each with the change that would undo it. */
export async function undoChoices(
  { app }: InteractionContext,
  league: League,
): Promise<(Choice & { change: OrganiserChange })[]> {
  const imports = (await findSavedImports(app.db, league)).map((saved) => ({
    value: `import ${saved.importNumber}`,
    label: `Import of ${describeImport(saved)}`,
    change: { kind: "undo import", importNumber: saved.importNumber } as const,
  }));
  const links = (await findUndoableLinks(app.db, league)).map(({ id, name, player }) => ({
    value: `link ${id}`,
    label: `Link of ${name} to ${player.name}`,
    change: { kind: "undo link", linkId: id } as const,
  }));
  return [...imports, ...links];
}

export async function autocompleteLeagues(context: InteractionContext, typed: string | undefined): Promise<Choice[]> {
  const leagues = await leaguesOf(context, context.guildId);
  const choices = leagues.map(({ name, rules }) => ({
    value: name,
    label: name,
    note: rulesetNamed(rules.system).name,
  }));
  return choicesMatching(choices, typed);
}
