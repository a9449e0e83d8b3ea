import { Path2D } from "@napi-rs/canvas";
import { best, range, sum } from "../engine/basics/lists.js";
import type { Seat } from "../engine/basics/seat.js";
import type { Square } from "../engine/board/square.js";
import type { Loss, Scene } from "../engine/core/scene.js";
import { type Crop, isInCrop } from "./crop.js";
import { CELL, centreOf, rectOf } from "./layout.js";
import { drawLossTag, LOSS_TAG, lossesInTheOpen } from "./losses.js";
import { PALETTE } from "./palette.js";
import {
  boundsOf,
  box,
  type CanvasContext,
  distanceBetween,
  drawAt,
  fillOutlined,
  ORIGIN,
  overlap,
  type Point,
  polygon,
  polyline,
  type Rect,
  relativeTo,
  strokePath,
  towards,
} from "./shapes.js";
import { defineSprite, type Surface, within } from "./sprites.js";
import { teamColoursOf } from "./team-colours.js";
import { drawText } from "./text.js";
import { figureOf, tokenScale } from "./tokens.js";

/** All that one side's attacks did to one square. */
interface Attacked {
  readonly at: Square;
  readonly from: Square;
  readonly seat: Seat;
  readonly hits: number;
}

type LabelContent = { readonly attack: Attacked } | { readonly loss: Loss };

/** `spot` is the patch of the board that the label covers. */
type AttackLabel = LabelContent & { readonly at: Square; readonly spot: Rect };

const BURST = { width: 46, height: 46 };
const MISS = { width: 50, height: 24 };
/** The distances from the target, in squares, at which a label is tried. */
const RINGS = [0.75, 1, 1.25, 1.6, 2, 2.5];
/** A label that is farther than this from its target would seem to be another unit's. */
const FAR = 1.3 * CELL;
/** The width that is free between a token's badges. */
const FIGURE_WIDTH = 34;
const DIRECTIONS = 16;
/** How much farther from its target a label will go, to avoid covering one more square pixel. */
const COST_OF_COVERING = 2;
/** How much a label prefers the side from which the attack came. */
const PULL_OF_ATTACKER = 0.3;

/** One label for each side that attacked a square, and one for each loss whose own square has no room for its tag. */
function labelContentsOf(scene: Scene): LabelContent[] {
  const attacks = new Map<string, Attacked>();
  for (const { path, seat, hits } of scene.trails) {
    const [from, at] = path;
    if (hits === undefined || from === undefined || at === undefined) continue;
    const earlier = attacks.get(`${seat} ${at}`);
    attacks.set(`${seat} ${at}`, {
      at,
      seat,
      from: earlier && hits === 0 ? earlier.from : from,
      hits: hits + (earlier?.hits ?? 0),
    });
  }
  const tagged = lossesInTheOpen(scene);
  const crowdedOut = (scene.losses ?? []).filter((loss) => loss.tag !== undefined && !tagged.includes(loss));
  return [
    ...[...attacks.values()].sort((a, b) => b.hits - a.hits).map((attack) => ({ attack })),
    ...crowdedOut.map((loss) => ({ loss })),
  ];
}

/**
 * Puts each label as near its square as it can be without covering a piece, another label or anything in `taken`.
 * A surrounded unit has its label on its own figure.
 */
export function placeAttackLabels(scene: Scene, crop: Crop, taken: readonly Rect[]): AttackLabel[] {
  const around = (at: Square, side: number): Rect => ({ ...centreOf(at), width: side, height: side });
  const labels = [...taken];
  const pieces = [
    ...scene.tokens.map(({ at }) => around(at, CELL * tokenScale(scene.tokens, at))),
    ...scene.markers.map(({ at }) => around(at, CELL - 6)),
  ];
  const view = rectOf(crop);

  return labelContentsOf(scene).flatMap((outcome) => {
    const { at } = "attack" in outcome ? outcome.attack : outcome.loss;
    if (!isInCrop(crop, at)) return [];
    const size = sizeOf(outcome);
    const target = centreOf(at);
    const approach = "attack" in outcome ? towards(target, centreOf(outcome.attack.from), CELL) : target;
    const near = [...pieces, ...labels].filter((obstacle) => distanceBetween(obstacle, target) < 4 * CELL);
    const costOf = (spot: Rect): number => {
      const outside = spot.width * spot.height - overlap(spot, view);
      const covered = outside + sum(near.map((obstacle) => overlap(spot, obstacle)));
      return (
        covered * COST_OF_COVERING + distanceBetween(spot, target) + distanceBetween(spot, approach) * PULL_OF_ATTACKER
      );
    };
    const spots = spotsAround(target).map((point) => ({ ...point, ...size }));
    const beside = best(spots, (each) => -costOf(each)) ?? { ...target, ...size };
    const scale = FIGURE_WIDTH / size.width;
    const onFigure = { ...figureOf(at), width: FIGURE_WIDTH, height: size.height * scale };
    const isFigureFree =
      "attack" in outcome &&
      labels.every((other) => overlap(onFigure, other) === 0) &&
      scene.tokens.some((token) => token.at === at);
    const spot = distanceBetween(beside, target) > FAR && isFigureFree ? onFigure : beside;
    labels.push(spot);
    return [{ ...outcome, at, spot }];
  });
}

function sizeOf(outcome: LabelContent): Pick<Rect, "width" | "height"> {
  if ("loss" in outcome) return { width: LOSS_TAG.width + 4, height: LOSS_TAG.height + 4 };
  return outcome.attack.hits > 0 ? BURST : MISS;
}

function spotsAround({ x, y }: Point): Point[] {
  const ring = (squares: number): Point[] =>
    range(1, DIRECTIONS).map((step) => {
      const angle = (2 * Math.PI * step) / DIRECTIONS;
      return {
        x: Math.round(x + Math.cos(angle) * squares * CELL),
        y: Math.round(y + Math.sin(angle) * squares * CELL),
      };
    });
  return [{ x, y }, ...RINGS.flatMap(ring)];
}

const stampLineTo = defineSprite<Point>(
  (end) => boundsOf([ORIGIN, end], 4),
  (ctx, end) => {
    const line = polyline([ORIGIN, end]);
    strokePath(ctx, line, { colour: PALETTE.paper, width: 6 });
    strokePath(ctx, line, { colour: PALETTE.ink, width: 3 });
  },
);
const stampLossTag = defineSprite(within(LOSS_TAG.width / 2 + 3), drawLossTag);
const stampHitCount = defineSprite(within(CELL / 2), drawHitCount);

/** Stamps each label with a line to its figure, as in a crowd the label may be as near to another. */
export function stampAttackLabels(board: Surface, labels: readonly AttackLabel[]): void {
  for (const { at, spot } of labels) {
    if (distanceBetween(spot, figureOf(at)) < CELL / 2) continue;
    stampLineTo(board, spot, relativeTo(spot, towards(figureOf(at), spot, 16)));
  }
  for (const label of labels) {
    const scale = label.spot.width / sizeOf(label).width;
    if ("loss" in label) stampLossTag(board, label.spot, { seat: label.loss.seat, tag: label.loss.tag }, scale);
    else stampHitCount(board, label.spot, { seat: label.attack.seat, hits: label.attack.hits }, scale);
  }
}

/**
 * Draws a number of hits, or "miss". Hits have the shape and the tone of the side that attacked, as well as its colour.
 */
export function drawHitCount(ctx: CanvasContext, { seat, hits }: Pick<Attacked, "seat" | "hits">): void {
  const { colour, ink, shape, tagRounding } = teamColoursOf(seat);
  if (hits === 0) {
    fillOutlined(ctx, box(-22, -9, 44, 18, tagRounding), PALETTE.paper, colour, 3);
    drawText(ctx, "miss", { x: 0, y: -1 }, { size: 19, colour: PALETTE.ink, squeezeTo: 40 });
    return;
  }
  const spikes = range(0, 23).map((index) => {
    const reach = index % 2 === 0 ? 24 : 17;
    const angle = (index * Math.PI) / 12;
    return { x: Math.sin(angle) * reach, y: -Math.cos(angle) * reach };
  });
  fillOutlined(ctx, polygon(spikes), PALETTE.signal, PALETTE.ink, 1.5);
  drawAt(ctx, ORIGIN, () => fillOutlined(ctx, new Path2D(shape), colour, PALETTE.ink, 2), 0.48);
  drawText(ctx, `${hits}`, ORIGIN, { size: 24, colour: ink, squeezeTo: 22 });
}
