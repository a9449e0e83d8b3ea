import { z } from "zod";
import { Refusal } from "../../../basics/refusal.js";
import type { Seat } from "../../../basics/seat.js";
import { formatSquare, readSquare, type Square, squareSchema } from "../../../board/square.js";
import { choiceOf, choose, type Field, type Filling } from "../../../forms/form.js";
import { sideOf } from "../../../skirmish/battle.js";
import { PLACE_LISTING } from "../../../skirmish/set-up/by-hand.js";
import { tagged, unitAt } from "../../../skirmish/units.js";
import { dotted } from "../../../text/words.js";
import { defineAction, unitField } from "../actions/acting.js";
import { has } from "../data/design.js";
import { crowds, startingSquares, suggestedSquare, zoneOf } from "../missions/starts.js";
import { isSheltered, isWater } from "../movement/terrain.js";
import type { SeatView, State, Unit } from "../state.js";
import { namesStolenUnit } from "../teams.js";
import { whyNotBoard, whyNotStolen } from "../unit.js";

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
        return unit.aboard === place ? () => `${unit.tag} is already aboard.` : whyNotBoard(view, transport, unit);
      if (typeof place === "string" || (place === unit.at && unit.aboard === undefined)) return undefined;
      const obstacle = others.find(({ at, seat }) => crowds(zone, place, at) && (seat !== unit.seat || zone.spacing));
      if (!obstacle) return undefined;
      return zone.spacing
        ? () => `${unit.tag} starts ${zone.rule}, and ${obstacle.tag} is too near.`
        : () => `${obstacle.tag} is standing there.`;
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

/** Taking a friend's square swaps the two. */
function putInPlan(state: State, unit: Unit, square: Square): void {
  const standing = sideOf(state, unit.seat).plan.filter((each) => each !== unit && each.aboard === undefined);
  const displaced = standing.find(({ at }) => at === square);
  const vacated = unit.at;
  delete unit.aboard;
  unit.at = square;
  if (!displaced) return;
  const taken = standing.map(({ at }) => at);
  const canSwap = !taken.includes(vacated) && startingSquares(state, displaced).includes(vacated);
  displaced.at = canSwap ? vacated : suggestedSquare(state, displaced, taken);
}

function* chooseArmourForm(unit: Unit): Filling<boolean> {
  const suit = { value: "MS", label: "Suit (MS) form" };
  const armour = { value: "MA", label: "Mobile armour (MA) form", note: "2 sticks a Move, −1 melee and repair die" };
  const form = yield* choose(
    choiceOf("In which form?", [suit, armour], {
      usual: unit.inArmourForm ? armour : suit,
      aliases: ({ value, label }) => [label, `${value} form`],
    }),
  );
  return form === armour;
}

/** ME-SETUP-3. */
export const place = defineAction("place", {
  ...PLACE_LISTING,
  fields: { unit: z.string(), place: z.union([squareSchema, z.string()]), inArmourForm: z.boolean() },
  *fill(view) {
    const unit = yield* choose(unitField(view, { prompt: "Place which unit?", none: "You have no units to place." }));
    const place = yield* choose(placeField(view, unit));
    return { unit: unit.tag, place, inArmourForm: has(unit, "Transform") && (yield* chooseArmourForm(unit)) };
  },
  perform({ state }, action, seat) {
    const unit = tagged(sideOf(state, seat).plan, action.unit);
    unit.inArmourForm = action.inArmourForm;
    if (typeof action.place === "string") unit.aboard = action.place;
    else putInPlan(state, unit, action.place);
  },
});

/** Changes a secret plan. Any unit that was the stolen one goes back to its side's edge (ME-STOLEN-1, ME-STOLEN-7). */
export function markStolen(state: State, seat: Seat, tag: string): void {
  const { plan } = sideOf(state, seat);
  const stolen = tagged(plan, tag);
  const former = plan.filter(({ prize }) => prize);
  for (const unit of former) delete unit.prize;
  stolen.prize = "stolen unit";
  delete stolen.aboard;
  for (const unit of [...former, stolen]) {
    const taken = plan.filter((other) => other !== unit && other.aboard === undefined).map(({ at }) => at);
    unit.at = suggestedSquare(state, unit, taken);
  }
}

export const nameStolen = defineAction("name stolen", {
  id: "stolen",
  label: "Name as stolen",
  verb: "use",
  summary: "Make it the unit that must get away",
  isListed: (view) => namesStolenUnit(view, view.own.seat),
  fields: { unit: z.string() },
  *fill(view) {
    const units = unitField(view, {
      prompt: "Which is the stolen unit?",
      none: "No other unit of yours can be the stolen one.",
      whyNot: (unit) => (unit.prize ? () => `${unit.tag} is already the stolen unit.` : whyNotStolen(unit)),
    });
    return { unit: (yield* choose(units)).tag };
  },
  perform: ({ state }, { unit }, seat) => markStolen(state, seat, unit),
});
