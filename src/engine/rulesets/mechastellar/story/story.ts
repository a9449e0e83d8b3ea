import { sideOf } from "../../../skirmish/battle.js";
import { itemisedScores } from "../../../skirmish/score.js";
import { adviceFrom, type BattleStory, briefingOf } from "../../../skirmish/story/story.js";
import { text } from "../../../text/lines.js";
import { listOf } from "../../../text/words.js";
import { spendable } from "../combat/momentum.js";
import { ARMY, DEPLOYMENT_GAP } from "../data/figures.js";
import { GLOSSARY } from "../data/glossary.js";
import { GAME } from "../data/missions.js";
import type { SeatView, View } from "../state.js";
import { actorOf, mayActNow, turnLeft } from "../unit.js";
import { sceneOf } from "./scene.js";
import { describeDeclarations, unitCard } from "./unit-card.js";

const POINTS_PER_UNIT = 45;
/** Losses, and a side that acts twice running, take away about a third of the hand-overs. */
const SHARE_OF_TURNS = 2 / 3;

function handOvers({ scenario: { mission, points }, sides }: View): number {
  const unitsEach = Math.max(ARMY.fewestUnits, Math.round(points / POINTS_PER_UNIT));
  return Math.round(unitsEach * sides.length * mission.lastRound * SHARE_OF_TURNS);
}

function turnAdvice(view: SeatView): string {
  const { activation, returnFire } = view;
  const side = sideOf(view, view.own.seat);
  const able = view.units.filter((unit) => mayActNow(view, unit));
  const [unit] = able;
  if (!unit) return "Your unit has been destroyed. End its turn.";
  if (!activation) {
    const tags = able.map(({ tag }) => tag);
    return `${returnFire ? "Return Fire: act" : "Act"} with ${listOf(tags, "or")}. You have ${side.momentum} Momentum.`;
  }
  const declared = describeDeclarations(activation);
  const left = `${unit.tag} has ${turnLeft(actorOf(view, unit))} left, and may spend ${spendable(side)} Momentum.`;
  return declared ? `${left} Declared: ${declared}.` : left;
}

function advice(view: View): string {
  if (view.own?.stage !== "placing" || !view.scenario.mission.isScattered) return adviceFrom<View>(turnAdvice)(view);
  return `The sides place one unit each in turn, more than ${DEPLOYMENT_GAP}" from any enemy that could see it.`;
}

export const story: BattleStory<View> = {
  primer: [
    text(
      "Sides alternate, a unit each. It moves, takes an Action such as Shoot (a Gunner two), and may melee. An attacked unit that hasn't acted goes next.",
    ),
    text(
      "The target rolls a d10 for each Shot. A die under Shooting minus Evade is a Hit. With PEN, one Hit can kill.",
    ),
    text("Momentum negates Hits or buys Aim, up to 3 in a turn."),
    text("Attack from behind or down from a hill for 2 more dice. Kills score VP, and most VP after 5 rounds wins."),
  ],
  glossary: GLOSSARY,
  briefing: (view) => briefingOf(GAME, view, `${view.scenario.points} points`),
  handOvers,
  advice,
  secrets: () => [text("MechaStellar has no hand. Once both forces are deployed, only standing orders are secret.")],
  score: (view) => itemisedScores(view, (points, seat) => `${points} VP, ${sideOf(view, seat).momentum} Momentum`),
  unit: unitCard,
  scene: sceneOf,
};
