import { memoisedWeakly } from "../../basics/memo.js";
import { orRefusal } from "../../basics/refusal.js";
import type { Draft, OwnModel, Review } from "../../core/force-builder.js";
import type { Ruleset } from "../../core/ruleset.js";
import { PointsOutOfRange, type PointsRange } from "../set-up/options.js";

/** The review of a force outside any game, such as a saved one. */
export interface StandaloneReview extends Review {
  /** The points of the smallest game that the force fits, if that is larger than the usual game. */
  readonly pointsNeeded?: number;
}

type Models = readonly OwnModel[];

function viewAt({ setUp, rules }: Ruleset, points?: number): unknown {
  return rules.view(setUp.create({ points }), 0);
}

function reviewAt(ruleset: Ruleset, draft: Draft, points?: number, models?: Models): Review {
  return ruleset.forces.review(viewAt(ruleset, points), draft, models);
}

const usualViewOf = memoisedWeakly((ruleset: Ruleset) => ({ view: viewAt(ruleset) }));

/** Returns the first reason why the draft could not be fielded in a game with the default mission and points. */
export function whyIllegalByDefault(ruleset: Ruleset, draft: string): string | undefined {
  return ruleset.forces.whyIllegal(usualViewOf(ruleset).view, draft);
}

/** Returns nothing for a game without points. */
function pointsRangeOf({ setUp }: Ruleset): PointsRange | undefined {
  const refusal = orRefusal(() => setUp.create({ points: 0 }));
  return refusal instanceof PointsOutOfRange ? refusal.range : undefined;
}

const largestViewOf = memoisedWeakly((ruleset: Ruleset) => ({ view: viewAt(ruleset, pointsRangeOf(ruleset)?.most) }));

/** The view in which a model is designed: that of the largest game, so that points limit it least. */
export function designingView(ruleset: Ruleset): unknown {
  return largestViewOf(ruleset).view;
}

/** The review's problems, other than that the force has too few units so far. */
export function faultsOf({ problems, read }: Review): readonly string[] {
  return read?.isIncomplete ? problems.slice(0, -1) : problems;
}

/** Reviews the draft for the usual game, or else for the largest. `range` is set if only the largest allows it. */
function reviewAtEnds(ruleset: Ruleset, draft: Draft, models?: Models): { review: Review; range?: PointsRange } {
  const usual = reviewAt(ruleset, draft, undefined, models);
  const range = usual.read && faultsOf(usual).length > 0 && pointsRangeOf(ruleset);
  if (!range) return { review: usual };
  const review = reviewAt(ruleset, draft, range.most, models);
  return faultsOf(review).length > 0 ? { review } : { review, range };
}

/** Finds whether any size of game allows the draft. `reviewStandalone` is slower, and also finds the smallest. */
export function reviewAtAnySize(ruleset: Ruleset, draft: Draft, models?: Models): Review {
  return reviewAtEnds(ruleset, draft, models).review;
}

/** Reviews the draft for the usual game, or else for the smallest that it fits, or else for the largest. */
export function reviewStandalone(ruleset: Ruleset, draft: Draft): StandaloneReview {
  const { review, range } = reviewAtEnds(ruleset, draft);
  if (!range) return review;

  let tooFew = range.usual;
  let enough = range.most;
  while (enough - tooFew > 1) {
    const points = Math.floor((tooFew + enough) / 2);
    if (faultsOf(reviewAt(ruleset, draft, points)).length > 0) tooFew = points;
    else enough = points;
  }
  return { ...reviewAt(ruleset, draft, enough), pointsNeeded: enough };
}
