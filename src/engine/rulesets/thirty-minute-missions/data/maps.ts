import { parseMap } from "../../../board/map.js";
import type { DesignedMap } from "../../../skirmish/set-up/options.js";

/**
 * All ours. Each looks the same from both ends, and the first is the default.
 *
 *   . open   = road   # building   @ tower
 */
export const MAPS: readonly DesignedMap[] = [
  {
    id: "depot",
    summary: "Sheds round an open yard",
    map: parseMap(
      "Depot",
      `
      . . . . . = . . . . . .
      . . . . . = . . . . . .
      . . . . . = . . . . . .
      . # # # . = . . # # # .
      . # . . . = # # . . . .
      . . . . . = # # . . . .
      . . . . . = . . . . # .
      . . . @ . = . . . . # .
      . . . . . = . . @ . . .
      = = = = = = . . . . . .
      . . . . . . = = = = = =
      . . . @ . . = . . . . .
      . # . . . . = . @ . . .
      . # . . . . = . . . . .
      . . . . # # = . . . . .
      . . . . # # = . . . # .
      . # # # . . = . # # # .
      . . . . . . = . . . . .
      . . . . . . = . . . . .
      . . . . . . = . . . . .`,
    ),
  },
  {
    id: "avenues",
    summary: "City blocks with two long lanes of fire",
    map: parseMap(
      "Avenues",
      `
      . . = . . . . . . = . .
      . . = . . . . . . = . .
      . . = . . . . . . = . .
      # # = . # # # . . = # #
      # . = . # # . . . = . #
      . . = = = = = = = = . .
      . . = . . . . # # = . .
      . @ = . . . . . . = . .
      . . = . . . . @ . = . .
      . . = . # . . . . = . .
      . . = . . . . # . = . .
      . . = . @ . . . . = . .
      . . = . . . . . . = @ .
      . . = # # . . . . = . .
      . . = = = = = = = = . .
      # . = . . . # # . = . #
      # # = . . # # # . = # #
      . . = . . . . . . = . .
      . . = . . . . . . = . .
      . . = . . . . . . = . .`,
    ),
  },
];
