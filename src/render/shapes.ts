import { Path2D, type SKRSContext2D } from "@napi-rs/canvas";

export type CanvasContext = SKRSContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, with `x` and `y` at its centre. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export interface StrokeStyle {
  readonly colour: string;
  readonly width: number;
  readonly dash?: readonly number[];
  readonly cap?: "round" | "butt";
}

/** Runs `draw` with the origin moved and scaled, then restores the context. */
export function drawAt(ctx: CanvasContext, origin: Point, draw: () => void, scale = 1): void {
  ctx.save();
  ctx.translate(origin.x, origin.y);
  ctx.scale(scale, scale);
  draw();
  ctx.restore();
}

export function fillPath(ctx: CanvasContext, path: Path2D, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fill(path);
}

export function strokePath(ctx: CanvasContext, path: Path2D, line: StrokeStyle): void {
  ctx.strokeStyle = line.colour;
  ctx.lineWidth = line.width;
  ctx.lineJoin = "round";
  ctx.lineCap = line.cap ?? "round";
  ctx.setLineDash([...(line.dash ?? [])]);
  ctx.stroke(path);
}

/** Fills a shape and outlines it. The outline lies wholly outside the shape, so that small shapes keep their colour. */
export function fillOutlined(ctx: CanvasContext, path: Path2D, colour: string, edge: string, edgeWidth: number): void {
  strokePath(ctx, path, { colour: edge, width: edgeWidth * 2 });
  fillPath(ctx, path, colour);
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, Math.PI * 2);
  path.closePath();
  return path;
}

export function box(x: number, y: number, width: number, height: number, rounding = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, rounding);
  return path;
}

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const [index, { x, y }] of points.entries()) {
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
  return path;
}

export function polygon(points: readonly Point[]): Path2D {
  const path = polyline(points);
  path.closePath();
  return path;
}

/** The smallest rectangle that holds some points, with a margin all round. */
export function boundsOf(points: readonly Point[], margin: number): Rect {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const first = { x: Math.min(...across), y: Math.min(...down) };
  const last = { x: Math.max(...across), y: Math.max(...down) };
  return { ...midpoint(first, last), width: last.x - first.x + 2 * margin, height: last.y - first.y + 2 * margin };
}

export function relativeTo(origin: Point, { x, y }: Point): Point {
  return { x: x - origin.x, y: y - origin.y };
}

/** The area that two rectangles share. */
export function overlap(a: Rect, b: Rect): number {
  const shared = (apart: number, one: number, other: number): number =>
    Math.max(0, Math.min(one, other, (one + other) / 2 - Math.abs(apart)));
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}

export function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** The point `length` away from `from` in the direction of `to`. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distanceBetween(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
