import { memoised } from "../../../basics/memo.js";
import { type Destination, destinationField } from "../../../board/destinations.js";
import { distance, formatSquare, neighbours, type Square } from "../../../board/square.js";
import { choiceOf, choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import type { Action } from "../actions.js";
import { has } from "../forces/design.js";
import { exitFor, missionOf } from "../missions/all.js";
import { runAlong } from "../movement/jet-runs.js";
import { canLeaveBoard, legsOf, type Route, routesOf, stepsOf, whyNotMove } from "../movement/routes.js";
import { isFreeFor } from "../movement/terrain.js";
import { exitInReach, idleUnits, unitsAtExit, unitsFreeToChangeForm, withdrawalsOf } from "../play/moving.js";
import { howQuit } from "../play/winning.js";
import type { Unit } from "../state.js";
import { teamWith } from "../teams.js";
import { passengersOf, unitTagged } from "../unit.js";
import { blipName, type SeatView, type SeenBlip } from "../view.js";
import { flippableFrom, moverOf, usualFlip } from "./destinations.js";
import { blipLabel, unitField, whyNotAct } from "./fields.js";
import { chooseFlyBy } from "./fly-by.js";

function whyNotGo(view: SeatView, unit: Unit): string | undefined {
  const refusal = whyNotAct(unit) ?? whyNotMove(unit);
  if (refusal) return refusal;
  const step = stepsOf(view, unit);
  // One plain step settles nearly every case without a search.
  const canStep = neighbours(view.scenario.map, unit.at).some(
    (at) => distance(at, unit.at) === 1 && step(unit.at, at) !== "blocked" && isFreeFor(view, unit, at),
  );
  return canStep || routesOf(view, unit, 1).length > 0 ? undefined : `${unit.tag} is boxed in.`;
}

/** What a Move is for, if the player said: the tag of a unit to charge, or the name of something to head for. */
interface Purpose {
  readonly charge?: string;
  readonly goal?: string;
}

/** Flipping is the mover's choice, one blip a Move (ME-BLIP-2). A flip could spoil a charge, so that makes none unasked. */
export function* chooseFlip(view: SeatView, at: Square, { charge, goal }: Purpose = {}): Filling<number | undefined> {
  const blips = flippableFrom(view, at);
  if (blips.length === 0) return undefined;
  const sought = blips.find((blip) => blipName(blip) === goal);
  const leave = { value: "no flip", label: "Don't flip", blip: undefined };
  const flips = blips.map((blip) => ({ value: `flip ${blip.number}`, label: `Flip ${blipLabel(blip)}`, blip }));
  const usual = charge ? undefined : (sought ?? usualFlip(view, at));
  const { blip } = yield* choose(
    choiceOf<{ value: string; label: string; blip?: SeenBlip }>("Flip a blip as the move ends?", [...flips, leave], {
      usual: flips.find((flip) => flip.blip === usual) ?? leave,
      whyNot: ({ blip }) =>
        sought && blip !== sought
          ? `Heading for ${goal} flips it. To leave it face down, move to ${formatSquare(at)} with “no flip”.`
          : undefined,
      aliases: ({ label, blip }) => (blip ? [label, blipName(blip), `flip ${blipName(blip)}`] : [label, "no"]),
    }),
  );
  return blip?.number;
}

/** Asks for whatever the route gives for nothing: a flip as it ends, and a Jet's shot or scan on the way. */
export function* completeMove(view: SeatView, unit: Unit, route: Route, purpose: Purpose): Filling<Action> {
  const flip = yield* chooseFlip(view, route.to, purpose);
  const run = runAlong(view, unit, route, view.turn.arrival?.tag === unit.tag);
  const flyBy = run && (yield* chooseFlyBy(view, unit, run));
  return {
    type: "move",
    unit: unit.tag,
    legs: run && flyBy ? run.legs : legsOf(route),
    flyBy,
    flip,
    charge: purpose.charge,
  };
}

function* fillMove(view: SeatView, destinationsOf: (unit: Unit) => Field<Destination<Route>>): Filling<Action> {
  const unit = yield* choose(
    unitField(view, {
      prompt: "Move which unit?",
      none: "None of your units can move now.",
      whyNot: (each) => whyNotGo(view, each),
    }),
  );
  const { intent, goal, route } = yield* choose(destinationsOf(unit));
  return yield* completeMove(view, unit, route(), intent === "charge" ? { charge: goal } : { goal });
}

export function moveForm(view: SeatView): Form<Action> {
  const destinationsOf = memoised((unit: Unit) => destinationField(moverOf(view, unit)));
  return {
    id: "move",
    label: "Move",
    verb: "move",
    summary: "1 action for each stick",
    fill: () => fillMove(view, destinationsOf),
  };
}

function* fillAdvanceAll(view: SeatView): Filling<Action> {
  const once = { value: "1 move", label: "One move each", note: "keeps an action for each to shoot", moves: 1 };
  const twice = { value: "2 moves", label: "Two moves each", moves: 2 };
  const { moves } = yield* choose(
    choiceOf("Advance how far?", idleUnits(view, view.own.seat).length > 0 ? [once, twice] : [], {
      none: "Every unit that can move has already acted.",
      usual: once,
      aliases: (pace) => [String(pace.moves), pace.label],
    }),
  );
  return { type: "advance all", moves };
}

export function advanceAllForm(view: SeatView): Form<Action> {
  return {
    id: "all",
    label: "Advance all",
    verb: "move",
    summary: "Every unit that has not acted heads for the enemy, or its exit, with no flip or charge",
    fill: () => fillAdvanceAll(view),
  };
}

function* fillChangeForm(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined => {
    if (!has(unit, "Transform")) return `${unit.tag} doesn't have Transform.`;
    if (unit.aboard !== undefined) return whyNotAct(unit);
    return unitsFreeToChangeForm(view).includes(unit)
      ? undefined
      : `${unit.tag} changes form as a Move ends, once each time. Move it first.`;
  };
  const none = "Only a Transform unit can change form, as its Move ends.";
  const unit = yield* choose(unitField(view, { prompt: "Which unit changes form?", none, whyNot }));
  return { type: "change form", unit: unit.tag };
}

export function changeFormForm(view: SeatView): Form<Action> {
  return {
    id: "transform",
    label: "Change form",
    verb: "use",
    summary: "Free as a Move ends. MA form moves 2 sticks, at −1 melee die",
    urgent: true,
    fill: () => fillChangeForm(view),
  };
}

function* fillWithdraw(view: SeatView): Filling<Action> {
  const tooSoon = missionOf(view).whyNotLeave?.(view);
  const whyNot = (unit: Unit): string | undefined =>
    whyNotAct(unit) ??
    whyNotMove(unit) ??
    tooSoon ??
    (canLeaveBoard(view, unit) ? undefined : `${unit.tag} can't get over an edge this turn.`);
  const none = tooSoon ?? "None of your units can get over an edge this turn.";
  const unit = yield* choose(unitField(view, { prompt: "Which unit leaves?", none, whyNot }));
  return { type: "withdraw", unit: unit.tag };
}

export function withdrawForm(view: SeatView): Form<Action> {
  const scorers = unitsAtExit(view, view.own.seat);
  const canScore = scorers.length > 0;
  return {
    id: "withdraw",
    label: "Leave the board",
    verb: "use",
    summary: canScore
      ? "Gone for good, and by the exit it scores"
      : "Gone for good, but the enemy earns nothing for it",
    urgent: canScore,
    fill: () => fillWithdraw(view),
    caution(action) {
      if (action.type !== "withdraw" || scorers.some(({ tag }) => tag === action.unit)) return undefined;
      const isMissingExit = exitFor(view, unitTagged(view, action.unit))?.worth;
      const forfeit = isMissingExit ? ", and score nothing: it can't reach the exit" : "";
      // Between two sides that ends the game, which has a caution of its own.
      const quitting =
        view.scenario.teams > 2 && wouldQuit(view, unitTagged(view, action.unit))
          ? " Your side could no longer win."
          : "";
      return `${action.unit} will leave the game for good${forfeit}.${quitting}`;
    },
  };
}

/** ME-WIN-4. */
function wouldQuit(view: SeatView, unit: Unit): boolean {
  if (exitInReach(view, unit)) return false;
  const leavers = withdrawalsOf([unit, ...passengersOf(view, unit)]);
  const sides = view.sides.map(({ withdrawn }, seat) => ({
    withdrawn: seat === unit.seat ? [...withdrawn, ...leavers] : withdrawn,
  }));
  return howQuit({ ...view, sides }, teamWith(view, unit.seat)) !== undefined;
}
