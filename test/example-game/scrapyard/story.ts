import { BLOCKING_EFFECTS } from "../../../src/engine/board/blocking.js";
import { isToPlay } from "../../../src/engine/skirmish/battle-view.js";
import { itemisedScores, totalScore } from "../../../src/engine/skirmish/score.js";
import { badgesFrom, battleScene } from "../../../src/engine/skirmish/story/scene.js";
import { adviceFrom, type BattleStory, briefingOf } from "../../../src/engine/skirmish/story/story.js";
import { heading, text } from "../../../src/engine/text/lines.js";
import { fullName } from "../../../src/engine/text/piece-names.js";
import { count, dotted } from "../../../src/engine/text/words.js";
import { GAME, GLOSSARY, ROSTER } from "./data.js";
import { ACTIONS, profileOf, rigNamed, type View } from "./state.js";

export const story: BattleStory<View> = {
  primer: [text("Sides take turns. Each rig has 2 actions: move, or shoot an enemy that it sees. A 4 or more hits.")],
  glossary: GLOSSARY,
  briefing: (view) => briefingOf(GAME, view, `${view.scenario.points} points`),
  handOvers: ({ scenario }) => 2 * scenario.mission.lastRound,
  advice: adviceFrom(() => "Move and shoot with your rigs, then end the turn."),
  secrets: () => [text("Once both sides have deployed, only standing orders are secret.")],
  score: (view) => itemisedScores(view, (points) => `${count(points, "point")} wrecked`),
  unit(view, name) {
    const unit = view?.units.find(({ tag }) => tag === name);
    const rig = unit ?? rigNamed(name, view?.scenario.roster ?? ROSTER);
    const condition = unit && dotted(`${unit.hullLeft} hull left`, unit.hasPlate && "spare plate");
    return [heading(unit ? fullName(unit) : rig.name), text(profileOf(rig)), text(condition ?? `${rig.cost} points`)];
  },
  scene: (view) =>
    battleScene(view, {
      scale: "Distances are in squares",
      effects: BLOCKING_EFFECTS,
      side: (seat) => ({ score: count(totalScore(view, seat), "point"), notes: [] }),
      token: (unit) => ({
        silhouette: "truck",
        profile: profileOf(unit),
        health: { left: unit.hullLeft, full: unit.hull },
        actions: isToPlay(view, unit.seat) ? { left: unit.actionsLeft, full: ACTIONS } : undefined,
        badges: badgesFrom([[unit.hasPlate, "card", "P", "Spare plate"]]),
      }),
    }),
};
