import { type ImageMeta, imageMeta } from "image-meta";
import { Refusal } from "../engine/basics/refusal.js";
import { CONTAINERS, type Container } from "./containers.js";
import { LEAST_SIDE, MAX_ELONGATION, MAX_MEGAPIXELS, WHAT_TO_SEND } from "./limits.js";

/** Each refusal here is the rest of a sentence that starts with the file's name. */

export const DAMAGED = `is damaged or cut short. ${WHAT_TO_SEND}`;

function headerOf(file: Buffer): ImageMeta {
  try {
    return imageMeta(file);
  } catch {
    throw new Refusal(`is not a photo that I can read. ${WHAT_TO_SEND}`);
  }
}

function refusalOfFormat(format: string): Refusal {
  const advice = format === "heic" ? " A screenshot of it will do, or set an iPhone's camera to Most Compatible." : "";
  return new Refusal(`is in the ${format.toUpperCase()} format, which I can't use. ${WHAT_TO_SEND}${advice}`);
}

function checkSize({ width, height }: ImageMeta): void {
  const size = `${width} × ${height} pixels`;
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  if (width * height > MAX_MEGAPIXELS * 1e6)
    throw new Refusal(`is ${size}, which is too large. ${WHAT_TO_SEND} A screenshot of it will do.`);
  if (shorter < LEAST_SIDE)
    throw new Refusal(`is only ${size}. Send a photo that is at least ${LEAST_SIDE} pixels each way.`);
  if (longer > shorter * MAX_ELONGATION)
    throw new Refusal(`is ${size}, which is too long and thin for a token. Crop it to the model, and send that.`);
}

/** Refuses a file that should not be decoded. It goes by the contents, whatever the file is called. */
export function checkedPhoto(file: Buffer): Container {
  const header = headerOf(file);
  const format = header.type ?? "unknown";
  const walk = CONTAINERS[format];
  if (!walk) throw refusalOfFormat(format);
  checkSize(header);
  const container = walk(file);
  if (!container.isWhole) throw new Refusal(DAMAGED);
  return container;
}
