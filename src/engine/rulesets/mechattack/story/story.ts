import { itemisedScores } from "../../../skirmish/score.js";
import { adviceFrom, type BattleStory, briefingOf } from "../../../skirmish/story/story.js";
import { heading, text } from "../../../text/lines.js";
import { count, listOf } from "../../../text/words.js";
import { GLOSSARY } from "../data/glossary.js";
import { GAME } from "../data/missions.js";
import type { SeatView, View } from "../state.js";
import { waitingUnits } from "../unit.js";
import { sceneOf } from "./scene.js";
import { unitCard } from "./unit-card.js";

/** A unit costs about 4 points and lasts two rounds or so, and both sides' activations are hand-overs. */
const HAND_OVERS_PER_POINT = 1;

function turnAdvice(view: SeatView): string {
  const { active } = view.turn;
  const waiting = waitingUnits(view, view.own.seat);
  const tags = waiting.map(({ tag }) => tag);
  if (active === undefined) return `Activate ${listOf(tags, "or")} by giving it the first of its 2 actions.`;
  const unit = waiting.find(({ tag }) => tag === active);
  return unit ? `${unit.tag} has ${count(unit.actionsLeft, "action")} left.` : "End the activation when you are ready.";
}

export const story: BattleStory<View> = {
  primer: [
    text("Sides alternate, a unit each. It has 2 actions: move, fire, launch, assault or repair."),
    text("Units fire at any enemy they see in their front half. Size 2 and up go forwards, with one turn a Move."),
    text("A 4 or 5 is a hit. A 6 is two, and adds a die. Beat the armour's hits, and one Effect roll can kill."),
    text("Missiles land when the round ends. An assault adds up dice, and its loser is out."),
    text("Put out every enemy, or the most points."),
  ],
  glossary: GLOSSARY,
  briefing: (view) => briefingOf(GAME, view, `${view.scenario.points} points`),
  handOvers: ({ scenario }) => Math.round(scenario.points * HAND_OVERS_PER_POINT),
  advice: adviceFrom(turnAdvice),
  secrets: () => [
    heading("Your hand"),
    text("MechAttack has no cards. Once both sides have deployed, nothing is hidden."),
  ],
  score: (view) => itemisedScores(view, (points) => `${count(points, "point")} put out of play`),
  unit: unitCard,
  scene: sceneOf,
};
