import { isTouching, neighbours } from "../../../board/square.js";
import { choiceOf, choose, type Field, type Form, optionsOf } from "../../../form.js";
import { Refusal } from "../../../refusal.js";
import { count } from "../../../words.js";
import type { Action } from "../actions.js";
import { ATTACHED_CARDS, type AttachedCard, CARD_TEXT } from "../data/cards.js";
import { limitsFor } from "../forces/builder.js";
import { type Design, has, profileOf } from "../forces/design.js";
import { describeDesign } from "../forces/edits.js";
import { whyNotField } from "../forces/force.js";
import { formatUnit, parseUnit } from "../forces/notation.js";
import { isFreeFor } from "../movement/terrain.js";
import { startingSquares } from "../play/deployment.js";
import type { Unit } from "../state.js";
import { friendsOf, fullName, passengersOf, whyNotBoard, whyNotCarry } from "../unit.js";
import type { PlayerView } from "../view.js";
import { BY_TAG, squareField, unitField, whyNoneNear, whyNoneOf, whyNotWork } from "./fields.js";

function friendField(
  prompt: string,
  friends: readonly Unit[],
  whyNot: (friend: Unit) => string | undefined,
): Field<Unit> {
  const describe = (friend: Unit) => ({ label: fullName(friend), note: profileOf(friend) });
  return { kind: "target", prompt, ...BY_TAG, candidates: friends, whyNot, describe };
}

function whyNotBeside(unit: Unit, friend: Unit): string | undefined {
  return isTouching(unit.at, friend.at) ? undefined : `${unit.tag} is not next to ${friend.tag}.`;
}

function cardField(giver: Unit, receiver: Unit): Field<{ value: AttachedCard; label: string }> {
  const cards = ATTACHED_CARDS.filter((card) => giver.cards.includes(card));
  return {
    ...choiceOf(
      "Which card?",
      cards.map((card) => ({ value: card, label: card, note: CARD_TEXT[card] })),
    ),
    whyNot: ({ value }) => whyNotCarry(receiver, value),
  };
}

export function transferForm(view: PlayerView): Form<Action> {
  const whyNotReceive = (giver: Unit, friend: Unit): string | undefined =>
    whyNotBeside(giver, friend) ??
    (optionsOf(cardField(giver, friend)).length > 0
      ? undefined
      : `${giver.tag} has no card that ${friend.tag} can carry.`);
  const whyNot = (unit: Unit): string | undefined =>
    whyNotWork(unit) ??
    whyNoneNear(
      unit,
      friendsOf(view, unit),
      (friend) => whyNotReceive(unit, friend),
      `${unit.tag} can't hand over a card.`,
    );
  return {
    id: "transfer",
    label: "Transfer a card",
    verb: "use",
    summary: "1 action: hand a card to a friend next to it",
    *fill() {
      const unit = yield* choose(
        unitField(view, "Who gives a card?", "None of your units can hand over a card now.", whyNot),
      );
      const friend = yield* choose(friendField("To whom?", friendsOf(view, unit), (each) => whyNotReceive(unit, each)));
      const { value: card } = yield* choose(cardField(unit, friend));
      return { type: "transfer", unit: unit.tag, target: friend.tag, card };
    },
  };
}

function whyNotTransport(unit: Unit): string | undefined {
  return has(unit, "Transport") ? whyNotWork(unit) : `${unit.tag} is not a Transport.`;
}

export function loadForm(view: PlayerView): Form<Action> {
  const whyNotRide = (transport: Unit, friend: Unit): string | undefined =>
    whyNotBoard(view, transport, friend) ?? whyNotBeside(transport, friend);
  const whyNot = (unit: Unit): string | undefined =>
    whyNotTransport(unit) ??
    whyNoneNear(unit, friendsOf(view, unit), (friend) => whyNotRide(unit, friend), `${unit.tag} has nobody to load.`);
  return {
    id: "load",
    label: "Load",
    verb: "use",
    summary: "1 action: a Transport takes a mobile suit aboard",
    *fill() {
      const unit = yield* choose(
        unitField(view, "Which Transport?", "You have no Transport that can load now.", whyNot),
      );
      const friend = yield* choose(friendField("Load whom?", friendsOf(view, unit), (each) => whyNotRide(unit, each)));
      return { type: "load", unit: unit.tag, target: friend.tag };
    },
  };
}

export function unloadForm(view: PlayerView): Form<Action> {
  const landingField = (transport: Unit, passenger: Unit) =>
    squareField(
      view,
      passenger,
      `Set ${passenger.tag} down where?`,
      neighbours(view.scenario.map, transport.at),
      `A passenger is set down next to ${transport.tag}.`,
    );
  const whyNotLeave = (transport: Unit, passenger: Unit): string | undefined =>
    optionsOf(landingField(transport, passenger)).length > 0 ? undefined : `There is no room next to ${transport.tag}.`;
  const whyNot = (unit: Unit): string | undefined =>
    whyNotTransport(unit) ??
    whyNoneOf(
      passengersOf(view, unit),
      (passenger) => whyNotLeave(unit, passenger),
      `${unit.tag} has no passenger that it can set down.`,
    );
  return {
    id: "unload",
    label: "Unload",
    verb: "use",
    summary: "1 action: a passenger steps out with its own actions",
    *fill() {
      const unit = yield* choose(
        unitField(view, "Which Transport?", "You have no Transport that can unload now.", whyNot),
      );
      const passenger = yield* choose(
        friendField("Unload whom?", passengersOf(view, unit), (each) => whyNotLeave(unit, each)),
      );
      const at = yield* choose(landingField(unit, passenger));
      return { type: "unload", unit: unit.tag, passenger: passenger.tag, at };
    },
  };
}

/** ME-CARD-10, ME-EQ-16. */
function backupUnitField(view: PlayerView): Field<Design> {
  const { backupBelow } = view.turn;
  const { roster } = view.scenario;
  const whyNot = (unit: Design): string | undefined => {
    if (backupBelow === 0) return "Backup is played at the start of your turn, after you have lost a unit.";
    if (unit.cost >= backupBelow)
      return `Backup must cost less than the unit you lost, which was ${count(backupBelow, "point")}.`;
    const hasRoom = startingSquares(view, unit, view.own.seat).some((at) => isFreeFor(view, unit, at));
    return whyNotField(unit, limitsFor(view)) ?? (hasRoom ? undefined : "There is no room on your edge.");
  };
  return {
    kind: "choice",
    prompt: "Which unit joins?",
    none: "Backup is played first thing in your turn after a loss, and brings a cheaper unit than the one lost.",
    candidates: roster,
    whyNot,
    value: (design) => formatUnit({ design, isCommand: false }, roster),
    describe: (design) => ({ ...describeDesign(design), merit: design.cost }),
    read(text) {
      const { design } = parseUnit(text, roster);
      const refusal = whyNot(design);
      if (refusal) throw new Refusal(refusal);
      return design;
    },
  };
}

export function backupForm(view: PlayerView): Form<Action> {
  return {
    id: "backup",
    label: "Backup",
    verb: "use",
    summary: "Hand card: a cheaper unit than the one you lost joins now",
    urgent: true,
    *fill() {
      const design = yield* choose(backupUnitField(view));
      const edge = startingSquares(view, design, view.own.seat);
      const at = yield* choose(
        squareField(view, design, `Where does ${design.name} arrive?`, edge, "Backup arrives on your own edge."),
      );
      return { type: "backup", design, at };
    },
  };
}
