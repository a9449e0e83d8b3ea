import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Badge, RulesetScene } from "../../../core/scene.js";
import { sideOf } from "../../../skirmish/battle.js";
import { totalScore } from "../../../skirmish/score.js";
import { badgesFrom, battleScene, type UnitLook } from "../../../skirmish/story/scene.js";
import { ACE, ROLE_RULES } from "../data/traits.js";
import { profileOf } from "../forces/design.js";
import { GROUND_EFFECTS } from "../movement/terrain.js";
import type { Unit, View } from "../state.js";
import { actorOf, healthOf, mayActNow } from "../unit.js";

const HP_PER_STEP = 200;

function badgesOf({ challenge, returnFire, turn: { active } }: View, unit: Unit): Badge[] {
  const { tag, pilot, traits, timed } = unit;
  const hasSuperShield = traits.includes("Super Shield");
  return badgesFrom([
    [pilot === ACE, "card", "★", "Ace"],
    [pilot === 1, "card", "☆", "Skilled"],
    [traits.includes("Shield") && !hasSuperShield, "card", "S", "Shield"],
    [hasSuperShield, "card", "◆", "Super Shield"],
    [unit.hasActivated && active !== tag, "marker", "✓", "Has acted"],
    [!active && returnFire?.units.includes(tag), "marker", "!", "Return Fire"],
    [challenge?.includes(tag), "marker", "C", "Challenge"],
    [timed.includes("Full Throttle"), "marker", "»", "Full Throttle"],
    [timed.includes("Flight Mode"), "marker", "F", "Flying"],
    [timed.includes("Gunner's Gambit"), "marker", "G", "Gambit"],
    [unit.emptied.length > 0, "marker", "∅", "Missile spent"],
  ]);
}

function tokenOf(view: View, unit: Unit): UnitLook {
  const actions = { left: actorOf(view, unit).turn.actionsLeft, full: ROLE_RULES[unit.role].actions };
  return {
    silhouette: unit.silhouette,
    profile: profileOf(unit),
    health: {
      left: Math.ceil(unit.hpLeft / HP_PER_STEP),
      full: Math.ceil(unit.hp / HP_PER_STEP),
      text: healthOf(unit),
    },
    facing: unit.facing,
    actions: mayActNow(view, unit) ? actions : undefined,
    badges: badgesOf(view, unit),
  };
}

export function sceneOf(view: View): RulesetScene {
  return battleScene(view, {
    scale: `1 square = ${INCHES_PER_SQUARE}"`,
    effects: GROUND_EFFECTS,
    side: (seat) => ({
      score: `${totalScore(view, seat)} VP`,
      notes: view.sides.every(({ hasForce }) => hasForce) ? [`${sideOf(view, seat).momentum} Momentum`] : [],
    }),
    token: (unit) => tokenOf(view, unit),
  });
}
