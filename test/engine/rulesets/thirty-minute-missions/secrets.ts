import { present } from "../../../../src/engine/lists.js";
import { fillAtRandom, type Random } from "../../../../src/engine/random-play.js";
import type { Action } from "../../../../src/engine/rulesets/thirty-minute-missions/actions.js";
import type { Event } from "../../../../src/engine/rulesets/thirty-minute-missions/events.js";
import { formsOf } from "../../../../src/engine/rulesets/thirty-minute-missions/forms/all.js";
import type { State } from "../../../../src/engine/rulesets/thirty-minute-missions/state.js";
import { viewOf } from "../../../../src/engine/rulesets/thirty-minute-missions/view.js";
import type { Seat } from "../../../../src/engine/seat.js";
import type { Entry, Secret } from "../../suite/entry.js";

/** Another way to fill the first form that the seat has, which during set-up is the one that it chooses with. */
function otherChoice(state: State, seat: Seat, random: Random): Action {
  return fillAtRandom(present(formsOf(viewOf(state, seat))[0], "a form"), random).result;
}

/** TMM-G5. */
const force: Secret<State, Action, Event> = {
  name: "a force that is not yet shown",
  vary({ state, seat, action }, random) {
    const isLast = state.sides.filter(({ stage }) => stage === "choosing").length === 1;
    if (action.type !== "ready" || isLast) return undefined;
    return {
      action: otherChoice(state, seat, random),
      knownTo: [seat],
      isRevealedBy: (event) => event.type === "force shown",
    };
  },
};

/** TMM-G5. */
const plan: Secret<State, Action, Event> = {
  name: "a deployment that is not yet shown",
  vary({ state, seat, action }, random) {
    if (action.type !== "place") return undefined;
    return {
      action: otherChoice(state, seat, random),
      knownTo: [seat],
      isRevealedBy: (event) => event.type === "deployed" && event.seat === seat,
    };
  },
};

export const entry: Entry<State, Action, Event> = {
  secrets: [force, plan],
  options: [{ units: "inches" }, { units: "centimetres" }, {}],
  occasionalForms: ["place", "done", "phalanx", "grenade", "barge", "husk"],
};
