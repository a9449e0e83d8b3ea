import { MAX_DRAFT_LENGTH } from "../../engine/rulesets/force-file.js";
import { oneSegmentALine } from "../../engine/skirmish/forces/notation.js";
import { draftOf, type SeatedView } from "../../games/player-view.js";
import type { Reply } from "../messages/post.js";
import { MAX_MODAL_TEXT, textModal } from "../messages/text-modal.js";

/** The modal in which a force is typed as text. */

export function forceModal(playerView: SeatedView): Reply {
  const draft = oneSegmentALine(draftOf(playerView));
  return textModal({
    control: ["typed", playerView.gameId],
    title: "Your force",
    label: "One unit on each line",
    description: playerView.ruleset.forces.notation,
    text: draft,
    // The menus write a force out in full, which can take more than anybody may type.
    maxLength: draft.length > MAX_DRAFT_LENGTH ? MAX_MODAL_TEXT : MAX_DRAFT_LENGTH,
  });
}
