import type { Ground } from "../../engine/board/map.js";
import { CELL } from "../layout.js";
import { box, fill, type Pen } from "../pen.js";
import { drawHills, drawOpenGround, drawWater, drawWoods, GRASS } from "./nature.js";
import { drawRoads } from "./roads.js";
import { type GroundMap, type Site, sitesOf } from "./site.js";
import { drawBuildings, drawRuins, drawTowers } from "./structures.js";

interface Painter {
  /** Higher layers are painted later. */
  readonly layer: number;
  readonly draw: (pen: Pen, sites: readonly Site[], map: GroundMap) => void;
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
const GRID: Painter = { layer: 5, draw: (pen, _sites, map) => drawGrid(pen, map) };
const GRID_LINE = "#1c261426";

/** Scenery runs past the edges of the map, so the caller clips. */
export function drawTerrain(pen: Pen, map: GroundMap): void {
  fill(pen, box(0, 0, (map[0]?.length ?? 0) * CELL, map.length * CELL), GRASS);
  const layers = [...new Set(map.flat())].map((ground) => ({ ...PAINTERS[ground], sites: sitesOf(map, ground) }));
  for (const { draw, sites } of [...layers, { ...GRID, sites: [] }].sort((a, b) => a.layer - b.layer)) {
    draw(pen, sites, map);
  }
}

/** One square of a ground, for the legend. */
export function drawSwatch(pen: Pen, ground: Ground): void {
  pen.save();
  pen.clip(box(0, 0, CELL, CELL, 10));
  // A road needs a second square to have a direction.
  drawTerrain(pen, [ground === "road" ? [ground, ground] : [ground]]);
  pen.restore();
}

function drawGrid(pen: Pen, map: GroundMap): void {
  const columns = map[0]?.length ?? 0;
  pen.fillStyle = GRID_LINE;
  for (let column = 1; column < columns; column++) pen.fillRect(column * CELL - 1, 0, 2, map.length * CELL);
  for (let row = 1; row < map.length; row++) pen.fillRect(0, row * CELL - 1, columns * CELL, 2);
}
