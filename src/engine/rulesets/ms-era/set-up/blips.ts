import { best, mapped, present, range, sortedBy, sum } from "../../../basics/lists.js";
import { memoisedWeakly } from "../../../basics/memo.js";
import { perMap } from "../../../board/map-tables.js";
import { isTouching, neighbours, type Square, square, tableOfSquares } from "../../../board/square.js";
import { shuffle } from "../../../core/table.js";
import { squaresOf } from "../../../skirmish/units.js";
import { BLIP_KINDS, type BlipKind } from "../data/blips.js";
import { ROOM } from "../data/missions.js";
import { missionOf } from "../missions/all.js";
import type { GameTable, Scenario } from "../state.js";

const SCATTERINGS = 4;
const SCATTER_SIDES = 2 ** 30;

/** A blip's square, and every square that it might have had. */
interface BlipPlace {
  readonly at: Square;
  readonly area: readonly Square[];
}

export function blipCount({ mission, players }: Scenario): number {
  return mission.blips.fixed + mission.blips.perPlayer * players;
}

function isClear(at: Square, others: readonly BlipPlace[]): boolean {
  return !others.some((other) => isTouching(at, other.at));
}

/** Each blip takes the square that rules out fewest others. */
function packWithin(scenario: Scenario, margin: number): BlipPlace[] | undefined {
  const places: BlipPlace[] = [];
  for (const { squares, blips } of missionOf({ scenario }).blipAreas(scenario, blipCount(scenario), margin)) {
    const clear = new Set(squares.filter((at) => isClear(at, places)));
    const spoiled = (at: Square): Square[] => neighbours(scenario.map, at).filter((each) => clear.has(each));
    for (const _ of range(1, blips)) {
      const at = best(clear, (each) => -spoiled(each).length);
      if (at === undefined) return undefined;
      for (const each of [at, ...spoiled(at)]) clear.delete(each);
      places.push({ at, area: squares });
    }
  }
  return places;
}

/** One tight way to lay the blips, if the map has any. The margin gives way on a map that is short of room. */
const packingOf = memoisedWeakly((scenario: Scenario): { readonly places?: readonly BlipPlace[] } => {
  for (const margin of range(ROOM.leastBlipMargin, scenario.mission.blips.margin).reverse()) {
    const places = packWithin(scenario, margin);
    if (places) return { places };
  }
  return {};
});

export function hasRoomForBlips(scenario: Scenario): boolean {
  return packingOf(scenario).places !== undefined;
}

const squaresTouching = perMap((map) => tableOfSquares<Square[]>(map, [], (at) => [at, ...neighbours(map, at)]));

/** The square that a draw picks from those of the area which no blip touches. It makes no list, as there are 50 draws a game. */
function clearSquare(area: readonly Square[], blipsTouching: Int8Array, draw: number): Square {
  const clear = area.reduce((total, at) => total + Number(blipsTouching[at] === 0), 0);
  let toPass = draw % clear;
  return present(
    area.find((at) => blipsTouching[at] === 0 && toPass-- === 0),
    "a clear square",
  );
}

/** Moving each blip in turn to any clear square never fails, where laying them at random could leave no room. */
function blipSquares(table: GameTable): Square[] {
  const { scenario } = table.state;
  const places = [...present(packingOf(scenario).places, "room for the blips")];
  const rolled = table.roll("blip squares", SCATTERINGS * places.length, SCATTER_SIDES);
  const blipsTouching = new Int8Array(square(0, scenario.map.rows));
  const around = squaresTouching(scenario.map);
  function countAround(at: Square, change: number): void {
    for (const each of around[at] ?? []) blipsTouching[each] = (blipsTouching[each] ?? 0) + change;
  }
  for (const { at } of places) countAround(at, 1);
  for (const [turn, draw] of rolled.entries()) {
    const index = turn % places.length;
    const { at: from, area } = present(places[index], "a blip");
    countAround(from, -1);
    const at = clearSquare(area, blipsTouching, draw);
    countAround(at, 1);
    places[index] = { at, area };
  }
  return squaresOf(places);
}

/** ME-BLIP-3. */
const pileOf = memoisedWeakly((scenario: Scenario): readonly BlipKind[] => {
  const { blipSet } = scenario;
  const sets = Math.max(2, Math.ceil(blipCount(scenario) / sum(Object.values(blipSet))));
  return BLIP_KINDS.flatMap((kind) => range(1, sets * blipSet[kind]).map(() => kind));
});

function drawKinds(table: GameTable, blips: number): BlipKind[] {
  const drawn = shuffle(table, "blip kinds", pileOf(table.state.scenario)).slice(0, blips);
  const changed = missionOf(table.state).blipKinds?.(drawn, table.state.scenario);
  return changed ? shuffle(table, "blip order", changed) : drawn;
}

/** ME-MIS-1, ME-GRID-7. They are numbered down the board, so a number says nothing about a kind. */
export function layBlips(table: GameTable): void {
  const squares = sortedBy(blipSquares(table), (at) => at);
  const kinds = drawKinds(table, squares.length);
  table.state.blips = mapped(squares, (at, index) => ({
    number: index + 1,
    at,
    kind: present(kinds[index], "a blip to draw"),
    isFaceUp: false,
  }));
}
