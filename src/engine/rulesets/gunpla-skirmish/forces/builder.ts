import { memoisedWeakly } from "../../../basics/memo.js";
import { describeSpending, type ForceRules, forceBuilder, largestWithin } from "../../../skirmish/forces/builder.js";
import { note } from "../../../text/lines.js";
import { READY_MADE } from "../data/ready-made.js";
import type { Scenario } from "../state.js";
import type { View } from "../view.js";
import type { Design } from "./design.js";
import { unitRules } from "./edits.js";
import { type Force, pointsSpent, problemsWith } from "./force.js";
import { formatForce, isDetail, NOTATION, parseForce, priceOf } from "./notation.js";

const rulesIn = memoisedWeakly(
  (scenario: Scenario): ForceRules<Force, Design> => ({
    units: unitRules(scenario),
    empty: [],
    readyMade: largestWithin(READY_MADE, scenario.points),
    parse: (draft) => parseForce(draft, scenario),
    isDetail: (text) => isDetail(text, scenario),
    prices: { costOf: pointsSpent, priceOf: (text) => priceOf(text, scenario) },
    format: formatForce,
    problems: (force) => problemsWith(force, scenario),
    whyIncomplete: (force) => (force.length > 0 ? undefined : "A force needs at least one suit."),
    footer: (force) => [note(describeSpending(pointsSpent(force), scenario.points))],
    lineUp: (force) => force.map(({ suit, givenName }) => givenName ?? suit.name),
  }),
);

export const forces = forceBuilder(NOTATION, ({ scenario }: View) => rulesIn(scenario));
