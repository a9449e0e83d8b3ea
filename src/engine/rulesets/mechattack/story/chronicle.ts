import type { ReportRules } from "../../../core/report-rules.js";
import { tagsBySeat } from "../../../core/report-rules.js";
import type { StandardEvent } from "../../../core/standard-events.js";
import { hitOdds } from "../../../core/standard-events.js";
import type { Named } from "../../../skirmish/pieces.js";
import { assaultChance, netHitSpread } from "../attack/odds.js";
import type { Event, EventOf } from "../events.js";
import type { State } from "../state.js";
import { pointsScored, viewOf } from "../view.js";

function fired({ attacker: by, target, attack, armour, resolution }: EventOf<"attacked">): StandardEvent[] {
  const hits = resolution.impact?.net ?? 0;
  return [
    { type: "attacked", by, target, hits, odds: () => hitOdds(netHitSpread(attack, armour)) },
    { type: "damaged", by, target, amount: hits },
  ];
}

/** An assault has no hits of its own, so it counts as one on each loser. */
function assaulted({ attackers, target, clash }: EventOf<"assaulted">): StandardEvent[] {
  const [leader] = attackers;
  const chance = assaultChance(clash.attack, clash.defence);
  const odds = new Map([
    [1, chance],
    [-1, 1 - chance],
  ]);
  const [by, losers] = clash.isWon ? [leader, [target]] : [target, attackers];
  return [
    { type: "attacked", by: leader, target, hits: clash.isWon ? 1 : -1, odds: () => odds },
    ...losers.map((loser): StandardEvent => ({ type: "damaged", by, target: loser, amount: 1 })),
  ];
}

export function standardEvents(events: readonly Event[]): StandardEvent[] {
  const done: StandardEvent[] = [];
  let by: Named | undefined;
  for (const event of events) {
    if (event.type === "attacked") {
      done.push(...fired(event));
      by = event.attacker;
    }
    if (event.type === "assaulted") {
      done.push(...assaulted(event));
      by = event.clash.isWon ? event.attackers[0] : event.target;
    }
    if (event.type === "out of play") done.push({ type: "destroyed", by, target: event.unit, how: "destroyed" });
  }
  return done;
}

export const report: ReportRules<State> = {
  damageIn: "net hits",
  tags: tagsBySeat,
  round: (state) => state.round,
  score: (state, seat) => pointsScored(viewOf(state, undefined), seat),
};
