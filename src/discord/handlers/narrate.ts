import { Refusal } from "../../engine/basics/refusal.js";
import type { GameRef } from "../../games/game.js";
import { lineTextOf } from "../../games/story/lines.js";
import { loadLinesLeft, type Narration, narrate } from "../../games/story/speaking.js";
import { checkCanPost, type InteractionContext } from "../interaction/context.js";
import { subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { spokenLineBlock } from "../messages/spoken-lines.js";
import { linesLeftInWords, narrateModal } from "../screens/narrate.js";
import { panelScreen } from "../screens/panel.js";

/** A side that has no line left is refused here, before its player has typed one. */
export async function openNarrateModal(context: InteractionContext, gameRef: GameRef, unit?: string): Promise<Reply> {
  checkCanPost(context);
  const { playerView, linesLeft } = await loadLinesLeft(context.app, gameRef, context.person);
  return narrateModal(playerView, linesLeft, unit);
}

async function say(context: InteractionContext, gameRef: GameRef, typed: string, speaker?: string): Promise<Narration> {
  checkCanPost(context);
  return narrate(context.app, gameRef, context.person, { text: lineTextOf(typed), speaker });
}

/** A modal forgets what was typed in it, so a refusal hands the text back. */
export async function narrateByModal(
  context: InteractionContext,
  gameRef: GameRef,
  typed: string,
  speaker?: string,
): Promise<Reply> {
  const { playerView, line, linesLeft } = await say(context, gameRef, typed, speaker).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(`${error.message} You typed: ${typed}`) : error;
  });
  const banners = [subtext(`Said. ${linesLeftInWords(linesLeft)}`)];
  return { as: "panel", ...(await panelScreen(playerView, { lastUnit: line.tag, banners })) };
}

export async function narrateByCommand(context: InteractionContext, typed: string, speaker?: string): Promise<Reply> {
  const { line, linesLeft } = await say(context, context, typed, speaker);
  return { as: "private", blocks: [spokenLineBlock(line), subtext(linesLeftInWords(linesLeft))] };
}
