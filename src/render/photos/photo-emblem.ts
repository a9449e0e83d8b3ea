import { type Canvas, type Image, Path2D } from "@napi-rs/canvas";
import { PALETTE } from "../palette.js";
import { type CanvasContext, drawAt, fillOutlined, fillPath, ORIGIN, strokePath } from "../shapes.js";
import type { TeamColours } from "../team-colours.js";

/** A square photo. Its JSON is its id alone, so it can be part of a sprite's spec. */
export interface TokenPhoto {
  readonly id: string;
  /** What this returns lasts until the next call for any photo. */
  image(): Canvas | Image;
}

/** By the unit's tag. */
export type TokenPhotos = ReadonlyMap<string, TokenPhoto>;

/** A photo's token has this many colours. Finding a picture's palette takes time for each colour that it has. */
export const PHOTO_SHADES = 32;

/** The side's shape is enlarged to fill its square, which leaves more room for the photo. */
const SHAPE_SCALE = 1.08;
/** The tag covers a token's lower half, so the photo's top is at the token's. */
const PHOTO = { left: -27, top: -29, side: 54 };
/** The band of the side's colour inside its shape. It keeps the side's tone, whatever the photo's is. */
const RIM = 3.5;
/** A spent unit's photo is veiled in its side's dull colour, by this opacity. */
const SPENT_VEIL = "8c";

/** Draws the side's shape around the origin, as a frame for a photo. */
export function drawPhotoEmblem(ctx: CanvasContext, colours: TeamColours, photo: TokenPhoto, isSpent: boolean): void {
  const shape = new Path2D(colours.shape);
  const colour = isSpent ? colours.spent : colours.colour;
  const draw = (): void => {
    fillOutlined(ctx, shape, colour, PALETTE.ink, 1.5);
    ctx.clip(shape);
    ctx.imageSmoothingQuality = "medium";
    ctx.drawImage(photo.image(), PHOTO.left, PHOTO.top, PHOTO.side, PHOTO.side);
    if (isSpent) fillPath(ctx, shape, `${colour}${SPENT_VEIL}`);
    strokePath(ctx, shape, { colour, width: 2 * RIM });
  };
  drawAt(ctx, ORIGIN, draw, SHAPE_SCALE);
}
