import { sideName } from "../../../basics/seat.js";
import type { Story } from "../../../core/ruleset.js";
import { awardLines } from "../../../skirmish/corrections/awards.js";
import { fullName } from "../../../skirmish/pieces.js";
import { PLACING_ADVICE } from "../../../skirmish/set-up/force-selection.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { count, dotted, listOf } from "../../../text/words.js";
import { GLOSSARY } from "../data/glossary.js";
import { GAME } from "../data/missions.js";
import type { Event } from "../events.js";
import { waitingUnits } from "../unit.js";
import { killsOf, pointsScored, type View } from "../view.js";
import { sceneOf } from "./scene.js";
import { unitCard } from "./unit-card.js";

/** A unit costs about 4 points and lasts two rounds or so, and both sides' activations are hand-overs. */
const HAND_OVERS_PER_POINT = 1;

function briefing({ scenario: { mission, map, points } }: View): Line[] {
  return [heading(dotted(GAME, `${mission.name} at ${map.name}`, `${points} points`)), text(mission.goal)];
}

function advice(view: View): string {
  const { own, turn, round, ending } = view;
  if (own?.stage === "placing") return PLACING_ADVICE;
  if (round === 0 || turn.seat !== own?.seat || ending) return "";
  const waiting = waitingUnits(view, own.seat);
  const tags = waiting.map(({ tag }) => tag);
  if (turn.active === undefined) return `Activate ${listOf(tags, "or")} by giving it the first of its 2 actions.`;
  const unit = waiting.find(({ tag }) => tag === turn.active);
  return unit ? `${unit.tag} has ${count(unit.actionsLeft, "action")} left.` : "End the activation when you are ready.";
}

function score(view: View): Line[] {
  return view.sides.flatMap((side, seat) => {
    const kills = killsOf(view, seat).map((unit) => `${fullName(unit)} (${unit.cost})`);
    const total = text(`${sideName(seat)}: ${count(pointsScored(view, seat), "point")} put out of play`);
    return [total, ...(kills.length > 0 ? [note(dotted(...kills))] : []), ...awardLines(side)];
  });
}

export const story: Story<View, Event> = {
  primer: [
    text("Sides alternate, a unit each. It has 2 actions: move, fire, launch, assault or repair."),
    text("Units fire at any enemy they see in their front half. Size 2 and up go forwards, with one turn a Move."),
    text("A 4 or 5 is a hit. A 6 is two, and adds a die. Beat the armour's hits, and one Effect roll can kill."),
    text("Missiles land when the round ends. An assault adds up dice, and its loser is out."),
    text("Put out every enemy, or the most points."),
  ],
  glossary: GLOSSARY,
  briefing,
  handOvers: ({ scenario }) => Math.round(scenario.points * HAND_OVERS_PER_POINT),
  advice,
  secrets: () => [
    heading("Your hand"),
    text("MechAttack has no cards. Once both sides have deployed, nothing is hidden."),
  ],
  score,
  unit: unitCard,
  scene: sceneOf,
};
