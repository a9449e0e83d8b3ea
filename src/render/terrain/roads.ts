import { Path2D } from "@napi-rs/canvas";
import { CELL } from "../layout.js";
import { box, type CanvasContext, fillPath, type Point, polyline, strokePath } from "../shapes.js";
import { cellsWithGround, decorate, type GridCell, type GroundMap, groundOfCell, shift } from "./cell.js";

const ROAD = { verge: "#cbc9ae", surface: "#a3a49a", paint: "#d9d7c4", deck: "#6e706c" };
const ROAD_WIDTH = 42;
const STEPS = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ across, down })));

export function drawRoads(ctx: CanvasContext, cells: readonly GridCell[], map: GroundMap): void {
  const surface = new Path2D();
  const paint = new Path2D();
  const paved = new Path2D();
  for (const cell of cells) {
    const centre = centreOf(cell);
    const exits = exitsOf(map, cell);
    const lane = laneThrough(centre, exits);
    surface.addPath(lane);
    if (exits.length <= 2 && !isInWideRoad(map, cell)) paint.addPath(lane);
    if (startsBlock(map, cell)) {
      paved.addPath(pavingFrom(map, cell));
      paint.addPath(dividerFrom(map, cell));
    }
  }

  strokePath(ctx, surface, { colour: ROAD.verge, width: ROAD_WIDTH + 6 });
  decorate(ctx, bridgesOf(map), () => fillPath(ctx, box(0, 0, CELL, CELL), ROAD.deck));
  strokePath(ctx, surface, { colour: ROAD.surface, width: ROAD_WIDTH });
  fillPath(ctx, paved, ROAD.surface);
  strokePath(ctx, paint, { colour: ROAD.paint, width: 2, dash: [0, 8, 16, 8], cap: "butt" });
}

/** The squares of a road, one or two wide, that has water on both sides. */
export function bridgesOf(map: GroundMap): GridCell[] {
  const meetsWater = (cell: GridCell, across: number, down: number) => {
    const next = shift(cell, across, down);
    return groundOfCell(map, isRoad(map, next) ? shift(next, across, down) : next) === "water";
  };
  return cellsWithGround(map, "road").filter(
    (cell) =>
      (meetsWater(cell, -1, 0) && meetsWater(cell, 1, 0)) || (meetsWater(cell, 0, -1) && meetsWater(cell, 0, 1)),
  );
}

/** The points on a square's border where its road leaves for another, or for the world beyond the map. */
function exitsOf(map: GroundMap, cell: GridCell): Point[] {
  const centre = centreOf(cell);
  const roadAt = (across: number, down: number) => isRoad(map, shift(cell, across, down));
  const links = STEPS.filter(({ across, down }) => {
    if (across === 0 && down === 0) return false;
    const cutsCorner = across !== 0 && down !== 0 && (roadAt(across, 0) || roadAt(0, down));
    return roadAt(across, down) && !cutsCorner;
  });
  const offMap = links
    .map(({ across, down }) => ({ across: -across, down: -down }))
    .filter(({ across, down }) => groundOfCell(map, shift(cell, across, down)) === undefined);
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
function pavingFrom(map: GroundMap, cell: GridCell): Path2D {
  const { x, y } = centreOf(cell);
  const paving = box(x, y, CELL, CELL);
  for (const { across, down } of STEPS) {
    const leavesMap = [0, 1].some((far) => groundOfCell(map, shift(cell, across + far, down + far)) === undefined);
    const isStraight = across === 0 || down === 0;
    if (leavesMap && isStraight) paving.addPath(box(x + across * CELL, y + down * CELL, CELL, CELL));
  }
  return paving;
}

/** A road two squares wide has its painted line between them. */
function dividerFrom(map: GroundMap, cell: GridCell): Path2D {
  const runsAcross = startsBlock(map, shift(cell, 1, 0)) || startsBlock(map, shift(cell, -1, 0));
  const runsDown = startsBlock(map, shift(cell, 0, 1)) || startsBlock(map, shift(cell, 0, -1));
  if (runsAcross === runsDown) return new Path2D();
  const { x, y } = centreOf(cell);
  return new Path2D(runsAcross ? `M${x} ${y + CELL / 2}h${CELL}` : `M${x + CELL / 2} ${y}v${CELL}`);
}

/** Whether the cell is the top left of four road squares. */
function startsBlock(map: GroundMap, cell: GridCell): boolean {
  return [0, 1].every((across) => [0, 1].every((down) => isRoad(map, shift(cell, across, down))));
}

function isInWideRoad(map: GroundMap, cell: GridCell): boolean {
  return [-1, 0].some((across) => [-1, 0].some((down) => startsBlock(map, shift(cell, across, down))));
}

function isRoad(map: GroundMap, cell: GridCell): boolean {
  return groundOfCell(map, cell) === "road";
}

function centreOf({ column, row }: GridCell): Point {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}
