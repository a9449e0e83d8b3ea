import { present, sum } from "../../basics/lists.js";
import { Refusal } from "../../basics/refusal.js";
import { fill } from "../../forms/filling.js";
import { type Form, firstField } from "../../forms/form.js";
import { playHarmlessly } from "../harmless-play.js";
import type { Match } from "../match.js";
import { type Perspective, perspectiveOf } from "../perspective.js";
import type { Play } from "../play.js";
import type { Activations, GameState } from "../ruleset.js";
import { activationsIn, type QueuedStep, type UnitCondition } from "./steps.js";

/** Queued steps, tried out on a position that is made from their owner's view alone. */
export interface Rehearsal {
  /** Imagined from the view, so it holds no secret. */
  readonly match: Match;
  /** Where the steps lead. Its forms are what could be queued next. */
  readonly seen: Perspective;
  /** How the last activation began, if the steps have not ended it. */
  readonly unfinished?: Perspective;
  /** The first step that would not be played. The rehearsal stopped there. */
  readonly snag?: { readonly step: QueuedStep; readonly reason: string };
}

/** Counts for more than any number of lesser changes. */
const LOSS = 100;

function activationsOf({ ruleset }: Perspective): Activations<GameState, unknown> {
  return present(ruleset.activations, "a game that alternates units");
}

function beforeActivation(seen: Perspective): Rehearsal {
  const match = { ruleset: seen.ruleset, state: activationsOf(seen).next(seen.view), counter: 0 };
  return { match, seen: perspectiveOf(match, seen.seat) };
}

function conditionOf(seen: Perspective, tag: string): UnitCondition | undefined {
  const isThere = seen.ruleset.rules.pieces(seen.view).some((piece) => piece.tag === tag);
  return isThere ? activationsOf(seen).condition(seen.view, tag) : undefined;
}

function checkUnchanged(seen: Perspective, { watched }: QueuedStep): void {
  for (const [tag, expected] of Object.entries(watched)) {
    const condition = conditionOf(seen, tag);
    const change = condition ? Object.keys(expected).find((key) => condition[key] !== expected[key]) : "left the game";
    if (change !== undefined) throw new Refusal(`${tag} has ${change}.`);
  }
}

/** Refuses if the step is not legal. */
export function playOf({ forms }: Perspective, { form: id, label, values }: QueuedStep): Play {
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

/** An End that names no unit. It has nothing to do if its activation has already ended by itself. */
function isPlainEnd({ forms }: Perspective, { form, values }: QueuedStep): boolean {
  return values.length === 0 && forms.some(({ id, verb }) => id === form && verb === "end");
}

/** An End that has outlived its activation, which ended by itself. Played now, it would have to name another unit. */
export function isSpentEnd(seen: Perspective, step: QueuedStep): boolean {
  const form = seen.forms.find(({ id }) => id === step.form);
  return form !== undefined && isPlainEnd(seen, step) && firstField(form) !== undefined;
}

/** One step further. A rehearsal that has met a snag stays there. */
export function rehearseNext(rehearsal: Rehearsal, step: QueuedStep): Rehearsal {
  const { match, seen, unfinished, snag } = rehearsal;
  if (snag || (!unfinished && isPlainEnd(seen, step))) return rehearsal;
  const start = unfinished ?? seen;
  let played: Match;
  try {
    checkUnchanged(start, step);
    played = playHarmlessly(match, seen, playOf(seen, step), harmBetween).match;
  } catch (error) {
    return { ...rehearsal, snag: { step, reason: reasonOf(error) } };
  }
  const after = perspectiveOf(played, seen.seat);
  return after.turn === start.turn ? { match: played, seen: after, unfinished: start } : beforeActivation(after);
}

export function rehearse(real: Perspective, steps: readonly QueuedStep[]): Rehearsal {
  return steps.reduce(rehearseNext, beforeActivation(real));
}

/** The step that a form, filled after the rehearsal, makes. A value such as "toward ZAK2" names a piece too. */
export function stepAfter({ seen, unfinished }: Rehearsal, { id, label }: Form, values: readonly string[]): QueuedStep {
  const watched: QueuedStep["watched"] = {};
  for (const word of values.flatMap((value) => value.split(" "))) {
    const condition = conditionOf(unfinished ?? seen, word);
    if (condition) watched[word] = condition;
  }
  return { form: id, label, values: [...values], opens: unfinished ? undefined : values[0], watched };
}

/** Why the first step must not be played, now that its turn has come. An activation begins only if all of it is sound. */
export function whyNotPlay(seen: Perspective, steps: readonly QueuedStep[]): string | undefined {
  const [activation = []] = activationsIn(steps);
  const first = present(activation[0], "a queued step");
  const snag = first.opens === undefined ? undefined : rehearse(seen, activation).snag;
  if (snag) return snag.reason;
  try {
    playOf(seen, first);
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}
