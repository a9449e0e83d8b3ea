import { type Term, termsIn, wordsOnBoard } from "../../engine/glossary.js";
import { sceneOf } from "../../engine/perspective.js";
import type { PlayerSitting } from "../../games/sitting.js";
import { subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";

/** More would push the board above a choice off a phone. */
const MOST_TERMS = 2;

export function termBlock({ name, meaning }: Term): string {
  return subtext(`💡 ${name}: ${meaning}`);
}

/**
 * Explains the first terms in `shownText` that the player has not met, or else one on the board. Each block is at most
 * 90 characters. The reply that shows the blocks must carry `met`, which is stored once the reply has been sent.
 */
export function termBlocks(sitting: PlayerSitting, shownText: string, most = 1): Pick<Post, "blocks" | "met"> {
  const { ruleset, own } = sitting;
  const { metTerms } = own;
  if (!metTerms || most === 0) return { blocks: [] };
  const unmetIn = (text: string): Term[] =>
    termsIn(ruleset.story.glossary, text).filter(({ name }) => !metTerms.includes(name));
  const inText = unmetIn(shownText);
  const terms = (inText.length > 0 ? inText : unmetIn(wordsOnBoard(sceneOf(sitting))).slice(0, 1)).slice(0, most);
  if (terms.length === 0) return { blocks: [] };
  const names = [...metTerms, ...terms.map(({ name }) => name)];
  return { blocks: terms.map(termBlock), met: { system: ruleset.id, names } };
}

/** Ends the text of a screen that asks for one choice with its new terms. `title` is shown elsewhere on it. */
export function withTerms<Screen extends Post>(sitting: PlayerSitting, title: string, screen: Screen): Screen {
  const { blocks, met } = termBlocks(sitting, [title, ...screen.blocks].join("\n"), MOST_TERMS);
  return { ...screen, blocks: [...screen.blocks, ...blocks], met };
}
