import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { sideName } from "../../engine/basics/seat.js";
import type { Choice } from "../../engine/forms/form.js";
import { theOneNamed } from "../../engine/text/names.js";
import { sentences } from "../../engine/text/words.js";
import type { SavedDraft, Where } from "../../games/game.js";
import { attempt } from "../../games/play/actions.js";
import { checkChoosing, fittingForces, redraft } from "../../games/play/drafts.js";
import { loadSavedForce } from "../../games/saved/forces.js";
import { draftOf, loadPlayerSitting, type PlayerSitting } from "../../games/sitting.js";
import { checkCanPost, type InteractionContext } from "../interaction/context.js";
import { buttonRows, panelButton } from "../messages/components.js";
import { escapeMarkdown } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";
import { replyToAttempt } from "../screens/attempt.js";
import { forceModal, forceScreen } from "../screens/force.js";

/** Choosing a force, by button or by /force. */

/** Tells it from a ready-made force of the same name. */
function savedPick({ name }: SavedDraft): string {
  return `${name} (saved)`;
}

async function changeDraft(
  context: InteractionContext,
  where: Where,
  change: (sitting: PlayerSitting) => string,
  step?: number,
): Promise<Reply> {
  return { as: "panel", ...forceScreen(await redraft(context.games, where, context.person, change, step)) };
}

/** A saved force that does not fit is taken too, so that it can be cut down. A ready-made one has first call on a name. */
export function takeNamedForce(context: InteractionContext, where: Where, name: string, step?: number): Promise<Reply> {
  function named({ ruleset, view, own }: PlayerSitting): string {
    const suggestion = own.savedForces.find((force) => savedPick(force) === name);
    if (suggestion) return suggestion.draft;
    const forces = [
      ...ruleset.forces.readyMade(view).map(({ value, draft }) => ({ name: value, draft, pick: value })),
      ...own.savedForces.map((force) => ({ ...force, pick: savedPick(force) })),
    ];
    const what = own.savedForces.length > 0 ? "a ready-made or saved force" : "a ready-made force";
    return theOneNamed(name, forces, (force) => [force.name, force.pick], `${what} for this game`).draft;
  }
  return changeDraft(context, where, named, step);
}

export async function takeSavedForce(
  context: InteractionContext,
  where: Where,
  id: number,
  step: number,
): Promise<Reply> {
  const { draft } = await loadSavedForce(context.games, context.person, id);
  return changeDraft(context, where, () => draft, step);
}

/** What /force pick suggests. */
export function forceChoices(sitting: PlayerSitting): Choice[] {
  const saved = fittingForces(sitting).map((force) => ({
    value: savedPick(force),
    label: savedPick(force),
    note: force.lineUp.join(", "),
  }));
  return [...saved, ...sitting.ruleset.forces.readyMade(sitting.view)];
}

export async function typeForce(context: InteractionContext, where: Where, text: string): Promise<Reply> {
  return { as: "panel", ...forceScreen(await redraft(context.games, where, context.person, () => text), true) };
}

export async function openForceModal(context: InteractionContext, where: Where): Promise<Reply> {
  const sitting = await loadPlayerSitting(context.games, where, context.person);
  checkChoosing(sitting);
  return forceModal(sitting);
}

async function lockInDraft(context: InteractionContext, where: Where, values: readonly string[], step?: number) {
  let unspent: string | undefined;
  const result = await attempt(context.games, where, context, {
    step,
    choose(sitting) {
      checkChoosing(sitting);
      const { read } = sitting.ruleset.forces.review(sitting.view, draftOf(sitting));
      const refusal = sentences(read?.brokenRules[0], read?.whatToDrop);
      if (refusal) throw new Refusal(refusal);
      unspent = read?.unspent;
      const form = present(
        sitting.forms.find(({ verb }) => verb === "ready"),
        "the ready form",
      );
      return { form, entries: { values: [draftOf(sitting), ...values], typed: true } };
    },
  });
  return { result, notices: unspent ? [`⚠️ You left ${unspent} unspent.`] : [] };
}

/** `values` answer whatever the ruleset asks after the force, such as how to deploy. */
export async function declareReady(
  context: InteractionContext,
  where: Where,
  values: readonly string[],
  step?: number,
): Promise<Reply> {
  checkCanPost(context);
  const { result, notices } = await lockInDraft(context, where, values, step);
  return replyToAttempt(result, { notices });
}

/** Fields the first ready-made force in a game that this interaction has just made. With none, the player must choose. */
export async function skipChoosing(context: InteractionContext, sitting: PlayerSitting): Promise<Post> {
  const { ruleset, view, gameId, seat } = sitting;
  const [force] = ruleset.forces.readyMade(view);
  if (!force) return forceScreen(sitting);
  // An interaction's id can be stored only once, and the game's first snapshot has it.
  const { result } = await lockInDraft({ ...context, interactionId: `${context.interactionId}.ready` }, { gameId }, []);
  if (result.type !== "played") return forceScreen(sitting);
  return {
    blocks: [escapeMarkdown(`You are ${sideName(seat)}, and field ${force.label}. Its units are deployed for you.`)],
    rows: buttonRows([panelButton(gameId)]),
  };
}
