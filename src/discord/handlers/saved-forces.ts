import { Refusal } from "../../engine/basics/refusal.js";
import { formatForceFile, nameAfterUnits, type ReadForce } from "../../engine/rulesets/force-file.js";
import { RULESETS, rulesetNamed } from "../../engine/rulesets/registry.js";
import { MAX_NAME_LENGTH } from "../../engine/text/names.js";
import { Mistakes } from "../../engine/text/pasted.js";
import { count, quoted } from "../../engine/text/words.js";
import type { GameRef } from "../../games/game.js";
import { entriesFor } from "../../games/hangar/model.js";
import { loadSeatedView, reviewOfDraft, type SeatedView } from "../../games/player-view.js";
import { loadSavedForce, saveForces, WouldReplace } from "../../games/saved/forces.js";
import { hangarOf } from "../../games/storage/tables/hangar-models.js";
import { deleteSavedForce, type SavedForce } from "../../games/storage/tables/saved-forces.js";
import { deletePaste, findPaste, loadPaste, type Paste, savePaste } from "../../games/storage/tables/saved-text.js";
import type { InteractionContext } from "../interaction/context.js";
import { commandScopeOf, findOwnView } from "../interaction/scope.js";
import type { PasteControl, SavedForceControl } from "../messages/controls.js";
import { escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { MAX_MODAL_TEXT, textModal } from "../messages/text-modal.js";
import { remarkBlocks } from "../screens/remarks.js";
import { asText, checkForces, forceListScreen, replacementScreen, savedForceScreen } from "../screens/saved-forces.js";
import { readForceText } from "./parsing.js";
import { replyToMistakes } from "./pastes.js";

/** Handles a player's saved forces, by button or by /force. */

async function pasteModal(context: InteractionContext, id: number, { text, system }: Paste): Promise<Reply> {
  const { ruleset } = await commandScopeOf(context, system);
  return textModal({
    control: ["forces", "submit", id],
    title: `Save a force for ${ruleset.name}`,
    label: "One unit on each line, under any title",
    description: ruleset.forces.notation,
    text,
  });
}

export async function askForForces(context: InteractionContext, paste: Paste): Promise<Reply> {
  return pasteModal(context, await savePaste(context.app, context.person, paste), paste);
}

function warningsOf(forces: readonly ReadForce[]): string[] {
  return remarkBlocks({
    warnings: forces.flatMap(({ warnings }) => warnings),
    passedOver: forces.flatMap(({ passedOver }) => passedOver),
  });
}

async function replyToSaved(
  context: InteractionContext,
  saved: readonly SavedForce[],
  read: readonly ReadForce[],
): Promise<Reply> {
  const [only] = saved.length === 1 ? saved : [];
  const { blocks, rows } = only
    ? savedForceScreen(only, await findOwnView(context))
    : forceListScreen(await checkForces(saved));
  return {
    as: "panel",
    blocks: [
      `Saved ${only ? "this force" : count(saved.length, "force")}. Nobody else can see ${only ? "it" : "them"}.`,
      ...warningsOf(read),
      ...blocks,
    ],
    rows,
  };
}

/** Saves every force in the text, or says why it saved none. `hint` is shown with any mistakes. */
export async function saveForcesFromText(
  context: InteractionContext,
  paste: Paste,
  { mayReplace = false, hint = "" } = {},
): Promise<Reply> {
  const { app, person } = context;
  const { ruleset } = await commandScopeOf(context, paste.system);
  const system = paste.system === undefined ? undefined : ruleset.id;
  const { text, name } = paste;
  const hangar = await hangarOf(app.db, person);
  const models = Object.fromEntries(RULESETS.map((each) => [each.id, entriesFor(hangar, each)]));
  const reading = await readForceText({ text, name, system, usualSystem: ruleset.id, models }, person.discordId);
  if ("mistakes" in reading) {
    // The modal that "Fix it" opens has no field for the name, so the name is dropped here.
    if (reading.isOneNameForMany)
      return replyToMistakes(context, "forces", { ...paste, name: undefined }, reading.mistakes, []);
    return replyToMistakes(context, "forces", paste, reading.mistakes, hint ? [subtext(hint)] : []);
  }
  const read = reading.read.map(({ system: id, ...force }) => ({ ...force, ruleset: rulesetNamed(id) }));
  try {
    return await replyToSaved(context, await saveForces(app, person, read, { mayReplace }), read);
  } catch (error) {
    if (error instanceof WouldReplace) {
      // The forces are stored with their names and systems written out, so that they mean the same if the channel's
      // game changes.
      const inFull = formatForceFile(error.wanted);
      const id = await savePaste(app, person, { text: inFull });
      const { blocks, rows } = replacementScreen(error.replaced, id, inFull.length <= MAX_MODAL_TEXT);
      return { as: "panel", blocks: [...blocks, ...warningsOf(read)], rows };
    }
    if (error instanceof Refusal) return replyToMistakes(context, "forces", paste, [error.message], []);
    throw error;
  }
}

export async function pressOnForces(
  context: InteractionContext,
  [, operation, id]: PasteControl,
  typed: string,
): Promise<Reply> {
  const { app, person } = context;
  if (operation === "edit") return pasteModal(context, id, await loadPaste(app, person, id));
  const paste =
    operation === "submit" ? { ...(await findPaste(app, person, id)), text: typed } : await loadPaste(app, person, id);
  const reply = await saveForcesFromText(context, paste, { mayReplace: operation === "replace" });
  await deletePaste(app, person, id);
  return reply;
}

/** Returns the draft as this game parses it, because a distance with no unit is in that game's own measure. */
function fieldedForce(playerView: SeatedView): { readonly draft: string; readonly name: string } {
  const { read, problems } = reviewOfDraft(playerView);
  if (!read) throw new Mistakes(["I can't save your force until I can read it.", ...problems]);
  return { draft: read.draft, name: nameAfterUnits(read.lineUp) };
}

export function saveFieldedForce(
  context: InteractionContext,
  playerView: SeatedView,
  name: string | undefined,
): Promise<Reply> {
  return saveForcesFromText(context, { text: fieldedForce(playerView).draft, name, system: playerView.ruleset.id });
}

/**
 * Handles the force screen's Save button, and then its modal. The answer is a new message, so the force screen stays.
 */
export async function nameFieldedForce(context: InteractionContext, gameRef: GameRef, name?: string): Promise<Reply> {
  const playerView = await loadSeatedView(context.app, gameRef, context.person);
  if (name !== undefined) {
    const reply = await saveFieldedForce(context, playerView, name);
    return reply.as === "modal" ? reply : { ...reply, as: "private" };
  }
  return textModal({
    control: ["named", playerView.gameId],
    title: "Save this force",
    label: "Its name",
    description: "You will be offered it in other games that it fits.",
    text: fieldedForce(playerView).name,
    maxLength: MAX_NAME_LENGTH,
    isOneLine: true,
  });
}

export async function showForce(context: InteractionContext, force: SavedForce): Promise<Reply> {
  return { as: "private", ...savedForceScreen(force, await findOwnView(context)) };
}

export function exportForces(forces: readonly SavedForce[]): Reply {
  return {
    as: "private",
    ...asText(
      `Here ${forces.length === 1 ? "is your force" : "are your forces"} as text, which /force import reads back.`,
      forces,
    ),
  };
}

export async function deleteForce(context: InteractionContext, force: SavedForce): Promise<Reply> {
  await deleteSavedForce(context.app, context.person, force.id);
  const opening = escapeMarkdown(`Deleted ${quoted(force.name)}. To get it back, give this to /force import.`);
  return { as: "panel", ...asText(opening, [force]) };
}

export async function pressOnSavedForce(
  context: InteractionContext,
  [, operation, id]: SavedForceControl,
): Promise<Reply> {
  const force = await loadSavedForce(context.app, context.person, id);
  switch (operation) {
    case "show":
      return showForce(context, force);
    case "edit":
      return askForForces(context, { text: formatForceFile([force]), system: force.ruleset.id });
    case "export":
      return exportForces([force]);
    case "delete":
      return deleteForce(context, force);
  }
}
