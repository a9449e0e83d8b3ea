import type { Square } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/core/scene.js";
import { placeAttackLabels, stampAttackLabels } from "./attack-labels.js";
import { type Crop, isInCrop } from "./crop.js";
import {
  chanceLabels,
  squareNames,
  stampChances,
  stampChosenUnit,
  stampReach,
  stampSquareNames,
  stampTargets,
} from "./highlights.js";
import { rectOf } from "./layout.js";
import { stampLosses } from "./losses.js";
import { stampMarkerRadii, stampMarkers } from "./markers.js";
import { stampAreas, stampPrizes } from "./objectives.js";
import type { TokenPhotos } from "./photos/photo-emblem.js";
import { clipped, type Surface } from "./sprites.js";
import { stampFigures, stampNameplates } from "./tokens.js";
import { stampCloseAttacks, stampLongTrails } from "./trails.js";

/** Stamps all that stands on the terrain within `crop`, back to front, with the corner of A1 at the origin. */
export function stampBattlefield(board: Surface, whole: Scene, all: Highlights, crop: Crop, photos: TokenPhotos): void {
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
  const inCrop = clipped(board, rectOf(crop));
  const chances = chanceLabels(scene, highlights, crop);

  stampAreas(inCrop, whole);
  stampMarkerRadii(inCrop, whole.markers);
  stampReach(inCrop, all);
  stampLongTrails(inCrop, scene);
  stampChosenUnit(board, scene, highlights);
  stampTargets(board, scene, highlights);
  stampPrizes(board, scene);
  stampFigures(board, scene.tokens, photos);
  stampCloseAttacks(inCrop, scene);
  stampAttackLabels(board, placeAttackLabels(scene, crop, [...squareNames(scene, highlights), ...chances]));
  stampMarkers(board, scene);
  stampLosses(board, scene);
  stampSquareNames(board, scene, highlights);
  stampNameplates(board, scene.tokens);
  stampChances(board, chances);
}
