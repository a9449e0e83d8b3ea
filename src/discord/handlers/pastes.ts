import { Refusal } from "../../engine/basics/refusal.js";
import { MOST_MISTAKES } from "../../engine/text/pasted.js";
import { type Paste, savePaste } from "../../games/storage/tables/saved-text.js";
import type { InteractionContext } from "../interaction/context.js";
import { KILOBYTE, type Upload } from "../interaction/downloads.js";
import { uploadedText } from "../interaction/uploaded-text.js";
import { button, buttonRows } from "../messages/components.js";
import { bold, escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { MAX_MODAL_TEXT } from "../messages/text-modal.js";

/** Code shared by forces and maps that are pasted or uploaded as text. */

export const MAX_UPLOAD_BYTES = 256 * KILOBYTE;

export const FILE_OPTION = { type: "file", description: "A plain text file of up to 256 KB" } as const;

/** Returns the text of the uploaded file or the typed text, whichever was given. */
export async function givenText(
  context: InteractionContext,
  file: Upload | undefined,
  typed?: string,
): Promise<string | undefined> {
  if (!file) return typed;
  if (typed !== undefined) throw new Refusal("Give either the file or the text, and not both.");
  return uploadedText(context, file, MAX_UPLOAD_BYTES);
}

/**
 * Lists the mistakes, with a button that reopens the text, because a modal forgets what was typed in it. `help` is
 * markdown.
 */
export async function replyToMistakes(
  context: InteractionContext,
  kind: "forces" | "map",
  paste: Paste,
  mistakes: readonly string[],
  help: readonly string[],
): Promise<Reply> {
  const id = paste.text.length <= MAX_MODAL_TEXT ? await savePaste(context.app, context.person, paste) : undefined;
  return {
    as: "panel",
    blocks: [
      bold("Nothing was saved"),
      ...mistakes.slice(0, MOST_MISTAKES).map((mistake) => `⚠️ ${escapeMarkdown(mistake)}`),
      ...(mistakes.length > MOST_MISTAKES ? [subtext("There are more mistakes after these.")] : []),
      ...help,
    ],
    rows: buttonRows(id === undefined ? [] : [button("Fix it", [kind, "edit", id], "main")]),
  };
}
