import { sideName } from "../../../basics/seat.js";
import { formatSquare } from "../../../board/square.js";
import { heading, type Line, text } from "../../../text/lines.js";
import { listOf } from "../../../text/words.js";
import { blipEffect } from "../blips.js";
import { describeHandCard } from "../hand.js";
import type { State, View } from "../state.js";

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

/** What the battle report reveals once the game is over. */
export function unseenBlips({ blips }: State): Line[] {
  return blips
    .filter(({ isFaceUp }) => !isFaceUp)
    .map(({ number, at, kind }) => text(`Blip ${number} at ${formatSquare(at)}, still face down, was ${kind}.`));
}
