import type { Seat } from "../../../basics/seat.js";
import { type BoardMap, GROUNDS, groundAt } from "../../../board/map.js";
import { allSquares, formatSquare, type Square } from "../../../board/square.js";
import { fullName } from "../../../text/piece-names.js";
import { ROOM, STRANDED } from "../data/missions.js";
import { centreSquare, distanceFromRim, rimOf } from "../movement/rim.js";
import { STICK } from "../movement/terrain.js";
import type { Position } from "../state.js";
import { roleOf } from "../teams.js";
import { passengersOf } from "../unit.js";
import { clearOfRim, halved, squaresOf } from "./blip-areas.js";
import { hasUnitsOnBoard } from "./endings.js";
import type { Mission } from "./mission.js";
import { awardGetaway } from "./news.js";
import { rimPost, rimZone } from "./zones.js";

const FEDERAL = "defender";
const CREDITS = 1;
const BLIPS_ON_WRECK = 4;
const EXIT = "Exit";

/** Opposite edges first, so that even two units leave no side of the wreck unwatched. */
const CORDON = [1 / 4, 3 / 4, 0, 1 / 2];

function isFederal(position: Position, seat: Seat): boolean {
  return roleOf(position, seat) === FEDERAL;
}

/** ME-STRAND-5. */
function wreckOf(map: BoardMap): Square[] {
  return squaresOf(
    map,
    GROUNDS.filter((ground) => ground !== "water" && ground !== "tower"),
  );
}

/** ME-STRAND-1 to ME-STRAND-7. */
export const stranded: Mission = {
  data: STRANDED,

  lackOf(map) {
    const shore = allSquares(map).find((at) => distanceFromRim(map, at) < STICK && groundAt(map, at) !== "water");
    if (shore !== undefined) return `only water within 1 stick of the edges, and ${formatSquare(shore)} is dry`;
    return wreckOf(map).length < ROOM.wreck ? `a wreck of ${ROOM.wreck} dry squares in the middle` : undefined;
  },

  blipAreas: ({ map }, blips, margin) => [
    { squares: wreckOf(map), blips: BLIPS_ON_WRECK },
    ...halved(map, clearOfRim(map, margin, ["water"]), blips - BLIPS_ON_WRECK),
  ],

  /** ME-STRAND-6. */
  barsQuickExits: isFederal,

  zone(position, { seat }) {
    const { map } = position.scenario;
    if (isFederal(position, seat)) return { squares: wreckOf(map), posts: [centreSquare(map)], rule: "on the wreck" };
    const posts = CORDON.map((laps) => rimPost(position, seat, laps));
    return rimZone(position, posts);
  },

  goalOf: (position, seat) =>
    roleOf(position, seat) === "defender"
      ? `From round 2, take your units off any edge, for ${CREDITS} credit each.`
      : "Destroy the Federal units before they reach an edge.",

  objectives(position, unit) {
    if (isFederal(position, unit.seat)) {
      const worth = CREDITS * (1 + passengersOf(position, unit).length);
      return [{ aim: "leave", name: EXIT, squares: rimOf(position.scenario.map), worth }];
    }
    const stragglers = position.units.filter(({ seat }) => isFederal(position, seat));
    return stragglers.map(({ tag }) => ({ aim: "attack", tag, worth: CREDITS }));
  },

  areas: ({ scenario: { map } }) => [
    { label: EXIT, purpose: `${CREDITS} credit for each Federal unit`, where: "every edge", squares: rimOf(map) },
  ],

  onExit: (table, unit) => awardGetaway(table, unit.seat, CREDITS, `${fullName(unit)} reaches safety`),

  ending: (state) => (hasUnitsOnBoard(state, FEDERAL) ? undefined : "No Federal unit is left on the board."),
  hasGetaway: true,

  /** ME-STRAND-7. */
  whyNotLeave: ({ round }) => (round === 1 ? "No unit can leave the board in round 1 of Stranded." : undefined),
};
