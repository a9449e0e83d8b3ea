import { expect } from "vitest";
import type { Seat } from "../../../src/engine/basics/seat.js";
import type { EngineContext } from "../../../src/engine/core/journalled-table.js";
import type { Match } from "../../../src/engine/core/match.js";
import { perspectiveOf } from "../../../src/engine/core/perspective.js";
import { type ActionResult, applyPlay } from "../../../src/engine/core/play.js";
import { ASK_ME, settingFor, withTimeOutDefaults } from "../../../src/engine/core/standing-orders.js";
import type { Question } from "../../../src/engine/core/table.js";
import { answerByDefault, skipTurn } from "../../../src/engine/core/time-outs.js";
import { isOpen } from "../../../src/engine/forms/form.js";
import { saveMatch } from "../../../src/engine/saves/saved-match.js";
import { type PlayedInput, seatsOf } from "./games.js";

function checkPlaysOn({ match }: ActionResult): void {
  const { awaited, outcome } = perspectiveOf(match, undefined);
  expect(awaited.length > 0).toBe(outcome === undefined);
  for (const seat of awaited) expect(perspectiveOf(match, seat).forms.some(isOpen)).toBe(true);
}

/** The match after the seat has given these answers itself, which are by prompt. */
function answered(
  match: Match,
  seat: Seat,
  answers: ReadonlyMap<string, string[]>,
  engineContext: EngineContext,
): Match {
  const question = match.pause?.question;
  if (question?.seat !== seat) return match;
  const value = answers.get(question.prompt)?.shift();
  expect(question.choices.map((choice) => choice.value)).toContain(value);
  return answered(applyPlay(match, seat, { type: "answer", value }, engineContext).match, seat, answers, engineContext);
}

/** A time-out does the same as answers that the player could have given, so it costs them no later action. */
export function checkTimeOut({ match, seat, engineContext }: PlayedInput): void {
  const topics = match.ruleset.orders;
  const orders = seatsOf(match).flatMap((each) => topics.map(({ id }) => ({ seat: each, topic: id, setting: ASK_ME })));
  const asking = { ...engineContext, orders };
  const defaults = withTimeOutDefaults(orders, seat, topics);
  const answers = new Map<string, string[]>();
  function noteQuestion({ seat: asked, topic, prompt, byOrders }: Question): void {
    const answer = byOrders((unit) => settingFor(defaults, asked, topic, unit));
    if (asked === seat && answer !== undefined) answers.set(prompt, [...(answers.get(prompt) ?? []), answer]);
  }
  const actionResult = answerByDefault(match, { ...asking, onQuestion: noteQuestion });
  expect(actionResult.match.pause?.question.seat).not.toBe(seat);
  expect(saveMatch(answered(match, seat, answers, asking))).toBe(saveMatch(actionResult.match));
  checkPlaysOn(actionResult);
}

export function checkSkip({ match, seat, engineContext }: PlayedInput): void {
  // Another player's action costs the seat no turn time, so there is nothing to skip.
  if (match.pause && match.pause.seat !== seat) return;
  const actionResult = skipTurn(match, seat, engineContext);
  const { turn, awaited } = perspectiveOf(actionResult.match, undefined);
  expect(awaited.includes(seat) && turn === perspectiveOf(match, undefined).turn).toBe(false);
  checkPlaysOn(actionResult);
}
