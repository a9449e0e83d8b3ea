import { type Term, termsIn, wordsOnBoard } from "../../engine/core/glossary.js";
import { type SeatedView, sceneIn } from "../../games/player-view.js";
import { subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";

/** More terms would push the board off a phone. */
const MOST_TERMS = 2;

export function termBlock({ name, meaning }: Term): string {
  return subtext(`💡 ${name}: ${meaning}`);
}

type Explained = Pick<Post, "blocks" | "met">;

function unmetIn({ ruleset, own: { metTerms } }: SeatedView, text: string): Term[] {
  return metTerms ? termsIn(ruleset.story.glossary, text).filter(({ name }) => !metTerms.includes(name)) : [];
}

/**
 * Explains glossary terms, in at most 90 characters each. The reply that shows them must carry `met`, which is stored
 * once it has been sent.
 */
function explained({ ruleset, own: { metTerms = [] } }: SeatedView, terms: readonly Term[]): Explained {
  if (terms.length === 0) return { blocks: [] };
  const names = [...metTerms, ...terms.map(({ name }) => name)];
  return { blocks: terms.map(termBlock), met: { system: ruleset.id, names } };
}

/** Explains the first terms in `shownText` that the player has not met. */
export function termBlocks(playerView: SeatedView, shownText: string, most: number): Explained {
  return explained(playerView, unmetIn(playerView, shownText).slice(0, most));
}

/**
 * Explains the first new term in `shownText`, or else one on the board. If its meaning rests on a new kind of marker on
 * the board, as an Ambush's does on blips, the marker is explained first.
 */
export function panelTermBlocks(playerView: SeatedView, shownText: string): Explained {
  if (!playerView.own.metTerms) return { blocks: [] };
  const scene = sceneIn(playerView);
  const first = unmetIn(playerView, shownText)[0] ?? unmetIn(playerView, wordsOnBoard(scene))[0];
  if (!first) return { blocks: [] };
  const markers = unmetIn(playerView, scene.markers.map(({ label }) => label).join("\n"));
  const basis = unmetIn(playerView, first.meaning).find((each) => markers.includes(each));
  return explained(playerView, [playerView.pausedFor === undefined && basis ? basis : first]);
}

/**
 * Appends the new glossary terms to a screen that asks for one choice. `title` is shown elsewhere on that screen, and
 * is searched too.
 */
export function withTerms<Screen extends Post>(playerView: SeatedView, title: string, screen: Screen): Screen {
  const { blocks, met } = termBlocks(playerView, [title, ...screen.blocks].join("\n"), MOST_TERMS);
  return { ...screen, blocks: [...screen.blocks, ...blocks], met };
}
