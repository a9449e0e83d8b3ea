import { type Chronicle, type Deed, tagsBySeat } from "../../../core/chronicle.js";
import type { Named } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import { clashSpread, shotSpread } from "../attack/odds.js";
import type { Event, EventOf } from "../events.js";
import type { State } from "../state.js";
import { victoryPoints } from "../view.js";

function deeds(events: readonly Event[]): Deed[] {
  const done: Deed[] = [];
  let declared: EventOf<"attack declared"> | undefined;
  let by: Named | undefined;
  for (const event of events) {
    if (event.type === "attack declared") declared = event;
    if ((event.type === "shot rolled" || event.type === "clash rolled") && declared) {
      const { unit, target } = declared;
      const { roll } = event;
      const odds = "shot" in roll ? shotSpread(roll.shot) : clashSpread(roll.clash, roll.stance);
      done.push({ type: "attack", by: unit, target, hits: roll.hits, odds });
      by = roll.hits < 0 ? target : unit;
    }
    if (event.type === "damaged") done.push({ type: "damage", by, target: event.unit, amount: event.damage });
    if (event.type === "destroyed") done.push({ type: "loss", by, target: event.unit, how: "destroyed" });
  }
  return done;
}

export const chronicle: Chronicle<State, Event> = {
  damageIn: "HP",
  deeds,
  tags: tagsBySeat,
  round: (state) => state.round,
  score: (state, seat) => victoryPoints(sideOf(state, seat)),
};
