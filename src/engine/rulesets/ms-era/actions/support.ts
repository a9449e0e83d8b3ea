import { z } from "zod";
import { remove } from "../../../basics/lists.js";
import type { Reason } from "../../../basics/refusal.js";
import { formatSquare, isTouching, neighbours, type Square, squareSchema } from "../../../board/square.js";
import { choiceOf, choose, type Field } from "../../../forms/form.js";
import { BY_TAG } from "../../../skirmish/actions/fields.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { nearestFirst, tagged } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { ATTACHED_CARDS, type AttachedCard, CARD_TEXT } from "../data/cards.js";
import { has, profileOf } from "../data/design.js";
import { setDown } from "../movement/travel.js";
import type { SeatView, Unit } from "../state.js";
import { friendsOf, passengersOf, whyNotBoard, whyNotCarry } from "../unit.js";
import { defineTargetedAction, defineUnitAction, standingField, whyNotWork } from "./acting.js";

function friendField(
  unit: Unit,
  friends: readonly Unit[],
  rules: Pick<Field<Unit>, "prompt" | "none" | "whyNot" | "leadsTo">,
): Field<Unit> {
  const describe = (friend: Unit) => ({ label: fullName(friend), note: profileOf(friend) });
  return { kind: "target", ...BY_TAG, candidates: nearestFirst(unit, friends), describe, ...rules };
}

function whyNotBeside(unit: Unit, friend: Unit): Reason | undefined {
  return isTouching(unit.at, friend.at) ? undefined : () => `${unit.tag} is not next to ${friend.tag}.`;
}

function cardField(giver: Unit, receiver: Unit): Field<{ value: AttachedCard; label: string }> {
  const cards = ATTACHED_CARDS.filter((card) => giver.cards.includes(card));
  return choiceOf(
    "Which card?",
    cards.map((card) => ({ value: card, label: card, note: CARD_TEXT[card] })),
    {
      none: () => `${giver.tag} has no card that ${receiver.tag} can carry.`,
      whyNot: ({ value }) => whyNotCarry(receiver, value),
    },
  );
}

const transferred = defineEvent("transferred", {
  fields: { unit: namedSchema, to: namedSchema, card: z.enum(ATTACHED_CARDS) },
  tell: ({ unit, to, card }) => `${fullName(unit)} hands its ${card} to ${fullName(to)}.`,
});

/** ME-ACT-6. */
export const transfer = defineTargetedAction("transfer", {
  id: "transfer",
  label: "Transfer a card",
  verb: "use",
  summary: "1 action: hand a card to a friend next to it",
  prompt: "Who gives a card?",
  none: "None of your units can hand over a card now.",
  whyNot: (_, unit) => whyNotWork(unit),
  leadsTo: (view, unit) =>
    friendField(unit, friendsOf(view, unit), {
      prompt: "To whom?",
      none: () => `${unit.tag} has no card that a friend next to it could take.`,
      whyNot: (friend) => whyNotBeside(unit, friend),
      leadsTo: (friend) => cardField(unit, friend),
    }),
  fields: { card: z.enum(ATTACHED_CARDS) },
  *fill(_, unit, friend) {
    const { value: card } = yield* choose(cardField(unit, friend));
    return { card };
  },
  perform(table, unit, receiver, { card }) {
    unit.actionsLeft--;
    remove(unit.cards, card);
    receiver.cards.push(card);
    table.announce(transferred({ unit, to: receiver, card }));
  },
  events: [transferred],
});

function whyNotTransport(_: SeatView, unit: Unit): Reason | undefined {
  return has(unit, "Transport") ? whyNotWork(unit) : () => `${unit.tag} is not a Transport.`;
}

const loaded = defineEvent("loaded", {
  fields: { transport: namedSchema, unit: namedSchema },
  tell: ({ transport, unit }) => `${fullName(transport)} takes ${fullName(unit)} aboard.`,
});

/** ME-ACT-9, ME-CUST-19. */
export const load = defineTargetedAction("load", {
  id: "load",
  label: "Load",
  verb: "use",
  summary: "1 action: a Transport takes a mobile suit aboard",
  prompt: "Which Transport?",
  none: "You have no Transport that can load now.",
  whyNot: whyNotTransport,
  leadsTo: (view, transport) =>
    friendField(transport, friendsOf(view, transport), {
      prompt: "Load whom?",
      none: () => `${transport.tag} has nobody to load.`,
      whyNot: (friend) => whyNotBoard(view, transport, friend) ?? whyNotBeside(transport, friend),
    }),
  perform(table, transport, rider) {
    transport.actionsLeft--;
    remove(table.state.units, rider);
    table.state.passengers.push(rider);
    rider.aboard = transport.tag;
    // A ride between two Moves breaks a Jet's run.
    delete rider.movedFrom;
    table.announce(loaded({ transport, unit: rider }));
  },
  events: [loaded],
});

function landingField(view: SeatView, transport: Unit, passenger: Unit): Field<Square> {
  const beside = neighbours(view.scenario.map, transport.at);
  const elsewhere = `That is not next to ${transport.tag}, which is at ${formatSquare(transport.at)}. Choose a square beside it.`;
  return {
    ...standingField(view, passenger, `Set ${passenger.tag} down where?`, beside, elsewhere),
    none: () => `There is no room next to ${transport.tag}.`,
  };
}

/** ME-ACT-9, ME-CUST-19. */
export const unload = defineUnitAction("unload", {
  id: "unload",
  label: "Unload",
  verb: "use",
  summary: "1 action: a passenger steps out with its own actions",
  prompt: "Which Transport?",
  none: "You have no Transport that can unload now.",
  whyNot: whyNotTransport,
  leadsTo: (view, transport) =>
    friendField(transport, passengersOf(view, transport), {
      prompt: "Unload whom?",
      none: () => `${transport.tag} has no passenger that it can set down.`,
      leadsTo: (passenger) => landingField(view, transport, passenger),
    }),
  fields: { passenger: z.string(), at: squareSchema },
  *fill(view, transport, passenger) {
    return { passenger: passenger.tag, at: yield* choose(landingField(view, transport, passenger)) };
  },
  perform(table, transport, { passenger, at }) {
    transport.actionsLeft--;
    setDown(table, tagged(table.state.passengers, passenger), at);
  },
});
