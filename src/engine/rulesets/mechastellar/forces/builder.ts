import { memoisedWeakly } from "../../../basics/memo.js";
import { describeSpending, type ForceRules, forceBuilder, largestWithin } from "../../../skirmish/forces/builder.js";
import { type Line, note } from "../../../text/lines.js";
import { dotted } from "../../../text/words.js";
import { ARMY } from "../data/figures.js";
import { READY_MADE } from "../data/ready-made.js";
import { startingMomentum } from "../play/momentum.js";
import type { Scenario } from "../state.js";
import type { View } from "../view.js";
import type { Recruit } from "./design.js";
import { unitRules } from "./edits.js";
import { type Force, type Limits, pointsSpent, problemsWith } from "./force.js";
import { formatForce, isDetail, NOTATION, parseForce, priceOf } from "./notation.js";

function footerOf(force: Force, { points }: Limits): Line[] {
  return [note(dotted(describeSpending(pointsSpent(force), points), `${startingMomentum(force)} Momentum`))];
}

const rulesIn = memoisedWeakly(
  (limits: Scenario): ForceRules<Force, Recruit> => ({
    units: unitRules(limits),
    empty: [],
    readyMade: largestWithin(READY_MADE, limits.points),
    parse: (draft) => parseForce(draft, limits),
    isDetail: (text) => isDetail(text, limits),
    prices: { costOf: pointsSpent, priceOf: (text) => priceOf(text, limits) },
    format: formatForce,
    problems: (force) => problemsWith(force, limits),
    whyIncomplete: ({ length }) =>
      length < ARMY.fewestUnits
        ? `A force needs at least ${ARMY.fewestUnits} units, and this has ${length}.`
        : undefined,
    footer: (force) => footerOf(force, limits),
    lineUp: (force) => force.map(({ name }) => name),
  }),
);

export const forces = forceBuilder(NOTATION, ({ scenario }: View) => rulesIn(scenario));
