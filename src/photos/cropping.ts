import { createHash } from "node:crypto";
import { type Canvas, createCanvas, type Image, loadImage, type SKRSContext2D } from "@napi-rs/canvas";
import { Refusal } from "../engine/basics/refusal.js";
import { checkedPhoto, DAMAGED } from "./checks.js";
import { type Frame, framesFor } from "./framing.js";
import { CROP_SIDE, MAX_CROP_BYTES, THUMBNAIL_SIDE } from "./limits.js";
import { type Turn, takeTurnFrom } from "./orientation.js";
import { subjectOf } from "./subject.js";

/** Two square JPEGs. They are drawn afresh, so they have none of the file's metadata. */
export interface Crop {
  /** For the unit's card. */
  readonly bytes: Uint8Array;
  /** For its token. It takes a small part of the time to read and decode. */
  readonly thumbnail: Uint8Array;
}

/** All that is made of an uploaded photo. */
export interface PhotoCrops {
  /** From one to four, the likeliest first. */
  readonly crops: readonly Crop[];
  /** A SHA-256 of the file, by which a hidden photo is known when it is sent again. */
  readonly sourceHash: string;
}

/** The photo is first reduced to this shorter side, which leaves enough for the closest crop. */
const WORKING_SIDE = 1200;
/** This shows through a transparent photo, and beside one that does not fill its frame. Both white and black kits stand out on it. */
const BACKING = "#8a929c";
/** JPEG qualities, which are tried in turn. Even pure noise fits at the last. */
const QUALITIES = [85, 75, 60, 45, 30, 15, 5];

function backedContext(width: number, height: number): SKRSContext2D {
  const ctx = createCanvas(width, height).getContext("2d");
  ctx.fillStyle = BACKING;
  ctx.fillRect(0, 0, width, height);
  ctx.imageSmoothingQuality = "medium";
  return ctx;
}

function upright(image: Image, turn: Turn): Canvas {
  const scale = Math.min(1, WORKING_SIDE / Math.min(image.width, image.height));
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
  const isOnItsSide = turn[0] === 0;
  const ctx = isOnItsSide ? backedContext(height, width) : backedContext(width, height);
  ctx.setTransform(...turn, ctx.canvas.width / 2, ctx.canvas.height / 2);
  ctx.drawImage(image, -width / 2, -height / 2, width, height);
  return ctx.canvas;
}

function jpegOf(photo: Canvas, { left, top, side }: Frame, pixels: number): Uint8Array {
  const ctx = backedContext(pixels, pixels);
  ctx.scale(pixels / side, pixels / side);
  ctx.drawImage(photo, -left, -top);
  for (const quality of QUALITIES) {
    const jpeg = ctx.canvas.encodeSync("jpeg", quality);
    if (jpeg.length <= MAX_CROP_BYTES) return jpeg;
  }
  throw new Error("A crop is too large at every quality");
}

function cropOf(photo: Canvas, frame: Frame): Crop {
  return { bytes: jpegOf(photo, frame, CROP_SIDE), thumbnail: jpegOf(photo, frame, THUMBNAIL_SIDE) };
}

/** Decodes somebody's file, which can crash the process, so only `child.ts` calls this. It may alter `file`. */
export async function cropsOf(file: Buffer): Promise<PhotoCrops> {
  const { exif } = checkedPhoto(file);
  const sourceHash = createHash("sha256").update(file).digest("base64url");
  const turn = takeTurnFrom(exif);
  const image = await loadImage(file).catch(() => {
    throw new Refusal(DAMAGED);
  });
  const photo = upright(image, turn);
  return { crops: framesFor(photo, subjectOf(photo)).map((frame) => cropOf(photo, frame)), sourceHash };
}
