import type { ReportRules } from "../../../core/report-rules.js";
import { tagsBySeat } from "../../../core/report-rules.js";
import type { StandardEvent } from "../../../core/standard-events.js";
import type { Named } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import { clashSpread, shotSpread } from "../attack/odds.js";
import type { Event, EventOf } from "../events.js";
import type { State } from "../state.js";
import { victoryPoints } from "../view.js";

export function standardEvents(events: readonly Event[]): StandardEvent[] {
  const done: StandardEvent[] = [];
  let declared: EventOf<"attack declared"> | undefined;
  let by: Named | undefined;
  for (const event of events) {
    if (event.type === "attack declared") declared = event;
    if ((event.type === "shot rolled" || event.type === "clash rolled") && declared) {
      const { unit, target } = declared;
      const { roll } = event;
      const odds = "shot" in roll ? shotSpread(roll.shot) : clashSpread(roll.clash, roll.stance);
      done.push({ type: "attacked", by: unit, target, hits: roll.hits, odds: () => odds });
      by = roll.hits < 0 ? target : unit;
    }
    if (event.type === "damaged") done.push({ type: "damaged", by, target: event.unit, amount: event.damage });
    if (event.type === "destroyed") done.push({ type: "destroyed", by, target: event.unit, how: "destroyed" });
  }
  return done;
}

export const report: ReportRules<State> = {
  damageIn: "HP",
  tags: tagsBySeat,
  round: (state) => state.round,
  score: (state, seat) => victoryPoints(sideOf(state, seat)),
};
