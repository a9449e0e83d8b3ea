import type { Square } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/core/scene.js";
import { drawAttackLabels, placeAttackLabels } from "./attack-labels.js";
import { type Crop, isInCrop } from "./crop.js";
import { drawChances, drawChosenUnit, drawReach, drawSquareNames, drawTargets, labelRectsOf } from "./highlights.js";
import { CELL } from "./layout.js";
import { drawLosses } from "./losses.js";
import { drawMarkerRadii, drawMarkers } from "./markers.js";
import { drawAreas, drawPrizes } from "./objectives.js";
import { box, type CanvasContext } from "./shapes.js";
import { drawFigures, drawNameplates } from "./tokens.js";
import { drawCloseAttacks, drawLongTrails } from "./trails.js";

/** Draws all that stands on the terrain within `crop`, back to front, with the corner of A1 at the origin. */
export function drawBattlefield(ctx: CanvasContext, whole: Scene, all: Highlights, crop: Crop): void {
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
    ctx.save();
    ctx.clip(box(crop.left * CELL, crop.top * CELL, crop.columns * CELL, crop.rows * CELL));
    draw();
    ctx.restore();
  };

  clipped(() => {
    drawAreas(ctx, whole);
    drawMarkerRadii(ctx, whole.markers);
    drawReach(ctx, all);
    drawLongTrails(ctx, scene);
  });
  drawChosenUnit(ctx, scene, highlights);
  drawTargets(ctx, scene, highlights);
  drawPrizes(ctx, scene);
  drawFigures(ctx, scene.tokens);
  clipped(() => drawCloseAttacks(ctx, scene));
  drawAttackLabels(ctx, placeAttackLabels(scene, crop, labelRectsOf(scene, highlights, crop)));
  drawMarkers(ctx, scene);
  drawLosses(ctx, scene);
  drawSquareNames(ctx, scene, highlights);
  drawNameplates(ctx, scene.tokens);
  drawChances(ctx, scene, highlights, crop);
}
