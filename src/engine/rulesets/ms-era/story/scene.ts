import { groundRows } from "../../../board/map.js";
import { range } from "../../../lists.js";
import { fullName } from "../../../pieces.js";
import { type Badge, GROUNDS, type Marker, type Scene, type Token } from "../../../scene.js";
import { count, dotted } from "../../../words.js";
import type { BlipKind } from "../data/blips.js";
import type { CarriedCard } from "../data/cards.js";
import { profileOf } from "../forces/design.js";
import { GROUND_EFFECTS, STICK } from "../movement/terrain.js";
import { progressOf } from "../play/turns.js";
import type { Unit } from "../state.js";
import { ACTIONS_PER_TURN, hitsLeft, passengersOf } from "../unit.js";
import { creditsOf, type SeenBlip, type View } from "../view.js";

const CARD_BADGES: Readonly<Record<CarriedCard, Badge>> = {
  Shield: { kind: "card", glyph: "S", label: "Shield" },
  "Armored Shield": { kind: "card", glyph: "S", label: "Shield" },
  Arsenal: { kind: "card", glyph: "A", label: "Arsenal" },
  Ace: { kind: "card", glyph: "★", label: "Ace" },
  Assault: { kind: "card", glyph: "M", label: "Assault" },
  "Flight Unit": { kind: "card", glyph: "F", label: "Flight Unit" },
  Funnels: { kind: "card", glyph: "N", label: "Funnels" },
};

const BLIP_GLYPHS: Readonly<Record<BlipKind, string>> = {
  "Weapons Cache": "✚",
  Intel: "i",
  Resources: "$",
  "Minoffski Screen": "≈",
  Tragedy: "T",
  Resistance: "!",
};

function markers(amount: number, glyph: string, label: string): Badge[] {
  return range(1, amount).map(() => ({ kind: "marker", glyph, label }));
}

function tokenOf(view: View, unit: Unit): Token {
  const isPlaying = view.turn.number > 0 && view.turn.seat === unit.seat && !view.ending;
  return {
    tag: unit.tag,
    name: unit.name,
    seat: unit.seat,
    at: unit.at,
    silhouette: unit.inArmourForm ? "aircraft" : unit.silhouette,
    profile: [
      profileOf(unit),
      ...(unit.inArmourForm ? ["in MA form"] : []),
      ...passengersOf(view, unit).map((rider) => `carrying ${fullName(rider)}`),
    ].join(", "),
    health: { left: hitsLeft(unit), full: unit.defence },
    actions: isPlaying ? { left: unit.actionsLeft, full: ACTIONS_PER_TURN } : undefined,
    badges: [
      ...unit.cards.map((card) => CARD_BADGES[card]),
      ...markers(unit.revengeMarkers, "R", "Revenge"),
      ...markers(unit.tragedies, "T", "Tragedy"),
      ...markers(passengersOf(view, unit).length, "+", "Passenger"),
    ],
  };
}

function markerOf({ number, at, kind, isFaceUp }: SeenBlip): Marker {
  if (kind === undefined) return { at, number, face: "hidden", label: "Blip" };
  const radius = isFaceUp && kind === "Minoffski Screen" ? STICK : undefined;
  return { at, number, face: isFaceUp ? "open" : "scanned", glyph: BLIP_GLYPHS[kind], label: kind, radius };
}

export function sceneOf(view: View): Scene {
  const { map, mission } = view.scenario;
  const { headline, awaited } = progressOf(view);
  const ground = groundRows(map);
  return {
    title: dotted(mission.name, map.name, `1 stick = ${STICK} squares`),
    headline,
    size: { columns: map.columns, rows: map.rows },
    ground,
    legend: GROUNDS.flatMap((kind) => {
      const effect = GROUND_EFFECTS[kind];
      return effect && ground.some((row) => row.includes(kind)) ? [{ ground: kind, effect }] : [];
    }),
    sides: view.sides.map((side, seat) => ({
      seat,
      score: count(creditsOf(side), "credit"),
      notes: side.handSize ? [count(side.handSize, "hand card")] : [],
      awaited: awaited.includes(seat),
    })),
    tokens: view.units.map((unit) => tokenOf(view, unit)),
    markers: [
      ...view.blips.map(markerOf),
      ...view.droppedArsenals.map((at): Marker => ({ at, face: "open", glyph: "A", label: "Dropped Arsenal" })),
    ],
    trails: view.trails,
  };
}
