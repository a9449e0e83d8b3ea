import { BLOCKING_EFFECTS } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Badge, Marker, RulesetScene, Token } from "../../../core/scene.js";
import { TORSO_HITS } from "../data/figures.js";
import { canBurn } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { hasBarrier, isRevealed, legsLost } from "../unit.js";
import { pointsScored, type View } from "../view.js";
import { actionsLeft, conditionOf } from "./unit-card.js";

const ACTIONS = 3;

function badgesOf(view: View, unit: Unit): Badge[] {
  const { lost, posture, wreck } = unit;
  if (wreck) return [];
  const markers: [boolean, string, string][] = [
    [unit.lock !== undefined, "⚔", "Deadlocked"],
    [posture === "prone", "P", "Prone"],
    [posture === "kneeling", "K", "Kneeling"],
    [lost.includes("head"), "H", "Head lost"],
    [lost.includes("left arm") || lost.includes("right arm"), "A", "Arm lost"],
    [legsLost(unit) > 0, "L", "Leg lost"],
    [isRevealed(unit), "C", "Cockpit Revealed"],
    [unit.weapons.some(({ charges }) => charges === 0), "E", "Out of energy"],
    [view.turn.number > 0 && !canBurn(view, unit), "T", "Thrusters cooling"],
  ];
  return [
    ...markers.filter(([applies]) => applies).map(([, glyph, label]): Badge => ({ kind: "marker", glyph, label })),
    ...(hasBarrier(unit) ? [{ kind: "card", glyph: "B", label: "Barrier" } as const] : []),
  ];
}

function tokenOf(view: View, unit: Unit): Token {
  const isPlaying = view.turn.number > 0 && view.turn.seat === unit.seat && !view.ending && !unit.wreck;
  return {
    tag: unit.tag,
    name: unit.name,
    seat: unit.seat,
    at: unit.at,
    silhouette: unit.silhouette,
    profile: `${unit.pilot.name} Mob ${unit.mobility} Arm ${unit.armour}`,
    health: {
      left: unit.wreck ? 0 : TORSO_HITS - unit.torsoHits,
      full: TORSO_HITS,
      text: conditionOf(unit) || "undamaged",
    },
    actions: isPlaying ? { left: actionsLeft(view, unit).length, full: ACTIONS } : undefined,
    badges: badgesOf(view, unit),
  };
}

function blastOf({ wreck, at, blast }: Unit): Marker[] {
  if (!wreck) return [];
  const kind = wreck.kind === "critical" ? { glyph: "!", label: "Live reactor" } : { glyph: "☢", label: "Meltdown" };
  return [{ ...kind, at, face: "open", radius: Math.max(Math.SQRT2, blast / INCHES_PER_SQUARE) }];
}

export function sceneOf(view: View): RulesetScene {
  const { map, mission } = view.scenario;
  return {
    mission: mission.name,
    map,
    scale: `1 square = ${INCHES_PER_SQUARE}"`,
    effects: BLOCKING_EFFECTS,
    sides: view.sides.map((_, seat) => ({
      score: `${pointsScored(view, seat)} points`,
      notes: [],
    })),
    tokens: view.units.map((unit) => tokenOf(view, unit)),
    markers: view.units.flatMap(blastOf),
    trails: view.trails,
  };
}
