import { sideName } from "../../../basics/seat.js";
import { formatSquare } from "../../../board/square.js";
import { heading, type Line, text } from "../../../text/lines.js";
import { listOf } from "../../../text/words.js";
import { CARD_TEXT, type HandCard } from "../data/cards.js";
import { blipEffect, type View } from "../view.js";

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

export function secretsOf(view: View): Line[] {
  const { own, blips, sides } = view;
  const teamHands = sides.flatMap(({ hand }, seat) =>
    hand && seat !== own?.seat ? [text(`${sideName(seat)}: ${listOf(hand) || "no cards"}.`)] : [],
  );
  const hand = own?.hand.map((card) => text(describeHandCard(card))) ?? [];
  const scans = blips.flatMap(({ number, at, kind, isFaceUp }) =>
    kind && !isFaceUp ? [text(`Blip ${number} at ${formatSquare(at)} is ${kind}: ${blipEffect(view, kind)}.`)] : [],
  );
  return [
    heading("Your hand"),
    ...(hand.length > 0 ? hand : [text("No cards.")]),
    ...(teamHands.length > 0 ? [heading("Your team's hands"), ...teamHands] : []),
    ...(scans.length > 0 ? [heading("Blips you have scanned"), ...scans] : []),
  ];
}
