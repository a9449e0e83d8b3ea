import type { State } from "../state.js";
import type { View } from "../view.js";

/** Nothing is secret once both sides have deployed (GS-G8). */
export function determinize({ own, sides, units, ...open }: View): State {
  const tagsOf = (seat: number): string[] =>
    [...units, ...open.fallen].filter((unit) => unit.seat === seat).map(({ tag }) => tag);
  return {
    ...open,
    units: [...units],
    sides: sides.map(({ awarded }, seat) => ({
      stage: "deployed",
      tags: [...new Set(tagsOf(seat))],
      plan: [],
      awarded,
    })),
  };
}
