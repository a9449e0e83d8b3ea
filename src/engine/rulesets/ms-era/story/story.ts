import { isOpen } from "../../../form.js";
import { heading, type Line, note, text } from "../../../report.js";
import type { Story } from "../../../ruleset.js";
import { sideName } from "../../../seat.js";
import { PLACING_ADVICE } from "../../../setup/mustering.js";
import { isPlayerView } from "../../../views.js";
import { count, dotted, formatHalves } from "../../../words.js";
import type { Event } from "../events.js";
import { formsOf } from "../forms/all.js";
import { placeOf } from "../forms/fields.js";
import { ACTIONS_PER_TURN, unitsOf } from "../unit.js";
import { creditsOf, type PlayerView, type View } from "../view.js";
import { narrate } from "./narration.js";
import { sceneOf } from "./scene.js";
import { secretsOf } from "./secrets.js";
import { unitCard } from "./unit-card.js";

function briefing({ scenario: { mission, map, points } }: View): Line[] {
  return [heading(dotted("MS ERA", `${mission.name} at ${map.name}`, `${points} points`)), text(mission.goal)];
}

function placesOf({ units, passengers, own }: PlayerView): string {
  const planned = [...units, ...passengers].filter(({ seat }) => seat === own.seat);
  return planned.map((unit) => `${unit.tag} ${placeOf(unit)}`).join(", ");
}

function advice(view: View): string {
  if (!isPlayerView(view)) return "";
  const { stage, seat } = view.own;
  if (stage === "choosing")
    return view.defender === seat ? "You defend, so you also get a Turret, and can't field Marines." : "";
  if (stage === "placing") return `${PLACING_ADVICE} ${placesOf(view)}.`;
  if (view.turn.number === 0 || view.turn.seat !== seat || view.ending) return "";
  if (formsOf(view).some((form) => form.id === "backup" && isOpen(form))) {
    return "You can call Backup now, but not once you have done anything else.";
  }
  if (unitsOf(view, seat).length === 0) return "You have no units left. End your turn.";
  const active = unitsOf(view, seat).filter((unit) => unit.actionsLeft > 0);
  if (active.length === 0) return "Every unit has used its actions. End your turn when you are ready.";
  if (unitsOf(view, seat).every((unit) => unit.actionsLeft === ACTIONS_PER_TURN)) return "Each unit has 2 actions.";
  return `Actions left: ${active.map(({ tag, actionsLeft }) => `${tag} (${actionsLeft})`).join(", ")}.`;
}

function score({ sides }: View): Line[] {
  return sides.flatMap((side, seat) => [
    text(`${sideName(seat)}: ${count(creditsOf(side), "credit")}`),
    ...(side.credits.length > 0
      ? [note(side.credits.map(({ amount, reason }) => `${reason} (${formatHalves(amount)})`).join(" · "))]
      : []),
  ]);
}

export const story: Story<View, Event> = {
  primer: [
    text("Each turn, each of your units has 2 actions: move a stick (3 squares), shoot, fight, repair or pick up."),
    text("R3 M2 D3 means 3 dice to shoot, 2 in melee and 3 to defend. Each die above the defender's best is a hit."),
    text("Range past a stick and damage cost dice. Cover and cards add them."),
    text("Blips are face-down finds: end a move beside one to flip it. They and kills pay credits. Most credits wins."),
  ],
  narrate,
  briefing,
  // A patrol runs until its blips are flipped, which takes about as long as there are blips.
  handOvers: ({ scenario: { mission }, sides }) =>
    mission.endsWhenAllFlipped ? mission.blips : mission.lastRound * sides.length,
  advice,
  secrets: secretsOf,
  score,
  unit: unitCard,
  scene: sceneOf,
};
