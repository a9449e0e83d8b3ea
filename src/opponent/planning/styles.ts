import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Style } from "./decision.js";
import fitted from "./fitted-weights.json" with { type: "json" };
import { EASY_WEIGHTS, UNFITTED_WEIGHTS, type Weights } from "./weights.js";

/** By game system. `npm run fit` writes them. */
const FITTED_WEIGHTS: Readonly<Record<string, Weights>> = fitted;
const HARD_GENERATIONS = 40;

export function styleOf({ id, planning }: Ruleset, level: "easy" | "hard"): Style {
  if (level === "easy") {
    const weights = { ...EASY_WEIGHTS, fear: planning.easyFear ?? 0 };
    return { weights, generations: 0, triesEverything: false, deploys: false };
  }
  const weights = FITTED_WEIGHTS[id] ?? UNFITTED_WEIGHTS;
  return { weights, generations: HARD_GENERATIONS, triesEverything: true, deploys: true };
}
