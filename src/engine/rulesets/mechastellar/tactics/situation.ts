import type { Outlook } from "../../../core/tactics.js";
import type { SeatView } from "../state.js";
import type { MapCache } from "./map-cache.js";

/** All that one decision is made from. */
export interface Situation {
  readonly view: SeatView;
  readonly outlook: Outlook;
  readonly mapCache: MapCache;
}
