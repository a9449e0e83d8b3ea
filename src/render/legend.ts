import type { Highlights, Marker, Scene, Trail } from "../engine/scene.js";
import { ENEMY } from "../engine/seat.js";
import { drawArrow } from "./arrows.js";
import { drawChance, drawReachLabel, drawReachTile } from "./highlights.js";
import { type Band, CELL, PAGE_MARGIN, PAGE_WIDTH } from "./layout.js";
import { cutToFit, type Lettering, widthOf, write } from "./lettering.js";
import { drawMarker } from "./markers.js";
import { drawHalo, drawStriped } from "./objectives.js";
import { drawOutcome } from "./outcomes.js";
import { PALETTE } from "./palette.js";
import { box, drawAt, fill, ORIGIN, type Pen } from "./pen.js";
import { GRASS } from "./terrain/nature.js";
import { drawSwatch } from "./terrain/terrain.js";
import { drawActions, drawBadge, drawFacing, drawHealth } from "./tokens.js";
import { capitalised, groundsInPlay } from "./wording.js";

interface Entry {
  readonly name: string;
  readonly detail?: string;
  readonly iconWidth: number;
  /** Draws around the origin. */
  readonly icon: (pen: Pen) => void;
}

const ROW_HEIGHT = 36;
const ICON = 30;
const WIDE_ICON = 46;
const WORD_GAP = 7;
const ENTRY_GAP = 20;
const LONGEST_TEXT = 340;
const NAME: Lettering = { size: 22, colour: "#e4e9f0", align: "left", face: "regular" };
const DETAIL: Lettering = { ...NAME, colour: PALETTE.muted };
const TRAIL_NAMES: Record<Trail["kind"], string> = { move: "Move", shot: "Shot", melee: "Melee" };

/** Explains only what is in this picture. `ruler` is any pen, for measuring text. */
export function legend(ruler: Pen, scene: Scene, highlights: Highlights | undefined): Band {
  // A panel's picture shares the screen with its controls, and leaves the rest to the channel's picture.
  const groups = highlights
    ? [highlightEntries(highlights), objectiveEntries(scene), markerEntries(scene)]
    : [objectiveEntries(scene), groundEntries(scene), markerEntries(scene), tokenEntries(scene), trailEntries(scene)];
  const entries = groups.flatMap(distinct);
  let x = PAGE_MARGIN;
  let y = ROW_HEIGHT / 2 + 4;
  const placed = entries.map((entry) => {
    const name = cutToFit(ruler, entry.name, LONGEST_TEXT, NAME);
    const detail = cutToFit(ruler, entry.detail ?? "", LONGEST_TEXT, DETAIL);
    const nameLeft = entry.iconWidth + WORD_GAP;
    const detailLeft = nameLeft + widthOf(ruler, name, NAME) + (detail === "" ? 0 : WORD_GAP);
    const width = Math.ceil(detailLeft + widthOf(ruler, detail, DETAIL));
    if (x + width > PAGE_WIDTH - PAGE_MARGIN) {
      x = PAGE_MARGIN;
      y += ROW_HEIGHT;
    }
    const at = { x, y };
    x += width + ENTRY_GAP;
    return (pen: Pen) =>
      drawAt(pen, at, () => {
        drawAt(pen, { x: entry.iconWidth / 2, y: 0 }, () => entry.icon(pen));
        write(pen, name, { x: nameLeft, y: 0 }, NAME);
        write(pen, detail, { x: detailLeft, y: 0 }, DETAIL);
      });
  });
  return {
    height: y + ROW_HEIGHT / 2 + 12,
    draw(pen) {
      for (const draw of placed) draw(pen);
    },
  };
}

function distinct(entries: readonly Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [`${entry.name}\n${entry.detail}`, entry])).values()];
}

function highlightEntries({ squares, targets }: Highlights): Entry[] {
  const costs = [...new Set(squares.map(({ cost }) => cost))].sort((a, b) => a - b);
  const entries = costs.map(
    (cost): Entry => ({
      name: cost === 1 ? "Within one move" : "Farther",
      iconWidth: WIDE_ICON,
      icon(pen) {
        fill(pen, box(-WIDE_ICON / 2, -ICON / 2, WIDE_ICON, ICON), GRASS);
        drawReachTile(pen, cost, WIDE_ICON, ICON);
        drawReachLabel(pen, "A1", cost);
      },
    }),
  );
  const chances = targets.map(
    ({ isMelee }): Entry => ({
      name: isMelee ? "Melee hits" : "Shot hits",
      iconWidth: 56,
      icon: (pen) => drawChance(pen, "%", isMelee),
    }),
  );
  return [...entries, ...chances];
}

function objectiveEntries({ areas = [], tokens }: Scene): Entry[] {
  const swatch = (pen: Pen): void => {
    fill(pen, box(0, 0, CELL, CELL), GRASS);
    drawStriped(pen, box(0, 0, CELL, CELL), CELL, CELL);
  };
  const places = areas.map(
    ({ label, purpose }): Entry => ({
      name: label,
      detail: purpose,
      iconWidth: ICON,
      icon: (pen) => drawAt(pen, { x: -ICON / 2, y: -ICON / 2 }, () => swatch(pen), ICON / CELL),
    }),
  );
  const prizes = tokens.flatMap(({ prize }): Entry[] =>
    prize ? [{ name: capitalised(prize), iconWidth: ICON, icon: (pen) => drawHalo(pen, 11) }] : [],
  );
  return [...places, ...prizes];
}

function groundEntries(scene: Scene): Entry[] {
  return groundsInPlay(scene)
    .filter(({ ground, effect }) => ground !== "open" || effect !== undefined)
    .map(({ ground, effect }) => ({
      name: capitalised(ground),
      detail: effect,
      iconWidth: ICON,
      icon: (pen) => drawAt(pen, { x: -ICON / 2, y: -ICON / 2 }, () => drawSwatch(pen, ground), ICON / CELL),
    }));
}

function markerEntries({ markers }: Scene): Entry[] {
  return markers.map((marker) => ({
    name: marker.label,
    detail: detailOf(marker),
    iconWidth: ICON,
    icon: (pen) => drawAt(pen, ORIGIN, () => drawMarker(pen, { face: marker.face, glyph: marker.glyph }), 0.8),
  }));
}

function detailOf({ face, radius }: Marker): string | undefined {
  if (face === "scanned") return "scanned";
  return radius === undefined ? undefined : "ringed area";
}

function tokenEntries({ tokens }: Scene): Entry[] {
  const entries = tokens
    .flatMap((token) => token.badges)
    .map(
      (badge): Entry => ({
        name: badge.label,
        iconWidth: 24,
        icon: (pen) => drawAt(pen, ORIGIN, () => drawBadge(pen, badge), 1.6),
      }),
    );
  if (tokens.length > 0) {
    const icon = (pen: Pen) => drawAt(pen, ORIGIN, () => drawHealth(pen, { left: 3, full: 3 }, -9, 18, -3), 2);
    entries.push({ name: "Health", iconWidth: 36, icon });
  }
  if (tokens.some((token) => token.facing !== undefined)) {
    entries.push({ name: "Facing", iconWidth: 24, icon: (pen) => drawFacing(pen, "N", -3) });
  }
  if (tokens.some((token) => token.actions !== undefined)) {
    const icon = (pen: Pen) => drawAt(pen, ORIGIN, () => drawActions(pen, { left: 2, full: 2 }, -9, -3), 1.7);
    entries.push({ name: "Actions left", iconWidth: ICON, icon });
  }
  return entries;
}

function trailEntries({ trails }: Scene): Entry[] {
  const ends = [
    { x: -WIDE_ICON / 2 + 5, y: 0 },
    { x: WIDE_ICON / 2, y: 0 },
  ];
  const entries = trails.map(
    (trail): Entry => ({
      name: TRAIL_NAMES[trail.kind],
      iconWidth: WIDE_ICON,
      icon(pen) {
        // The enemy's arrows are as dark as the page.
        if (trail.seat === ENEMY && trail.kind === "move")
          fill(pen, box(-WIDE_ICON / 2 - 3, -ICON / 2, WIDE_ICON + 6, ICON), GRASS);
        drawArrow(pen, trail, ends);
      },
    }),
  );
  const hits = trails.find((trail) => (trail.hits ?? 0) > 0)?.hits;
  if (hits !== undefined) {
    entries.push({
      name: "Hits",
      iconWidth: ICON,
      icon: (pen) => drawAt(pen, ORIGIN, () => drawOutcome(pen, hits), 0.8),
    });
  }
  return entries;
}
