import { present } from "../basics/lists.js";
import type { Reason } from "../basics/refusal.js";
import { Refusal, refuse } from "../basics/refusal.js";
import type { Seat } from "../basics/seat.js";
import {
  distance,
  formatColumn,
  formatSquare,
  isOnBoard,
  parseSquare,
  type Size,
  type Square,
} from "../board/square.js";
import type { Description, Field } from "../forms/form.js";
import { allNamed, firstWordsOf } from "../text/names.js";
import { sharedName } from "../text/unclear-name.js";
import { listOf } from "../text/words.js";

/** How events and labels refer to a piece, also after it has gone. */
export interface Named {
  readonly tag: string;
  readonly name: string;
}

export function named({ tag, name }: Named): Named {
  return { tag, name };
}

/** "ZAK1 Zaku", "GM1" where the tag says it all, or the name alone for a fighter in a quick roll. */
export function fullName({ tag, name }: Named): string {
  if (tag.startsWith(name) && tag.replace(/\d+$/, "") === name) return tag;
  return tag === "" ? name : `${tag} ${name}`;
}

/** For a tag that a form has already checked. */
export function tagged<T extends Named>(pieces: readonly T[], tag: string): T {
  return present(
    pieces.find((piece) => piece.tag === tag),
    `${tag} in the game`,
  );
}

export function nearestFirst<T extends { readonly at: Square }>(
  from: { readonly at: Square },
  things: readonly T[],
): T[] {
  return things.toSorted((a, b) => distance(from.at, a.at) - distance(from.at, b.at));
}

/** How pieces are named in any field. */
export const BY_TAG = {
  value: ({ tag }: Named): string => tag,
  aliases: (piece: Named): string[] => [piece.name, `${piece.tag} ${piece.name}`],
};

type Owned = Named & { readonly seat?: Seat };

export type UnitRules<T> = Pick<Field<T>, "prompt" | "none" | "whyNot" | "leadsTo" | "hasEveryUnit">;

/** One of a seat's own units, out of all that a player might name. */
export function ownUnitField<T extends Owned>(
  units: readonly T[],
  seat: Seat,
  { prompt, none, whyNot, leadsTo, hasEveryUnit = true }: UnitRules<T>,
  describe: (unit: T) => Omit<Description, "label">,
): Field<T> {
  const own = units.filter((unit) => unit.seat === seat);
  const notYours = (unit: T): string =>
    `${fullName(unit)} is not your unit. Yours: ${own.map(({ tag }) => tag).join(", ") || "none"}.`;
  return {
    kind: "unit",
    hasEveryUnit,
    prompt,
    none,
    leadsTo,
    value: BY_TAG.value,
    aliases: BY_TAG.aliases,
    // Own units come first, so that a name shared with an enemy is explained for the player's own.
    candidates: own.concat(units.filter((unit) => unit.seat !== seat)),
    whyNot: (unit) => (unit.seat === seat ? whyNot?.(unit) : () => notYours(unit)),
    describe: (unit) => ({ label: fullName(unit), ...describe(unit) }),
  };
}

export type TargetRules<T> = UnitRules<T> & Pick<Field<T>, "describe">;

/** Something for a unit to act on. Enemies come first, the nearest foremost, as the likeliest to be meant. */
export function targetField<T extends Owned & { readonly at: Square }>(
  pieces: readonly T[],
  actor: { readonly seat: Seat; readonly at: Square },
  rules: TargetRules<T>,
  isFriendly = (piece: T): boolean => piece.seat === actor.seat,
): Field<T> {
  const isOwn = (piece: T): number => Number(isFriendly(piece));
  return {
    kind: "target",
    hasEveryUnit: true,
    ...BY_TAG,
    candidates: pieces.toSorted((a, b) => isOwn(a) - isOwn(b) || distance(actor.at, a.at) - distance(actor.at, b.at)),
    ...rules,
  };
}

export function whyNotHostile(seat: Seat, target: Owned): Reason | undefined {
  return refuse(target.seat === seat, () => `${target.tag} is on your own side.`);
}

/** A typed square, which must be on the board. */
export function readSquare(size: Size, text: string): Square | undefined {
  const at = parseSquare(text);
  if (at === undefined || isOnBoard(size, at)) return at;
  throw new Refusal(
    `${formatSquare(at)} is off the board, which runs from A1 to ${formatColumn(size.columns - 1)}${size.rows}.`,
  );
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

/** By tag, or failing that by name, which several may share. */
export function piecesNamed<T extends Named>(text: string, pieces: readonly T[]): T[] {
  const byTag = allNamed(text, pieces, (piece) => [piece.tag, `${piece.tag} ${piece.name}`]);
  return byTag.length > 0 ? byTag : allNamed(text, pieces, ({ name }) => [name]);
}

/** As `piecesNamed`, or failing that by the first words of a name. For text that can only mean something on the board. */
export function piecesCalled<T extends Named>(text: string, pieces: readonly T[]): T[] {
  const inFull = piecesNamed(text, pieces);
  return inFull.length > 0 ? inFull : allNamed(text, pieces, ({ name }) => firstWordsOf(name));
}

/** The one piece among those that a player's text fits, if any. Refuses to guess between several. */
export function onlyOne<T extends Named>(text: string, fitting: readonly T[]): T | undefined {
  if (fitting.length <= 1) return fitting[0];
  throw sharedName(
    text,
    fitting.map(({ tag }) => tag),
  );
}

export function unitsOf<T extends { readonly seat: Seat }>(
  { units }: { readonly units: readonly T[] },
  seat: Seat,
): T[] {
  return units.filter((unit) => unit.seat === seat);
}

/** "ZAK1, ZAK3 and DOM1" */
export function listOfTags(pieces: readonly Named[]): string {
  return listOf(pieces.map(({ tag }) => tag));
}
