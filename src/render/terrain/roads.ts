import { Path2D } from "@napi-rs/canvas";
import { CELL } from "../layout.js";
import { box, fill, type Pen, type Point, polyline, stroke } from "../pen.js";
import { decorate, type GroundMap, groundAt, type Site, shift, sitesOf } from "./site.js";

const ROAD = { verge: "#cbc9ae", surface: "#a3a49a", paint: "#d9d7c4", deck: "#6e706c" };
const ROAD_WIDTH = 42;
const STEPS = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ across, down })));

export function drawRoads(pen: Pen, sites: readonly Site[], map: GroundMap): void {
  const surface = new Path2D();
  const paint = new Path2D();
  const paved = new Path2D();
  for (const site of sites) {
    const centre = centreOf(site);
    const exits = exitsOf(map, site);
    const lane = laneThrough(centre, exits);
    surface.addPath(lane);
    if (exits.length <= 2 && !isInWideRoad(map, site)) paint.addPath(lane);
    if (startsBlock(map, site)) {
      paved.addPath(pavingFrom(map, site));
      paint.addPath(dividerFrom(map, site));
    }
  }

  stroke(pen, surface, { colour: ROAD.verge, width: ROAD_WIDTH + 6 });
  decorate(pen, bridgesOf(map), () => fill(pen, box(0, 0, CELL, CELL), ROAD.deck));
  stroke(pen, surface, { colour: ROAD.surface, width: ROAD_WIDTH });
  fill(pen, paved, ROAD.surface);
  stroke(pen, paint, { colour: ROAD.paint, width: 2, dash: [0, 8, 16, 8], cap: "butt" });
}

/** The squares of a road, one or two wide, that has water on both sides. */
export function bridgesOf(map: GroundMap): Site[] {
  const meetsWater = (site: Site, across: number, down: number) => {
    const next = shift(site, across, down);
    return groundAt(map, isRoad(map, next) ? shift(next, across, down) : next) === "water";
  };
  return sitesOf(map, "road").filter(
    (site) =>
      (meetsWater(site, -1, 0) && meetsWater(site, 1, 0)) || (meetsWater(site, 0, -1) && meetsWater(site, 0, 1)),
  );
}

/** The points on a square's border where its road leaves for another, or for the world beyond the map. */
function exitsOf(map: GroundMap, site: Site): Point[] {
  const centre = centreOf(site);
  const roadAt = (across: number, down: number) => isRoad(map, shift(site, across, down));
  const links = STEPS.filter(({ across, down }) => {
    if (across === 0 && down === 0) return false;
    const cutsCorner = across !== 0 && down !== 0 && (roadAt(across, 0) || roadAt(0, down));
    return roadAt(across, down) && !cutsCorner;
  });
  const offMap = links
    .map(({ across, down }) => ({ across: -across, down: -down }))
    .filter(({ across, down }) => groundAt(map, shift(site, across, down)) === undefined);
  return [...links, ...offMap].map(({ across, down }) => ({
    x: centre.x + (across * CELL) / 2,
    y: centre.y + (down * CELL) / 2,
  }));
}

function laneThrough(centre: Point, exits: readonly Point[]): Path2D {
  const [first = centre, second = centre, ...others] = exits;
  const lane = new Path2D();
  if (others.length > 0) {
    for (const exit of exits) lane.addPath(polyline([centre, exit]));
  } else {
    lane.moveTo(first.x, first.y);
    lane.quadraticCurveTo(centre.x, centre.y, second.x, second.y);
  }
  return lane;
}

/** Fills the gap between the four lanes of a block, and onwards where a wide road leaves the map. */
function pavingFrom(map: GroundMap, site: Site): Path2D {
  const { x, y } = centreOf(site);
  const paving = box(x, y, CELL, CELL);
  for (const { across, down } of STEPS) {
    const leavesMap = [0, 1].some((far) => groundAt(map, shift(site, across + far, down + far)) === undefined);
    const isStraight = across === 0 || down === 0;
    if (leavesMap && isStraight) paving.addPath(box(x + across * CELL, y + down * CELL, CELL, CELL));
  }
  return paving;
}

/** A road two squares wide has its painted line between them. */
function dividerFrom(map: GroundMap, site: Site): Path2D {
  const runsAcross = startsBlock(map, shift(site, 1, 0)) || startsBlock(map, shift(site, -1, 0));
  const runsDown = startsBlock(map, shift(site, 0, 1)) || startsBlock(map, shift(site, 0, -1));
  if (runsAcross === runsDown) return new Path2D();
  const { x, y } = centreOf(site);
  return new Path2D(runsAcross ? `M${x} ${y + CELL / 2}h${CELL}` : `M${x + CELL / 2} ${y}v${CELL}`);
}

/** Whether the site is the top left of four road squares. */
function startsBlock(map: GroundMap, site: Site): boolean {
  return [0, 1].every((across) => [0, 1].every((down) => isRoad(map, shift(site, across, down))));
}

function isInWideRoad(map: GroundMap, site: Site): boolean {
  return [-1, 0].some((across) => [-1, 0].some((down) => startsBlock(map, shift(site, across, down))));
}

function isRoad(map: GroundMap, site: Site): boolean {
  return groundAt(map, site) === "road";
}

function centreOf({ column, row }: Site): Point {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}
