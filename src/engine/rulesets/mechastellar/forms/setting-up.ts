import { formatSquare, type Square } from "../../../board/square.js";
import { choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { ownUnitField, squareField } from "../../../skirmish/pieces.js";
import { FINISH_PLACING } from "../../../skirmish/set-up/force-selection.js";
import { placingForm } from "../../../skirmish/set-up/placing.js";
import { dotted } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { DEPLOYMENT_GAP } from "../data/figures.js";
import { profileOf } from "../forces/design.js";
import { groundNote } from "../movement/terrain.js";
import { rowsOpenTo, scatterZone, startingSquares } from "../play/deployment.js";
import type { Unit } from "../state.js";
import type { SeatView } from "../view.js";

function homeField(view: SeatView, unit: Unit): Field<Square> {
  const { map } = view.scenario;
  const friendAt = (at: Square): Unit | undefined => view.own.plan.find((other) => other.at === at && other !== unit);
  return squareField(map, startingSquares(view, unit), {
    prompt: `Where does ${unit.tag} start?`,
    elsewhere: `${unit.tag} has Sensors ${unit.sensors}", so it starts in your first ${rowsOpenTo(view, unit)} rows, and not on a building.`,
    whyNot(at) {
      const friend = friendAt(at);
      if (!friend || startingSquares(view, friend).includes(unit.at)) return undefined;
      return `${friend.tag} is there, and its Sensors are too short for it to swap. Move it first.`;
    },
    note: (at) =>
      dotted(
        groundNote(map, at),
        at === unit.at && "where it is now",
        friendAt(at) && `swaps with ${friendAt(at)?.tag}`,
      ),
  });
}

function scatterField(view: SeatView, unit: Unit): Field<Square> {
  const { map } = view.scenario;
  return squareField(map, scatterZone(view, unit.seat), {
    prompt: `Where does ${unit.tag} start?`,
    elsewhere: `${unit.tag} needs a free square that is more than ${DEPLOYMENT_GAP}" from every enemy that could see it.`,
    note: (at) => groundNote(map, at),
  });
}

function placeForm(view: SeatView): Form<Action> {
  const { isScattered } = view.scenario.mission;
  const rules = { prompt: "Place which unit?", none: "You have no units to place." };
  const describe = (unit: Unit): { note: string } => ({ note: isScattered ? profileOf(unit) : formatSquare(unit.at) });
  return placingForm(
    ownUnitField(view.own.plan, view.own.seat, { ...rules, hasEveryUnit: false }, describe),
    function* (unit): Filling<Action> {
      const at = yield* choose(isScattered ? scatterField(view, unit) : homeField(view, unit));
      return { type: "place", unit: unit.tag, at };
    },
  );
}

export function placingForms(view: SeatView): Form<Action>[] {
  if (!view.scenario.mission.isScattered) return [placeForm(view), FINISH_PLACING];
  const isTurnToPlace = view.sides.every(({ hasForce }) => hasForce) && view.turn.seat === view.own.seat;
  return isTurnToPlace ? [placeForm(view), { ...FINISH_PLACING, summary: "Sortie places the rest of your units" }] : [];
}
