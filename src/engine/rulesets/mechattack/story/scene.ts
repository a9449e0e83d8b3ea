import { sum } from "../../../basics/lists.js";
import { BLOCKING_EFFECTS } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { Badge, RulesetScene, Silhouette, Token } from "../../../core/scene.js";
import { count, dotted } from "../../../text/words.js";
import { isInfantry, tallied } from "../forces/design.js";
import type { Knockout, Strike, Unit } from "../state.js";
import { ACTIONS, has, waitingUnits } from "../unit.js";
import { pointsScored, type View } from "../view.js";
import { armamentOf } from "./unit-card.js";

const BADGES: Readonly<Record<Knockout | Strike["kind"] | "lost" | "readied" | "activated", Badge>> = {
  "Systems KO": { kind: "marker", glyph: "✕", label: "Systems KO" },
  "Transmission KO": { kind: "marker", glyph: "T", label: "Transmission KO" },
  guided: { kind: "marker", glyph: "▼", label: "Guided missiles incoming" },
  swarm: { kind: "marker", glyph: "∴", label: "Swarm incoming" },
  lost: { kind: "marker", glyph: "W", label: "Weapon lost" },
  readied: { kind: "card", glyph: "R", label: "Swarms readied" },
  activated: { kind: "card", glyph: "✓", label: "Activated" },
};

function silhouetteOf(unit: Unit): Silhouette {
  if (isInfantry(unit)) return "infantry";
  if (unit.body === "vehicle") return "tank";
  if (has(unit, "Melee weapon")) return "melee-suit";
  return unit.size >= 3 ? "heavy-suit" : "suit";
}

function tokenOf({ round, turn, strikes, ending }: View, unit: Unit): Token {
  const isPlaying = round > 0 && turn.seat === unit.seat && !ending && (turn.active ?? unit.tag) === unit.tag;
  const incoming = strikes.filter(({ target }) => target === unit.tag);
  const damage = [...unit.knockouts, ...tallied(unit.lost).map((item) => `lost ${item}`)];
  const threat = incoming.length > 0 && `${sum(incoming.map(({ dice }) => dice))} dice incoming`;
  return {
    tag: unit.tag,
    name: unit.name,
    seat: unit.seat,
    at: unit.at,
    silhouette: silhouetteOf(unit),
    profile: dotted(unit.crew !== "Trained" && unit.crew, `armour ${unit.armour}`, armamentOf(unit)),
    // There are no hit points: any net hit may be the last.
    health: { left: 1, full: 1, text: dotted(damage.join(", ") || "intact", threat) },
    facing: isInfantry(unit) ? undefined : unit.facing,
    actions: isPlaying ? { left: unit.actionsLeft, full: ACTIONS } : undefined,
    badges: [
      ...unit.knockouts.map((knockout) => BADGES[knockout]),
      ...incoming.map(({ kind }) => BADGES[kind]),
      ...unit.lost.map(() => BADGES.lost),
      ...(unit.isReadied ? [BADGES.readied] : []),
      ...(unit.actionsLeft === 0 && !ending ? [BADGES.activated] : []),
    ],
  };
}

export function sceneOf(view: View): RulesetScene {
  const { map, mission } = view.scenario;
  return {
    mission: mission.name,
    map,
    scale: `1 square = ${INCHES_PER_SQUARE}"`,
    effects: BLOCKING_EFFECTS,
    sides: view.sides.map((_, seat) => ({
      score: count(pointsScored(view, seat), "point"),
      notes: view.round > 0 && !view.ending ? [`${waitingUnits(view, seat).length} to activate`] : [],
    })),
    tokens: view.units.map((unit) => tokenOf(view, unit)),
    markers: [],
    trails: view.trails,
  };
}
