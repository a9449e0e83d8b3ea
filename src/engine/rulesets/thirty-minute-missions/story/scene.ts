import { BLOCKING_EFFECTS } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Badge, Marker, RulesetScene, Silhouette, Token } from "../../../core/scene.js";
import { count, dotted } from "../../../text/words.js";
import { injuryCount } from "../attack/wording.js";
import { PHALANX, SP_DIE } from "../data/figures.js";
import type { Part } from "../forces/design.js";
import { healthOf } from "../forms/fields.js";
import { standingOf } from "../play/turns.js";
import type { Unit } from "../state.js";
import { brokenParts, fullHp, hpLeft, resistanceOf, speedOf } from "../unit.js";
import { isPlaying, measured, type View } from "../view.js";

const PART_GLYPHS: Readonly<Record<Part, string>> = { arm: "A", legs: "L", torso: "T", head: "H" };

function silhouetteOf({ kind, ability, weapons }: Unit): Silhouette {
  if (kind === "roy roy") return "pod";
  if (ability === "Phalanx Mode" || ability === "Heavy Brawler") return "heavy-suit";
  if (ability === "Sharpshooter" || ability === "Bombardier") return "artillery-suit";
  return weapons.every(({ reach }) => reach === "melee") ? "melee-suit" : "suit";
}

function badgesOf(unit: Unit): Badge[] {
  const badges = brokenParts(unit).map(
    (part): Badge => ({ kind: "marker", glyph: PART_GLYPHS[part], label: `Broken ${part}` }),
  );
  if (unit.isFloored) badges.push({ kind: "marker", glyph: "↓", label: "Floored" });
  if (unit.shield) badges.push({ kind: "card", glyph: String(unit.shield.hp), label: `${unit.shield.hp} HP shield` });
  if (unit.grenades > 0) badges.push({ kind: "card", glyph: "G", label: "Has grenades" });
  return badges;
}

function tokenOf(view: View, unit: Unit): Token {
  const hasTurn = isPlaying(view, unit.seat) && unit.kind !== "roy roy";
  const resistance = resistanceOf(unit);
  const profile = dotted(
    hasTurn && `${unit.sp} SP`,
    measured(view, speedOf(unit)),
    resistance && `resists ${resistance.charAt(0)}`,
  );
  return {
    tag: unit.tag,
    name: unit.name,
    seat: unit.seat,
    at: unit.at,
    silhouette: silhouetteOf(unit),
    profile: unit.kind === "roy roy" ? `of ${unit.owner}` : profile,
    health: { left: hpLeft(unit), full: fullHp(unit), text: healthOf(unit) },
    actions: hasTurn ? { left: Math.min(unit.sp, SP_DIE), full: SP_DIE } : undefined,
    badges: badgesOf(unit),
  };
}

function markersOf({ units, wrecks }: View): Marker[] {
  const radius = PHALANX.radius / INCHES_PER_SQUARE;
  const bearers = units.filter(({ shield }) => shield !== undefined && shield.hp > 0);
  return [
    ...wrecks.map(({ at }): Marker => ({ at, face: "open", glyph: "W", label: "Wreck" })),
    ...bearers.map(({ at }): Marker => ({ at, face: "open", glyph: "S", label: "Phalanx shield", radius })),
  ];
}

export function sceneOf(view: View): RulesetScene {
  const { map, mission } = view.scenario;
  return {
    mission: mission.name,
    map,
    scale: `1 square = ${measured(view, INCHES_PER_SQUARE)}`,
    effects: BLOCKING_EFFECTS,
    sides: view.sides.map((_, seat) => {
      const { mechas, injuries } = standingOf(view, seat);
      const notes = [isPlaying(view, seat) && `${view.turn.ap} AP`, injuries > 0 && injuryCount(injuries)];
      return {
        score: count(mechas, "mecha"),
        notes: notes.filter((each) => each !== false),
      };
    }),
    tokens: view.units.map((unit) => tokenOf(view, unit)),
    markers: markersOf(view),
    trails: view.trails,
  };
}
