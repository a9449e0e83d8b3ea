import { ok } from "node:assert";
import type { Surroundings } from "../../../src/engine/journalled-table.js";
import type { Match } from "../../../src/engine/match.js";
import type { OrderTopic } from "../../../src/engine/orders.js";
import { type Play, referee } from "../../../src/engine/referee.js";
import type { Seat } from "../../../src/engine/seat.js";

export interface Asked {
  readonly seat: Seat;
  readonly topic: OrderTopic;
  /** Absent if play waited. */
  answer?: string;
}

/** Referees a play, noting each question that the rules put, even those that a standing order answers. */
export function overhear(match: Match, seat: Seat, play: Play, surroundings: Surroundings) {
  const asked: Asked[] = [];
  const { ruleset } = match;
  const perform: typeof ruleset.rules.perform = (table, actor, action) => {
    const ask: typeof table.ask = (question) => {
      const noted: Asked = { seat: question.seat, topic: question.topic };
      asked.push(noted);
      noted.answer = table.ask(question);
      ok(
        question.choices.some(({ value }) => value === noted.answer),
        `${noted.answer} was not a choice`,
      );
      return noted.answer;
    };
    ruleset.rules.perform({ ...table, ask }, actor, action);
  };
  const listening = { ...ruleset, rules: { ...ruleset.rules, perform } };
  const ruling = referee({ ...match, ruleset: listening }, seat, play, surroundings);
  return { asked, ruling: { ...ruling, match: { ...ruling.match, ruleset } } };
}
