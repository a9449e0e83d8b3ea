import type { Marker, Scene } from "../../engine/core/scene.js";
import { capitalised, dotted } from "../../engine/text/words.js";
import { bold, escapeMarkdown } from "../messages/markdown.js";

/** Says in words what the marks on a panel's picture mean, as that picture has no legend. */

const ARROWS = "the latest turn's moves, and in yellow its attacks. A burst counts hits";

function keyBlocks(name: string, meanings: readonly string[]): string[] {
  return meanings.length > 0 ? [`${bold(name)}: ${escapeMarkdown(dotted(...new Set(meanings)))}`] : [];
}

function markerKey({ face, glyph, label, radius }: Marker): string {
  if (face === "hidden") return `a dark numbered disc is a face-down ${label.toLowerCase()}`;
  const scanned = face === "scanned" ? " (face down, but you scanned it)" : "";
  return `${glyph} = ${label}${scanned}${radius === undefined ? "" : " (the ring is its reach)"}`;
}

export function pictureKey({ tokens, markers, areas = [], legend, trails }: Scene): string[] {
  const unitMarks = [
    "green pips are health",
    ...(tokens.some(({ actions }) => actions) ? ["yellow triangles are actions left"] : []),
    ...(tokens.some(({ facing }) => facing !== undefined) ? ["the arrowhead is its facing"] : []),
  ];
  return [
    ...keyBlocks("Percentages", [
      "an attack's chance to hit, damage or win, as its menu entry says. A dark label is melee",
    ]),
    ...keyBlocks("Light area", ["one move for the unit in the white frame. A white dot takes more"]),
    ...keyBlocks("Arrows", trails.length > 0 ? [ARROWS] : []),
    ...keyBlocks("Labels at the edge", ["they point to what is beyond the picture"]),
    ...keyBlocks("Under a unit's tag", unitMarks),
    ...keyBlocks(
      "Badges",
      tokens.flatMap(({ badges }) => badges.map(({ glyph, label }) => `${glyph} = ${label}`)),
    ),
    ...keyBlocks("Markers", markers.map(markerKey)),
    ...tokens.flatMap(({ tag, prize }) => (prize ? keyBlocks(capitalised(prize), [tag]) : [])),
    ...areas.flatMap(({ label, where, purpose }) => keyBlocks(label, [where, purpose])),
    ...keyBlocks(
      "Terrain",
      legend.map(({ ground, effect }) => `${ground} (${effect})`),
    ),
  ];
}
