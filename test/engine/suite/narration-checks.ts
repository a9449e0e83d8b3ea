import { expect } from "vitest";
import { narratePublic } from "../../../src/engine/core/narration.js";
import { withSetUpAsNote } from "../../../src/engine/text/lines.js";
import type { PlayedInput } from "./games.js";

/** The lines that a short recap is made from. */
function sentencesOf({ match, actionResult }: PlayedInput): string[] {
  const lines = narratePublic(match.ruleset, actionResult.gameEvents).map(withSetUpAsNote);
  return lines.flatMap((line) => (line.kind === "heading" || line.kind === "text" ? line.text : []));
}

/** "flips blip 5: Tragedy. Tragedy: +1 die", or "Effect roll 5: Wrecked. RAP1 is wrecked." */
function isStutter(before: string, after: string): boolean {
  const ending = /: ([A-Z][A-Za-z ]+)\.?$/.exec(before)?.[1];
  return ending !== undefined && after.toLowerCase().includes(ending.toLowerCase());
}

export function checkNoStutters(inputs: readonly PlayedInput[]) {
  const stutters = inputs.flatMap((input) =>
    sentencesOf(input).filter((sentence, index, all) => index > 0 && isStutter(all[index - 1], sentence)),
  );
  expect(stutters.slice(0, 5)).toEqual([]);
}

export function checkSetUpIsSmallPrint(inputs: readonly PlayedInput[]) {
  const choosing = inputs.filter(({ form }) => form === "ready");
  expect(choosing).not.toEqual([]);
  expect(choosing.flatMap(sentencesOf).filter((sentence) => /\bforce\b/.test(sentence))).toEqual([]);
}
