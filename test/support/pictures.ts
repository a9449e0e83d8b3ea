import { onTestFinished, vi } from "vitest";
import { drawBoard, PAINTER } from "../../src/render/picture.js";

const paint = PAINTER.paint.bind(PAINTER);
const painted = new Map<string, Buffer>();

/**
 * Caches pictures, as hundreds of flows open on the same board. The picture tests show that the same spec gives the
 * same bytes.
 */
export function paintEachSpecOnce() {
  const spy = vi.spyOn(PAINTER, "paint").mockImplementation(async (spec, ownerId) => {
    const key = JSON.stringify(spec);
    if (!painted.has(key)) painted.set(key, await paint(spec, ownerId));
    return painted.get(key);
  });
  onTestFinished(() => spy.mockRestore());
}

export function drawScene(scene, players, forPanel = undefined) {
  return drawBoard({ scene, players, forPanel }, "a test");
}
