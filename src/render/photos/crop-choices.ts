import { type Image, loadImage } from "@napi-rs/canvas";
import { drawnCanvas } from "../canvas.js";
import { PALETTE } from "../palette.js";
import { box, type CanvasContext, disc, drawAt, fillOutlined, fillPath, strokePath } from "../shapes.js";
import { drawText } from "../text.js";
import { drawFigure, drawNameplate } from "../tokens.js";

interface CropChoices {
  /** JPEGs that the bot itself encoded. */
  readonly crops: readonly Uint8Array[];
  /** The index of the one in use. */
  readonly chosen: number;
}

/** A tile is a crop, with a token for each of two sides beside it. */
const TILE = { width: 360, height: 244, margin: 12 };
const CROP_SIDE = TILE.height - 2 * TILE.margin;
const TOKENS = { x: 294, top: 68, pitch: 110, scale: 1.5 };
const TILES_IN_ROW = 2;
const JPEG_QUALITY = 85;

function drawTile(ctx: CanvasContext, image: Image, number: number, isChosen: boolean): void {
  const { width, height, margin } = TILE;
  const tile = box(margin / 3, margin / 3, width - (2 * margin) / 3, height - (2 * margin) / 3, 8);
  fillPath(ctx, tile, PALETTE.faint);
  if (isChosen) strokePath(ctx, tile, { colour: PALETTE.signal, width: 6 });
  ctx.drawImage(image, margin, margin, CROP_SIDE, CROP_SIDE);
  for (const seat of [0, 1]) {
    const drawToken = (): void => {
      const photo = { id: `${number}`, image: () => image };
      drawFigure(ctx, { seat, silhouette: "suit", isSpent: false, isWreck: false, photo });
      drawNameplate(ctx, { seat, tag: "TAG", badges: [], health: { left: 3, full: 3 } });
    };
    drawAt(ctx, { x: TOKENS.x, y: TOKENS.top + seat * TOKENS.pitch }, drawToken, TOKENS.scale);
  }
  const corner = { x: margin + 26, y: margin + 26 };
  fillOutlined(ctx, disc(corner.x, corner.y, 21), isChosen ? PALETTE.signal : PALETTE.paper, PALETTE.ink, 2);
  drawText(ctx, `${number}`, corner, { size: 32, colour: PALETTE.ink });
}

/** Returns a JPEG, as a palette would not do photos of this size justice. */
export async function paintCropChoices({ crops, chosen }: CropChoices): Promise<Uint8Array> {
  const images = await Promise.all(crops.map((crop) => loadImage(crop)));
  const width = TILE.width * Math.min(TILES_IN_ROW, images.length);
  const height = TILE.height * Math.ceil(images.length / TILES_IN_ROW);
  const canvas = drawnCanvas(width, height, (ctx) => {
    fillPath(ctx, box(0, 0, width, height), PALETTE.page);
    ctx.imageSmoothingQuality = "medium";
    for (const [index, image] of images.entries()) {
      const corner = { x: (index % TILES_IN_ROW) * TILE.width, y: Math.floor(index / TILES_IN_ROW) * TILE.height };
      drawAt(ctx, corner, () => drawTile(ctx, image, index + 1, index === chosen));
    }
  });
  return canvas.encodeSync("jpeg", JPEG_QUALITY);
}
