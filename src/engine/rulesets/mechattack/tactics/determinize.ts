import type { State } from "../state.js";
import type { View } from "../view.js";

/** Once both sides have deployed there are no secrets, so nothing has to be made up (MA-T9). */
export function determinize({ own: _, sides, units, ...open }: View): State {
  return {
    ...open,
    units: [...units],
    sides: sides.map(({ losses, awarded }, seat) => {
      const tags = [...units.filter((unit) => unit.seat === seat), ...losses].map(({ tag }) => tag);
      return { stage: "deployed", tags, plan: [], losses, awarded };
    }),
  };
}
