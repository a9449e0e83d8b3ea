import type { ForceEdit, UnitSummary } from "../../engine/core/force-builder.js";
import { firstField, optionsOf } from "../../engine/forms/form.js";
import { isDesignName } from "../../engine/skirmish/forces/unit-names.js";
import { MAX_UNIT_NAME } from "../../engine/text/own-names.js";
import { StaleButton } from "../../games/game.js";
import { draftOf, reviewOfDraft, type SeatedView } from "../../games/player-view.js";
import { button, buttonRows, panelButton } from "../messages/components.js";
import { bold, escapeMarkdown, markdown, subtext } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";
import { textModal } from "../messages/text-modal.js";
import { unitEditControl } from "./force-controls.js";
import { forceProblemBlocks, unarmedBlocks } from "./force-problems.js";

/** The screen for one unit of a draft force, with every way to change it. */

/** A unit that was typed may have far more equipment, and so more notes, than the rules allow. */
export const MOST_NOTES = 10;

function unitAt({ gameId }: SeatedView, units: readonly UnitSummary[] | undefined, index: number): UnitSummary {
  const unit = units?.[index];
  if (!unit) throw new StaleButton(gameId);
  return unit;
}

export function canEdit(edit: ForceEdit, index: number): boolean {
  const field = edit.unitLabel && firstField(edit);
  if (!field) return false;
  const candidates = field.candidates.filter((candidate) => field.value(candidate) === String(index + 1));
  return optionsOf({ ...field, candidates }).length > 0;
}

/**
 * The bright button first fills the unit's free room, then names it, and then leads back to the force. Unless
 * `asksName` says otherwise, the screen asks for a name while the unit has one that the menus gave it.
 */
export function draftUnitScreen(playerView: SeatedView, index: number, asksName?: boolean): Post {
  const { ruleset, view, gameId, own } = playerView;
  const draft = draftOf(playerView);
  const review = reviewOfDraft(playerView);
  const unit = unitAt(playerView, review.read?.units, index);
  const edits = ruleset.forces.edits(view, draft, playerView.own.hangar).filter((edit) => canEdit(edit, index));
  const needsName = asksName ?? isDesignName(unit.name);
  const hasRoom = edits.some(({ id }) => id === unit.nextEdit);
  return {
    blocks: [
      bold(unit.title),
      escapeMarkdown(unit.profile),
      ...unit.notes.slice(0, MOST_NOTES).map(subtext),
      ...markdown(review.lines.slice(-1)),
      ...unarmedBlocks([unit]),
      ...forceProblemBlocks(review),
      ...(needsName ? [escapeMarkdown(`What is it called? It is ${unit.name} until you name it.`)] : []),
    ],
    rows: [
      ...buttonRows([
        button("Name it", ["rename", gameId, own.step, index], needsName && !hasRoom ? "main" : "plain"),
        ...edits.map(({ id, label, unitLabel = label }) =>
          button(unitLabel, unitEditControl(playerView, id, index), id === unit.nextEdit ? "main" : "plain"),
        ),
      ]),
      ...buttonRows([panelButton(gameId, "Back to your force", needsName || hasRoom ? "plain" : "main")]),
    ],
  };
}

export function nameModal(playerView: SeatedView, index: number): Reply {
  const { gameId, own } = playerView;
  const { name } = unitAt(playerView, reviewOfDraft(playerView).read?.units, index);
  return textModal({
    control: ["renamed", gameId, own.step, index],
    title: "Name this unit",
    label: "Its name",
    description: "Everybody sees it once every side is ready. Its first letters make its tag.",
    text: name,
    maxLength: MAX_UNIT_NAME,
    isOneLine: true,
  });
}
