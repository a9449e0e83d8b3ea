import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Badge, RulesetScene, Token } from "../../../core/scene.js";
import { ACE, ROLE_RULES } from "../data/traits.js";
import { profileOf } from "../forces/design.js";
import { healthOf } from "../forms/fields.js";
import { GROUND_EFFECTS } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { actorOf, mayActNow } from "../unit.js";
import { type View, victoryPoints } from "../view.js";

const HP_PER_STEP = 200;

function badgesOf({ challenge, returnFire, activation }: View, unit: Unit): Badge[] {
  const { tag, pilot, traits, timed } = unit;
  const hasSuperShield = traits.includes("Super Shield");
  const badges: [boolean | undefined, Badge["kind"], string, string][] = [
    [pilot === ACE, "card", "★", "Ace"],
    [pilot === 1, "card", "☆", "Skilled"],
    [traits.includes("Shield") && !hasSuperShield, "card", "S", "Shield"],
    [hasSuperShield, "card", "◆", "Super Shield"],
    [unit.hasActivated && activation?.tag !== tag, "marker", "✓", "Has acted"],
    [!activation && returnFire?.units.includes(tag), "marker", "!", "Return Fire"],
    [challenge?.includes(tag), "marker", "C", "Challenge"],
    [timed.includes("Full Throttle"), "marker", "»", "Full Throttle"],
    [timed.includes("Flight Mode"), "marker", "F", "Flying"],
    [timed.includes("Gunner's Gambit"), "marker", "G", "Gambit"],
    [unit.emptied.length > 0, "marker", "∅", "Missile spent"],
  ];
  return badges.filter(([applies]) => applies).map(([, kind, glyph, label]) => ({ kind, glyph, label }));
}

function tokenOf(view: View, unit: Unit): Token {
  const actions = { left: actorOf(view, unit).turn.actionsLeft, full: ROLE_RULES[unit.role].actions };
  return {
    tag: unit.tag,
    name: unit.name,
    seat: unit.seat,
    at: unit.at,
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
  const { map, mission } = view.scenario;
  return {
    mission: mission.name,
    map,
    scale: `1 square = ${INCHES_PER_SQUARE}"`,
    effects: GROUND_EFFECTS,
    sides: view.sides.map((side) => ({
      score: `${victoryPoints(side)} VP`,
      notes: view.sides.every(({ hasForce }) => hasForce) ? [`${side.momentum} Momentum`] : [],
    })),
    tokens: view.units.map((unit) => tokenOf(view, unit)),
    markers: [],
    trails: view.trails,
  };
}
