import { fill } from "../engine/filling.js";
import { present } from "../engine/lists.js";
import { theOneNamed } from "../engine/names.js";
import { attempt } from "../games/acting.js";
import { checkChoosing, redraft } from "../games/drafting.js";
import { Stale, type Where } from "../games/game.js";
import { draftOf, loadPlayerSitting, type PlayerSitting } from "../games/sitting.js";
import { type Call, checkCanPost } from "./call.js";
import { panelButton } from "./components.js";
import type { FormControl } from "./controls.js";
import { markdown } from "./markdown.js";
import type { Reply } from "./post.js";
import { replyToAttempt } from "./screens/attempt.js";
import { fieldScreen } from "./screens/field.js";
import { forceModal, forceScreen } from "./screens/force.js";

/** Choosing a force, by button or by /force. */

async function changeDraft(
  call: Call,
  where: Where,
  change: (sitting: PlayerSitting) => string,
  step?: number,
): Promise<Reply> {
  return { as: "panel", ...forceScreen(await redraft(call.games, where, call.person, change, step)) };
}

export function takeReadyMade(call: Call, where: Where, name: string, step?: number): Promise<Reply> {
  const named = ({ ruleset, view }: PlayerSitting): string =>
    theOneNamed(name, ruleset.forces.readyMade(view), ({ value }) => [value], "a ready-made force for this game").draft;
  return changeDraft(call, where, named, step);
}

export function typeForce(call: Call, where: Where, text: string): Promise<Reply> {
  return changeDraft(call, where, () => text);
}

export async function openForceModal(call: Call, where: Where): Promise<Reply> {
  const sitting = await loadPlayerSitting(call.games, where, call.person);
  checkChoosing(sitting);
  return forceModal(sitting);
}

export async function editForce(call: Call, [, gameId, step, page, formId, ...values]: FormControl): Promise<Reply> {
  const sitting = await loadPlayerSitting(call.games, { gameId }, call.person);
  const { ruleset, view } = sitting;
  const draft = draftOf(sitting);
  const form = ruleset.forces.edits(view, draft).find(({ id }) => id === formId);
  if (!form || step !== sitting.own.step) throw new Stale(gameId);
  const filled = fill(form, { values, typed: false });
  if (filled.done) return changeDraft(call, { gameId }, () => filled.result, step);

  const control: FormControl = ["edit", gameId, step, page, formId, ...filled.values];
  const { blocks, rows } = fieldScreen(filled.field, control, [panelButton(gameId, "Back", "plain")]);
  const budget = ruleset.forces.review(view, draft).lines.slice(-1);
  return { as: "panel", blocks: [...markdown(budget), ...blocks], rows };
}

/** `values` answer whatever the ruleset asks after the force, such as how to deploy. */
export async function declareReady(call: Call, where: Where, values: readonly string[], step?: number): Promise<Reply> {
  checkCanPost(call);
  const result = await attempt(call.games, where, call, {
    step,
    choose(sitting) {
      checkChoosing(sitting);
      const form = present(
        sitting.forms.find(({ verb }) => verb === "ready"),
        "the ready form",
      );
      return { form, entries: { values: [draftOf(sitting), ...values], typed: true } };
    },
  });
  return replyToAttempt(result, 0, false);
}
