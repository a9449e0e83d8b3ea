import { BLOCKING_EFFECTS } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Marker, RulesetScene, Silhouette } from "../../../core/scene.js";
import { isToPlay } from "../../../skirmish/battle-view.js";
import { type BadgeRow, badgesFrom, battleScene, type UnitLook } from "../../../skirmish/story/scene.js";
import { count, dotted } from "../../../text/words.js";
import { injuryCount } from "../attack/wording.js";
import type { Part } from "../data/design.js";
import { distanceIn } from "../data/distances.js";
import { PHALANX, SP_DIE } from "../data/figures.js";
import type { Unit, View } from "../state.js";
import { standingOf } from "../turns.js";
import { brokenParts, fullHp, healthOf, hpLeft, resistanceOf, speedOf } from "../unit.js";

const PART_GLYPHS: Readonly<Record<Part, string>> = { arm: "A", legs: "L", torso: "T", head: "H" };

function silhouetteOf({ kind, ability, weapons }: Unit): Silhouette {
  if (kind === "roy roy") return "pod";
  if (ability === "Phalanx Mode" || ability === "Heavy Brawler") return "heavy-suit";
  if (ability === "Sharpshooter" || ability === "Bombardier") return "artillery-suit";
  return weapons.every(({ reach }) => reach === "melee") ? "melee-suit" : "suit";
}

function tokenOf(view: View, unit: Unit): UnitLook {
  const hasTurn = isToPlay(view, unit.seat) && unit.kind !== "roy roy";
  const resistance = resistanceOf(unit);
  const profile = dotted(
    hasTurn && `${unit.sp} SP`,
    distanceIn(view, speedOf(unit)),
    resistance && `resists ${resistance.charAt(0)}`,
  );
  return {
    silhouette: silhouetteOf(unit),
    profile: unit.kind === "roy roy" ? `of ${unit.owner}` : profile,
    health: { left: hpLeft(unit), full: fullHp(unit), text: healthOf(unit) },
    actions: hasTurn ? { left: Math.min(unit.sp, SP_DIE), full: SP_DIE } : undefined,
    badges: badgesFrom([
      ...brokenParts(unit).map((part): BadgeRow => [true, "marker", PART_GLYPHS[part], `Broken ${part}`]),
      [unit.isFloored, "marker", "↓", "Floored"],
      [unit.shield !== undefined, "card", String(unit.shield?.hp), `${unit.shield?.hp} HP shield`],
      [unit.grenades > 0, "card", "G", "Has grenades"],
    ]),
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
  return battleScene(view, {
    scale: `1 square = ${distanceIn(view, INCHES_PER_SQUARE)}`,
    effects: BLOCKING_EFFECTS,
    side(seat) {
      const { mechas, injuries } = standingOf(view, seat);
      const notes = [isToPlay(view, seat) && `${view.turn.ap} AP`, injuries > 0 && injuryCount(injuries)];
      return { score: count(mechas, "mecha"), notes: notes.filter((each) => each !== false) };
    },
    token: (unit) => tokenOf(view, unit),
    markers: markersOf(view),
  });
}
