import { present } from "../../../src/engine/basics/lists.js";
import type { Seat } from "../../../src/engine/basics/seat.js";
import type { Form } from "../../../src/engine/forms/form.js";
import { fillAtRandom, type Random } from "../../../src/engine/forms/random-play.js";
import type { Secret } from "./suite-config.js";

/**
 * The two secrets of every game whose forces are chosen in private. `isPlanned` is false where units are placed in the
 * open.
 */
export function setUpSecrets<
  State extends { readonly sides: readonly { readonly stage: string }[] },
  Action extends { readonly type: string },
  Event extends { readonly type: string },
>(
  formsFor: (state: State, seat: Seat) => readonly Form<Action>[],
  isPlanned: (state: State) => boolean = () => true,
): Secret<State, Action, Event>[] {
  // During set-up, a seat's first form is the one that it chooses with.
  const otherChoice = (state: State, seat: Seat, random: Random) =>
    fillAtRandom(present(formsFor(state, seat)[0], "a form"), random).result;
  return [
    {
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
    },
    {
      name: "a deployment that is not yet shown",
      vary({ state, seat, action }, random) {
        if (!["place", "name stolen"].includes(action.type) || !isPlanned(state)) return undefined;
        return {
          action: otherChoice(state, seat, random),
          knownTo: [seat],
          isRevealedBy: (event) => event.type === "deployed" && "seat" in event && event.seat === seat,
        };
      },
    },
  ];
}
