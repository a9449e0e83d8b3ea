import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Style } from "./decision.js";
import fitted from "./fitted-weights.json" with { type: "json" };
import { EASY_WEIGHTS, UNFITTED_WEIGHTS, type Weights } from "./weights.js";

/** By game system. `npm run fit` writes them. */
const FITTED_WEIGHTS: Readonly<Record<string, Weights>> = fitted;
const TRIES = 12;
/** This keeps the longest turns near two seconds in the games that take longest to imagine. */
const USUAL_LOOK_AHEAD = 150;

export function styleOf({ id, planning }: Ruleset, level: "easy" | "hard"): Style {
  if (level === "easy") {
    const weights = { ...EASY_WEIGHTS, fear: planning.easyFear ?? 0 };
    return { weights, generations: 0, triesEverything: false, tries: TRIES, lookAhead: 0, samples: 0, deploys: false };
  }
  const weights = FITTED_WEIGHTS[id] ?? UNFITTED_WEIGHTS;
  const { lookAhead = USUAL_LOOK_AHEAD } = planning;
  return { weights, generations: 40, triesEverything: true, tries: TRIES, lookAhead, samples: 32, deploys: true };
}

/** The style with some weights changed, and with little thought, as it plays in an imagined game. */
export function quickly({ weights }: Style, changes: Partial<Weights> = {}): Style {
  return {
    weights: { ...weights, ...changes },
    generations: 0,
    triesEverything: false,
    tries: 4,
    lookAhead: 0,
    samples: 0,
    deploys: true,
  };
}
