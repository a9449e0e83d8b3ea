import { randomUUID } from "node:crypto";
import { BitmapCache } from "./bitmap-cache.js";
import { drawnCanvas } from "./canvas.js";
import type { Bitmap } from "./encoding/bitmap.js";
import { Layer, type PixelBox, type Sprite, spriteFrom } from "./encoding/layer.js";
import { overlaid, pixelsOf } from "./encoding/overlay.js";
import { COLOURS } from "./encoding/png.js";
import { posterise } from "./encoding/quantise.js";
import { type CanvasContext, drawAt, ORIGIN, type Point, type Rect } from "./shapes.js";

/**
 * Whatever stands on the terrain is a sprite, which is drawn on the canvas once and then copied. Little changes from one
 * picture of a game to the next, and copying takes a small part of the time of drawing.
 */

/** The pixel at the origin, and the pixels to one unit of length. */
interface Placement {
  readonly origin: Point;
  readonly scale: number;
}

/** Where sprites go. `clip` is the pixels that they may cover. */
export interface Surface extends Placement {
  readonly clip: PixelBox;
}

/** Puts the sprite that `spec` describes on a surface, with its origin at `at`, and enlarged by `scale`. */
export type Stamp<Spec> = (surface: Surface, at: Point, spec: Spec, scale?: number) => void;

/** One rendering of a sprite. Text and thin lines look different at each `offset`, which is a fraction of a pixel. */
interface Rendering {
  /** Tells apart two kinds of sprite that have equal specs. */
  readonly kind: string;
  readonly spec: unknown;
  readonly scale: number;
  readonly offset: Point;
  readonly mostShades?: number;
  readonly bounds: () => Rect;
  readonly draw: (ctx: CanvasContext) => void;
}

/** All the pictures of a usual game take about 2 MB of sprites, and games share many of them. */
const SPRITES = new BitmapCache(6 * 2 ** 20, render);
const LAYER = new Layer();

/** Stamps sprites on a page, and returns it with their colours. `stampAll` must not call this, as there is one layer. */
export function stampOn(page: Bitmap, stampAll: (page: Surface) => void): Bitmap {
  LAYER.reset(page);
  stampAll({ origin: ORIGIN, scale: 1, clip: { left: 0, top: 0, right: page.width, bottom: page.height } });
  return overlaid(page, LAYER.overlay, COLOURS);
}

function render({ scale, offset, mostShades, bounds, draw }: Rendering): Sprite {
  const { left, top, right, bottom } = pixelsHolding({ origin: offset, scale }, bounds());
  const origin = { x: offset.x - left, y: offset.y - top };
  const canvas = drawnCanvas(right - left, bottom - top, (ctx) => drawAt(ctx, origin, () => draw(ctx), scale));
  const pixels = mostShades ? posterise(pixelsOf(canvas), mostShades) : pixelsOf(canvas);
  return spriteFrom(pixels, canvas.width, left, top);
}

function pixelAt({ origin, scale }: Placement, { x, y }: Point): Point {
  return { x: origin.x + x * scale, y: origin.y + y * scale };
}

/** The smallest box of whole pixels that holds a rectangle. */
function pixelsHolding(surface: Placement, { x, y, width, height }: Rect): PixelBox {
  const first = pixelAt(surface, { x: x - width / 2, y: y - height / 2 });
  const last = pixelAt(surface, { x: x + width / 2, y: y + height / 2 });
  return { left: Math.floor(first.x), top: Math.floor(first.y), right: Math.ceil(last.x), bottom: Math.ceil(last.y) };
}

/** Returns the surface with its origin moved and its lengths scaled. */
export function moved(surface: Surface, origin: Point, scale = 1): Surface {
  return { origin: pixelAt(surface, origin), scale: surface.scale * scale, clip: surface.clip };
}

/** `rect` must lie within what the surface may already cover. */
export function clipped(surface: Surface, rect: Rect): Surface {
  return { ...surface, clip: pixelsHolding(surface, rect) };
}

/** A square around the origin, as the bounds of a sprite. */
export function within(reach: number): () => Rect {
  return () => ({ x: 0, y: 0, width: 2 * reach, height: 2 * reach });
}

/**
 * Defines a kind of sprite. `draw` must depend on nothing but its spec, which must be plain JSON. Anything that it draws
 * outside the bounds is lost. With `mostShades`, its opaque parts are reduced to that many colours.
 */
export function defineSprite<Spec = void>(
  boundsOf: (spec: Spec) => Rect,
  draw: (ctx: CanvasContext, spec: Spec) => void,
  mostShades?: number,
): Stamp<Spec> {
  const kind = randomUUID();
  return (surface, at, spec, scale = 1) => {
    const exact = pixelAt(surface, at);
    const [x, y] = [Math.floor(exact.x), Math.floor(exact.y)];
    const sprite = SPRITES.get({
      kind,
      spec,
      scale: surface.scale * scale,
      offset: { x: exact.x - x, y: exact.y - y },
      mostShades,
      bounds: () => boundsOf(spec),
      draw: (ctx) => draw(ctx, spec),
    });
    LAYER.stamp(sprite, x, y, surface.clip);
  };
}
