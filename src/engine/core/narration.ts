import { type Seat, sideName } from "../basics/seat.js";
import { heading, type Line, note, text } from "../text/lines.js";
import { count } from "../text/words.js";
import type { Fact, GameEvent } from "./match.js";
import type { Ruleset } from "./ruleset.js";

export function narratePublic(ruleset: Ruleset, gameEvents: readonly GameEvent[]): Line[] {
  return gameEvents.filter(({ audience }) => audience === "all").flatMap((gameEvent) => narrate(ruleset, gameEvent));
}

/** Narrates the events that were addressed to this seat, leaving out the public ones. */
export function narratePrivate(ruleset: Ruleset, gameEvents: readonly GameEvent[], seat: Seat): Line[] {
  return gameEvents
    .filter(({ audience }) => audience !== "all" && audience.includes(seat))
    .flatMap((gameEvent) => narrate(ruleset, gameEvent));
}

/** Leaves out the events that are no longer true, which would mislead a player who read them now. */
export function withoutOutdated({ story }: Ruleset, gameEvents: readonly GameEvent[], view: unknown): GameEvent[] {
  return gameEvents.filter(({ fact }) => !(fact.type === "rule" && story.isOutdated?.(fact.event, view)));
}

export function isOrderReport({ fact }: GameEvent): boolean {
  return fact.type === "ordered";
}

export function narrate(ruleset: Ruleset, { fact }: GameEvent): readonly Line[] {
  switch (fact.type) {
    case "rule":
      return ruleset.rules.narrate(fact.event);
    case "order lapsed":
      return [text(`Your ${fact.topic} order for ${fact.unit} has lapsed, because that unit has left the game.`)];
    case "ordered":
      return ordered(ruleset, fact);
    case "corrected":
      return [note("Correction: Sortie was updated during this action. With the same dice, it now goes like this.")];
    case "unanswered":
      return [text(`${sideName(fact.seat)} did not answer in time (${fact.topic}), so the default applies.`)];
    case "skipped":
      return [text(`${sideName(fact.seat)} is out of time, and misses this turn.`)];
    case "taken back":
      return takenBack(fact);
    case "refereed":
      return [heading(`Referee: ${fact.what}`), ...fact.details.map(text), text(`Reason: ${fact.reason}`)];
  }
}

/** Most players have given no orders, so the report says what Sortie did, and where to change it. */
function ordered({ orders }: Ruleset, { topic, prompt, answer }: Extract<Fact, { type: "ordered" }>): Line[] {
  const choice = `Sortie chose for you: ${answer}.`;
  const remedy = `To change that, see ${topic} in /orders.`;
  return orders.some(({ label, isWeighty }) => label === topic && isWeighty)
    ? [text(choice), note(`The question was: ${prompt} ${remedy}`)]
    : [note(`${prompt} ${choice} ${remedy}`)];
}

function takenBack({ seat, actions, what, isFree }: Extract<Fact, { type: "taken back" }>): Line[] {
  const taken = actions === 1 ? what : `${count(actions, "action")}, starting with: ${what}`;
  if (seat === undefined) return [text(`↩ Taken back: ${taken}`), note("Any dice will be rolled afresh.")];
  const line = text(`↩ ${sideName(seat)} takes back${actions === 1 ? ":" : ""} ${taken}`);
  return isFree ? [line] : [line, note("Any dice will be rolled afresh.")];
}
