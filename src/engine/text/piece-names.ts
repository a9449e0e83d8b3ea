import { allNamed, firstWordsOf } from "./names.js";
import { allNamedInPart, couldBePartOfName } from "./own-names.js";
import { sharedName } from "./unclear-name.js";
import { listOf, shortenAtWord } from "./words.js";

/** How events and labels refer to a piece, also after it has gone. */
export interface Named {
  readonly tag: string;
  readonly name: string;
}

export function named({ tag, name }: Named): Named {
  return { tag, name };
}

/** "ZAK1 Zaku", "GM1" where the tag says it all, or the name alone for a fighter in a quick roll. */
export function uncutName({ tag, name }: Named): string {
  if (tag.startsWith(name) && tag.replace(/\d+$/, "") === name) return tag;
  return tag === "" ? name : `${tag} ${name}`;
}

/** Reports and labels name a unit again and again, so they cut a long name to this. Its card has all of it. */
const LONGEST_REPEATED = 32;

/** As `uncutName`, but a long name that has a tag to tell it apart is cut short. */
export function fullName(piece: Named): string {
  if (piece.name.length <= LONGEST_REPEATED || piece.tag === "") return uncutName(piece);
  return `${piece.tag} ${shortenAtWord(piece.name, LONGEST_REPEATED)}`;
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

/** As `piecesNamed`, or failing that by the first words of a name or any other part. For text that can only mean something on the board. */
export function piecesCalled<T extends Named>(text: string, pieces: readonly T[]): T[] {
  const inFull = piecesNamed(text, pieces);
  const byStart = inFull.length > 0 ? inFull : allNamed(text, pieces, ({ name }) => firstWordsOf(name));
  return byStart.length > 0 || !couldBePartOfName(text) ? byStart : allNamedInPart(text, pieces);
}

/** The one piece among those that a player's text fits, if any. Refuses to guess between several. */
export function onlyOne<T extends Named>(text: string, fitting: readonly T[]): T | undefined {
  if (fitting.length <= 1) return fitting[0];
  throw sharedName(
    text,
    fitting.map(({ tag }) => tag),
  );
}
