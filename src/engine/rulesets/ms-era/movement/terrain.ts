import { best, present } from "../../../basics/lists.js";
import type { Reason } from "../../../basics/refusal.js";
import { roundedUp } from "../../../board/inches.js";
import { type BoardMap, type Ground, groundAt } from "../../../board/map.js";
import { perMap, rememberedSight } from "../../../board/map-tables.js";
import { ROUNDING } from "../../../board/paths.js";
import { isLineClear, squaresHiding } from "../../../board/sight-lines.js";
import { allSquares, distance, formatSquare, isTouching, type Square, tableOfSquares } from "../../../board/square.js";
import { unitAt } from "../../../skirmish/units.js";
import { count } from "../../../text/words.js";
import { type Design, has } from "../data/design.js";
import type { Position, Unit } from "../state.js";

/** Squares to a stick (ME-GRID-1). */
export const STICK = 3;

/** "1.4 sticks" */
export function formatSticks(squares: number): string {
  const sticks = roundedUp(squares / STICK);
  return sticks === 1 ? count(1, "stick") : `${sticks} sticks`;
}

type Height = "flat" | "low" | "tall" | "towering";

/** ME-TERR-8, ME-GRID-4. */
const HEIGHTS: Readonly<Record<Ground, Height>> = {
  open: "flat",
  road: "flat",
  water: "flat",
  woods: "low",
  ruins: "low",
  hill: "low",
  building: "tall",
  tower: "towering",
};

export const GROUND_EFFECTS: Readonly<Partial<Record<Ground, string>>> = {
  water: "cover, stops moves",
  woods: "cover",
  ruins: "cover",
  hill: "cover",
  building: "blocks sight",
  tower: "impassable",
};

/** The height of each square, kept because paths and lines of sight ask for thousands in one action. */
const heightsOn = perMap((map: BoardMap) => tableOfSquares<Height>(map, "flat", (at) => HEIGHTS[groundAt(map, at)]));

/** As much of a position as the ground alone needs. */
interface OnMap {
  readonly scenario: { readonly map: BoardMap };
}

function heightAt({ scenario }: OnMap, at: Square): Height {
  return heightsOn(scenario.map)[at] ?? "flat";
}

/** Indexed by square. */
export const waterOn = perMap((map: BoardMap) => tableOfSquares(map, false, (at) => groundAt(map, at) === "water"));

export function isWater({ scenario }: OnMap, at: Square): boolean {
  return waterOn(scenario.map)[at] === true;
}

/** Whether the unit is in water, or would be on that square, and is not a Marine (ME-TERR-4, ME-TERR-5). */
export function isWading(position: Position, unit: Pick<Unit, "customisations" | "at">, at = unit.at): boolean {
  return isWater(position, at) && !has(unit, "Marine");
}

export const crossableOn = perMap((map: BoardMap) => ({
  jumping: heightsOn(map).map((height) => height !== "towering"),
  rolling: heightsOn(map).map((height) => height === "flat"),
}));

/** Whether the unit can cross anything but a tower (ME-TERR-1, ME-TERR-7). */
export function jumps(unit: Unit): boolean {
  return unit.body === "suit" || has(unit, "Jet") || unit.inArmourForm;
}

/** Whether the unit can cross each square, indexed by square. */
export function crossingsOf({ scenario }: Position, unit: Unit): readonly boolean[] {
  const { jumping, rolling } = crossableOn(scenario.map);
  return jumps(unit) ? jumping : rolling;
}

/** ME-TERR-1, ME-RIVER-2. */
export function canStandOn(position: Position, { body }: Design, at: Square): boolean {
  const height = heightAt(position, at);
  if (body === "turret") return height !== "towering" && !isWater(position, at);
  return height === "flat" || (body === "suit" && height !== "towering");
}

export function isFreeFor(position: Position, unit: Design, at: Square): boolean {
  return canStandOn(position, unit, at) && !unitAt(position, at);
}

/** Between squares that are equally near, it prefers a dry one. */
export function nearestFreeSquare(position: Position, unit: Design, near: Square): Square {
  const wetness = (at: Square): number =>
    isWading(position, { customisations: unit.customisations, at }) ? ROUNDING : 0;
  const free = allSquares(position.scenario.map).filter((at) => isFreeFor(position, unit, at));
  return present(
    best(free, (at) => -distance(at, near) - wetness(at)),
    "a free square",
  );
}

const isInSightOn = rememberedSight((map, from, to) => {
  const heights = heightsOn(map);
  return isLineClear(from, to, (at) => heights[at] === "tall" || heights[at] === "towering");
});

/** ME-TERR-2, ME-GRID-3. */
export function canSee({ scenario }: OnMap, from: Square, to: Square): boolean {
  return isInSightOn(scenario.map, from, to);
}

/** Cover that a square gives from every direction (ME-TERR-5, ME-GRID-4). */
export function isSheltered(position: OnMap, at: Square): boolean {
  return isWater(position, at) || heightAt(position, at) === "low";
}

/** ME-BLIP-7. */
export function isScreened(position: Pick<Position, "blips">, at: Square): boolean {
  return position.blips.some(
    (blip) => blip.isFaceUp && blip.kind === "Minoffski Screen" && distance(blip.at, at) <= STICK,
  );
}

export type Cover = "cover" | "Minoffski Screen";
type Placed = Pick<Unit, "tag" | "at">;

/**
 * What earns the target its extra die, if anything (ME-TERR-3, ME-SHOOT-3, ME-SHOOT-4). Either unit may be at a
 * square that is only being considered.
 */
export function coverOf(
  position: OnMap & Pick<Position, "units" | "blips">,
  target: Placed,
  shooter: Placed,
): Cover | undefined {
  if (isTouching(shooter.at, target.at)) return undefined;
  const hides = (at: Square): boolean =>
    heightAt(position, at) !== "flat" ||
    position.units.some((unit) => unit.at === at && unit.tag !== shooter.tag && unit.tag !== target.tag);
  if (isSheltered(position, target.at) || squaresHiding(shooter.at, target.at).some(hides)) return "cover";
  return isScreened(position, target.at) ? "Minoffski Screen" : undefined;
}

export function whyNotStand(position: Position, unit: Design, at: Square): Reason | undefined {
  const occupant = unitAt(position, at);
  if (occupant) return () => `${occupant.tag} is standing on ${formatSquare(at)}.`;
  if (canStandOn(position, unit, at)) return undefined;
  const ground = groundAt(position.scenario.map, at);
  return ground === "tower"
    ? () => `${formatSquare(at)} is a tower, which nothing can cross or stand on.`
    : () => `${unit.name} can't stand on ${formatSquare(at)}: it is ${ground === "building" ? "a building" : ground}.`;
}
