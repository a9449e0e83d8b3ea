import { BLOCKING_EFFECTS } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Badge, Marker, RulesetScene } from "../../../core/scene.js";
import { isToPlay } from "../../../skirmish/battle-view.js";
import { totalScore } from "../../../skirmish/score.js";
import { badgesFrom, battleScene, type UnitLook } from "../../../skirmish/story/scene.js";
import { actionsLeft } from "../actions/acting.js";
import { TORSO_HITS } from "../data/figures.js";
import { canBurn } from "../movement/routes.js";
import type { Unit, View } from "../state.js";
import { conditionOf, hasBarrier, isRevealed, legsLost } from "../unit.js";

const ACTIONS = 3;

function badgesOf(view: View, unit: Unit): Badge[] {
  const { lost, posture } = unit;
  return badgesFrom([
    [unit.lock !== undefined, "marker", "⚔", "Deadlocked"],
    [posture === "prone", "marker", "P", "Prone"],
    [posture === "kneeling", "marker", "K", "Kneeling"],
    [lost.includes("head"), "marker", "H", "Head lost"],
    [lost.includes("left arm") || lost.includes("right arm"), "marker", "A", "Arm lost"],
    [legsLost(unit) > 0, "marker", "L", "Leg lost"],
    [isRevealed(unit), "marker", "C", "Cockpit Revealed"],
    [unit.weapons.some(({ charges }) => charges === 0), "marker", "E", "Out of energy"],
    [view.round > 0 && !canBurn(view, unit), "marker", "T", "Thrusters cooling"],
    [hasBarrier(unit), "card", "B", "Barrier"],
  ]);
}

function tokenOf(view: View, unit: Unit): UnitLook {
  const isPlaying = isToPlay(view, unit.seat) && !unit.wreck;
  return {
    silhouette: unit.silhouette,
    profile: `${unit.pilot.name} Mob ${unit.mobility} Arm ${unit.armour}`,
    health: {
      left: unit.wreck ? 0 : TORSO_HITS - unit.torsoHits,
      full: TORSO_HITS,
      text: conditionOf(unit) || "undamaged",
    },
    actions: isPlaying ? { left: actionsLeft(view, unit).length, full: ACTIONS } : undefined,
    badges: unit.wreck ? [] : badgesOf(view, unit),
  };
}

function blastOf({ wreck, at, blast }: Unit): Marker[] {
  if (!wreck) return [];
  const kind = wreck.kind === "critical" ? { glyph: "!", label: "Live reactor" } : { glyph: "☢", label: "Meltdown" };
  return [{ ...kind, at, face: "open", radius: Math.max(Math.SQRT2, blast / INCHES_PER_SQUARE) }];
}

export function sceneOf(view: View): RulesetScene {
  return battleScene(view, {
    scale: `1 square = ${INCHES_PER_SQUARE}"`,
    effects: BLOCKING_EFFECTS,
    side: (seat) => ({ score: `${totalScore(view, seat)} points`, notes: [] }),
    token: (unit) => tokenOf(view, unit),
    markers: view.units.flatMap(blastOf),
  });
}
