import { type AttackDeed, type Chronicle, type Deed, hitOdds, tagsBySeat } from "../../../core/chronicle.js";
import type { Event } from "../events.js";
import type { State } from "../state.js";
import { pointsScored, roundOf } from "../view.js";

/** The attack that an event opens, with no hits so far. */
function opened(event: Event): AttackDeed | undefined {
  const missed = { type: "attack", hits: 0 } as const;
  if (event.type === "attack") return { ...missed, by: event.unit, target: event.target, odds: hitOdds(event.odds) };
  if (event.type !== "caught in blast") return undefined;
  return { ...missed, by: event.source, target: event.unit, odds: hitOdds([1 - event.chance, event.chance]) };
}

function deeds(events: readonly Event[]): Deed[] {
  const done: Deed[] = [];
  let attack: AttackDeed | undefined;
  for (const event of events) {
    const next = opened(event);
    if (next) {
      attack = next;
      done.push(next);
    }
    if (event.type === "rolled" && event.hits > 0 && attack) {
      done[done.indexOf(attack)] = { ...attack, hits: event.hits };
      done.push({ type: "damage", by: attack.by, target: attack.target, amount: event.hits });
    }
    if (event.type === "torso destroyed" || (event.type === "cockpit hit" && event.isFatal))
      done.push({ type: "loss", by: attack?.by, target: event.unit, how: "destroyed" });
  }
  return done;
}

export const chronicle: Chronicle<State, Event> = {
  damageIn: "hits that got through",
  deeds,
  tags: tagsBySeat,
  round: roundOf,
  score: pointsScored,
};
