import { parseMap } from "../../../board/map.js";
import type { DesignedMap } from "../../../skirmish/set-up/options.js";

/**
 * All ours. Each looks the same from both ends, and the first is the default.
 *
 *   . open   = road (open)   # building (blocking)   @ tower (blocking)
 */
export const MAPS: readonly DesignedMap[] = [
  {
    id: "colony",
    summary: "City blocks round a central square",
    map: parseMap(
      "Colony Streets",
      `
      . . . = . . . . . . . .
      . . . = . . . . . . . .
      . . . = . . . . . . . .
      . # . = . # # # . # # .
      . # . = . . # # . # # .
      . . . = . . . . . . . .
      = = = = = = = = = . . .
      . @ . = . # # . = . . #
      # . . = . # # . = . @ .
      . . . = = = = = = = = =
      . . . . . . . . = . . .
      . # # . # # . . = . # .
      . # # . # # # . = . # .
      . . . . . . . . = . . .
      . . . . . . . . = . . .
      . . . . . . . . = . . .`,
    ),
  },
  {
    id: "spaceport",
    summary: "Hangars and long lanes of fire",
    map: parseMap(
      "Spaceport",
      `
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . # # # . . . . # # # .
      . . . . . . . . # # # .
      . . . . . . . . . . . .
      # . . . . # # . . @ . .
      # . . . . # # . . . . .
      . . @ . = = = = . . . .
      . . . . = = = = . @ . .
      . . . . . # # . . . . #
      . . @ . . # # . . . . #
      . . . . . . . . . . . .
      . # # # . . . . . . . .
      . # # # . . . . # # # .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .`,
    ),
  },
];
