import { best, present, range, sum } from "../../../basics/lists.js";
import { memoisedWeakly } from "../../../basics/memo.js";
import { isTouching, neighbours, type Square, square } from "../../../board/square.js";
import { shuffle } from "../../../core/table.js";
import { BLIP_KINDS, type BlipKind } from "../data/blips.js";
import { ROOM } from "../data/missions.js";
import type { BattleTable } from "../events.js";
import { missionOf } from "../missions/all.js";
import type { Scenario } from "../state.js";

const SCATTERINGS = 4;
const SCATTER_SIDES = 2 ** 30;

/** A blip's square, and every square that it might have had. */
interface Berth {
  readonly at: Square;
  readonly lot: readonly Square[];
}

export function blipCount({ mission, players }: Scenario): number {
  return mission.blips.fixed + mission.blips.perPlayer * players;
}

function isClear(at: Square, others: readonly Berth[]): boolean {
  return !others.some((other) => isTouching(at, other.at));
}

/** Each blip takes the square that rules out fewest others. */
function packWithin(scenario: Scenario, margin: number): Berth[] | undefined {
  const berths: Berth[] = [];
  for (const { squares, blips } of missionOf({ scenario }).blipLots(scenario, blipCount(scenario), margin)) {
    const clear = new Set(squares.filter((at) => isClear(at, berths)));
    const spoiled = (at: Square): Square[] => neighbours(scenario.map, at).filter((each) => clear.has(each));
    for (const _ of range(1, blips)) {
      const at = best(clear, (each) => -spoiled(each).length);
      if (at === undefined) return undefined;
      for (const each of [at, ...spoiled(at)]) clear.delete(each);
      berths.push({ at, lot: squares });
    }
  }
  return berths;
}

/** One tight way to lay the blips, if the map has any. The margin gives way on a map that is short of room. */
const packingOf = memoisedWeakly((scenario: Scenario): { readonly berths?: readonly Berth[] } => {
  for (const margin of range(ROOM.leastBlipMargin, scenario.mission.blips.margin).reverse()) {
    const berths = packWithin(scenario, margin);
    if (berths) return { berths };
  }
  return {};
});

export function hasRoomForBlips(scenario: Scenario): boolean {
  return packingOf(scenario).berths !== undefined;
}

/** Moving each blip in turn to any clear square never fails, where laying them at random could leave no room. */
function blipSquares(table: BattleTable): Square[] {
  const { scenario } = table.state;
  const berths = [...present(packingOf(scenario).berths, "room for the blips")];
  const rolled = table.roll("blip squares", SCATTERINGS * berths.length, SCATTER_SIDES);
  const blipsTouching = new Int8Array(square(0, scenario.map.rows));
  function countAround(at: Square, change: number): void {
    for (const each of [at, ...neighbours(scenario.map, at)]) blipsTouching[each] = (blipsTouching[each] ?? 0) + change;
  }
  for (const { at } of berths) countAround(at, 1);
  for (const [turn, draw] of rolled.entries()) {
    const index = turn % berths.length;
    const { at: from, lot } = present(berths[index], "a blip");
    countAround(from, -1);
    const clear = lot.filter((each) => blipsTouching[each] === 0);
    const at = present(clear[draw % clear.length], "a clear square");
    countAround(at, 1);
    berths[index] = { at, lot };
  }
  return berths.map(({ at }) => at);
}

/** ME-BLIP-3. */
function drawKinds(table: BattleTable, blips: number): BlipKind[] {
  const { blipSet } = table.state.scenario;
  const sets = Math.max(2, Math.ceil(blips / sum(Object.values(blipSet))));
  const pile = BLIP_KINDS.flatMap((kind) => range(1, sets * blipSet[kind]).map(() => kind));
  const drawn = shuffle(table, "blip kinds", pile).slice(0, blips);
  const changed = missionOf(table.state).blipKinds?.(drawn);
  return changed ? shuffle(table, "blip order", changed) : drawn;
}

/** ME-MIS-1, ME-GRID-7. They are numbered down the board, so a number says nothing about a kind. */
export function layBlips(table: BattleTable): void {
  const squares = blipSquares(table).sort((a, b) => a - b);
  const kinds = drawKinds(table, squares.length);
  table.state.blips = squares.map((at, index) => ({
    number: index + 1,
    at,
    kind: present(kinds[index], "a blip to draw"),
    isFaceUp: false,
  }));
}
