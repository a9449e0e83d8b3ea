import { present } from "../../../basics/lists.js";
import { formatSquare } from "../../../board/square.js";
import type { Activations } from "../../../core/ruleset.js";
import { tagged } from "../../../skirmish/pieces.js";
import type { State } from "../state.js";
import { determinize } from "../tactics/determinize.js";
import { REFRESHED, waitingUnits } from "../unit.js";
import type { View } from "../view.js";

export const activations: Activations<State, View> = {
  next(view) {
    const { seat } = present(view.own, "a player's view");
    const units = view.units.map((unit) =>
      waitingUnits(view, unit.seat).length > 0 ? unit : { ...unit, ...REFRESHED },
    );
    return { ...determinize(view), units, turn: { number: view.turn.number, seat } };
  },
  condition({ units }, tag) {
    const { at, facing, armour, lost, knockouts } = tagged(units, tag);
    return {
      moved: formatSquare(at),
      "been damaged": [armour, ...lost].join(),
      "had a KO or a repair": knockouts.join(),
      turned: facing,
    };
  },
};
