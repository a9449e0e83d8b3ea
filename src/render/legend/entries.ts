import { uniqueBy } from "../../engine/basics/lists.js";
import { sideName } from "../../engine/basics/seat.js";
import type { Marker, Scene, Trail } from "../../engine/core/scene.js";
import { capitalised } from "../../engine/text/words.js";
import { groundsInPlay } from "../wording.js";
import type { Icon } from "./icons.js";

export interface LegendEntry {
  readonly name: string;
  readonly detail?: string;
  readonly icon: Icon;
}

const TRAIL_NAMES: Record<Trail["kind"], string> = { move: "Move", shot: "Shot", melee: "Melee" };

/** Lists only what is in this picture. What is hardest to guess comes first, as a short legend loses the rest. */
export function legendEntriesOf(scene: Scene): LegendEntry[] {
  return [objectiveEntries, markerEntries, badgeEntries, groundEntries, trailEntries, gaugeEntries].flatMap((entries) =>
    distinct(entries(scene)),
  );
}

function distinct(entries: readonly LegendEntry[]): LegendEntry[] {
  return uniqueBy(entries, ({ name, detail }) => `${name}\n${detail}`);
}

function objectiveEntries({ areas = [], tokens }: Scene): LegendEntry[] {
  const places = areas.map(
    ({ label, purpose }): LegendEntry => ({ name: label, detail: purpose, icon: { of: "area" } }),
  );
  const prizes = tokens.flatMap(({ prize }): LegendEntry[] =>
    prize ? [{ name: capitalised(prize), icon: { of: "prize" } }] : [],
  );
  return [...places, ...prizes];
}

function groundEntries(scene: Scene): LegendEntry[] {
  return groundsInPlay(scene)
    .filter(({ ground, effect }) => ground !== "open" || effect !== undefined)
    .map(({ ground, effect }) => ({ name: capitalised(ground), detail: effect, icon: { of: "ground", ground } }));
}

function markerEntries({ markers }: Scene): LegendEntry[] {
  return markers.map((marker) => ({
    name: marker.label,
    detail: detailOf(marker),
    icon: { of: "marker", face: marker.face, glyph: marker.glyph },
  }));
}

function detailOf({ face, radius }: Marker): string | undefined {
  if (face === "scanned") return "scanned";
  return radius === undefined ? undefined : "ringed area";
}

function badgeEntries({ tokens }: Scene): LegendEntry[] {
  return tokens
    .flatMap((token) => token.badges)
    .map(({ label, kind, glyph }): LegendEntry => ({ name: label, icon: { of: "badge", kind, glyph } }));
}

function gaugeEntries({ tokens }: Scene): LegendEntry[] {
  const entries: LegendEntry[] = [];
  if (tokens.length > 0) entries.push({ name: "Health", icon: { of: "health" } });
  if (tokens.some(({ facing }) => facing !== undefined)) entries.push({ name: "Facing", icon: { of: "facing" } });
  if (tokens.some(({ actions }) => actions !== undefined))
    entries.push({ name: "Actions left", icon: { of: "actions" } });
  return entries;
}

function trailEntries({ trails }: Scene): LegendEntry[] {
  const entries = trails.map(
    ({ kind, seat }): LegendEntry => ({ name: TRAIL_NAMES[kind], icon: { of: "trail", kind, seat } }),
  );
  const hits = trails.flatMap(({ seat, hits = 0 }): LegendEntry[] =>
    hits > 0 ? [{ name: `Hits by ${sideName(seat)}`, icon: { of: "hits", seat, hits } }] : [],
  );
  return [...hits, ...entries];
}
