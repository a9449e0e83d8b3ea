import { type Term, termsIn, wordsOnBoard } from "../../engine/glossary.js";
import { sceneOf } from "../../engine/perspective.js";
import type { PlayerSitting } from "../../games/sitting.js";
import { subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";

/** For a screen with room to spare. */
export const MOST_TERMS = 3;

export function termBlock({ name, meaning }: Term): string {
  return subtext(`💡 ${name}: ${meaning}`);
}

/**
 * Explains the first terms that the player has not met, in `shownText` and then on the board. Each block is at most 90
 * characters. The reply that shows the blocks must carry `met`, which is stored once the reply has been sent.
 */
export function termBlocks(sitting: PlayerSitting, shownText: string, most = 1): Pick<Post, "blocks" | "met"> {
  const { ruleset, own } = sitting;
  const { metTerms } = own;
  if (!metTerms) return { blocks: [] };
  const unmetIn = (text: string): Term[] =>
    termsIn(ruleset.story.glossary, text).filter(({ name }) => !metTerms.includes(name));
  const inText = unmetIn(shownText);
  const onBoard = inText.length < most ? unmetIn(wordsOnBoard(sceneOf(sitting))) : [];
  const terms = [...new Set([...inText, ...onBoard])].slice(0, most);
  if (terms.length === 0) return { blocks: [] };
  const names = [...metTerms, ...terms.map(({ name }) => name)];
  return { blocks: terms.map(termBlock), met: { system: ruleset.id, names } };
}

/** Ends the text of a screen that has no picture with up to `most` new terms. */
export function withTerms<Screen extends Post>(sitting: PlayerSitting, screen: Screen, most = MOST_TERMS): Screen {
  const { blocks, met } = termBlocks(sitting, screen.blocks.join("\n"), most);
  return { ...screen, blocks: [...screen.blocks, ...blocks], met };
}
