import { sum } from "../../../basics/lists.js";
import { BLOCKING_EFFECTS } from "../../../board/blocking.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { RulesetScene, Silhouette } from "../../../core/scene.js";
import { isToPlay } from "../../../skirmish/battle-view.js";
import { totalScore } from "../../../skirmish/score.js";
import { type BadgeRow, badgesFrom, battleScene, type UnitLook } from "../../../skirmish/story/scene.js";
import { count, dotted } from "../../../text/words.js";
import { isInfantry, tallied } from "../forces/design.js";
import type { Unit, View } from "../state.js";
import { ACTIONS, armamentOf, has, waitingUnits } from "../unit.js";

const GLYPHS = { "Systems KO": "✕", "Transmission KO": "T", guided: "▼", swarm: "∴" };
const INCOMING = { guided: "Guided missiles incoming", swarm: "Swarm incoming" };

function silhouetteOf(unit: Unit): Silhouette {
  if (isInfantry(unit)) return "infantry";
  if (unit.body === "vehicle") return "tank";
  if (has(unit, "Melee weapon")) return "melee-suit";
  return unit.size >= 3 ? "heavy-suit" : "suit";
}

function tokenOf(view: View, unit: Unit): UnitLook {
  const { turn, strikes, ending } = view;
  const isPlaying = isToPlay(view, unit.seat) && (turn.active ?? unit.tag) === unit.tag;
  const incoming = strikes.filter(({ target }) => target === unit.tag);
  const damage = [...unit.knockouts, ...tallied(unit.lost).map((item) => `lost ${item}`)];
  const threat = incoming.length > 0 && `${sum(incoming.map(({ dice }) => dice))} dice incoming`;
  return {
    silhouette: silhouetteOf(unit),
    profile: dotted(unit.crew !== "Trained" && unit.crew, `armour ${unit.armour}`, armamentOf(unit)),
    // There are no hit points: any net hit may be the last.
    health: { left: 1, full: 1, text: dotted(damage.join(", ") || "intact", threat) },
    facing: isInfantry(unit) ? undefined : unit.facing,
    actions: isPlaying ? { left: unit.actionsLeft, full: ACTIONS } : undefined,
    badges: badgesFrom([
      ...unit.knockouts.map((knockout): BadgeRow => [true, "marker", GLYPHS[knockout], knockout]),
      ...incoming.map(({ kind }): BadgeRow => [true, "marker", GLYPHS[kind], INCOMING[kind]]),
      [unit.lost.length, "marker", "W", "Weapon lost"],
      [unit.isReadied, "card", "R", "Swarms readied"],
      [unit.actionsLeft === 0 && !ending, "card", "✓", "Activated"],
    ]),
  };
}

export function sceneOf(view: View): RulesetScene {
  return battleScene(view, {
    scale: `1 square = ${INCHES_PER_SQUARE}"`,
    effects: BLOCKING_EFFECTS,
    side: (seat) => ({
      score: count(totalScore(view, seat), "point"),
      notes: view.round > 0 && !view.ending ? [`${waitingUnits(view, seat).length} to activate`] : [],
    }),
    token: (unit) => tokenOf(view, unit),
  });
}
