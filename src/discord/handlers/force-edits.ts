import { orRefusal, Refusal } from "../../engine/basics/refusal.js";
import type { ForceEdit } from "../../engine/core/force-builder.js";
import { fill } from "../../engine/forms/filling.js";
import { StaleButton } from "../../games/game.js";
import { checkChoosing, updateDraft } from "../../games/play/drafts.js";
import { draftOf, loadSeatedView, reviewOfDraft, type SeatedView } from "../../games/player-view.js";
import type { InteractionContext } from "../interaction/context.js";
import { type Button, button, panelButton } from "../messages/components.js";
import type { DraftUnitControl, FormControl } from "../messages/controls.js";
import { markdown, subtext } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";
import { MAX_MODAL_TEXT } from "../messages/text-modal.js";
import { draftUnitScreen, nameModal } from "../screens/draft-unit.js";
import { fieldScreen } from "../screens/field.js";
import { forceScreen } from "../screens/force.js";
import { FROM_UNIT } from "../screens/force-controls.js";
import { withTerms } from "../screens/terms.js";

/** Handles the menus that change a draft force. */

async function loadWhileChoosing(context: InteractionContext, gameId: string, step: number): Promise<SeatedView> {
  const playerView = await loadSeatedView(context.app, { gameId }, context.person);
  if (step !== playerView.own.step) throw new StaleButton(gameId);
  checkChoosing(playerView);
  return playerView;
}

/** Refuses to grow a draft beyond what the "Edit as text" modal can hold, as the modal would cut it short. */
function withinLimit(changed: string, draft: string): string {
  if (changed.length <= Math.max(MAX_MODAL_TEXT, draft.length)) return changed;
  throw new Refusal(
    `A draft can take ${MAX_MODAL_TEXT} characters to write, and that is more. Remove something first.`,
  );
}

/** The index of the unit that an edit is about, once it has been chosen. */
function unitChosen({ unitLabel }: ForceEdit, [number]: readonly string[]): number | undefined {
  return unitLabel === undefined || number === undefined ? undefined : Number(number) - 1;
}

/**
 * A unit that has just been designed or refitted stays on the screen, as the player may well want to change it further.
 */
function screenAfter(playerView: SeatedView, edit: ForceEdit, values: readonly string[]): Post {
  if (edit.id === "design") {
    const units = reviewOfDraft(playerView).read?.units ?? [];
    return draftUnitScreen(playerView, units.length - 1, true);
  }
  const index = edit.id === "drop" || edit.id === "swap" ? undefined : unitChosen(edit, values);
  return index === undefined ? forceScreen(playerView) : draftUnitScreen(playerView, index);
}

/** The Back button takes back the control's last value, or else returns to the screen that the edit began on. */
function backButton([kind, gameId, step, , formId, ...values]: FormControl): Button {
  if (values.length === 0) return panelButton(gameId, "Back", "plain");
  if (values.length === 1 && formId.startsWith(FROM_UNIT))
    return button("Back", ["recruit", gameId, step, Number(values[0]) - 1]);
  return button("Back", [kind, gameId, step, 0, formId, ...values.slice(0, -1)]);
}

export async function editForce(
  context: InteractionContext,
  [, gameId, step, page, formId, ...values]: FormControl,
): Promise<Reply> {
  const playerView = await loadWhileChoosing(context, gameId, step);
  const { ruleset, view } = playerView;
  const draft = draftOf(playerView);
  const edit = ruleset.forces
    .edits(view, draft, playerView.own.hangar)
    .find(({ id }) => formId === id || formId === FROM_UNIT + id);
  const filled = edit && orRefusal(() => fill(edit, { values, typed: false }));
  if (!edit || !filled || filled instanceof Refusal) {
    const screen = forceScreen(playerView);
    const banner = subtext("That choice is no longer offered, so nothing has changed.");
    return { as: "panel", ...screen, blocks: [banner, ...screen.blocks] };
  }
  if (filled.done) {
    const changed = await updateDraft(
      context.app,
      { gameId },
      context.person,
      () => withinLimit(filled.result, draft),
      step,
    );
    return { as: "panel", ...screenAfter(changed, edit, filled.values) };
  }

  const index = unitChosen(edit, filled.values);
  const control: FormControl = ["edit", gameId, step, page, formId, ...filled.values];
  const { blocks, rows } = fieldScreen(filled.field, control, [backButton(control)]);
  const { lines } = reviewOfDraft(playerView);
  const subject = index === undefined ? [] : lines.slice(index, index + 1);
  const screen = { blocks: [...markdown([...subject, ...lines.slice(-1)]), ...blocks], rows };
  return { as: "panel", ...withTerms(playerView, "", screen) };
}

/** `typed` is the new name, once the modal for it has been submitted. */
export async function pressOnDraftUnit(
  context: InteractionContext,
  [kind, gameId, step, index]: DraftUnitControl,
  typed: string,
): Promise<Reply> {
  if (kind === "recruit")
    return { as: "panel", ...draftUnitScreen(await loadWhileChoosing(context, gameId, step), index) };
  if (kind === "rename") return nameModal(await loadWhileChoosing(context, gameId, step), index);
  function renamed(playerView: SeatedView): string {
    const draft = draftOf(playerView);
    return withinLimit(
      playerView.ruleset.forces.rename(playerView.view, draft, index, typed, playerView.own.hangar),
      draft,
    );
  }
  const changed = await updateDraft(context.app, { gameId }, context.person, renamed, step);
  return { as: "panel", ...draftUnitScreen(changed, index, false) };
}
