import type { Highlights, Scene } from "../engine/scene.js";
import { drawChances, drawChosenUnit, drawReach, drawReachLabels, drawTargets } from "./highlights.js";
import { CELL } from "./layout.js";
import { drawMarkerRadii, drawMarkers } from "./markers.js";
import { drawAreas, drawPrizes } from "./objectives.js";
import { drawOutcomes } from "./outcomes.js";
import { box, type Pen } from "./pen.js";
import { drawFigures, drawNameplates } from "./tokens.js";
import { drawCloseAttacks, drawLongTrails } from "./trails.js";

/** All that is on the terrain, back to front, with the corner of A1 at the origin. */
export function drawBattlefield(pen: Pen, scene: Scene, highlights: Highlights): void {
  pen.save();
  pen.clip(box(0, 0, scene.size.columns * CELL, scene.size.rows * CELL));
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
