import { orRefusal, Refusal } from "../../basics/refusal.js";
import type { BoardMap } from "../../board/map.js";
import type { Ruleset } from "../../core/ruleset.js";

/** Returns a reason for each of the game's missions that cannot be played on the map. */
export function whyUnsuited({ setUp }: Ruleset, map: BoardMap): string[] {
  return setUp.missions.flatMap(({ value: mission }) => {
    const refusal = orRefusal(() => setUp.create({ mission, map }));
    return refusal instanceof Refusal ? [refusal.message] : [];
  });
}
