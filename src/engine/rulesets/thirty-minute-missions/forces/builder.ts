import { memoisedWeakly } from "../../../basics/memo.js";
import { type ForceRules, forceBuilder } from "../../../skirmish/forces/builder.js";
import { note } from "../../../text/lines.js";
import { FORCE_SIZE } from "../data/figures.js";
import { READY_MADE } from "../data/ready-made.js";
import type { Scenario } from "../state.js";
import type { View } from "../view.js";
import type { Design } from "./design.js";
import { unitRules, weaponEdits } from "./edits.js";
import { type Force, problemsWith } from "./force.js";
import { formatForce, isDetail, NOTATION, parseForce } from "./notation.js";

const rulesIn = memoisedWeakly((scenario: Scenario) => {
  const rules: ForceRules<Force, Design> = {
    units: unitRules(scenario),
    empty: [],
    readyMade: READY_MADE,
    parse: (draft) => parseForce(draft, scenario),
    isDetail,
    format: (force) => formatForce(force, scenario),
    problems: (force) => problemsWith(force, scenario.measure),
    whyIncomplete: ({ length }) =>
      length < FORCE_SIZE ? `A force is ${FORCE_SIZE} mechas. Add ${FORCE_SIZE - length} more.` : undefined,
    footer: ({ length }) => [note(`${length} of ${FORCE_SIZE} mechas`)],
    lineUp: (force) => force.map(({ name }) => name),
    otherEdits: (force) => weaponEdits(rules, force, scenario),
  };
  return rules;
});

export const forces = forceBuilder(NOTATION, ({ scenario }: View) => rulesIn(scenario));
