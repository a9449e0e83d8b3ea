import type { ForceEdit, UnitSummary } from "../../engine/force-builder.js";
import { firstField, optionsOf } from "../../engine/form.js";
import { MAX_NAME_LENGTH } from "../../engine/names.js";
import { Stale } from "../../games/game.js";
import { draftOf, type PlayerSitting } from "../../games/sitting.js";
import { type Button, button, buttonRows, panelButton } from "../messages/components.js";
import { bold, markdown, plain, subtext } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";
import { textModal } from "../messages/text-modal.js";
import { verdictBlocks } from "./force.js";

/** One unit of a force that is being chosen, with every way to change it. */

/** A typed unit may have far more than the rules allow. */
const MOST_NOTES = 10;

function unitAt({ gameId }: PlayerSitting, units: readonly UnitSummary[] | undefined, index: number): UnitSummary {
  const unit = units?.[index];
  if (!unit) throw new Stale(gameId);
  return unit;
}

function editButtons({ gameId, own }: PlayerSitting, edit: ForceEdit, index: number): Button[] {
  const field = edit.unitLabel && firstField(edit);
  if (!edit.unitLabel || !field) return [];
  const number = String(index + 1);
  const candidates = field.candidates.filter((candidate) => field.value(candidate) === number);
  if (optionsOf({ ...field, candidates }).length === 0) return [];
  return [button(edit.unitLabel, ["edit", gameId, own.step, 0, edit.id, number])];
}

export function recruitScreen(sitting: PlayerSitting, index: number): Post {
  const { ruleset, view, gameId, own } = sitting;
  const draft = draftOf(sitting);
  const review = ruleset.forces.review(view, draft);
  const { title, profile, notes } = unitAt(sitting, review.read?.units, index);
  const edits = ruleset.forces.edits(view, draft).flatMap((edit) => editButtons(sitting, edit, index));
  return {
    blocks: [
      bold(title),
      plain(profile),
      ...notes.slice(0, MOST_NOTES).map(subtext),
      ...markdown(review.lines.slice(-1)),
      ...verdictBlocks(review),
    ],
    rows: [
      ...buttonRows([button("Name it", ["rename", gameId, own.step, index]), ...edits]),
      ...buttonRows([panelButton(gameId, "Back to your force")]),
    ],
  };
}

export function nameModal(sitting: PlayerSitting, index: number): Reply {
  const { ruleset, view, gameId, own } = sitting;
  const { name } = unitAt(sitting, ruleset.forces.review(view, draftOf(sitting)).read?.units, index);
  return textModal({
    control: ["renamed", gameId, own.step, index],
    title: "Name this unit",
    label: "Its name",
    description: "Everybody sees it once every side is ready. Its first letters make its tag.",
    text: name,
    maxLength: MAX_NAME_LENGTH,
    isOneLine: true,
  });
}
