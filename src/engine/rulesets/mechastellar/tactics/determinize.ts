import { copyOfJson } from "../../../basics/json.js";
import { unitsOf } from "../../../skirmish/pieces.js";
import type { Side, State } from "../state.js";
import type { View } from "../view.js";

/** Nothing is secret once both armies are down (MST-SET-10). */
export function determinize(view: View): State {
  const { own, sides, units, ...open } = view;
  const imagined = sides.map(({ hasForce, isDeployed, ...standing }, seat): Side => {
    const tags = unitsOf(view, seat).map(({ tag }) => tag);
    return { ...standing, stage: "deployed", tags, plan: [] };
  });
  return copyOfJson({ ...open, sides: imagined, units: [...units] });
}
