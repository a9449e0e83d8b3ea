import { z } from "zod";
import { memoised } from "../basics/memo.js";
import { columnOf, rowOf, type Square } from "./square.js";

/** Clockwise from the top of the board. */
export const FACINGS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;
export type Facing = (typeof FACINGS)[number];
export const facingSchema = z.enum(FACINGS);

export const FACING_NAMES: Readonly<Record<Facing, string>> = {
  N: "↑ north",
  NE: "↗ north-east",
  E: "→ east",
  SE: "↘ south-east",
  S: "↓ south",
  SW: "↙ south-west",
  W: "← west",
  NW: "↖ north-west",
};

const DEGREES_APART = 360 / FACINGS.length;

export function formatFacing(facing: Facing): string {
  return FACING_NAMES[facing];
}

export function degreesOf(facing: Facing): number {
  return FACINGS.indexOf(facing) * DEGREES_APART;
}

/** Returns the offset of one step in that direction, in columns and rows. */
export const stepOf = memoised((facing: Facing): { readonly across: number; readonly down: number } => {
  const radians = (degreesOf(facing) * Math.PI) / 180;
  return { across: Math.round(Math.sin(radians)) + 0, down: 0 - Math.round(Math.cos(radians)) };
});

/** The facing that points most nearly at a square. */
export function facingToward(from: Square, to: Square): Facing {
  const degrees = (Math.atan2(columnOf(to) - columnOf(from), rowOf(from) - rowOf(to)) * 180) / Math.PI;
  return FACINGS.at(Math.round(degrees / DEGREES_APART)) ?? "N";
}

/** The smaller angle between two facings, from 0 to 180. */
export function degreesBetween(a: Facing, b: Facing): number {
  const turn = Math.abs(degreesOf(a) - degreesOf(b));
  return Math.min(turn, 360 - turn);
}

/** Whether the square is in the viewer's front half-circle, its dividing line included. */
export function isInFront(viewer: { readonly at: Square; readonly facing: Facing }, other: Square): boolean {
  const { across, down } = stepOf(viewer.facing);
  return (columnOf(other) - columnOf(viewer.at)) * across + (rowOf(other) - rowOf(viewer.at)) * down >= 0;
}
