import { Refusal } from "../../../basics/refusal.js";
import { formatSquare, type Square } from "../../../board/square.js";
import { choiceOf, choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { readSquare } from "../../../skirmish/pieces.js";
import { placingForm } from "../../../skirmish/set-up/placing.js";
import { dotted } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { has } from "../forces/design.js";
import { isSheltered, isWater, unitAt } from "../movement/terrain.js";
import { crowds, startingSquares, zoneOf } from "../play/deployment.js";
import type { Unit } from "../state.js";
import { whyNotBoard, whyNotStolen } from "../unit.js";
import type { SeatView } from "../view.js";
import { unitField } from "./fields.js";

/** A square, or the tag of a Transport to start aboard. */
function placeField(view: SeatView, unit: Unit): Field<Square | string> {
  const zone = zoneOf(view, unit);
  // Its present square may lie outside a zone that is full (ME-SETUP-6).
  const squares = new Set([...startingSquares(view, unit), ...(unit.aboard === undefined ? [unit.at] : [])]);
  const others = view.units.filter(({ tag }) => tag !== unit.tag);
  const transports = others.filter((other) => other.seat === unit.seat && has(other, "Transport"));
  const value = (place: Square | string): string =>
    typeof place === "string" ? `aboard ${place}` : formatSquare(place);
  return {
    kind: "square",
    prompt: `Where does ${unit.tag} start?`,
    candidates: [...transports.map(({ tag }) => tag), ...squares],
    whyNot(place) {
      const transport = transports.find(({ tag }) => tag === place);
      if (transport)
        return unit.aboard === place ? `${unit.tag} is already aboard.` : whyNotBoard(view, transport, unit);
      if (typeof place === "string" || (place === unit.at && unit.aboard === undefined)) return undefined;
      const obstacle = others.find(({ at, seat }) => crowds(zone, place, at) && (seat !== unit.seat || zone.spacing));
      if (!obstacle) return undefined;
      return zone.spacing
        ? `${unit.tag} starts ${zone.rule}, and ${obstacle.tag} is too near.`
        : `${obstacle.tag} is standing there.`;
    },
    // A Transform unit may be placed just to choose its form.
    usual: has(unit, "Transform") ? (unit.aboard ?? unit.at) : undefined,
    value,
    aliases: (place) => (typeof place === "string" ? [place] : []),
    describe(place) {
      if (typeof place === "string") return { label: value(place) };
      const occupant = unitAt(view, place);
      const ground = isWater(view, place) ? "water" : isSheltered(view, place) && "cover";
      const note = dotted(
        ground,
        occupant && (occupant.tag === unit.tag ? "where it is now" : `swaps with ${occupant.tag}`),
      );
      return { label: value(place), note, at: place, cost: 1 };
    },
    read(text) {
      if (readSquare(view.scenario.map, text) === undefined) return undefined;
      throw new Refusal(`${unit.tag} starts ${zone.rule}.`);
    },
  };
}

export function placeForm(view: SeatView): Form<Action> {
  const units = unitField(view, { prompt: "Place which unit?", none: "You have no units to place." });
  return placingForm(units, function* (unit): Filling<Action> {
    const place = yield* choose(placeField(view, unit));
    const action = { type: "place", unit: unit.tag, place, inArmourForm: false } as const;
    if (!has(unit, "Transform")) return action;
    const suit = { value: "MS", label: "Suit (MS) form" };
    const armour = {
      value: "MA",
      label: "Mobile armour (MA) form",
      note: "2 sticks a Move, −1 melee and repair die",
    };
    const form = yield* choose(
      choiceOf("In which form?", [suit, armour], {
        usual: unit.inArmourForm ? armour : suit,
        aliases: ({ value, label }) => [label, `${value} form`],
      }),
    );
    return { ...action, inArmourForm: form === armour };
  });
}

function* fillNameStolen(view: SeatView): Filling<Action> {
  const unit = yield* choose(
    unitField(view, {
      prompt: "Which is the stolen unit?",
      none: "No other unit of yours can be the stolen one.",
      whyNot: (each) => (each.prize ? `${each.tag} is already the stolen unit.` : whyNotStolen(each)),
    }),
  );
  return { type: "name stolen", unit: unit.tag };
}

export function nameStolenForm(view: SeatView): Form<Action> {
  return {
    id: "stolen",
    label: "Name as stolen",
    verb: "use",
    summary: "Make it the unit that must get away",
    fill: () => fillNameStolen(view),
  };
}
