import { formatColumn, type Size } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/scene.js";
import { drawChances, drawChosenUnit, drawReach, drawReachLabels, drawTargets } from "./highlights.js";
import { CELL, GUTTER } from "./layout.js";
import { write } from "./lettering.js";
import { drawMarkerRadii, drawMarkers } from "./markers.js";
import { drawAreas, drawPrizes } from "./objectives.js";
import { drawOutcomes } from "./outcomes.js";
import { PALETTE } from "./palette.js";
import { box, type Pen } from "./pen.js";
import { drawTerrain } from "./terrain/terrain.js";
import { drawFigures, drawNameplates } from "./tokens.js";
import { drawCloseAttacks, drawLongTrails } from "./trails.js";

/** The map and all that is on it, back to front, with the corner of A1 at the origin. */
export function drawBattlefield(pen: Pen, scene: Scene, highlights: Highlights): void {
  drawCoordinates(pen, scene.size);

  pen.save();
  pen.clip(box(0, 0, scene.size.columns * CELL, scene.size.rows * CELL));
  drawTerrain(pen, scene.ground);
  drawAreas(pen, scene);
  drawMarkerRadii(pen, scene.markers);
  drawReach(pen, highlights);
  pen.restore();

  drawLongTrails(pen, scene);
  drawChosenUnit(pen, scene, highlights);
  drawTargets(pen, scene, highlights);
  drawPrizes(pen, scene);
  drawFigures(pen, scene.tokens);
  drawCloseAttacks(pen, scene);
  drawMarkers(pen, scene);
  drawOutcomes(pen, scene);
  drawReachLabels(pen, scene, highlights);
  drawChances(pen, scene, highlights);
  drawNameplates(pen, scene.tokens);
}

function drawCoordinates(pen: Pen, { columns, rows }: Size): void {
  const lettering = { size: 23, colour: PALETTE.muted, squeezeTo: GUTTER - 5 };
  for (let column = 0; column < columns; column++) {
    for (const y of [-GUTTER / 2, rows * CELL + GUTTER / 2]) {
      write(pen, formatColumn(column), { x: (column + 0.5) * CELL, y }, lettering);
    }
  }
  for (let row = 0; row < rows; row++) {
    for (const x of [-GUTTER / 2, columns * CELL + GUTTER / 2]) {
      write(pen, `${row + 1}`, { x, y: (row + 0.5) * CELL }, lettering);
    }
  }
}
