import { distance } from "../../engine/board/square.js";
import type { Figure } from "../../engine/core/sketch.js";

/** Only so many of the nearest units are weighed at a time, so that a large army takes no longer. */
export const MOST_NEIGHBOURS = 6;

export function nearestOf<T extends Figure>(figures: readonly T[], others: readonly Figure[]): T[] {
  const gaps = figures.map((figure) => ({ figure, gap: Math.min(...others.map(({ at }) => distance(at, figure.at))) }));
  return gaps.sort((a, b) => a.gap - b.gap).map(({ figure }) => figure);
}

export function nearest<T extends Figure>(
  figures: readonly T[],
  others: readonly Figure[],
  most: number,
): readonly T[] {
  return figures.length <= most ? figures : nearestOf(figures, others).slice(0, most);
}
