import { dotted } from "../../engine/text/words.js";
import type { Card } from "../../league/cards.js";
import { resultWords } from "../../league/outcomes.js";
import type { Who } from "../../league/who.js";
import { mention, plain } from "../messages/markdown.js";

/** How to write somebody, as markdown. */
type Naming = (who: Who) => string;

/** A phone shows a mention as a number unless it has seen that person lately, so lists use names. */
export const byName: Naming = ({ name }) => plain(name);
export const byMention: Naming = (who) => (who.discordId ? mention(who.discordId) : byName(who));

export function playersOf({ first, second }: Card): Who[] {
  return second ? [first, second] : [first];
}

export function idsOf(people: readonly (Who | undefined)[]): string[] {
  return people.flatMap((who) => who?.discordId ?? []);
}

export function pairing({ first, second }: Pick<Card, "first" | "second">, naming: Naming = byName): string {
  return second ? `${naming(first)} v ${naming(second)}` : `${naming(first)} has the bye`;
}

/** "Ann beat Bo", going by its result whether or not that stands. */
export function outcome(card: Pick<Card, "first" | "second" | "result">, naming: Naming = byName): string {
  const { first, second, result } = card;
  return second && result ? resultWords(result, naming(first), naming(second)) : pairing(card, naming);
}

export function remarksOn({ status, source, isRated, second }: Card): string {
  const states: Partial<Record<Card["status"], string>> = {
    reported: "unconfirmed",
    disputed: "disputed",
    void: "void",
  };
  if (status !== "done" || !second) return states[status] ?? "";
  return dotted(source === "forfeit" && "forfeit", !isRated && "unrated");
}

/** "#12 Ann beat Bo · unrated" */
export function cardLine(card: Card): string {
  return dotted(`\`#${card.number}\` ${outcome(card)}`, remarksOn(card));
}
