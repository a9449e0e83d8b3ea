import { memoised, memoisedForLatest, memoisedWeakly } from "../basics/memo.js";
import type { BoardMap } from "./map.js";
import { type Square, square } from "./square.js";

/** A server can add maps of its own, so a table is kept for only so many. */
const MOST_MAPS = 16;

/**
 * Works out a table once for each map. It is found by what is drawn on the map, so every copy of a map shares it: each game
 * has its own, and a worker thread is sent another with each request. `work` must not read the map's name.
 */
export function perMap<Table extends NonNullable<unknown>>(
  work: (map: BoardMap) => Table,
  mostMaps = MOST_MAPS,
): (map: BoardMap) => Table {
  return memoisedForLatest(memoised(work, drawingOf, mostMaps));
}

const drawingOf = memoisedWeakly((map: BoardMap) => map.symbols.join("\n"));

/** A map's lines of sight take up to 700 KB. */
const MOST_MAPS_SIGHTED = 4;
const [UNKNOWN, SEEN, HIDDEN] = [0, 1, 2];

type SightTest = (map: BoardMap, from: Square, to: Square) => boolean;

/** Returns the same test of sight, but one that traces each line of a map only once. */
export function rememberedSight(isClear: SightTest): SightTest {
  const linesOn = perMap((map) => new Uint8Array(square(0, map.rows) ** 2), MOST_MAPS_SIGHTED);
  return (map, from, to) => {
    const squares = square(0, map.rows);
    if (from >= squares || to >= squares) return isClear(map, from, to);
    const lines = linesOn(map);
    const line = from * squares + to;
    if (lines[line] === UNKNOWN) lines[line] = isClear(map, from, to) ? SEEN : HIDDEN;
    return lines[line] === SEEN;
  };
}
