import { z } from "zod";
import { remove } from "../../basics/lists.js";
import { type Seat, seatSchema, sideName } from "../../basics/seat.js";
import { namedSchema, sideOf } from "../../skirmish/battle.js";
import { defineEvent } from "../../skirmish/events.js";
import { seatsFrom } from "../../skirmish/turns/turn-order.js";
import { heading, note, text } from "../../text/lines.js";
import { CARD_TEXT, HAND_CARDS, type HandCard } from "./data/cards.js";
import type { GameTable, SeatView, State } from "./state.js";
import { areFriends } from "./teams.js";

/** What each card does with no word from its owner, which they are told on taking it. */
const TRIGGERS: Readonly<Record<HandCard, string>> = {
  Ambush: "By default it springs by itself at even odds or better; /orders changes that.",
  Boobytrap: "By default it springs by itself on the first Intel or Cache; /orders changes that.",
  Barrage: "You play it on your own turn.",
  Backup: "You play it before anything else that turn.",
};

export function describeHandCard(card: HandCard): string {
  return `${card}: ${CARD_TEXT[card]}. ${TRIGGERS[card]}`;
}

const cardTaken = defineEvent("card taken", {
  fields: { card: z.enum(HAND_CARDS) },
  tell: ({ card }) => `You hold ${describeHandCard(card)}`,
});

export function takeHandCard(table: GameTable, seat: Seat, card: HandCard): void {
  sideOf(table.state, seat).hand.push(card);
  table.tell(seat, cardTaken({ card }));
}

const cardPlayed = defineEvent("card played", {
  fields: { seat: seatSchema, card: z.enum(HAND_CARDS) },
  tell({ seat, card }) {
    if (card !== "Boobytrap") return [heading(`${sideName(seat)} plays ${card}!`)];
    // The victim has just chosen a reward, and must learn that it is not coming (ME-EQ-13).
    return [
      heading(`${sideName(seat)} plays Boobytrap: the blip gives nothing`),
      note("The action is spent, and the card, repair or credit that it was for is not received."),
    ];
  },
});

export function playCard(table: GameTable, seat: Seat, card: HandCard): void {
  remove(sideOf(table.state, seat).hand, card);
  table.announce(cardPlayed({ seat, card }));
}

/** It does not record which of the card's conditions failed, so it names them all. */
export const cardHeldBack = defineEvent("card held back", {
  fields: { card: z.enum(HAND_CARDS), enemy: namedSchema, blip: z.int() },
  tell({ card, enemy, blip }) {
    const conditions =
      card === "Ambush"
        ? `To ambush ${enemy.tag} you needed a unit that no enemy could see, and by default even odds of a hit.`
        : `It did not spring on ${enemy.tag}. By default it waits for Intel or a Cache.`;
    return [text(`Your ${card} stayed in your hand at blip ${blip}.`), note(`${conditions} See /orders.`)];
  },
});

/** The answer that declines an Ambush or a Boobytrap. */
export const PASS = { value: "pass", label: "Let it pass" };

/**
 * Returns who is asked about an Ambush or a Boobytrap, in turn order after the active player (ME-ASYNC-13). That is every
 * opponent with any hand card, so that a pause never shows which card is held (ME-ASYNC-12).
 */
export function opponentsWithCards(state: State, active: Seat): Seat[] {
  return seatsFrom(active, state.sides.length).filter(
    (seat) => !areFriends(state, active, seat) && sideOf(state, seat).hand.length > 0,
  );
}

/** Any card in an opponent's hand could be that one, as only a hand's size is public (ME-EQ-1). */
export function riskOf(view: SeatView, card: "an Ambush" | "a Boobytrap"): string | undefined {
  const isHeld = view.sides.some(({ handSize = 0 }, seat) => handSize > 0 && !areFriends(view, view.own.seat, seat));
  return isHeld ? `risks ${card}` : undefined;
}

export const HAND_EVENTS = [cardTaken, cardPlayed, cardHeldBack];
