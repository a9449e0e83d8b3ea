import { present } from "../../../src/engine/basics/lists.js";
import type { ForceBuilder } from "../../../src/engine/core/force-builder.js";
import { fill } from "../../../src/engine/forms/filling.js";

/** Makes each edit in turn, from an empty draft. An edit is its id and then the values of the options to pick. */
export function draftByMenu<View>(forces: ForceBuilder<View>, view: View, edits: readonly string[][]): string {
  return edits.reduce((draft, [id, ...values]) => {
    const form = forces.edits(view, draft).find((edit) => edit.id === id);
    const filled = fill(present(form, `the edit ${id}`), { values, typed: false });
    return present(filled.done ? filled.result : undefined, `enough values for ${id}`);
  }, "");
}
