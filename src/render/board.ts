import type { Square } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/core/scene.js";
import { type Crop, isInCrop } from "./crop.js";
import { drawChances, drawChosenUnit, drawReach, drawSquareNames, drawTargets, patchesOf } from "./highlights.js";
import { CELL } from "./layout.js";
import { drawLosses } from "./losses.js";
import { drawMarkerRadii, drawMarkers } from "./markers.js";
import { drawAreas, drawPrizes } from "./objectives.js";
import { drawOutcomes, outcomeLabels } from "./outcomes.js";
import { box, type Pen } from "./pen.js";
import { drawFigures, drawNameplates } from "./tokens.js";
import { drawCloseAttacks, drawLongTrails } from "./trails.js";

/** All that is on the terrain within `crop`, back to front, with the corner of A1 at the origin. */
export function drawBattlefield(pen: Pen, whole: Scene, all: Highlights, crop: Crop): void {
  const inView = <Piece extends { readonly at: Square }>(pieces: readonly Piece[]): Piece[] =>
    pieces.filter(({ at }) => isInCrop(crop, at));
  const scene = {
    ...whole,
    tokens: inView(whole.tokens),
    markers: inView(whole.markers),
    losses: inView(whole.losses ?? []),
  };
  const highlights = { ...all, targets: inView(all.targets), squares: inView(all.squares) };
  // Tokens may lean over the coordinates, but whatever runs on beyond the crop stops at its edge.
  const clipped = (draw: () => void): void => {
    pen.save();
    pen.clip(box(crop.left * CELL, crop.top * CELL, crop.columns * CELL, crop.rows * CELL));
    draw();
    pen.restore();
  };

  clipped(() => {
    drawAreas(pen, whole);
    drawMarkerRadii(pen, whole.markers);
    drawReach(pen, all);
    drawLongTrails(pen, scene);
  });
  drawChosenUnit(pen, scene, highlights);
  drawTargets(pen, scene, highlights);
  drawPrizes(pen, scene);
  drawFigures(pen, scene.tokens);
  clipped(() => drawCloseAttacks(pen, scene));
  drawOutcomes(pen, outcomeLabels(scene, crop, patchesOf(scene, highlights, crop)));
  drawMarkers(pen, scene);
  drawLosses(pen, scene);
  drawSquareNames(pen, scene, highlights);
  drawNameplates(pen, scene.tokens);
  drawChances(pen, scene, highlights, crop);
}
