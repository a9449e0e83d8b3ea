import type { ReportRules } from "../../../core/report-rules.js";
import { tagsBySeat } from "../../../core/report-rules.js";
import type { StandardEvent } from "../../../core/standard-events.js";
import { hitOdds } from "../../../core/standard-events.js";
import type { Named } from "../../../skirmish/pieces.js";
import { spreadOf } from "../attack/odds.js";
import type { Strike } from "../attack/pools.js";
import type { Struck } from "../attack/rolls.js";
import type { Event } from "../events.js";
import { standingOf } from "../play/turns.js";
import type { State } from "../state.js";
import { viewOf } from "../view.js";

/** A reroll is paid for, so it is no luck: each counts as one more attack, after one that failed. */
function tries(by: Named, target: Named, { strike, injury, heavy, injuries }: Struck): StandardEvent[] {
  const alreadyHit: Strike = { ...strike, die: 1 };
  const strikes = [strike, ...injury.discarded.map(() => strike), ...(heavy?.discarded ?? []).map(() => alreadyHit)];
  return strikes.map((each, index) => ({
    type: "attacked",
    by,
    target,
    hits: index === strikes.length - 1 ? injuries : 0,
    odds: () => hitOdds(spreadOf(each)),
  }));
}

export function standardEvents(events: readonly Event[]): StandardEvent[] {
  const done: StandardEvent[] = [];
  let by: Named | undefined;
  let target: Named | undefined;
  for (const event of events) {
    if (event.type === "attacked" || event.type === "threw") by = event.unit;
    if (event.type === "attacked") target = event.target;
    if (event.type === "caught in blast") target = event.unit;
    if (event.type === "struck" && by && target) done.push(...tries(by, target, event.struck));
    if (event.type === "injured" || event.type === "wrecked" || event.type === "destroyed") {
      done.push({ type: "damaged", by, target: event.unit, amount: 1 });
      if (event.type !== "injured") done.push({ type: "destroyed", by, target: event.unit, how: "destroyed" });
    }
    if (event.type === "shut down") done.push({ type: "destroyed", target: event.unit, how: "shut down" });
  }
  return done;
}

export const report: ReportRules<State> = {
  damageIn: "injuries",
  tags: tagsBySeat,
  round: ({ turn, sides }) => Math.ceil(turn.number / sides.length),
  score: (state, seat) => standingOf(viewOf(state, undefined), seat).mechas,
};
