import { orRefusal, Refusal } from "../../basics/refusal.js";
import type { BoardMap } from "../../board/map.js";
import type { Draft, Review } from "../../core/force-builder.js";
import type { Ruleset } from "../../core/ruleset.js";
import { PointsOutOfRange, type PointsRange } from "../set-up/options.js";

/** A force looked at with no game to hand. */
export interface StandaloneReview extends Review {
  /** The smallest game that it fits, if that is larger than usual. */
  readonly pointsNeeded?: number;
}

function reviewAt({ setUp, rules, forces }: Ruleset, draft: Draft, points?: number): Review {
  return forces.review(rules.view(setUp.create({ points }), 0), draft);
}

/** Absent for a game without points. */
function pointsRangeOf({ setUp }: Ruleset): PointsRange | undefined {
  const refusal = orRefusal(() => setUp.create({ points: 0 }));
  return refusal instanceof PointsOutOfRange ? refusal.range : undefined;
}

/** Its problems, other than that it has too few units so far. */
export function faultsOf({ problems, read }: Review): readonly string[] {
  return read?.isIncomplete ? problems.slice(0, -1) : problems;
}

/** Reviews it for the usual game, or else for the largest. `range` is given if only the second finds no fault. */
function reviewAtEnds(ruleset: Ruleset, draft: Draft): { review: Review; range?: PointsRange } {
  const usual = reviewAt(ruleset, draft);
  const range = usual.read && faultsOf(usual).length > 0 && pointsRangeOf(ruleset);
  if (!range) return { review: usual };
  const review = reviewAt(ruleset, draft, range.most);
  return faultsOf(review).length > 0 ? { review } : { review, range };
}

/** Whether it is legal in any game. Quicker than `appraise`, which also finds the smallest. */
export function reviewAtAnySize(ruleset: Ruleset, draft: Draft): Review {
  return reviewAtEnds(ruleset, draft).review;
}

/** Reviews it for the usual game, or else for the smallest that it fits, or else for the largest. */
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

/** A reason for each of the game's missions that needs more of a map than this has. */
export function whyUnsuited({ setUp }: Ruleset, map: BoardMap): string[] {
  return setUp.missions.flatMap(({ value: mission }) => {
    const refusal = orRefusal(() => setUp.create({ mission, map }));
    return refusal instanceof Refusal ? [refusal.message] : [];
  });
}
