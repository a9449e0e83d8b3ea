import { ENEMY } from "../../../basics/seat.js";
import { formatSquare } from "../../../board/square.js";
import type { ReportRules } from "../../../core/report-rules.js";
import { tagsBySeat } from "../../../core/report-rules.js";
import type { HitOdds, StandardEvent } from "../../../core/standard-events.js";
import type { Named } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import { type Line, text } from "../../../text/lines.js";
import { spreadOf } from "../attack/odds.js";
import type { Exchange } from "../attack/rolls.js";
import type { Event, EventOf } from "../events.js";
import type { State } from "../state.js";
import { creditsOf } from "../view.js";

/** A roll does not record how many hits would have been lethal, so an Ace is taken to play for every hit. */
function oddsOf({ attack, defence, counters }: Exchange): HitOdds {
  return spreadOf({
    attack: attack.pool,
    defence: defence.pool,
    attackerHasAce: attack.ace !== undefined,
    defenderHasAce: defence.ace !== undefined,
    counters,
    lethalHits: Number.POSITIVE_INFINITY,
    lethalCounterHits: Number.POSITIVE_INFINITY,
  });
}

export function standardEvents(events: readonly Event[]): StandardEvent[] {
  const done: StandardEvent[] = [];
  let declared: EventOf<"attack declared"> | undefined;
  let by: Named | undefined;
  // A friend that is sacrificed loses every hit that it has left, but the attack dealt only those that it cancelled.
  const cancelledBy = new Map<string, number>();
  for (const event of events) {
    if (event.type === "sacrificed") cancelledBy.set(event.unit.tag, event.cancels);
    if (event.type === "attack declared") declared = event;
    if (event.type === "dice compared" && declared) {
      const { attacker, target } = declared;
      done.push({ type: "attacked", by: attacker, target, hits: event.netHits, odds: () => oddsOf(event) });
      by = event.netHits < 0 ? target : attacker;
    }
    if (event.type === "damaged" || event.type === "destroyed" || event.type === "captured") {
      done.push({ type: "damaged", by, target: event.unit, amount: cancelledBy.get(event.unit.tag) ?? event.hits });
      if (event.type !== "damaged") done.push({ type: "destroyed", by, target: event.unit, how: event.type });
    }
  }
  return done;
}

function unseen({ blips }: State): Line[] {
  return blips
    .filter(({ isFaceUp }) => !isFaceUp)
    .map(({ number, at, kind }) => text(`Blip ${number} at ${formatSquare(at)}, still face down, was ${kind}.`));
}

export const report: ReportRules<State> = {
  damageIn: "hits",
  tags: (state) => (state.enemy ? tagsBySeat(state).set(ENEMY, state.enemy.tags) : tagsBySeat(state)),
  round: (state) => state.turn.round,
  score: (state, seat) => creditsOf(sideOf(state, seat)),
  unseen,
};
