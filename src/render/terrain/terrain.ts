import type { Ground } from "../../engine/board/map.js";
import { CELL } from "../layout.js";
import { box, type CanvasContext, fillPath } from "../shapes.js";
import { cellsWithGround, type GridCell, type GroundMap } from "./cell.js";
import { drawHills, drawOpenGround, drawWater, drawWoods, GRASS } from "./nature.js";
import { drawRoads } from "./roads.js";
import { drawBuildings, drawRuins, drawTowers } from "./structures.js";

interface Painter {
  /** Higher layers are painted later. */
  readonly layer: number;
  readonly draw: (ctx: CanvasContext, cells: readonly GridCell[], map: GroundMap) => void;
}

const PAINTERS: Record<Ground, Painter> = {
  open: { layer: 0, draw: drawOpenGround },
  hill: { layer: 1, draw: drawHills },
  ruins: { layer: 1, draw: drawRuins },
  water: { layer: 2, draw: drawWater },
  road: { layer: 3, draw: drawRoads },
  woods: { layer: 4, draw: drawWoods },
  building: { layer: 6, draw: drawBuildings },
  tower: { layer: 7, draw: drawTowers },
};
/** The grid runs over the land but under what is built on it, so that a block reads as one building. */
const GRID: Painter = { layer: 5, draw: (ctx, _sites, map) => drawGrid(ctx, map) };
const GRID_LINE = "#1c261426";

/** Draws a map's terrain. Scenery runs past the edges of the map, so the caller must clip. */
export function drawTerrain(ctx: CanvasContext, map: GroundMap): void {
  fillPath(ctx, box(0, 0, (map[0]?.length ?? 0) * CELL, map.length * CELL), GRASS);
  const layers = [...new Set(map.flat())].map((ground) => ({
    ...PAINTERS[ground],
    cells: cellsWithGround(map, ground),
  }));
  for (const { draw, cells } of [...layers, { ...GRID, cells: [] }].sort((a, b) => a.layer - b.layer)) {
    draw(ctx, cells, map);
  }
}

/** Draws one square of a ground, for the legend. */
export function drawSwatch(ctx: CanvasContext, ground: Ground): void {
  ctx.save();
  ctx.clip(box(0, 0, CELL, CELL, 10));
  // A road needs a second square to have a direction.
  drawTerrain(ctx, [ground === "road" ? [ground, ground] : [ground]]);
  ctx.restore();
}

function drawGrid(ctx: CanvasContext, map: GroundMap): void {
  const columns = map[0]?.length ?? 0;
  ctx.fillStyle = GRID_LINE;
  for (let column = 1; column < columns; column++) ctx.fillRect(column * CELL - 1, 0, 2, map.length * CELL);
  for (let row = 1; row < map.length; row++) ctx.fillRect(0, row * CELL - 1, columns * CELL, 2);
}
