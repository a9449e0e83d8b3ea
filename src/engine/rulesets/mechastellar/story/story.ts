import { sideName } from "../../../basics/seat.js";
import type { Story } from "../../../core/ruleset.js";
import { awardLines } from "../../../skirmish/corrections/awards.js";
import { PLACING_ADVICE } from "../../../skirmish/set-up/force-selection.js";
import { isPlayerView, sideOf } from "../../../skirmish/views.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { dotted, listOf } from "../../../text/words.js";
import { ARMY, DEPLOYMENT_GAP } from "../data/figures.js";
import { GLOSSARY } from "../data/glossary.js";
import { GAME } from "../data/missions.js";
import type { Event } from "../events.js";
import { turnLeft } from "../forms/fields.js";
import { spendable } from "../play/momentum.js";
import { actorOf, mayActNow } from "../unit.js";
import { type SeatView, type View, victoryPoints } from "../view.js";
import { sceneOf } from "./scene.js";
import { declarationsOf, unitCard } from "./unit-card.js";

const POINTS_PER_UNIT = 45;
/** Losses, and a side that acts twice running, take away about a third of the hand-overs. */
const SHARE_OF_TURNS = 2 / 3;

function briefing({ scenario: { mission, map, points } }: View): Line[] {
  return [heading(dotted(GAME, `${mission.name} at ${map.name}`, `${points} points`)), text(mission.goal)];
}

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
  const declared = declarationsOf(activation);
  const left = `${unit.tag} has ${turnLeft(actorOf(view, unit))} left, and may spend ${spendable(side)} Momentum.`;
  return declared ? `${left} Declared: ${declared}.` : left;
}

function advice(view: View): string {
  if (!isPlayerView(view) || view.ending) return "";
  if (view.own.stage === "placing") {
    return view.scenario.mission.isScattered
      ? `The sides place one unit each in turn, more than ${DEPLOYMENT_GAP}" from any enemy that could see it.`
      : PLACING_ADVICE;
  }
  return view.round > 0 && view.turn.seat === view.own.seat ? turnAdvice(view) : "";
}

function score({ sides }: View): Line[] {
  return sides.flatMap((side, seat) => [
    text(`${sideName(seat)}: ${victoryPoints(side)} VP, ${side.momentum} Momentum`),
    ...(side.kills.length > 0 ? [note(dotted(...side.kills.map(({ name, frame }) => `${name} (${frame})`)))] : []),
    ...awardLines(side),
  ]);
}

export const story: Story<View, Event> = {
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
  briefing,
  handOvers,
  advice,
  secrets: () => [text("MechaStellar has no hand. Once both forces are deployed, only standing orders are secret.")],
  score,
  unit: unitCard,
  scene: sceneOf,
};
