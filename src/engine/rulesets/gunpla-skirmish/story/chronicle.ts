import type { ReportRules } from "../../../core/report-rules.js";
import { tagsBySeat } from "../../../core/report-rules.js";
import type { Attacked, StandardEvent } from "../../../core/standard-events.js";
import { hitOdds } from "../../../core/standard-events.js";
import type { Event } from "../events.js";
import type { State } from "../state.js";
import { pointsScored, roundOf } from "../view.js";

/** The attack that an event opens, with no hits so far. */
function opened(event: Event): Attacked | undefined {
  const missed = { type: "attacked", hits: 0 } as const;
  if (event.type === "attack")
    return { ...missed, by: event.unit, target: event.target, odds: () => hitOdds(event.odds) };
  if (event.type !== "caught in blast") return undefined;
  return { ...missed, by: event.source, target: event.unit, odds: () => hitOdds([1 - event.chance, event.chance]) };
}

export function standardEvents(events: readonly Event[]): StandardEvent[] {
  const done: StandardEvent[] = [];
  let attack: Attacked | undefined;
  for (const event of events) {
    const next = opened(event);
    if (next) {
      attack = next;
      done.push(next);
    }
    if (event.type === "rolled" && event.hits > 0 && attack) {
      done[done.indexOf(attack)] = { ...attack, hits: event.hits };
      done.push({ type: "damaged", by: attack.by, target: attack.target, amount: event.hits });
    }
    if (event.type === "torso destroyed" || (event.type === "cockpit hit" && event.isFatal))
      done.push({ type: "destroyed", by: attack?.by, target: event.unit, how: "destroyed" });
  }
  return done;
}

export const report: ReportRules<State> = {
  damageIn: "hits that got through",
  tags: tagsBySeat,
  round: roundOf,
  score: pointsScored,
};
