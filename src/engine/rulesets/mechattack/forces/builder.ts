import { memoisedWeakly } from "../../../basics/memo.js";
import { describeSpending, type ForceRules, forceBuilder, largestWithin } from "../../../skirmish/forces/builder.js";
import { note } from "../../../text/lines.js";
import { READY_MADE } from "../data/ready-made.js";
import type { Scenario, View } from "../state.js";
import type { Design } from "./design.js";
import { unitRules } from "./edits.js";
import { type Force, pointsSpent, problemsWith } from "./force.js";
import { formatForce, isDetail, NOTATION, parseForce, priceOf } from "./notation.js";

const rulesIn = memoisedWeakly((scenario: Scenario): ForceRules<Force, Design> => {
  const { points, roster } = scenario;
  return {
    units: unitRules(roster),
    empty: [],
    readyMade: largestWithin(READY_MADE, points),
    parse: (draft) => parseForce(draft, roster),
    isDetail,
    prices: { costOf: pointsSpent, priceOf: (text) => priceOf(text, roster) },
    format: (force) => formatForce(force, roster),
    problems: (force) => problemsWith(force, points),
    whyIncomplete: (force) => (force.length > 0 ? undefined : "A force needs at least one unit."),
    footer: (force) => [note(describeSpending(pointsSpent(force), points))],
    lineUp: (force) => force.map(({ name, crew }) => (crew === "Trained" ? name : `${crew} ${name}`)),
  };
});

export const forces = forceBuilder(NOTATION, ({ scenario }: View) => rulesIn(scenario));
