import { expect } from "vitest";
import { isOpen } from "../../../src/engine/form.js";
import type { Surroundings } from "../../../src/engine/journalled-table.js";
import { type Match, saveMatch } from "../../../src/engine/match.js";
import { ASK_ME, settingFor, silenced } from "../../../src/engine/orders.js";
import { perspectiveOf } from "../../../src/engine/perspective.js";
import { type Ruling, referee } from "../../../src/engine/referee.js";
import type { Seat } from "../../../src/engine/seat.js";
import { answerBySilence, skipTurn } from "../../../src/engine/silence.js";
import type { Question } from "../../../src/engine/table.js";
import { type Step, seatsOf } from "./games.js";

function checkPlaysOn({ match }: Ruling): void {
  const { awaited, outcome } = perspectiveOf(match, undefined);
  expect(awaited.length > 0).toBe(outcome === undefined);
  for (const seat of awaited) expect(perspectiveOf(match, seat).forms.some(isOpen)).toBe(true);
}

/** The match after the seat has given these answers itself, which are by prompt. */
function answered(match: Match, seat: Seat, answers: ReadonlyMap<string, string[]>, surroundings: Surroundings): Match {
  const question = match.pause?.question;
  if (question?.seat !== seat) return match;
  const value = answers.get(question.prompt)?.shift();
  expect(question.choices.map((choice) => choice.value)).toContain(value);
  return answered(referee(match, seat, { type: "answer", value }, surroundings).match, seat, answers, surroundings);
}

/** Silence is as good as answers that the player could have given, so it costs them no later action. */
export function checkSilence({ match, seat, surroundings }: Step): void {
  const topics = match.ruleset.orders;
  const orders = seatsOf(match).flatMap((each) => topics.map(({ id }) => ({ seat: each, topic: id, setting: ASK_ME })));
  const asking = { ...surroundings, orders };
  const silent = silenced(orders, seat, topics);
  const answers = new Map<string, string[]>();
  function overhear({ seat: asked, topic, prompt, byOrders }: Question): void {
    const answer = byOrders((unit) => settingFor(silent, asked, topic, unit));
    if (asked === seat && answer !== undefined) answers.set(prompt, [...(answers.get(prompt) ?? []), answer]);
  }
  const ruling = answerBySilence(match, { ...asking, overhear });
  expect(ruling.match.pause?.question.seat).not.toBe(seat);
  expect(saveMatch(answered(match, seat, answers, asking))).toBe(saveMatch(ruling.match));
  checkPlaysOn(ruling);
}

export function checkSkip({ match, seat, surroundings }: Step): void {
  // Another player's action costs the seat no turn time, so there is nothing to skip.
  if (match.pause && match.pause.seat !== seat) return;
  const ruling = skipTurn(match, seat, surroundings);
  const { turn, awaited } = perspectiveOf(ruling.match, undefined);
  expect(awaited.includes(seat) && turn === perspectiveOf(match, undefined).turn).toBe(false);
  checkPlaysOn(ruling);
}
