import { present, sum } from "../../basics/lists.js";
import { Refusal } from "../../basics/refusal.js";
import { fill } from "../../forms/filling.js";
import { type Form, firstField } from "../../forms/form.js";
import { playHarmlessly } from "../harmless-play.js";
import type { Match } from "../match.js";
import { type Perspective, perspectiveOf } from "../perspective.js";
import type { Play } from "../play.js";
import type { Activations, GameState } from "../ruleset.js";
import { activationsIn, type QueuedAction, type UnitCondition } from "./queued-actions.js";

/** The result of trying queued actions on a position that is made from their owner's view alone. */
export interface QueuePreview {
  /** The match is made from the view, so it holds no secret. */
  readonly match: Match;
  /** The position after the queued actions. Its forms are what could be queued next. */
  readonly perspective: Perspective;
  /** How the last activation began, if the queued actions have not ended it. */
  readonly unfinished?: Perspective;
  /** The first queued action that would not be played. The preview stopped there. */
  readonly failure?: { readonly queued: QueuedAction; readonly reason: string };
}

/** The harm of losing a unit, which outweighs any number of lesser changes. */
const LOSS = 100;

function activationsOf({ ruleset }: Perspective): Activations<GameState, unknown> {
  return present(ruleset.activations, "a game that alternates units");
}

function beforeActivation(perspective: Perspective): QueuePreview {
  const match = { ruleset: perspective.ruleset, state: activationsOf(perspective).next(perspective.view), counter: 0 };
  return { match, perspective: perspectiveOf(match, perspective.seat) };
}

function conditionOf(perspective: Perspective, tag: string): UnitCondition | undefined {
  const isThere = perspective.ruleset.rules.pieces(perspective.view).some((piece) => piece.tag === tag);
  return isThere ? activationsOf(perspective).condition(perspective.view, tag) : undefined;
}

function checkUnchanged(perspective: Perspective, { watched }: QueuedAction): void {
  for (const [tag, expected] of Object.entries(watched)) {
    const condition = conditionOf(perspective, tag);
    const change = condition ? Object.keys(expected).find((key) => condition[key] !== expected[key]) : "left the game";
    if (change !== undefined) throw new Refusal(`${tag} has ${change}.`);
  }
}

/** Returns the play that a queued action makes now. Refuses if it is not legal. */
export function playOf({ forms }: Perspective, { form: id, label, values }: QueuedAction): Play {
  const form = forms.find((each) => each.id === id);
  const filled = form && fill(form, { values, typed: false });
  if (!filled) throw new Refusal(`${label} is no longer possible.`);
  if (!filled.done) throw new Refusal(`${label} now has another choice to make: ${filled.field.prompt}`);
  // A field that fills itself would choose for the player, as when an End outlives its activation and picks a unit.
  if (filled.values.length > values.length) throw new Refusal(`${label} would no longer do what was queued.`);
  return filled.result;
}

function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

function harmBetween(before: Perspective, after: Perspective): number {
  const harms = before.ruleset.rules.pieces(before.view).map(({ tag }) => {
    const [was = {}, is] = [conditionOf(before, tag), conditionOf(after, tag)];
    return is ? Object.keys(was).filter((key) => was[key] !== is[key]).length : LOSS;
  });
  return sum(harms);
}

/**
 * Whether the action is an End that names no unit. It has nothing to do if its activation has already ended by itself.
 */
function isPlainEnd({ forms }: Perspective, { form, values }: QueuedAction): boolean {
  return values.length === 0 && forms.some(({ id, verb }) => id === form && verb === "end");
}

/**
 * Whether the action is an End whose activation has already ended by itself. Played now, it would have to name another
 * unit.
 */
export function isSpentEnd(perspective: Perspective, queued: QueuedAction): boolean {
  const form = perspective.forms.find(({ id }) => id === queued.form);
  return form !== undefined && isPlainEnd(perspective, queued) && firstField(form) !== undefined;
}

/** Adds one queued action to a preview. A preview that has failed is returned unchanged. */
export function previewNext(preview: QueuePreview, queued: QueuedAction): QueuePreview {
  const { match, perspective, unfinished, failure } = preview;
  if (failure || (!unfinished && isPlainEnd(perspective, queued))) return preview;
  const start = unfinished ?? perspective;
  let played: Match;
  try {
    checkUnchanged(start, queued);
    played = playHarmlessly(match, perspective, playOf(perspective, queued), harmBetween).match;
  } catch (error) {
    return { ...preview, failure: { queued: queued, reason: reasonOf(error) } };
  }
  const after = perspectiveOf(played, perspective.seat);
  return after.turn === start.turn ? { match: played, perspective: after, unfinished: start } : beforeActivation(after);
}

export function previewQueue(real: Perspective, queue: readonly QueuedAction[]): QueuePreview {
  return queue.reduce(previewNext, beforeActivation(real));
}

/**
 * Returns the queued action for a form that was filled in the preview's position. A value such as "toward ZAK2" names a
 * piece too.
 */
export function queuedActionAfter(
  { perspective, unfinished }: QueuePreview,
  { id, label }: Form,
  values: readonly string[],
): QueuedAction {
  const watched: QueuedAction["watched"] = {};
  for (const word of values.flatMap((value) => value.split(" "))) {
    const condition = conditionOf(unfinished ?? perspective, word);
    if (condition) watched[word] = condition;
  }
  return { form: id, label, values: [...values], opens: unfinished ? undefined : values[0], watched };
}

/**
 * Returns why the first queued action must not be played now. An activation begins only if all of its actions are
 * legal.
 */
export function whyNotPlay(perspective: Perspective, queue: readonly QueuedAction[]): string | undefined {
  const [activation = []] = activationsIn(queue);
  const first = present(activation[0], "a queued action");
  const failure = first.opens === undefined ? undefined : previewQueue(perspective, activation).failure;
  if (failure) return failure.reason;
  try {
    playOf(perspective, first);
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}
