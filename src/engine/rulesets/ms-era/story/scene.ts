import { range } from "../../../basics/lists.js";
import { ENEMY, type Seat } from "../../../basics/seat.js";
import type { Badge, Marker, RulesetScene, Token } from "../../../core/scene.js";
import { fullName, unitsOf } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import { count, formatHalves } from "../../../text/words.js";
import type { BlipKind } from "../data/blips.js";
import type { CarriedCard } from "../data/cards.js";
import { profileOf } from "../forces/design.js";
import { areasOf } from "../missions/all.js";
import { GROUND_EFFECTS, STICK } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { isCooperative, roleTermsOf, teamOf, teamWith } from "../teams.js";
import { ACTIONS_PER_TURN, hitsLeft, passengersOf } from "../unit.js";
import { creditsOf, type SeenBlip, teamCredits, type View } from "../view.js";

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
    prize: unit.prize,
  };
}

function markerOf({ number, at, kind, isFaceUp }: SeenBlip): Marker {
  if (kind === undefined) return { at, number, face: "hidden", label: "Blip" };
  const radius = isFaceUp && kind === "Minoffski Screen" ? STICK : undefined;
  return { at, number, face: isFaceUp ? "open" : "scanned", glyph: BLIP_GLYPHS[kind], label: kind, radius };
}

function standingOf(view: View, seat: Seat): RulesetScene["sides"][number] {
  const side = sideOf(view, seat);
  const team = teamWith(view, seat);
  const isTeamed = team.length > 1 && !isCooperative(view);
  const part = roleTermsOf(view, seat)?.name ?? (isTeamed ? `Team ${teamOf(view, seat) + 1}` : undefined);
  return {
    score: isTeamed
      ? `${formatHalves(creditsOf(side))} (team ${formatHalves(teamCredits(view, team))})`
      : count(creditsOf(side), "credit"),
    notes: [...(part ? [part] : []), ...(side.handSize ? [count(side.handSize, "hand card")] : [])],
  };
}

export function sceneOf(view: View): RulesetScene {
  const { map, mission } = view.scenario;
  return {
    mission: mission.name,
    map,
    scale: `1 stick = ${STICK} squares`,
    effects: GROUND_EFFECTS,
    sides: view.sides.map((_, seat) => standingOf(view, seat)),
    enemy: view.enemy && { score: count(unitsOf(view, ENEMY).length, "unit"), notes: ["run by the rules"] },
    areas: areasOf(view),
    tokens: view.units.map((unit) => tokenOf(view, unit)),
    markers: [
      ...view.blips.map(markerOf),
      ...view.droppedArsenals.map((at): Marker => ({ at, face: "open", glyph: "A", label: "Dropped Arsenal" })),
    ],
    trails: view.trails,
  };
}
