import type { Region } from "./subject.js";

/** A square of a photo, in its pixels. It overhangs the photo only if it is larger than that. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

type Size = Pick<Region, "width" | "height">;

/** A frame's side is at least this share of the photo's shorter side, however small the subject seems. */
const CLOSEST = 0.2;
/** The share of a frame that is left clear above the subject, where a token's rim covers it. */
const HEADROOM = 0.14;
/** Two frames look alike if their edges are all within this share of a side. */
const ALIKE = 0.1;

/** Moves a stretch to lie within the photo, or centres it if it is too long for that. */
function keptInside(start: number, side: number, length: number): number {
  return side > length ? (length - side) / 2 : Math.min(length - side, Math.max(0, start));
}

function areAlike(one: Frame, other: Frame): boolean {
  const [left, top, side] = [one.left - other.left, one.top - other.top, one.side - other.side];
  return [left, top, left + side, top + side].every((shift) => Math.abs(shift) < ALIKE * one.side);
}

/**
 * Returns up to four different squares, the likeliest first: the subject's upper part, all of it, a close-up, and the
 * whole photo. A token's tag covers the foot of a square, so each keeps the top of the subject in view.
 */
export function framesFor({ width, height }: Size, subject: Region): Frame[] {
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  const frameOf = (side: number): Frame => ({
    left: keptInside(subject.left + (subject.width - side) / 2, side, width),
    top: keptInside(subject.top - HEADROOM * side, side, height),
    side,
  });
  const fitting = Math.max(subject.width, subject.height) * (1 + 2 * HEADROOM);
  const all = Math.min(longer, Math.max(2 * CLOSEST * shorter, fitting));
  const upper = Math.min(shorter, 0.7 * all);
  const frames = [upper, all, 0.65 * upper, longer].map(frameOf);
  return frames.filter((frame, index) => !frames.slice(0, index).some((earlier) => areAlike(earlier, frame)));
}
