import type { Fact, Happening } from "./match.js";
import { heading, type Line, note, text } from "./report.js";
import type { Ruleset } from "./ruleset.js";
import { type Seat, sideName } from "./seat.js";
import { count } from "./words.js";

export function publicNews(ruleset: Ruleset, happenings: readonly Happening[]): Line[] {
  return happenings.filter(({ audience }) => audience === "all").flatMap((happening) => narrate(ruleset, happening));
}

/** What was told to this seat alone. */
export function privateNews(ruleset: Ruleset, happenings: readonly Happening[], seat: Seat): Line[] {
  return happenings
    .filter(({ audience }) => audience !== "all" && audience.includes(seat))
    .flatMap((happening) => narrate(ruleset, happening));
}

export function isOrderReport({ fact }: Happening): boolean {
  return fact.type === "ordered";
}

export function narrate(ruleset: Ruleset, { fact }: Happening): readonly Line[] {
  switch (fact.type) {
    case "rule":
      return ruleset.story.narrate(fact.event);
    case "order lapsed":
      return [text(`Your ${fact.topic} order for ${fact.unit} has lapsed, because that unit has left the game.`)];
    case "ordered":
      return [text(`${fact.topic} order (${fact.subject}): ${fact.answer}.`), note(`The question was: ${fact.prompt}`)];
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

function takenBack({ seat, actions, what, isFree }: Extract<Fact, { type: "taken back" }>): Line[] {
  const taken = actions === 1 ? what : `${count(actions, "action")}, starting with: ${what}`;
  if (seat === undefined) return [text(`↩ Taken back: ${taken}`), note("Any dice will be rolled afresh.")];
  const line = text(`↩ ${sideName(seat)} takes back${actions === 1 ? ":" : ""} ${taken}`);
  return isFree ? [line] : [line, note("Any dice will be rolled afresh.")];
}
