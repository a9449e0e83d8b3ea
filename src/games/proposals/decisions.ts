import { present } from "../../engine/basics/lists.js";
import { mergeResults, withFacts } from "../../engine/core/referee.js";
import { fill } from "../../engine/forms/filling.js";
import { correctionsFor, overrule } from "../../engine/skirmish/corrections/overruling.js";
import type { Game, Games } from "../game.js";
import { takingBack } from "../play/past-actions.js";
import { surroundingsOf } from "../play/ruling.js";
import type { Change } from "../storage/commit.js";
import type { Entry } from "../storage/entries.js";
import type { Decision } from "./proposal.js";

/** A referee's decision, carried out. Any action ends the request for one, so the game is as it was when that was made. */
export async function deciding(
  games: Games,
  game: Game,
  { decision, reason }: { readonly decision: Decision; readonly reason: string },
  signature: Required<Pick<Entry, "refereeId" | "interactionId">>,
): Promise<Change> {
  const { match } = game;
  if ("rewind" in decision) {
    const { entry, ...change } = await takingBack(games, game, decision.rewind, { isFree: false });
    const announced = withFacts(match, { type: "refereed", what: "the game is rolled back", details: [], reason });
    return { ...change, entry: { ...entry, ...signature, actionResult: mergeResults(announced, entry.actionResult) } };
  }
  const { form, values, details } = decision;
  const filled = fill(correctionsFor(match)[form], { values, typed: true });
  const correction = present(filled.done ? filled.result : undefined, "a complete correction");
  const actionResult = overrule(match, { ...correction, details }, reason, surroundingsOf(games, game));
  return { entry: { ...signature, actionResult, showsBoard: true } };
}
