import { expect } from "vitest";
import { termsIn } from "../../../src/engine/core/glossary.js";
import { perspectiveOf, sceneOf } from "../../../src/engine/core/perspective.js";
import type { PlayedInput } from "./games.js";

/** These words need no glossary term. */
const PLAIN_WORDS = ["Unit lost"];

function withoutTerms([{ match }]: readonly PlayedInput[], labels: readonly string[]) {
  const { glossary } = match.ruleset.story;
  return [...new Set(labels)].filter((label) => !PLAIN_WORDS.includes(label) && termsIn(glossary, label).length === 0);
}

export function checkBoardTerms(inputs: readonly PlayedInput[]) {
  const labels = inputs.flatMap(({ match, seat }) => {
    const { tokens, markers, areas = [], legend } = sceneOf(perspectiveOf(match, seat));
    return [
      ...[...tokens.flatMap(({ badges }) => badges), ...markers, ...areas].map(({ label }) => label),
      ...tokens.flatMap(({ prize }) => prize ?? []),
      ...legend.map(({ ground }) => ground),
    ];
  });
  expect(labels).not.toEqual([]);
  expect(withoutTerms(inputs, labels)).toEqual([]);
}

export function checkQuestionTerms(inputs: readonly PlayedInput[]) {
  const questions = inputs.flatMap(({ match }) => match.pause?.question ?? []);
  expect(questions).not.toEqual([]);
  const texts = questions.map(({ topic, prompt }) => `${topic}: ${prompt}`);
  expect(withoutTerms(inputs, texts)).toEqual([]);
}
