import { dotted } from "../../engine/text/words.js";
import type { MatchCard } from "../../league/matches/match-cards.js";
import { describeResult } from "../../league/matches/outcomes.js";
import type { MemberIdentity } from "../../league/members/identity.js";
import { escapeMarkdown, mention } from "../messages/markdown.js";

/** Formats a member as markdown. */
type NameFormatter = (who: MemberIdentity) => string;

/** A phone shows a mention as a number unless it has seen that person lately, so lists use names. */
export const nameMarkdown: NameFormatter = ({ name }) => escapeMarkdown(name);
export const mentionMarkdown: NameFormatter = (who) => (who.discordId ? mention(who.discordId) : nameMarkdown(who));

export function matchPlayersOf({ first, second }: MatchCard): MemberIdentity[] {
  return second ? [first, second] : [first];
}

export function discordIdsAmong(people: readonly (MemberIdentity | undefined)[]): string[] {
  return people.flatMap((who) => who?.discordId ?? []);
}

export function describePairing(
  { first, second }: Pick<MatchCard, "first" | "second">,
  naming: NameFormatter = nameMarkdown,
): string {
  return second ? `${naming(first)} v ${naming(second)}` : `${naming(first)} has the bye`;
}

/** Returns "Ann beat Bo", even if that result is unconfirmed, or "Ann v Bo" for a match with no result. */
export function describeMatch(
  card: Pick<MatchCard, "first" | "second" | "result">,
  naming: NameFormatter = nameMarkdown,
): string {
  const { first, second, result } = card;
  return second && result ? describeResult(result, naming(first), naming(second)) : describePairing(card, naming);
}

export function matchRemarks({ status, source, isRated, second }: MatchCard): string {
  const states: Partial<Record<MatchCard["status"], string>> = {
    reported: "unconfirmed",
    disputed: "disputed",
    void: "void",
  };
  if (status !== "done" || !second) return states[status] ?? "";
  return dotted(source === "forfeit" && "forfeit", !isRated && "unrated");
}

/** "#12 Ann beat Bo · unrated" */
export function matchLine(card: MatchCard): string {
  return dotted(`\`#${card.number}\` ${describeMatch(card)}`, matchRemarks(card));
}
