import { NO_HIGHLIGHTS, type Scene } from "../engine/core/scene.js";
import { backdropOf } from "./backdrop.js";
import { stampBattlefield } from "./board.js";
import { wholeBoard } from "./crop.js";
import { type Bitmap, pageWith } from "./encoding/bitmap.js";
import { headerHeight, stampHeader } from "./header.js";
import { CELL, GUTTER, mapScaleOf, PAGE_WIDTH } from "./layout.js";
import { LEGEND_ROW, legendOf, stampLegend } from "./legend/legend.js";
import type { TokenPhotos } from "./photos/photo-emblem.js";
import { ORIGIN } from "./shapes.js";
import { moved, stampOn } from "./sprites.js";

/**
 * The height that is reserved for a legend under the board, whatever it holds, so that the board is the same size from
 * turn to turn.
 */
const LEGEND_HEIGHT = 3 * LEGEND_ROW;
/** A tall board that leaves this much width has its legend beside it. */
const LEAST_SIDEBAR = 200;

/** How wide a square is, on a page of `PAGE_WIDTH`, and where the legend goes. */
function layoutOf(scene: Scene, heightRatio: number): { readonly side: number; readonly hasSidebar: boolean } {
  const [across, down] = [scene.size.columns + 1, scene.size.rows + 1];
  const room = PAGE_WIDTH * heightRatio - headerHeight(scene);
  const hasSidebar = PAGE_WIDTH - (across * room) / down >= LEAST_SIDEBAR;
  return { hasSidebar, side: Math.min(CELL, PAGE_WIDTH / across, (hasSidebar ? room : room - LEGEND_HEIGHT) / down) };
}

/** Paints the header, the whole board and the legend. */
export function paintWhole(
  scene: Scene,
  photos: TokenPhotos,
  players: readonly (string | undefined)[],
  heightRatio = Infinity,
): Bitmap {
  const { side, hasSidebar } = layoutOf(scene, heightRatio);
  const crop = wholeBoard(scene.size);
  const map = backdropOf(scene, crop);
  const mapScale = mapScaleOf(scene.size);
  const gutter = GUTTER * mapScale;
  const width = Math.ceil((PAGE_WIDTH * CELL * mapScale) / side);
  const pageScale = width / PAGE_WIDTH;
  const top = Math.floor(headerHeight(scene) * pageScale);
  const left = hasSidebar ? 0 : Math.floor((width - map.width) / 2);
  const bottom = top + map.height;
  const spare = width - left - map.width;
  const legend = hasSidebar
    ? legendOf(scene, spare, map.height - gutter, pageScale)
    : legendOf(scene, width, width * heightRatio - bottom, pageScale);

  const page = pageWith(map, { width, height: hasSidebar ? bottom : bottom + legend.height }, left, top);
  return stampOn(page, (surface) => {
    const corner = { x: left + gutter, y: top + gutter };
    stampHeader(moved(surface, ORIGIN, pageScale), scene, players);
    stampBattlefield(moved(surface, corner, mapScale), scene, NO_HIGHLIGHTS, crop, photos);
    stampLegend(moved(surface, hasSidebar ? { x: map.width, y: corner.y } : { x: 0, y: bottom }), legend);
  });
}
