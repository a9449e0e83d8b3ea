import { createHash } from "node:crypto";
import type { ForceEdit } from "../../engine/core/force-builder.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Field } from "../../engine/forms/form.js";
import { designingView } from "../../engine/skirmish/forces/standalone-review.js";
import { dotted, shorten } from "../../engine/text/words.js";
import { draftIn, type HangarModel } from "../../games/hangar/model.js";
import { type Button, button, buttonRows } from "../messages/components.js";
import type { FormControl } from "../messages/controls.js";
import { bold, subtext } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";
import { textModal } from "../messages/text-modal.js";
import { canEdit } from "./draft-unit.js";
import { fieldScreen } from "./field.js";
import { figureBlocks, modelControl } from "./hangar.js";

/** The designer: a force's own menus, on a force of one model. */

export const MAX_STATS_LENGTH = 600;

/** These edits begin from nothing. The others refit the model as it is. */
const FRESH_STARTS: Readonly<Record<string, string>> = { design: "Design it", add: "Count as a roster unit" };
/** These would leave a different unit, or none. */
const NOT_REFITS = ["swap", "redesign", "drop"];

export interface ModelInDesigner {
  readonly model: HangarModel;
  readonly ruleset: Ruleset;
}

export interface DesignerEdit {
  readonly edit: ForceEdit;
  readonly label: string;
  /** A refit asks first for the unit, which here is always the first. */
  readonly given: readonly string[];
}

export function designerEdits({ model, ruleset }: ModelInDesigner): DesignerEdit[] {
  const editsOf = (draft: string): readonly ForceEdit[] => ruleset.forces.edits(designingView(ruleset), draft);
  const draft = draftIn(model, ruleset);
  const refits =
    draft === undefined ? [] : editsOf(draft).filter((edit) => !NOT_REFITS.includes(edit.id) && canEdit(edit, 0));
  const fresh = editsOf("");
  return [
    ...refits.map((edit) => ({ edit, label: edit.unitLabel ?? edit.label, given: ["1"] })),
    ...Object.entries(FRESH_STARTS).flatMap(([id, label]) =>
      fresh
        .filter((edit) => edit.id === id)
        .map((edit) => ({ edit, label: draft && id === "design" ? "Design it afresh" : label, given: [] })),
    ),
  ];
}

/** A number that changes with the model's figures. A button carries it, so that a double press refits once. */
export function stampOf({ model, ruleset }: ModelInDesigner): number {
  return createHash("sha256")
    .update(draftIn(model, ruleset) ?? "")
    .digest()
    .readUInt16BE();
}

function refitControl(subject: ModelInDesigner, editId: string, values: readonly string[], page = 0): FormControl {
  return ["refit", `${subject.model.id} ${subject.ruleset.id}`, stampOf(subject), page, editId, ...values];
}

function typeButton({ model, ruleset }: ModelInDesigner): Button {
  return button("Type its stats", modelControl("type", model, ruleset));
}

/** The model's figures, with every way to change them. The bright button fills its free room, and then finishes. */
export function designerScreen(subject: ModelInDesigner, draft: string): Post {
  const { model, ruleset } = subject;
  const nextEdit = ruleset.forces.review(designingView(ruleset), draft).read?.units[0]?.nextEdit;
  const edits = designerEdits(subject);
  const hasRoom = edits.some(({ edit }) => edit.id === nextEdit);
  const buttons = edits.map(({ edit, label, given }) =>
    button(label, refitControl(subject, edit.id, given), edit.id === nextEdit ? "main" : "plain"),
  );
  return {
    blocks: [bold(model.name), ...figureBlocks({ ruleset, draft }), subtext("Each change is saved as you make it.")],
    rows: [
      ...buttonRows([...buttons, typeButton(subject)]),
      ...buttonRows([button("Done", modelControl("show", model, ruleset), hasRoom ? "plain" : "main")]),
    ],
  };
}

/** The first question for a model with no figures also has the other ways to give them. */
function waysOut(subject: ModelInDesigner, { edit, given }: DesignerEdit, values: readonly string[]): Button[] {
  const { model, ruleset } = subject;
  if (values.length > given.length) return [button("Back", refitControl(subject, edit.id, values.slice(0, -1)))];
  if (draftIn(model, ruleset) !== undefined) return [button("Back", modelControl("design", model, ruleset))];
  const others = designerEdits(subject).filter((other) => other.edit.id !== edit.id);
  return [
    ...others.map((other) => button(other.label, refitControl(subject, other.edit.id, []))),
    typeButton(subject),
    button("Not now", modelControl("show", model, ruleset)),
  ];
}

export function designerQuestion(
  subject: ModelInDesigner,
  designerEdit: DesignerEdit,
  { field, values }: { readonly field: Field; readonly values: readonly string[] },
  page: number,
): Post {
  const { edit } = designerEdit;
  const asked = edit.id === "add" ? { ...field, prompt: "What does it count as?" } : field;
  const control = refitControl(subject, edit.id, values, page);
  const { blocks, rows } = fieldScreen(asked, control, waysOut(subject, designerEdit, values));
  return { blocks: [subtext(dotted(subject.model.name, subject.ruleset.name)), ...blocks], rows };
}

export function statsModal({ model, ruleset }: ModelInDesigner, text = draftIn(model, ruleset)): Reply {
  return textModal({
    control: modelControl("typed", model, ruleset),
    title: shorten(`Stats for ${ruleset.name}`, 45),
    label: "Its figures, or a roster unit to count as",
    description: `For example: ${ruleset.forces.statsExample(designingView(ruleset)) ?? ruleset.attacks.roster[0]?.value}`,
    text,
    maxLength: MAX_STATS_LENGTH,
  });
}
