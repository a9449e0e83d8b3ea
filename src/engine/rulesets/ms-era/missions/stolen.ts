import type { BoardMap } from "../../../board/map.js";
import { allSquares, rowOf, type Square } from "../../../board/square.js";
import { edgeRows, homeSquare } from "../../../skirmish/set-up/edges.js";
import { fullName } from "../../../text/piece-names.js";
import { STOLEN } from "../data/missions.js";
import { STICK } from "../movement/terrain.js";
import type { Position, Unit } from "../state.js";
import { roleDataOf, roleOf } from "../teams.js";
import { clearOfEnds, FIRM, halved, squaresOf } from "./blip-areas.js";
import { hasUnitsOnBoard } from "./endings.js";
import type { HitSource, Mission } from "./mission.js";
import { award, awardGetaway } from "./news.js";
import { BOTTOM, bottomRow, endZone, postAt } from "./zones.js";

const HEAD_START = 6 * STICK;
const CREDITS = { escape: 4, capture: 3 };
const EXIT = "Exit";

function isFarEnough(map: BoardMap, at: Square): boolean {
  return map.rows - 1 - rowOf(at) >= HEAD_START;
}

function stolenUnit({ units }: Position): Unit | undefined {
  return units.find(({ prize }) => prize);
}

/** ME-STOLEN-3, ME-STOLEN-6. */
function isCapture({ isMelee }: HitSource): boolean {
  return isMelee === true;
}

/** ME-STOLEN-1 to ME-STOLEN-7. */
export const stolen: Mission = {
  data: STOLEN,

  lackOf(map) {
    if (map.rows <= HEAD_START) return `${HEAD_START + 1} rows, as the stolen unit starts 6 sticks from the bottom one`;
    const hasStart = squaresOf(map, FIRM).some((at) => isFarEnough(map, at));
    return hasStart ? undefined : `open ground for the stolen unit in row ${map.rows - HEAD_START} or above`;
  },

  blipAreas: ({ map }, blips, margin) => halved(map, clearOfEnds(map, margin), blips),

  zone(position, { seat, prize }) {
    const { map } = position.scenario;
    if (prize) {
      return {
        squares: allSquares(map).filter((at) => isFarEnough(map, at)),
        posts: [postAt(position, seat, BOTTOM, HEAD_START)],
        rule: `6 sticks or more from your edge, in row ${map.rows - HEAD_START} or above`,
      };
    }
    if (roleOf(position, seat) === "attacker") return endZone(position, seat, BOTTOM);
    return {
      squares: allSquares(map),
      posts: [postAt(position, seat, BOTTOM, roleDataOf(position, seat)?.forward)],
      rule: "at least 1 stick from every other unit",
      spacing: STICK,
      enemyStarts: [...edgeRows(map, BOTTOM, 1), homeSquare(map, BOTTOM, HEAD_START)],
    };
  },

  goalOf(position, seat) {
    const tag = stolenUnit(position)?.tag;
    if (!tag) return undefined;
    return roleOf(position, seat) === "attacker"
      ? `Take the stolen unit, ${tag}, off the bottom edge for ${CREDITS.escape} credits.`
      : `Stop the stolen unit, ${tag}. Its last hit in melee pays ${CREDITS.capture} credits.`;
  },

  objectives(position, unit) {
    const exit = { name: EXIT, squares: bottomRow(position).squares };
    if (unit.prize) return [{ aim: "leave", ...exit, worth: CREDITS.escape }];
    const tag = stolenUnit(position)?.tag;
    if (roleOf(position, unit.seat) === "attacker") {
      const escort = tag ? [{ aim: "protect", tag, worth: CREDITS.escape } as const] : [];
      return [...escort, { aim: "leave", ...exit, worth: 0 }];
    }
    if (!tag) return [];
    return [
      { aim: "capture", tag, worth: CREDITS.escape + CREDITS.capture },
      { aim: "attack", tag, worth: CREDITS.escape },
    ];
  },

  areas: (position) => [
    { label: EXIT, purpose: `${CREDITS.escape} credits for the stolen unit`, ...bottomRow(position) },
  ],

  isCapture,

  onPrizeLost(table, prize, source) {
    if (isCapture(source) && source.seat !== undefined)
      award(table, source.seat, CREDITS.capture, `${fullName(prize)} is captured`);
  },

  onExit(table, unit) {
    if (unit.prize) awardGetaway(table, unit.seat, CREDITS.escape, `The stolen ${fullName(unit)} gets away`);
  },

  ending: (state) => (hasUnitsOnBoard(state, "attacker") ? undefined : "No attacker is left on the board."),
  hasGetaway: true,
};
