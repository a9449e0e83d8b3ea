import { sideName } from "../../../basics/seat.js";
import type { Story } from "../../../core/ruleset.js";
import { awardLines } from "../../../skirmish/corrections/awards.js";
import { fullName } from "../../../skirmish/pieces.js";
import { PLACING_ADVICE } from "../../../skirmish/set-up/force-selection.js";
import { isPlayerView } from "../../../skirmish/views.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { dotted } from "../../../text/words.js";
import { GLOSSARY } from "../data/glossary.js";
import { GAME } from "../data/missions.js";
import type { Event } from "../events.js";
import { whyNotEnd } from "../forms/ending.js";
import { suitsOf } from "../unit.js";
import { pointsScored, type View } from "../view.js";
import { sceneOf } from "./scene.js";
import { actionsLeft, nextActions, unitCard } from "./unit-card.js";

function briefing({ scenario: { mission, map, points } }: View): Line[] {
  return [heading(dotted(GAME, `${mission.name} at ${map.name}`, `${points} points`)), text(mission.goal)];
}

function advice(view: View): string {
  if (!isPlayerView(view)) return "";
  const { stage, seat } = view.own;
  if (stage === "placing") return PLACING_ADVICE;
  if (view.turn.number === 0 || view.turn.seat !== seat || view.ending) return "";
  const active = suitsOf(view, seat).filter((unit) => actionsLeft(view, unit).length > 0);
  if (active.length === 0) return "No suit has a move or an attack left. End your turn when you are ready.";
  return (
    whyNotEnd(view) ?? `Actions left: ${active.map((unit) => `${unit.tag} ${nextActions(view, unit)}`).join("; ")}.`
  );
}

function score(view: View): Line[] {
  return view.sides.flatMap((side, seat) => {
    const kills = view.fallen.filter((unit) => unit.seat !== seat).map((unit) => `${fullName(unit)} (${unit.points})`);
    return [
      text(`${sideName(seat)}: ${pointsScored(view, seat)} points`),
      ...(kills.length > 0 ? [note(dotted(...kills))] : []),
      ...awardLines(side),
    ];
  });
}

export const story: Story<View, Event> = {
  primer: [
    text(
      'Each turn, each suit may move 6" (3 squares), then shoot, then fight. Most suits can charge into that fight.',
    ),
    text("Every attack names a part. It must hit, not be dodged, and get through the armour."),
    text('Standing still gives shots +1 to hit. A Thruster Burn moves 18" every third round, with no fight after it.'),
    text("Two damaging torso hits put a suit out, and it may explode. Put out every enemy, or the most points."),
  ],
  glossary: GLOSSARY,
  briefing,
  // Two sides that press the attack usually reach a wipe-out by the middle round.
  handOvers: ({ scenario, sides }) => (scenario.mission.lastRound * sides.length) / 2,
  advice,
  secrets: () => [text("Gunpla Skirmish has no hidden cards. Only your standing orders are secret.")],
  score,
  unit: unitCard,
  scene: sceneOf,
};
