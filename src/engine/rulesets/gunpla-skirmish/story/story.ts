import { inWords } from "../../../basics/refusal.js";
import { itemisedScores } from "../../../skirmish/score.js";
import { adviceFrom, type BattleStory, briefingOf } from "../../../skirmish/story/story.js";
import { text } from "../../../text/lines.js";
import { actionsLeft, nextActions } from "../actions/acting.js";
import { whyNotEnd } from "../actions/end.js";
import { GLOSSARY } from "../data/glossary.js";
import { GAME } from "../data/missions.js";
import type { SeatView, View } from "../state.js";
import { suitsOf } from "../unit.js";
import { sceneOf } from "./scene.js";
import { unitCard } from "./unit-card.js";

function turnAdvice(view: SeatView): string {
  const active = suitsOf(view, view.own.seat).filter((unit) => actionsLeft(view, unit).length > 0);
  if (active.length === 0) return "No suit has a move or an attack left. End your turn when you are ready.";
  const actions = active.map((unit) => `${unit.tag} ${nextActions(view, unit)}`);
  return inWords(whyNotEnd(view)) ?? `Actions left: ${actions.join("; ")}.`;
}

export const story: BattleStory<View> = {
  primer: [
    text(
      'Each turn, each suit may move 6" (3 squares), then shoot, then fight. Most suits can charge into that fight.',
    ),
    text("Every attack names a part. It must hit, not be dodged, and get through the armour."),
    text('Standing still gives shots +1 to hit. A Thruster Burn moves 18" every third round, with no fight after it.'),
    text("Two damaging torso hits put a suit out, and it may explode. Put out every enemy, or the most points."),
  ],
  glossary: GLOSSARY,
  briefing: (view) => briefingOf(GAME, view, `${view.scenario.points} points`),
  // Two sides that press the attack usually reach a wipe-out by the middle round.
  handOvers: ({ scenario, sides }) => (scenario.mission.lastRound * sides.length) / 2,
  advice: adviceFrom(turnAdvice),
  secrets: () => [text("Gunpla Skirmish has no hidden cards. Only your standing orders are secret.")],
  score: (view) => itemisedScores(view, (points) => `${points} points`),
  unit: unitCard,
  scene: sceneOf,
};
