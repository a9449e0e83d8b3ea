import { Refusal } from "../../../basics/refusal.js";
import { formatSquare, isTouching, neighbours, type Square } from "../../../board/square.js";
import { choiceOf, choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { BY_TAG, fullName, nearestFirst, unitsOf } from "../../../skirmish/pieces.js";
import { count } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { ATTACHED_CARDS, type AttachedCard, CARD_TEXT } from "../data/cards.js";
import { limitsFor } from "../forces/builder.js";
import { type Design, describeDesign, has, profileOf } from "../forces/design.js";
import { whyNotField } from "../forces/force.js";
import { formatUnit, parseUnit } from "../forces/notation.js";
import { openSquares, zoneOf } from "../play/deployment.js";
import type { Unit } from "../state.js";
import { friendsOf, passengersOf, whyNotBoard, whyNotCarry } from "../unit.js";
import type { SeatView } from "../view.js";
import { standingField, unitField, whyNotWork } from "./fields.js";

function friendField(
  unit: Unit,
  friends: readonly Unit[],
  rules: Pick<Field<Unit>, "prompt" | "none" | "whyNot" | "leadsTo">,
): Field<Unit> {
  const describe = (friend: Unit) => ({ label: fullName(friend), note: profileOf(friend) });
  return { kind: "target", ...BY_TAG, candidates: nearestFirst(unit, friends), describe, ...rules };
}

function whyNotBeside(unit: Unit, friend: Unit): string | undefined {
  return isTouching(unit.at, friend.at) ? undefined : `${unit.tag} is not next to ${friend.tag}.`;
}

function cardField(giver: Unit, receiver: Unit): Field<{ value: AttachedCard; label: string }> {
  const cards = ATTACHED_CARDS.filter((card) => giver.cards.includes(card));
  return choiceOf(
    "Which card?",
    cards.map((card) => ({ value: card, label: card, note: CARD_TEXT[card] })),
    {
      none: `${giver.tag} has no card that ${receiver.tag} can carry.`,
      whyNot: ({ value }) => whyNotCarry(receiver, value),
    },
  );
}

function* fillTransfer(view: SeatView): Filling<Action> {
  const leadsTo = (unit: Unit): Field<Unit> =>
    friendField(unit, friendsOf(view, unit), {
      prompt: "To whom?",
      none: `${unit.tag} has no card that a friend next to it could take.`,
      whyNot: (friend) => whyNotBeside(unit, friend),
      leadsTo: (friend) => cardField(unit, friend),
    });
  const none = "None of your units can hand over a card now.";
  const unit = yield* choose(unitField(view, { prompt: "Who gives a card?", none, whyNot: whyNotWork, leadsTo }));
  const friend = yield* choose(leadsTo(unit));
  const { value: card } = yield* choose(cardField(unit, friend));
  return { type: "transfer", unit: unit.tag, target: friend.tag, card };
}

export function transferForm(view: SeatView): Form<Action> {
  return {
    id: "transfer",
    label: "Transfer a card",
    verb: "use",
    summary: "1 action: hand a card to a friend next to it",
    fill: () => fillTransfer(view),
  };
}

function transportField(
  view: SeatView,
  work: "load" | "unload",
  leadsTo: (transport: Unit) => Field<Unit>,
): Field<Unit> {
  return unitField(view, {
    prompt: "Which Transport?",
    none: `You have no Transport that can ${work} now.`,
    whyNot: (unit) => (has(unit, "Transport") ? whyNotWork(unit) : `${unit.tag} is not a Transport.`),
    leadsTo,
  });
}

function* fillLoad(view: SeatView): Filling<Action> {
  const riders = (transport: Unit): Field<Unit> =>
    friendField(transport, friendsOf(view, transport), {
      prompt: "Load whom?",
      none: `${transport.tag} has nobody to load.`,
      whyNot: (friend) => whyNotBoard(view, transport, friend) ?? whyNotBeside(transport, friend),
    });
  const unit = yield* choose(transportField(view, "load", riders));
  const friend = yield* choose(riders(unit));
  return { type: "load", unit: unit.tag, target: friend.tag };
}

export function loadForm(view: SeatView): Form<Action> {
  return {
    id: "load",
    label: "Load",
    verb: "use",
    summary: "1 action: a Transport takes a mobile suit aboard",
    fill: () => fillLoad(view),
  };
}

function landingField(view: SeatView, transport: Unit, passenger: Unit): Field<Square> {
  const beside = neighbours(view.scenario.map, transport.at);
  const elsewhere = `That is not next to ${transport.tag}, which is at ${formatSquare(transport.at)}. Choose a square beside it.`;
  return {
    ...standingField(view, passenger, `Set ${passenger.tag} down where?`, beside, elsewhere),
    none: `There is no room next to ${transport.tag}.`,
  };
}

function* fillUnload(view: SeatView): Filling<Action> {
  const passengers = (transport: Unit): Field<Unit> =>
    friendField(transport, passengersOf(view, transport), {
      prompt: "Unload whom?",
      none: `${transport.tag} has no passenger that it can set down.`,
      leadsTo: (passenger) => landingField(view, transport, passenger),
    });
  const unit = yield* choose(transportField(view, "unload", passengers));
  const passenger = yield* choose(passengers(unit));
  const at = yield* choose(landingField(view, unit, passenger));
  return { type: "unload", unit: unit.tag, passenger: passenger.tag, at };
}

export function unloadForm(view: SeatView): Form<Action> {
  return {
    id: "unload",
    label: "Unload",
    verb: "use",
    summary: "1 action: a passenger steps out with its own actions",
    fill: () => fillUnload(view),
  };
}

function arrivalSquares(view: SeatView, design: Design): Square[] {
  const taken = view.units.map(({ at }) => at);
  return openSquares(view, { ...design, seat: view.own.seat }, taken);
}

/** ME-CARD-10, ME-EQ-16. */
function backupUnitField(view: SeatView): Field<Design> {
  const { backupBelow } = view.turn;
  const { roster } = view.scenario;
  const whyNot = (unit: Design): string | undefined => {
    if (backupBelow === 0) return "Backup is played at the start of your turn, after you have lost a unit.";
    if (unit.cost >= backupBelow)
      return `Backup must cost less than the unit you lost, which was ${count(backupBelow, "point")}.`;
    const hasRoom = arrivalSquares(view, unit).length > 0;
    return whyNotField(unit, limitsFor(view)) ?? (hasRoom ? undefined : "There is no room where your force started.");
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

function* fillBackup(view: SeatView): Filling<Action> {
  const design = yield* choose(backupUnitField(view));
  const { rule } = zoneOf(view, { ...design, seat: view.own.seat });
  const at = yield* choose(
    standingField(
      view,
      design,
      `Where does ${design.name} arrive?`,
      arrivalSquares(view, design),
      `Backup can't arrive there: that square is taken, or is not ${rule}.`,
    ),
  );
  return { type: "backup", design, at };
}

export function backupForm(view: SeatView): Form<Action> {
  return {
    id: "backup",
    label: "Backup",
    verb: "use",
    summary: "Hand card: a cheaper unit than the one you lost joins now",
    urgent: true,
    isVital: unitsOf(view, view.own.seat).length === 0,
    fill: () => fillBackup(view),
  };
}
