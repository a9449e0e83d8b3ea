import { allNamed, firstWordsOf } from "./names.js";
import { allNamedInPart } from "./own-names.js";
import { looksLikeTag } from "./tags.js";
import { sharedName } from "./unclear-name.js";
import { listOf } from "./words.js";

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

/** "ZAK1, ZAK3 and DOM1" */
export function listOfTags(pieces: readonly Named[]): string {
  return listOf(pieces.map(({ tag }) => tag));
}

/** Returns the pieces that have this tag, or failing that this name, which several may share. */
export function piecesNamed<T extends Named>(text: string, pieces: readonly T[]): T[] {
  const byTag = allNamed(text, pieces, (piece) => [piece.tag, `${piece.tag} ${piece.name}`]);
  return byTag.length > 0 ? byTag : allNamed(text, pieces, ({ name }) => [name]);
}

/** A square, a number or a short facing such as NE is never taken for part of a name. */
const NAME_LIKE = /[a-z]{3}|[^ -~]/i;

/** As `piecesNamed`, or failing that by the first words of a name or any other part. For text that can only mean something on the board. */
export function piecesCalled<T extends Named>(text: string, pieces: readonly T[]): T[] {
  const inFull = piecesNamed(text, pieces);
  const byStart = inFull.length > 0 ? inFull : allNamed(text, pieces, ({ name }) => firstWordsOf(name));
  return byStart.length > 0 || looksLikeTag(text) || !NAME_LIKE.test(text) ? byStart : allNamedInPart(text, pieces);
}

/** The one piece among those that a player's text fits, if any. Refuses to guess between several. */
export function onlyOne<T extends Named>(text: string, fitting: readonly T[]): T | undefined {
  if (fitting.length <= 1) return fitting[0];
  throw sharedName(
    text,
    fitting.map(({ tag }) => tag),
  );
}
