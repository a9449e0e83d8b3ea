import { allSquares, rowOf } from "../../../board/square.js";
import { RIVER_PATROL } from "../data/missions.js";
import { roleDataOf, teamOf } from "../teams.js";
import { clearOfEnds, halved, squaresOf } from "./blip-areas.js";
import { areAllFlipped } from "./endings.js";
import type { Mission } from "./mission.js";
import { homeZone, postAt } from "./zones.js";

/** ME-RIVER-1 to ME-RIVER-5. */
export const riverPatrol: Mission = {
  data: RIVER_PATROL,

  lackOf(map) {
    const wetRows = new Set(squaresOf(map, ["water"]).map(rowOf));
    return wetRows.size === map.rows ? undefined : "a river, with water in every row";
  },

  blipAreas({ map }, blips, margin) {
    const inRiver = Math.floor(blips / 2);
    return [
      ...halved(map, clearOfEnds(map, margin, ["water"]), inRiver, "top"),
      ...halved(map, clearOfEnds(map, margin), blips - inRiver, "bottom"),
    ];
  },

  zone(position, { seat, body }) {
    if (body !== "turret") return homeZone(position, seat);
    return {
      squares: allSquares(position.scenario.map),
      posts: [postAt(position, seat, teamOf(position, seat), roleDataOf(position, seat)?.forward)],
      rule: "anywhere except in water or on a tower",
    };
  },

  ending: (state, isTurnOver) => (isTurnOver && areAllFlipped(state) ? "Every blip has been flipped." : undefined),
  isLastTurn: areAllFlipped,
};
