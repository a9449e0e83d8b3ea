import type { ForceEdit, Review } from "../../engine/core/force-builder.js";
import { fill } from "../../engine/forms/filling.js";
import { offered } from "../../engine/forms/form.js";
import { shorten } from "../../engine/text/words.js";
import { fittingForces } from "../../games/play/drafts.js";
import type { SeatedView } from "../../games/player-view.js";
import {
  type ActionRow,
  type Button,
  button,
  MAX_MENU_ENTRIES,
  type MenuEntry,
  menuRows,
} from "../messages/components.js";
import type { FormControl } from "../messages/controls.js";

/** The buttons and menus that change a draft force, replace it or field it. */

/** A longer name could make its button wider than a phone. */
const LONGEST_NAME_ON_BUTTON = 20;
/**
 * A prefix for an edit's form id, in controls that were reached from one unit's screen, so that Back returns to that
 * screen.
 */
export const FROM_UNIT = "unit ";

/** Returns a Ready button for each way to deploy, or a single one if the ruleset offers no choice. */
export function readyButtons({ forms, gameId, own }: SeatedView, draft: string, style: "go" | "plain"): Button[] {
  const form = forms.find(({ verb }) => verb === "ready");
  const filled = form && fill(form, { values: [draft], typed: false });
  if (!filled || filled.done) return [button("Ready", ["ready", gameId, own.step], style)];
  return offered(filled.field).map(({ label, value }, index) =>
    button(label, ["ready", gameId, own.step, value], index === 0 ? style : "plain"),
  );
}

function editButton({ gameId, own }: SeatedView, { id, label }: ForceEdit): Button {
  return button(label, ["edit", gameId, own.step, 0, id], "main");
}

/** Returns the control that starts an edit with its unit already chosen. */
export function unitEditControl({ gameId, own }: SeatedView, editId: string, index: number): FormControl {
  return ["edit", gameId, own.step, 0, FROM_UNIT + editId, String(index + 1)];
}

/** Offers to arm the first unarmed unit that has room for a weapon, unless the force has a problem to mend first. */
export function armButtons(playerView: SeatedView, { problems, read }: Review): Button[] {
  if (!read || problems.length > 0) return [];
  const { units } = read;
  const index = units.findIndex(({ isUnarmed, nextEdit }) => isUnarmed && nextEdit);
  const unit = units[index];
  if (!unit?.nextEdit) return [];
  return [
    button(
      `Arm ${shorten(unit.name, LONGEST_NAME_ON_BUTTON)}`,
      unitEditControl(playerView, unit.nextEdit, index),
      "main",
    ),
  ];
}

/** For a force that can't be fielded yet, offers the edit that is likeliest to make it legal. */
export function mendButtons(playerView: SeatedView, { read }: Review, edits: readonly ForceEdit[]): Button[] {
  const wanted = read?.whatToDrop ? "drop" : read?.isIncomplete && "add";
  return edits.filter(({ id }) => id === wanted).map((edit) => editButton(playerView, edit));
}

export function otherForceMenus(playerView: SeatedView, isOneMenu = false): ActionRow[] {
  const { ruleset, view, gameId, own } = playerView;
  const saved = fittingForces(playerView).map(
    ({ id, name, lineUp }): MenuEntry => ({
      label: name,
      note: lineUp.join(", "),
      control: ["own force", gameId, own.step, id],
    }),
  );
  const readyMade = ruleset.forces
    .readyMade(view)
    .map((force): MenuEntry => ({ ...force, control: ["force", gameId, own.step, force.value] }));
  if (isOneMenu && saved.length > 0 && saved.length + readyMade.length <= MAX_MENU_ENTRIES)
    return menuRows("saved", "Saved and ready-made forces…", [...saved, ...readyMade]);
  return [
    ...menuRows("saved", "Your saved forces…", saved),
    ...menuRows("force", "Other ready-made forces…", readyMade),
  ];
}
