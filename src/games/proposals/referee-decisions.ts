import { present } from "../../engine/basics/lists.js";
import { applyCorrection, correctionsFor } from "../../engine/core/apply-correction.js";
import { mergeResults, withFacts } from "../../engine/core/play.js";
import { fill } from "../../engine/forms/filling.js";
import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";
import { engineContextOf } from "../play/engine-context.js";
import { undoChange } from "../play/past-actions.js";
import type { GameChange } from "../storage/commit.js";
import type { NewSnapshot } from "../storage/new-snapshot.js";
import type { RefereeDecision } from "./proposal.js";

/**
 * Returns the change that carries a referee's decision out. Any action ends the proposal, so the position is still the
 * one that it was made for.
 */
export async function refereeChange(
  app: AppContext,
  game: Game,
  { decision, reason }: { readonly decision: RefereeDecision; readonly reason: string },
  signature: Required<Pick<NewSnapshot, "refereeId" | "interactionId">>,
): Promise<GameChange> {
  const { match } = game;
  if ("rewind" in decision) {
    const { snapshot, ...change } = await undoChange(app, game, decision.rewind, { isFree: false });
    const announced = withFacts(match, { type: "refereed", what: "the game is rolled back", details: [], reason });
    return {
      ...change,
      snapshot: { ...snapshot, ...signature, actionResult: mergeResults(announced, snapshot.actionResult) },
    };
  }
  const { form, values, details } = decision;
  const filled = fill(correctionsFor(match)[form], { values, typed: true });
  const correction = present(filled.done ? filled.result : undefined, "a complete correction");
  const actionResult = applyCorrection(match, { ...correction, details }, reason, engineContextOf(app, game));
  return { snapshot: { ...signature, actionResult, showsBoard: true } };
}
