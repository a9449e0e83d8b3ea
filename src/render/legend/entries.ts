import type { Highlights, Marker, Scene, Trail } from "../../engine/scene.js";
import { capitalised, groundsInPlay } from "../wording.js";
import type { Icon } from "./icons.js";

export interface Entry {
  readonly name: string;
  readonly detail?: string;
  readonly icon: Icon;
}

const TRAIL_NAMES: Record<Trail["kind"], string> = { move: "Move", shot: "Shot", melee: "Melee" };

/** Explains only what is in this picture. */
export function entriesOf(scene: Scene, highlights: Highlights | undefined): Entry[] {
  // A panel's picture shares the screen with its controls, and leaves the rest to the channel's picture.
  const groups = highlights
    ? [highlightEntries(highlights), objectiveEntries(scene), markerEntries(scene)]
    : [objectiveEntries(scene), groundEntries(scene), markerEntries(scene), tokenEntries(scene), trailEntries(scene)];
  return groups.flatMap(distinct);
}

function distinct(entries: readonly Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [`${entry.name}\n${entry.detail}`, entry])).values()];
}

function highlightEntries({ squares, targets }: Highlights): Entry[] {
  const costs = [...new Set(squares.map(({ cost }) => cost))].sort((a, b) => a - b);
  const reaches = costs.map(
    (cost): Entry => ({ name: cost === 1 ? "Within one move" : "Farther", icon: { of: "reach", cost } }),
  );
  const chances = targets.map(
    ({ isMelee }): Entry => ({ name: isMelee ? "Melee hits" : "Shot hits", icon: { of: "chance", isMelee } }),
  );
  return [...reaches, ...chances];
}

function objectiveEntries({ areas = [], tokens }: Scene): Entry[] {
  const places = areas.map(({ label, purpose }): Entry => ({ name: label, detail: purpose, icon: { of: "area" } }));
  const prizes = tokens.flatMap(({ prize }): Entry[] =>
    prize ? [{ name: capitalised(prize), icon: { of: "prize" } }] : [],
  );
  return [...places, ...prizes];
}

function groundEntries(scene: Scene): Entry[] {
  return groundsInPlay(scene)
    .filter(({ ground, effect }) => ground !== "open" || effect !== undefined)
    .map(({ ground, effect }) => ({ name: capitalised(ground), detail: effect, icon: { of: "ground", ground } }));
}

function markerEntries({ markers }: Scene): Entry[] {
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

function tokenEntries({ tokens }: Scene): Entry[] {
  const entries = tokens
    .flatMap((token) => token.badges)
    .map(({ label, kind, glyph }): Entry => ({ name: label, icon: { of: "badge", kind, glyph } }));
  if (tokens.length > 0) entries.push({ name: "Health", icon: { of: "health" } });
  if (tokens.some(({ facing }) => facing !== undefined)) entries.push({ name: "Facing", icon: { of: "facing" } });
  if (tokens.some(({ actions }) => actions !== undefined))
    entries.push({ name: "Actions left", icon: { of: "actions" } });
  return entries;
}

function trailEntries({ trails }: Scene): Entry[] {
  const entries = trails.map(
    ({ kind, seat }): Entry => ({ name: TRAIL_NAMES[kind], icon: { of: "trail", kind, seat } }),
  );
  const hits = trails.find((trail) => (trail.hits ?? 0) > 0)?.hits;
  if (hits !== undefined) entries.push({ name: "Hits", icon: { of: "hits", hits } });
  return entries;
}
