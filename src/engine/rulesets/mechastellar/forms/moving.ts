import { present } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { type Destination, destinationField, type Mover, unitLandmark } from "../../../board/destinations.js";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { groundAt } from "../../../board/map.js";
import { distance, formatSquare } from "../../../board/square.js";
import { type Walk, walking } from "../../../board/walking.js";
import { choose, type Description, type Field, type Filling, type Form } from "../../../forms/form.js";
import { nearestFirst, tagged } from "../../../skirmish/pieces.js";
import { enemiesOf } from "../../../skirmish/views.js";
import { dotted, percent } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { bestMelee, bestShotOfAll, chargeAt, type Prospect } from "../combat/prospects.js";
import { approachesOf, walkingRules, whyPinned } from "../movement/routes.js";
import { groundNote } from "../movement/terrain.js";
import type { Actor } from "../unit.js";
import type { SeatView } from "../view.js";
import { chargeCaution } from "./cautions.js";
import { actorField } from "./fields.js";

function chargeProspect(view: SeatView, actor: Actor, destination: Destination<Walk>): Prospect {
  const target = tagged(view.units, present(destination.goal, "a target"));
  return present(bestMelee(view, { ...actor, at: destination.route().to }, target), "a melee attack");
}

function describeMove(view: SeatView, actor: Actor, destination: Destination<Walk>): Omit<Description, "label"> {
  if (destination.intent === "charge") return chargeProspect(view, actor, destination);
  const { to, length } = destination.route();
  const moved = { ...actor, at: to };
  const after = { ...view, units: view.units.map((unit) => (unit.tag === actor.tag ? moved : unit)) };
  const enemies = enemiesOf(view, actor.seat);
  const shot = bestShotOfAll(after, moved);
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

function moverOf(view: SeatView, actor: Actor): Mover<Walk> {
  const { map } = view.scenario;
  const walks = walking(walkingRules(view, actor, actor.turn.inchesLeft));
  const approaches = approachesOf(view, actor);
  return {
    size: map,
    unit: actor,
    ...walks,
    landmarks: view.units.map((unit) => unitLandmark(unit, unit.seat === actor.seat)),
    suggested: nearestFirst(actor, enemiesOf(view, actor.seat)).slice(0, 1),
    charge: ({ tag }) => chargeAt(view, actor, approaches, tagged(view.units, tag)),
    intoCover: () => walks.routes.find(({ to }) => groundAt(map, to) === "woods"),
    describe: (destination) => describeMove(view, actor, destination),
  };
}

function* fillMove(view: SeatView, leadsTo: (actor: Actor) => Field<Destination<Walk>>): Filling<Action> {
  const whyNot = (actor: Actor): string | undefined =>
    actor.turn.inchesLeft < INCHES_PER_SQUARE
      ? `${actor.tag} has used its Move for this turn.`
      : whyPinned(view, actor);
  const none = "No unit that may act now can move.";
  const actor = yield* choose(actorField(view, { prompt: "Move which unit?", none, whyNot, leadsTo }));
  const destination = yield* choose(leadsTo(actor));
  const { path } = destination.route();
  if (destination.intent !== "charge") return { type: "move", unit: actor.tag, path };
  const { weapon } = chargeProspect(view, actor, destination);
  return { type: "melee", unit: actor.tag, target: present(destination.goal, "a target"), weapon: weapon.name, path };
}

export function moveForm(view: SeatView): Form<Action> {
  const destinationsOf = memoised(
    (actor: Actor) => destinationField(moverOf(view, actor)),
    ({ tag }) => tag,
  );
  return {
    id: "move",
    label: "Move",
    verb: "move",
    summary: "No Action, and it can be split round an attack",
    fill: () => fillMove(view, destinationsOf),
    caution: (action) => chargeCaution(view, action),
  };
}
