import { sum } from "../../../lists.js";
import { type Line, note, text } from "../../../report.js";
import { drafts, type ForceRules } from "../../../setup/drafts.js";
import { dotted } from "../../../words.js";
import { READY_MADE } from "../data/ready-made.js";
import type { View } from "../view.js";
import { costOf } from "./design.js";
import { forceEdits } from "./edits.js";
import { type Force, problemsWith } from "./force.js";
import { formatDesign, NOTATION, parseForce } from "./notation.js";

function describeForce(force: Force, limit: number): Line[] {
  const spent = sum(force.map(costOf));
  return [
    ...force.map((design) => text(dotted(formatDesign(design), `${costOf(design)} points`))),
    note(`${spent} of ${limit} points spent, ${Math.max(0, limit - spent)} left`),
  ];
}

export const forces = drafts(NOTATION, ({ scenario }: View): ForceRules<Force> => {
  const size = Math.max(...READY_MADE.map(({ points }) => points).filter((points) => points <= scenario.points));
  return {
    empty: [],
    readyMade: READY_MADE.filter(({ points }) => points === size),
    parse: (draft) => parseForce(draft, scenario),
    format: (force) => force.map(formatDesign).join("\n"),
    problems: (force) => problemsWith(force, scenario),
    whyIncomplete: (force) => (force.length > 0 ? undefined : "A force needs at least one suit."),
    describe: (force) => describeForce(force, scenario.points),
    lineUp: (force) => force.map(({ suit }) => suit.name),
    edits: (force) => forceEdits(force, scenario),
  };
});
