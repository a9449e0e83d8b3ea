import { present, range } from "../../../../src/engine/lists.js";
import { fillAtRandom, type Random } from "../../../../src/engine/random-play.js";
import type { Action } from "../../../../src/engine/rulesets/mechattack/actions.js";
import type { Event } from "../../../../src/engine/rulesets/mechattack/events.js";
import { formsOf } from "../../../../src/engine/rulesets/mechattack/forms/all.js";
import type { State } from "../../../../src/engine/rulesets/mechattack/state.js";
import { viewOf } from "../../../../src/engine/rulesets/mechattack/view.js";
import type { Seat } from "../../../../src/engine/seat.js";
import type { Entry, Secret } from "../../suite/entry.js";

/** Another way to fill the first form that the seat has, which during set-up is the one that it chooses with. */
function otherChoice(state: State, seat: Seat, random: Random): Action {
  return fillAtRandom(present(formsOf(viewOf(state, seat))[0], "a form"), random).result;
}

/** MA-T9. */
const force: Secret<State, Action, Event> = {
  name: "a force that is not yet shown",
  vary({ state, seat, action }, random) {
    if (action.type !== "ready" || state.sides.some(({ stage }) => stage !== "choosing")) return undefined;
    return {
      action: otherChoice(state, seat, random),
      knownTo: [seat],
      isRevealedBy: (event) => event.type === "force shown",
    };
  },
};

/** MA-T9. */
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
  // Random play seldom launches at a unit with readied swarms. Every sixth game has ready-made forces and asks every
  // question, so those are played at 8 points, where every unit has swarms.
  options: range(1, 4).flatMap(() => [8, 6, 6, 12, 6, 6].map((points) => ({ points }))),
  occasionalForms: ["place", "done"],
};
