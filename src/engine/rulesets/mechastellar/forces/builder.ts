import { type Line, note, text } from "../../../report.js";
import { drafts, type ForceRules } from "../../../setup/drafts.js";
import { dotted } from "../../../words.js";
import { ARMY } from "../data/figures.js";
import { READY_MADE } from "../data/ready-made.js";
import { startingMomentum } from "../play/momentum.js";
import { summaryOf } from "../story/profiles.js";
import type { View } from "../view.js";
import { designOf } from "./design.js";
import { forceEdits } from "./edits.js";
import { type Force, type Limits, pointsSpent, problemsWith } from "./force.js";
import { formatForce, NOTATION, parseForce } from "./notation.js";

function describeForce(force: Force, { points }: Limits): Line[] {
  const spent = pointsSpent(force);
  return [
    ...force.map(designOf).map((design) => text(dotted(design.name, `${design.points} points`, summaryOf(design)))),
    note(
      dotted(
        `${spent} of ${points} points spent, ${Math.max(0, points - spent)} left`,
        `${startingMomentum(force)} Momentum`,
      ),
    ),
  ];
}

export const forces = drafts(NOTATION, ({ scenario: limits }: View): ForceRules<Force> => {
  const size = READY_MADE.findLast(({ points }) => points <= limits.points)?.points;
  return {
    empty: [],
    readyMade: READY_MADE.filter(({ points }) => points === size),
    parse: (draft) => parseForce(draft, limits),
    format: formatForce,
    problems: (force) => problemsWith(force, limits),
    whyIncomplete: ({ length }) =>
      length < ARMY.fewestUnits
        ? `A force needs at least ${ARMY.fewestUnits} units, and this has ${length}.`
        : undefined,
    describe: (force) => describeForce(force, limits),
    lineUp: (force) => force.map(({ stock }) => stock.name),
    edits: (force) => forceEdits(force, limits),
  };
});
