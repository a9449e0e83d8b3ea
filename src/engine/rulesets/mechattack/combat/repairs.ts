import { range } from "../../../basics/lists.js";
import { binomial } from "../../../skirmish/attacks/chance.js";
import { CREW_MODIFIERS, type Crew } from "../data/items.js";
import type { Fighter } from "../state.js";

/** MA-D10. */
export function isRepairing(face: number, crew: Crew): boolean {
  return face === 6 || face + CREW_MODIFIERS[crew] >= 6;
}

/** The chance that one roll clears a KO (MA-D10). */
export function repairChance({ size, crew }: Fighter): number {
  const [failure = 1] = binomial(size, range(1, 6).filter((face) => isRepairing(face, crew)).length / 6);
  return 1 - failure;
}
