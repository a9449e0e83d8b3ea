import { present } from "../basics/lists.js";
import { Refusal } from "../basics/refusal.js";
import { sideName } from "../basics/seat.js";
import { listOf } from "../text/words.js";
import type { Correction, CorrectionForms } from "./corrections.js";
import { secretDice } from "./dice.js";
import type { EngineContext } from "./journalled-table.js";
import type { Match } from "./match.js";
import { narratePublic } from "./narration.js";
import { perspectiveOf } from "./perspective.js";
import { type ActionResult, applyPlay, changeBetweenActions, mergeResults, withFacts } from "./play.js";
import type { GameState } from "./ruleset.js";

export type AnyCorrection = Correction<GameState, unknown>;

/** What would follow from a correction, by public facts alone. */
export interface CorrectionPreview {
  readonly consequences: readonly string[];
  readonly endsGame: boolean;
}

/** A preview uses neither the game's dice nor anybody's orders, so that it gives neither away. */
const PREVIEW_CONTEXT: EngineContext = { dice: secretDice("00".repeat(32)), orders: [] };

export function checkIsInBattle(match: Match): void {
  const { turn, outcome } = perspectiveOf(match, undefined);
  if (outcome) throw new Refusal("That game is over, and a finished game never reopens.");
  if (turn === 0)
    throw new Refusal(
      "The battle hasn't begun, and forces are secret until it does. There is nothing to referee yet, but /game cancel calls the game off.",
    );
}

/**
 * Returns the correction forms. Refuses during a pause, as the open action will be run again from its start, which
 * would lose the correction.
 */
export function correctionsFor(match: Match): CorrectionForms<GameState, unknown> {
  checkIsInBattle(match);
  const { ruleset, view, pausedFor, awaited } = perspectiveOf(match, undefined);
  if (pausedFor === undefined) return ruleset.corrections.forms(view);
  throw new Refusal(
    `An action is half done: ${listOf(awaited.map(sideName))} has yet to answer (${pausedFor}). Wait for the answer, or take the action back with /referee rollback.`,
  );
}

function continued(
  earlier: ActionResult,
  context: EngineContext,
  next: (match: Match, context: EngineContext) => ActionResult,
): ActionResult {
  const orders = context.orders.filter((order) => !earlier.lapsed.includes(order));
  return mergeResults(earlier, next(earlier.match, { ...context, orders }));
}

function carryOn(match: Match, context: EngineContext): ActionResult {
  return changeBetweenActions(match, (table) => match.ruleset.corrections.carryOn(table), context);
}

function forcedAction(match: Match): unknown {
  const { ruleset, view, outcome } = perspectiveOf(match, undefined);
  return outcome ? undefined : ruleset.corrections.forcedAction?.(view);
}

function playForcedAction(match: Match, context: EngineContext): ActionResult {
  const action = forcedAction(match);
  if (action === undefined) return withFacts(match);
  const seat = present(perspectiveOf(match, undefined).awaited[0], "an awaited seat");
  return applyPlay(match, seat, { type: "action", action }, context);
}

/**
 * Applies and announces a correction. It is complete before any action that it forces begins, so a question in that
 * action never repeats it.
 */
export function applyCorrection(
  match: Match,
  correction: AnyCorrection,
  reason: string,
  context: EngineContext,
): ActionResult {
  const { what, details = [], apply } = correction;
  const announced = withFacts(match, { type: "refereed", what, details: [...details], reason });
  const corrected = mergeResults(announced, changeBetweenActions(match, apply, context));
  return continued(continued(corrected, context, carryOn), context, playForcedAction);
}

export function previewCorrection(match: Match, { apply }: AnyCorrection): CorrectionPreview {
  const corrected = changeBetweenActions(match, apply, PREVIEW_CONTEXT);
  const after = carryOn(corrected.match, PREVIEW_CONTEXT).match;
  const { outcome, headline, turn } = perspectiveOf(after, undefined);
  const told = narratePublic(match.ruleset, corrected.gameEvents).flatMap((line) => ("text" in line ? line.text : []));
  if (outcome) return { consequences: [...told, `${headline}. ${outcome.reason}`], endsGame: true };
  const hasMovedOn = after.counter > match.counter || turn !== perspectiveOf(match, undefined).turn;
  const passes = hasMovedOn || forcedAction(after) !== undefined;
  return { consequences: passes ? [...told, "The turn then ends."] : told, endsGame: false };
}
