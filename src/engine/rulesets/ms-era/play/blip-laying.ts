import { allSquares, isTouching, rowOf, type Square } from "../../../board/square.js";
import { present, range, sum } from "../../../lists.js";
import { shuffle } from "../../../table.js";
import { BLIP_KINDS } from "../data/blips.js";
import type { BattleTable } from "../events.js";
import { isDryAndFlat, isWater, STICK } from "../movement/terrain.js";

/** ME-MIS-1, ME-GRID-7. They are numbered down the board, so a number says nothing about a kind. */
export function layBlips(table: BattleTable): void {
  const { mission, blipSet } = table.state.scenario;
  const sets = Math.max(2, Math.ceil(mission.blips / sum(Object.values(blipSet))));
  const pile = BLIP_KINDS.flatMap((kind) => range(1, sets * blipSet[kind]).map(() => kind));
  const kinds = shuffle(table, "blip kinds", pile);
  table.state.blips = blipSquares(table)
    .sort((a, b) => a - b)
    .map((at, index) => ({ number: index + 1, at, kind: present(kinds[index], "a blip to draw"), isFaceUp: false }));
}

/** Alternates between the two halves of the board, so that neither side starts nearer to more of them. */
function blipSquares(table: BattleTable): Square[] {
  const { state } = table;
  const { map, mission } = state.scenario;
  const clearOfEdges = allSquares(map).filter((at) => rowOf(at) > STICK && rowOf(at) < map.rows - 1 - STICK);
  const candidates = shuffle(table, "blip squares", clearOfEdges);

  // Seven in a narrow river is a tight fit, so a choice that leaves no room for the rest is taken back.
  function completed(chosen: Square[]): Square[] | undefined {
    const index = chosen.length;
    if (index === mission.blips) return chosen;
    const isRightGround = index < mission.riverBlips ? isWater : isDryAndFlat;
    for (const at of candidates) {
      const isInHalf = rowOf(at) < map.rows / 2 === (index % 2 === 0);
      if (!isInHalf || !isRightGround(state, at) || chosen.some((other) => isTouching(at, other))) continue;
      const squares = completed([...chosen, at]);
      if (squares) return squares;
    }
    return undefined;
  }
  return present(completed([]), "room for the blips");
}
