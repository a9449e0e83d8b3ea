import { sideName } from "../../../basics/seat.js";
import { adviceFrom, type BattleStory, briefingOf } from "../../../skirmish/story/story.js";
import { activeUnit } from "../../../skirmish/units.js";
import { type Line, text } from "../../../text/lines.js";
import { count, dotted } from "../../../text/words.js";
import { injuryCount } from "../attack/wording.js";
import { GLOSSARY } from "../data/glossary.js";
import { GAME } from "../data/missions.js";
import { movesLeft } from "../movement/routes.js";
import type { SeatView, View } from "../state.js";
import { standingOf } from "../turns.js";
import { fightersOf, isFinished, speedPointsOf } from "../unit.js";
import { sceneOf } from "./scene.js";
import { unitCard } from "./unit-card.js";

function turnAdvice(view: SeatView): string {
  const { seat, ap } = view.turn;
  const able = fightersOf(view, seat).filter((unit) => !isFinished(view, unit) && movesLeft(unit) + ap > 0);
  if (able.length === 0) return "Every unit has had its turn. End your turn when you are ready.";
  const active = activeUnit(view);
  const points = dotted(`${ap} AP`, ...able.map((unit) => `${unit.tag} ${speedPointsOf(unit)}`));
  const isAtStake = active !== undefined && able.includes(active) && able.length > 1;
  if (isAtStake) return `${points}. ${active.tag}'s turn ends when another unit acts.`;
  // By default nobody is asked about a reroll (TMM-N2), so a player who knows the game would look for one in vain.
  const isOpening = view.round === 1 && active === undefined;
  return `${points}.${isOpening ? " To be asked about rerolls and injured parts, use /orders." : ""}`;
}

function score(view: View): Line[] {
  return view.sides.map((_, seat) => {
    const { mechas, injuries } = standingOf(view, seat);
    return text(`${sideName(seat)}: ${count(mechas, "mecha")}, with ${injuryCount(injuries)}`);
  });
}

export const story: BattleStory<View> = {
  primer: [
    text("Each turn you roll a d6 of AP, and each mecha a d4 of SP. Mechas act one at a time."),
    text("A move costs 1 SP, and an attack its weapon's cost. 1 AP buys another d4 of SP, or a reroll."),
    text(
      "A weapon usually hits only on its die's top face. A hit injures the arm, legs, torso or head, unless it is resisted.",
    ),
    text("A broken part weakens a mecha, and four wreck it. Wreck all three of theirs, or have more left at the end."),
  ],
  glossary: GLOSSARY,
  briefing: (view) => briefingOf(GAME, view, `in ${view.scenario.measure}`),
  handOvers: ({ scenario, sides }) => scenario.mission.lastRound * sides.length,
  advice: adviceFrom(turnAdvice),
  secrets: () => [],
  score,
  unit: unitCard,
  scene: sceneOf,
};
