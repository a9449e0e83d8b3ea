import { z } from "zod";
import { present } from "../../../basics/lists.js";
import { reasonIf } from "../../../basics/refusal.js";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { groundAt } from "../../../board/map.js";
import { distance, formatSquare, squareSchema } from "../../../board/square.js";
import { type Description, type Field, outright } from "../../../forms/form.js";
import type { Destination } from "../../../skirmish/movement/destinations.js";
import { moveField } from "../../../skirmish/movement/moves.js";
import { type Walk, walking } from "../../../skirmish/movement/walking.js";
import { enemiesOf, unitTagged } from "../../../skirmish/units.js";
import { dotted, percent } from "../../../text/words.js";
import { chargeAt } from "../attack/charges.js";
import { type AttackOption, bestMelee, bestShotOfAll } from "../attack/options.js";
import { approachesOf, walkingRules, whyPinned } from "../movement/routes.js";
import { groundNote } from "../movement/terrain.js";
import { moved, travel } from "../movement/travel.js";
import type { SeatView } from "../state.js";
import type { Actor } from "../unit.js";
import { defineUnitAction } from "./acting.js";
import { melee } from "./melee.js";

const ENEMIES_SUGGESTED = 1;

function chargeOption(view: SeatView, actor: Actor, destination: Destination<Walk>): AttackOption {
  const target = unitTagged(view, present(destination.goal, "a target"));
  return present(bestMelee(view, { ...actor, at: destination.route().to }, target), "a melee attack");
}

function describeMove(view: SeatView, actor: Actor, destination: Destination<Walk>): Omit<Description, "label"> {
  if (destination.intent === "charge") return chargeOption(view, actor, destination);
  const { to, length } = destination.route();
  const arrived = { ...actor, at: to };
  const after = { ...view, units: view.units.map((unit) => (unit.tag === actor.tag ? arrived : unit)) };
  const enemies = enemiesOf(view, actor.seat);
  const shot = bestShotOfAll(after, arrived);
  const ground = groundNote(view.scenario.map, to);
  const gap = Math.min(...enemies.map(({ at }) => distance(at, to)));
  return {
    note: dotted(
      destination.intent && `to ${formatSquare(to)}`,
      ground,
      shot && `then ${percent(shot.chance)} to hit ${shot.target.tag}`,
      formatInches(length * INCHES_PER_SQUARE),
    ),
    merit: 4 * (shot?.merit ?? 0) + (ground ? 0.5 : 0) - gap / 10,
  };
}

function destinationsOf(view: SeatView, actor: Actor): Field<Destination<Walk>> {
  const walks = walking(walkingRules(view, actor, actor.turn.inchesLeft));
  const approaches = approachesOf(view, actor);
  return moveField(view, actor, ENEMIES_SUGGESTED, {
    routes: walks.routes,
    toward: walks.toward,
    through: walks.through,
    charge: ({ tag }) => chargeAt(view, actor, approaches, unitTagged(view, tag)),
    intoCover: () => walks.routes.find(({ to }) => groundAt(view.scenario.map, to) === "woods"),
    describe: (destination) => describeMove(view, actor, destination),
  });
}

/** MST-MOV-1. */
export const move = defineUnitAction("move", {
  id: "move",
  label: "Move",
  verb: "move",
  summary: "No Action, and it can be split round an attack",
  prompt: "Move which unit?",
  none: "No unit that may act now can move.",
  whyNot: (view, actor) =>
    reasonIf(actor.turn.inchesLeft < INCHES_PER_SQUARE, () => `${actor.tag} has used its Move for this turn.`) ??
    whyPinned(view, actor),
  leadsTo: destinationsOf,
  fields: { path: z.array(squareSchema) },
  fill(view, actor, destination) {
    const { path } = destination.route();
    if (destination.intent !== "charge") return { path };
    const { weapon } = chargeOption(view, actor, destination);
    return outright(
      melee.of({ unit: actor.tag, target: present(destination.goal, "a target"), weapon: weapon.name, path }),
    );
  },
  perform: (table, unit, { path }) => travel(table, unit, path),
  events: [moved],
});
