import { memoised, memoisedForLatest, memoisedWeakly } from "../basics/memo.js";
import type { BoardMap } from "./map.js";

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
