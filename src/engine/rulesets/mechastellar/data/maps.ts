import { parseMap } from "../../../board/map.js";
import type { DesignedMap } from "../../../skirmish/set-up/options.js";

/**
 * All ours (MST-SET-8). Each looks the same from both ends, and has room for 30 units in its first three rows.
 *
 *   . open   = road   * wood   ^ hill   # building
 */
export const MAPS: readonly DesignedMap[] = [
  {
    id: "outpost",
    summary: "Hills and woods round a blockhouse",
    map: parseMap(
      "Outpost",
      `
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . * * . . . . . . . . .
      . * * . # # # . ^ ^ ^ .
      . . . . * * . . ^ ^ ^ .
      . # # . * * * . . ^ ^ .
      . # # . . . . . . . . .
      . . . . . . . . # . . .
      * * . . . . . . # . . .
      * * . . . # # . . . . .
      . . . . . # # . . . * *
      . . . # . . . . . . * *
      . . . # . . . . . . . .
      . . . . . . . . . # # .
      . ^ ^ . . * * * . # # .
      . ^ ^ ^ . . * * . . . .
      . ^ ^ ^ . # # # . * * .
      . . . . . . . . . * * .
      . . . . . . . . . . . .
      . . . . . . . . . . . .`,
    ),
  },
  {
    id: "colony",
    summary: "Wide streets between city blocks",
    map: parseMap(
      "Colony",
      `
      . . . . . . = . . . . . . .
      . . . . . . = . . . . . . .
      . ^ ^ . . . = . . . . . * *
      . ^ ^ . . . = # # # # . * *
      . . . . . . = . # # . . . .
      . . # # . . = . . . . . . .
      . . # # . * = . . . ^ ^ . .
      . . . . . * = . # . ^ ^ . .
      = = = = = = = . # . . . * *
      * * . . . # . = = = = = = =
      . . ^ ^ . # . = * . . . . .
      . . ^ ^ . . . = * . # # . .
      . . . . . . . = . . # # . .
      . . . . # # . = . . . . . .
      * * . # # # # = . . . ^ ^ .
      * * . . . . . = . . . ^ ^ .
      . . . . . . . = . . . . . .
      . . . . . . . = . . . . . .`,
    ),
  },
];
