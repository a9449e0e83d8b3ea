import { sortedBy } from "../../basics/lists.js";
import { type Reason, Refusal, reasonIf } from "../../basics/refusal.js";
import type { Seat } from "../../basics/seat.js";
import { FACING_NAMES, FACINGS, type Facing } from "../../board/facing.js";
import { distance, formatSquare, readSquare, type Size, type Square } from "../../board/square.js";
import type { Description, Field } from "../../forms/form.js";
import { fullName, type Named } from "../../text/piece-names.js";

/** How pieces are named in any field. */
export const BY_TAG = {
  value: ({ tag }: Named): string => tag,
  aliases: (piece: Named): string[] => [piece.name, `${piece.tag} ${piece.name}`],
};

type Owned = Named & { readonly seat?: Seat };

export type UnitFieldRules<T> = Pick<Field<T>, "prompt" | "none" | "whyNot" | "leadsTo" | "hasEveryUnit">;

function notYours(units: readonly Owned[], seat: Seat, unit: Owned): string {
  const own = units.filter((each) => each.seat === seat).map(({ tag }) => tag);
  return `${fullName(unit)} is not your unit. Yours: ${own.join(", ") || "none"}.`;
}

export type TargetFieldRules<T> = UnitFieldRules<T> & Pick<Field<T>, "describe">;

/** It names each property, as every try at a form makes one of these, and a spread is several times slower. */
function pieceField<T extends Named>(
  kind: "unit" | "target",
  candidates: readonly T[],
  { prompt, none, whyNot, leadsTo, describe, hasEveryUnit = true }: TargetFieldRules<T>,
): Field<T> {
  const { value, aliases } = BY_TAG;
  return { kind, hasEveryUnit, prompt, none, leadsTo, value, aliases, candidates, whyNot, describe };
}

/** One of a seat's own units, out of all that a player might name. */
export function ownUnitField<T extends Owned>(
  units: readonly T[],
  seat: Seat,
  { prompt, none, whyNot, leadsTo, hasEveryUnit }: UnitFieldRules<T>,
  describe: (unit: T) => Omit<Description, "label">,
): Field<T> {
  // Own units come first, so that a name shared with an enemy is explained for the player's own.
  const candidates = units.filter((unit) => unit.seat === seat);
  for (const unit of units) if (unit.seat !== seat) candidates.push(unit);
  return pieceField("unit", candidates, {
    prompt,
    none,
    leadsTo,
    hasEveryUnit,
    whyNot: (unit) => (unit.seat === seat ? whyNot?.(unit) : () => notYours(units, seat, unit)),
    describe: (unit) => ({ label: fullName(unit), ...describe(unit) }),
  });
}

/** More than any distance. */
const FRIENDS_LAST = 1024;

/** Something for a unit to act on. Enemies come first, the nearest foremost, as the likeliest to be meant. */
export function targetField<T extends Owned & { readonly at: Square }>(
  pieces: readonly T[],
  actor: { readonly seat: Seat; readonly at: Square },
  rules: TargetFieldRules<T>,
  isFriendly = (piece: T): boolean => piece.seat === actor.seat,
): Field<T> {
  const order = (piece: T): number => distance(actor.at, piece.at) + (isFriendly(piece) ? FRIENDS_LAST : 0);
  return pieceField("target", sortedBy(pieces, order), rules);
}

export function whyNotHostile(seat: Seat, target: Owned): Reason | undefined {
  return reasonIf(target.seat === seat, () => `${target.tag} is on your own side.`);
}

type SquareRules = Pick<Field<Square>, "prompt" | "none" | "whyNot" | "usual"> & {
  /** Explains any square that is not a candidate. */
  readonly elsewhere: string;
  note?(at: Square): string | undefined;
};

export function squareField(
  size: Size,
  squares: readonly Square[],
  { elsewhere, note, ...rules }: SquareRules,
): Field<Square> {
  return {
    kind: "square",
    ...rules,
    candidates: squares,
    value: formatSquare,
    describe: (at) => ({ label: formatSquare(at), note: note?.(at), at, cost: 1 }),
    read(text) {
      if (readSquare(size, text) === undefined) return undefined;
      throw new Refusal(elsewhere);
    },
  };
}

type FacingRules = Pick<Field<Facing>, "prompt" | "whyNot" | "usual"> & { note?(facing: Facing): string | undefined };

export function facingField({ note, ...rules }: FacingRules): Field<Facing> {
  return {
    kind: "facing",
    ...rules,
    candidates: FACINGS,
    value: String,
    aliases: (facing) => [FACING_NAMES[facing], `face ${facing}`, `face ${FACING_NAMES[facing]}`],
    describe: (facing) => ({
      label: FACING_NAMES[facing],
      note: note?.(facing),
      merit: Number(facing === rules.usual),
    }),
  };
}
