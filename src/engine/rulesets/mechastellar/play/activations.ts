import { present } from "../../../basics/lists.js";
import { formatSquare } from "../../../board/square.js";
import type { Activations } from "../../../core/ruleset.js";
import { tagged, unitsOf } from "../../../skirmish/pieces.js";
import type { State } from "../state.js";
import { determinize } from "../tactics/determinize.js";
import { waitingUnits } from "../unit.js";
import type { View } from "../view.js";

export const activations: Activations<State, View> = {
  next(view) {
    const { seat } = present(view.own, "a player's view");
    const state = determinize(view);
    for (const side of state.sides) side.spent = 0;
    for (const spentSeat of [...state.sides.keys()].filter((each) => waitingUnits(state, each).length === 0)) {
      for (const unit of unitsOf(state, spentSeat)) unit.hasActivated = false;
    }
    if (state.turn.seat === seat) return state;
    // Whether it must return fire, and who may make a Challenge, is not known until its turn comes.
    const unknown = { activation: undefined, returnFire: undefined, isRoundFresh: false };
    return { ...state, ...unknown, turn: { ...state.turn, seat } };
  },
  condition({ units }, tag) {
    const { at, facing, hpLeft, timed } = tagged(units, tag);
    return {
      moved: formatSquare(at),
      "been damaged": String(hpLeft),
      turned: facing,
      "changed its Evade": timed.join(),
    };
  },
};
