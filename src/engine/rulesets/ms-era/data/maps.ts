import { parseMap } from "../../../board/map.js";
import type { DesignedMap } from "../../../setup/options.js";

/**
 * All ours. Each looks the same from both ends, and the first that suits a mission is its default.
 *
 *   . open   = road   ~ water   * woods   % ruins   # building   @ tower
 */
export const MAPS: readonly (DesignedMap & { readonly hasRiver: boolean })[] = [
  {
    id: "crossroads",
    summary: "A village round a road junction",
    hasRiver: false,
    map: parseMap(
      "Crossroads",
      `
      . . . . = . . . . . . .
      . . . . = . . . . * * .
      . * * . = . . . . * * *
      * * . . = . # # . . * .
      . . . . = . # # . . . .
      . # # . = . . . . % % .
      . # . . = % . . @ . . .
      = = = = = = = = . . ~ ~
      ~ ~ . . = = = = = = = =
      . . . @ . . % = . . # .
      . % % . . . . = . # # .
      . . . . # # . = . . . .
      . * . . # # . = . . * *
      * * * . . . . = . * * .
      . * * . . . . = . . . .
      . . . . . . . = . . . .`,
    ),
  },
  {
    id: "foundry",
    summary: "Close streets, blocks and chimneys",
    hasRiver: false,
    map: parseMap(
      "Foundry",
      `
      . . . . . . . . = . . .
      . % . . . . . . = . . .
      . . . # # # . . = . # #
      @ . . # # # . . = . # #
      . . . . . . . % = . . .
      . # # . = = = = = = = =
      . # # . = . . @ . . % .
      . . . . = % . . . # # .
      % . @ . = . . . . # # .
      . # # . . . . = . @ . %
      . # # . . . % = . . . .
      . % . . @ . . = . # # .
      = = = = = = = = . # # .
      . . . = % . . . . . . .
      # # . = . . # # # . . @
      # # . = . . # # # . . .
      . . . = . . . . . . % .
      . . . = . . . . . . . .`,
    ),
  },
  {
    id: "lakeside",
    summary: "Woods round a central lake",
    hasRiver: false,
    map: parseMap(
      "Lakeside",
      `
      . . . . . . . . . . . .
      . . * * . . . . . . . .
      . * * * . . . % . . * *
      . . * . . . . . . . * *
      . . . . . # # . . . . *
      % . . . . . . . . @ . .
      . . @ . ~ ~ ~ . . . . .
      * . . ~ ~ ~ ~ ~ . . % .
      . % . . ~ ~ ~ ~ ~ . . *
      . . . . . ~ ~ ~ . @ . .
      . . @ . . . . . . . . %
      * . . . . # # . . . . .
      * * . . . . . . . * . .
      * * . . % . . . * * * .
      . . . . . . . . * * . .
      . . . . . . . . . . . .`,
    ),
  },
  {
    id: "river",
    summary: "A river from end to end",
    hasRiver: true,
    map: parseMap(
      "Long River",
      `
      . . . . ~ ~ . . . . . .
      . . . . ~ ~ . . . * * .
      . * . . ~ ~ ~ . . * * *
      * * . . . ~ ~ . . . * .
      * . . % . ~ ~ . . . . .
      . . . . . ~ ~ ~ . # # .
      . # # . . . ~ ~ . # . .
      . . . . @ . ~ ~ . . . %
      . % . . . ~ ~ ~ . * . .
      . . * . ~ ~ ~ . . . % .
      % . . . ~ ~ . @ . . . .
      . . # . ~ ~ . . . # # .
      . # # . ~ ~ ~ . . . . .
      . . . . . ~ ~ . % . . *
      . * . . . ~ ~ . . . * *
      * * * . . ~ ~ ~ . . * .
      . * * . . . ~ ~ . . . .
      . . . . . . ~ ~ . . . .`,
    ),
  },
];
