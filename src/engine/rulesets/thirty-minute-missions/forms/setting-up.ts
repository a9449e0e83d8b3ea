import { choose, type Form } from "../../../form.js";
import { squareField } from "../../../pieces.js";
import type { Action } from "../actions.js";
import { DEPLOYMENT_DEPTH } from "../data/figures.js";
import { DEPLOYMENT_ROWS, startingSquares } from "../movement/terrain.js";
import { unitAt } from "../unit.js";
import { measured, type PlayerView } from "../view.js";
import { unitField } from "./fields.js";

export function placeForm(view: PlayerView): Form<Action> {
  return {
    id: "place",
    label: "Place",
    verb: "deploy",
    summary: "Choose where a mecha starts",
    *fill() {
      const unit = yield* choose(unitField(view, { prompt: "Place which mecha?" }));
      const at = yield* choose(
        squareField(view.scenario.map, startingSquares(view, unit.seat), {
          prompt: `Where does ${unit.tag} start?`,
          elsewhere: `${unit.tag} starts within ${measured(view, DEPLOYMENT_DEPTH)} of your edge, in its first ${DEPLOYMENT_ROWS} rows.`,
          note(square) {
            const occupant = unitAt(view, square);
            return occupant && (occupant.tag === unit.tag ? "where it is now" : `swaps with ${occupant.tag}`);
          },
        }),
      );
      return { type: "place", unit: unit.tag, at };
    },
  };
}
