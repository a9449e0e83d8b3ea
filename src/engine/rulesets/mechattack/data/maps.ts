import { parseMap } from "../../../board/map.js";
import type { DesignedMap } from "../../../skirmish/set-up/options.js";

/**
 * All ours. Each looks the same from both ends. Weapons have no range limit, so the blocks break up the long views.
 *
 *   . open   = road   # building   @ tower
 */
export const MAPS: readonly DesignedMap[] = [
  {
    id: "depot",
    summary: "Warehouses round an open yard",
    map: parseMap(
      "Depot",
      `
      . . = . . . . . . . . .
      . . = . . . . . . . . .
      . . = . . . . . . . . .
      . . = . # # # . . # # .
      . . = . # # # . . # # .
      # . = . . . . . . . . .
      # . = . . . . @ . . . .
      . . = . . . . . . . . .
      . . = = = = = . . # # .
      . . . . . # # . . . . .
      . . . . . # # . . . . .
      . # # . . = = = = = . .
      . . . . . . . . . = . .
      . . . . @ . . . . = . #
      . . . . . . . . . = . #
      . # # . . # # # . = . .
      . # # . . # # # . = . .
      . . . . . . . . . = . .
      . . . . . . . . . = . .
      . . . . . . . . . = . .`,
    ),
  },
  {
    id: "downtown",
    summary: "Tight streets, where turning matters",
    map: parseMap(
      "Downtown",
      `
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      # # . . # # # # . . # #
      # # . . . # # . . . # #
      . . . . . . . . . . . .
      = = = = = = = = = = = =
      . . . . . . . . @ . . .
      . . # # . # # . . . . .
      . . . . . # # . # # . .
      . . . @ . . . . . . . .
      = = = = = = = = = = = =
      . . . . . . . . . . . .
      # # . . . # # . . . # #
      # # . . # # # # . . # #
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .`,
    ),
  },
];
