import { deepStrictEqual } from "node:assert";
import { expect } from "vitest";
import { present } from "../../../src/engine/basics/lists.js";
import type { Seat } from "../../../src/engine/basics/seat.js";
import { applyCorrection, correctionsFor, previewCorrection } from "../../../src/engine/core/apply-correction.js";
import { CORRECTION_KINDS, type CorrectionKind } from "../../../src/engine/core/corrections.js";
import type { EngineContext } from "../../../src/engine/core/journalled-table.js";
import type { Match } from "../../../src/engine/core/match.js";
import { type Perspective, perspectiveOf, sceneOf } from "../../../src/engine/core/perspective.js";
import { applyPlay, type Play } from "../../../src/engine/core/play.js";
import { fill } from "../../../src/engine/forms/filling.js";
import { isOpen } from "../../../src/engine/forms/form.js";
import { pickAtRandom, type Random } from "../../../src/engine/forms/random-play.js";
import { loadMatch, saveMatch, saveScenario } from "../../../src/engine/saves/saved-match.js";
import { computerPlayer } from "../../../src/opponent/player.js";
import { at, type PlayedInput, seatsOf } from "./games.js";
import { choosePlay, finishAtRandom } from "./player.js";
import { GARBLE, newsFor, textOf } from "./shown.js";

const MAX_INPUTS = 5000;
/** Removals are rare, or no game would last. */
const MEDDLING: readonly CorrectionKind[] = [...new Array(12).fill("unit"), "special", "special", "score", "remove"];

export function canBeCorrected(match: Match): boolean {
  const { turn, outcome } = perspectiveOf(match, undefined);
  return turn > 0 && !outcome && !match.pause;
}

function checkValid(match: Match): void {
  const saved = saveMatch(match);
  deepStrictEqual(JSON.parse(saveMatch(loadMatch(match.ruleset, saveScenario(match), saved))), JSON.parse(saved));
  const spectator = perspectiveOf(match, undefined);
  const { outcome, awaited, view } = spectator;
  expect(textOf([sceneOf(spectator), match.ruleset.story.score(view)])).not.toMatch(GARBLE);
  if (outcome) return;
  expect(awaited).not.toEqual([]);
  for (const seat of awaited) expect(perspectiveOf(match, seat).forms.some(isOpen), "an open form").toBe(true);
}

/** Makes a correction that begins with these values, and checks the game that it leaves. */
export function correctAtRandom(
  match: Match,
  kind: CorrectionKind,
  engineContext: EngineContext,
  random: Random,
  first: readonly string[] = [],
): Match {
  const form = correctionsFor(match)[kind];
  if (!isOpen(form)) return match;
  const { values, result } = finishAtRandom(form, first, random);
  return at(`${kind} ${values.join(" / ")}`, () => {
    expect(fill(form, { values, typed: true })).toMatchObject({ done: true, result: { what: result.what } });
    const foreseen = previewCorrection(match, result);
    const actionResult = applyCorrection(match, result, "A test", engineContext);
    const news = seatsOf(match).map((seat) => newsFor(match.ruleset, actionResult.gameEvents, seat));
    expect(textOf([news, foreseen])).not.toMatch(GARBLE);
    checkValid(actionResult.match);

    const [before, after] = [match, actionResult.match].map((each) => perspectiveOf(each, undefined));
    if (foreseen.endsGame) expect(after?.outcome).toBeDefined();
    if (foreseen.consequences.length === 0) expect([after?.turn, after?.outcome]).toEqual([before?.turn, undefined]);
    if (kind !== "special") expect(saveMatch(actionResult.match)).not.toBe(saveMatch(match));
    return actionResult.match;
  });
}

export function checkEachKind({ match, engineContext }: PlayedInput, random: Random): void {
  for (const kind of CORRECTION_KINDS) correctAtRandom(match, kind, engineContext, random);
}

/** Removes the units of the side to play one by one, which takes in its active unit and its last. */
export function checkRemovingASide({ match: start, seat, engineContext }: PlayedInput, random: Random): void {
  const unitsIn = ({ ruleset: { rules }, state }: Match) =>
    rules.pieces(rules.view(state, undefined)).filter((piece) => piece.seat === seat);
  let match = start;
  while (canBeCorrected(match) && unitsIn(match).length > 0)
    match = correctAtRandom(match, "remove", engineContext, random, [pickAtRandom(unitsIn(match), random).tag]);
}

function computersPlay({ ruleset, view, forms }: Perspective, seat: Seat, seed: string): Play {
  const { form, values } = computerPlayer({ ruleset, kind: "easy", seat })(view, seed);
  const filled = fill(
    present(
      forms.find(({ id }) => id === form),
      "the computer's form",
    ),
    { values, typed: true },
  );
  return present(filled.done ? filled.result : undefined, "the computer's play");
}

/** Plays on from an input, now and then by the computer, with a correction after about every third action. */
export function playWithMeddling({ match: start, engineContext }: PlayedInput, random: Random): Match {
  const preferences = { forces: "ready-made", orders: "default" } as const;
  let match = start;
  for (let inputs = 0; inputs < MAX_INPUTS && !perspectiveOf(match, undefined).outcome; inputs++) {
    if (canBeCorrected(match) && random() < 0.25) {
      match = correctAtRandom(match, pickAtRandom(MEDDLING, random), engineContext, random);
      continue;
    }
    const seat = present(perspectiveOf(match, undefined).awaited[0], "an awaited seat");
    const perspective = perspectiveOf(match, seat);
    const isComputers = !match.pause && random() < 0.1;
    const result = isComputers
      ? computersPlay(perspective, seat, String(random()))
      : choosePlay(perspective, preferences, new Set(), random).result;
    match = applyPlay(match, seat, result, engineContext).match;
  }
  return match;
}
