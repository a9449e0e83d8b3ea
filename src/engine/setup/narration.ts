import { formatSquare, type Square } from "../board/square.js";
import { fullName, type Named } from "../pieces.js";
import { heading, type Line, note, text } from "../report.js";
import { type Seat, sideName } from "../seat.js";
import type { RollOff } from "../table.js";
import { dotted, listOf } from "../words.js";

export type MusterEvent =
  | { readonly type: "force chosen"; readonly seat: Seat }
  /** A place that is no square is the tag of a carrier. */
  | {
      readonly type: "deployed";
      readonly seat: Seat;
      readonly places: readonly { readonly tag: string; readonly place: Square | string }[];
    };

export function narrateMuster(event: MusterEvent): Line[] {
  if (event.type === "force chosen") return [text(`${sideName(event.seat)} has chosen a force.`)];
  const places = event.places.map(({ tag, place }) =>
    typeof place === "string" ? `${tag} aboard ${place}` : `${tag} at ${formatSquare(place)}`,
  );
  return [note(`${sideName(event.seat)} deploys ${listOf(places)}.`)];
}

/** A force as it is shown, one line to a unit. */
export function narrateForce(seat: Seat, units: readonly (Named & { readonly profile: string })[]): Line[] {
  return [heading(`${sideName(seat)}'s force`), ...units.map((unit) => text(dotted(fullName(unit), unit.profile)))];
}

export function rollOffDice({ winner, faces }: RollOff): Line {
  const rolls = faces.map((face, seat) => ({ label: sideName(seat), dice: [{ face, deciding: seat === winner }] }));
  return { kind: "dice", rolls };
}
