import { expect } from "vitest";
import { isOpen } from "../../../src/engine/form.js";
import { saveMatch } from "../../../src/engine/match.js";
import { ASK_ME } from "../../../src/engine/orders.js";
import { perspectiveOf } from "../../../src/engine/perspective.js";
import { type Ruling, referee } from "../../../src/engine/referee.js";
import { answerBySilence, skipTurn } from "../../../src/engine/silence.js";
import { type Step, seatsOf } from "./games.js";

function checkPlaysOn({ match }: Ruling): void {
  const { awaited, outcome } = perspectiveOf(match, undefined);
  expect(awaited.length > 0).toBe(outcome === undefined);
  for (const seat of awaited) expect(perspectiveOf(match, seat).forms.some(isOpen)).toBe(true);
}

/** Whether some answers by that seat alone lead to the saved match. */
function canAnswerTo(goal: string, { match, seat, surroundings }: Pick<Step, "match" | "seat" | "surroundings">) {
  const question = match.pause?.question;
  if (question?.seat !== seat) return saveMatch(match) === goal;
  return question.choices.some(({ value }) => {
    const next = referee(match, seat, { type: "answer", value }, surroundings).match;
    return canAnswerTo(goal, { match: next, seat, surroundings });
  });
}

/** Silence is as good as answers that the player could have given, so it costs them no later action. */
export function checkSilence({ match, seat, surroundings }: Step): void {
  const orders = seatsOf(match).flatMap((each) =>
    match.ruleset.orders.map(({ id }) => ({ seat: each, topic: id, setting: ASK_ME })),
  );
  const asking = { ...surroundings, orders };
  const ruling = answerBySilence(match, asking);
  expect(ruling.match.pause?.question.seat).not.toBe(seat);
  expect(canAnswerTo(saveMatch(ruling.match), { match, seat, surroundings: asking })).toBe(true);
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
