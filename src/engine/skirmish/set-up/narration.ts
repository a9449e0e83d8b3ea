import { type Seat, sideName } from "../../basics/seat.js";
import { formatSquare, type Square } from "../../board/square.js";
import type { RollOff } from "../../core/table.js";
import { type Line, note } from "../../text/lines.js";
import { dotted, listOf } from "../../text/words.js";

export type SetUpEvent =
  | { readonly type: "force chosen"; readonly seat: Seat }
  /** A place that is no square is the tag of a carrier. */
  | {
      readonly type: "deployed";
      readonly seat: Seat;
      readonly places: readonly { readonly tag: string; readonly place: Square | string }[];
    };

export function narrateSetUp(event: SetUpEvent): Line[] {
  if (event.type === "force chosen")
    return [{ kind: "text", text: `${sideName(event.seat)} has chosen a force.`, isSetUp: true }];
  const places = event.places.map(({ tag, place }) =>
    typeof place === "string" ? `${tag} aboard ${place}` : `${tag} at ${formatSquare(place)}`,
  );
  return [note(`${sideName(event.seat)} deploys ${listOf(places)}.`)];
}

/** A force as it is shown, one line to a unit. `extra` is what the side has besides: "2 hand cards". */
export function narrateForce(seat: Seat, units: readonly string[], extra?: string): Line[] {
  return [
    { kind: "heading", text: dotted(`${sideName(seat)}'s force`, extra), isSetUp: true },
    ...units.map((unit): Line => ({ kind: "text", text: unit, isSetUp: true })),
  ];
}

export function rollOffDice({ winner, faces }: RollOff): Line {
  const rolls = faces.map((face, seat) => ({ label: sideName(seat), dice: [{ face, deciding: seat === winner }] }));
  return { kind: "dice", rolls };
}
