import { present } from "../../engine/basics/lists.js";
import { orRefusal, Refusal } from "../../engine/basics/refusal.js";
import { fill } from "../../engine/forms/filling.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { changeModel, modelWithId, type SavedModel } from "../../games/hangar/hangar.js";
import { draftIn } from "../../games/hangar/model.js";
import { hangarOf } from "../../games/storage/tables/hangar-models.js";
import type { InteractionContext } from "../interaction/context.js";
import type { FormControl } from "../messages/controls.js";
import { subtext } from "../messages/markdown.js";
import { type Post, type Reply, withBlocksAbove } from "../messages/post.js";
import { forcesChangedBlocks } from "../screens/hangar.js";
import {
  designerEdits,
  designerQuestion,
  designerScreen,
  type ModelInDesigner,
  stampOf,
} from "../screens/model-designer.js";

/** Handles the menus that give a model its figures. */

const STALE = "The model has changed since that was shown, so nothing more has.";

/** Opens at the first question if the model has no figures for this game. */
export function openDesigner(subject: ModelInDesigner): Post {
  const draft = draftIn(subject.model, subject.ruleset);
  if (draft !== undefined) return designerScreen(subject, draft);
  const first = present(designerEdits(subject)[0], "a way to design a unit");
  const filled = fill(first.edit, { values: [], typed: false });
  return designerQuestion(subject, first, present(filled.done ? undefined : filled, "a first question"), 0);
}

function saveFigures({ app, person }: InteractionContext, subject: ModelInDesigner, text: string): Promise<SavedModel> {
  const { model, ruleset } = subject;
  return changeModel(app, person, model.id, (now) => {
    if (draftIn(now, ruleset) !== draftIn(model, ruleset)) throw new Refusal(STALE);
    return { stats: { ruleset, text } };
  });
}

export async function pressOnRefit(
  context: InteractionContext,
  [, which, stamp, page, editId, ...values]: FormControl,
): Promise<Reply> {
  const [id, system] = which.split(" ");
  const ruleset = rulesetNamed(system);
  const subject = { model: modelWithId(await hangarOf(context.app.db, context.person), Number(id)), ruleset };
  const chosen = stamp === stampOf(subject) ? designerEdits(subject).find(({ edit }) => edit.id === editId) : undefined;
  const filled = chosen && orRefusal(() => fill(chosen.edit, { values, typed: false }));
  if (!chosen || !filled || filled instanceof Refusal)
    return { as: "panel", ...withBlocksAbove([subtext(STALE)], openDesigner(subject)) };
  if (!filled.done) return { as: "panel", ...designerQuestion(subject, chosen, filled, page) };
  const { model, forces } = await saveFigures(context, subject, filled.result);
  return { as: "panel", ...withBlocksAbove(forcesChangedBlocks(forces), openDesigner({ model, ruleset })) };
}
