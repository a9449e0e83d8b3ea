import { ok } from "node:assert";
import type { Seat } from "../../../src/engine/basics/seat.js";
import type { EngineContext } from "../../../src/engine/core/journalled-table.js";
import type { Match } from "../../../src/engine/core/match.js";
import { applyPlay, type Play } from "../../../src/engine/core/play.js";
import type { OrderTopic } from "../../../src/engine/core/standing-orders.js";

export interface Asked {
  readonly seat: Seat;
  readonly topic: OrderTopic;
  /** Absent if play waited for the player. */
  answer?: string;
}

/** Applies a play, noting each question that the rules put, even those that a standing order answers. */
export function applyRecordingQuestions(match: Match, seat: Seat, play: Play, engineContext: EngineContext) {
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
  const actionResult = applyPlay({ ...match, ruleset: listening }, seat, play, engineContext);
  return { asked, actionResult: { ...actionResult, match: { ...actionResult.match, ruleset } } };
}
