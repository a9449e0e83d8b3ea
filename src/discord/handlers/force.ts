import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { sideName } from "../../engine/basics/seat.js";
import type { Choice } from "../../engine/forms/form.js";
import { theOneNamed } from "../../engine/text/names.js";
import { sentences } from "../../engine/text/words.js";
import type { GameRef, SavedDraft } from "../../games/game.js";
import { attemptAction } from "../../games/play/actions.js";
import { checkChoosing, draftToField, fittingForces, updateDraft } from "../../games/play/drafts.js";
import { loadSeatedView, reviewOfDraft, type SeatedView } from "../../games/player-view.js";
import { loadSavedForce } from "../../games/saved/forces.js";
import { checkCanPost, type InteractionContext } from "../interaction/context.js";
import { buttonRows, panelButton } from "../messages/components.js";
import { escapeMarkdown } from "../messages/markdown.js";
import type { Post, Reply } from "../messages/post.js";
import { replyToAttempt } from "../screens/attempt.js";
import { forceScreen } from "../screens/force.js";
import { forceModal } from "../screens/force-modal.js";

/** Handles choosing a force, by button or by /force. */

/** Marks a saved force's name, to tell it from a ready-made force of the same name. */
function savedPick({ name }: SavedDraft): string {
  return `${name} (saved)`;
}

async function changeDraft(
  context: InteractionContext,
  gameRef: GameRef,
  change: (playerView: SeatedView) => string,
  step?: number,
): Promise<Reply> {
  return { as: "panel", ...forceScreen(await updateDraft(context.app, gameRef, context.person, change, step)) };
}

/**
 * Makes the named force the player's draft. A saved force that is too large for this game is accepted, so that it can
 * be cut down. A ready-made force wins over a saved one of the same name.
 */
export function takeNamedForce(
  context: InteractionContext,
  gameRef: GameRef,
  name: string,
  step?: number,
): Promise<Reply> {
  function named({ ruleset, view, own }: SeatedView): string {
    const picked = own.savedForces.find((force) => savedPick(force) === name);
    if (picked) return picked.draft;
    const forces = [
      ...ruleset.forces.readyMade(view).map(({ value, draft }) => ({ name: value, draft, pick: value })),
      ...own.savedForces.map((force) => ({ ...force, pick: savedPick(force) })),
    ];
    const what = own.savedForces.length > 0 ? "a ready-made or saved force" : "a ready-made force";
    return theOneNamed(name, forces, (force) => [force.name, force.pick], `${what} for this game`).draft;
  }
  return changeDraft(context, gameRef, named, step);
}

export async function takeSavedForce(
  context: InteractionContext,
  gameRef: GameRef,
  id: number,
  step: number,
): Promise<Reply> {
  const { draft } = await loadSavedForce(context.app, context.person, id);
  return changeDraft(context, gameRef, () => draft, step);
}

/** The autocomplete choices of /force pick. Saved forces that this game would not take come last, and say why. */
export function forceChoices(playerView: SeatedView): Choice[] {
  const saved = fittingForces(playerView).map((force) => ({
    value: savedPick(force),
    label: savedPick(force),
    note: force.lineUp.join(", "),
  }));
  const { ruleset, view, own } = playerView;
  const illegal = own.savedForces.flatMap((force) => {
    const problem = ruleset.forces.whyIllegal(view, force.draft);
    return problem ? [{ value: savedPick(force), label: savedPick(force), note: `⚠️ ${problem}` }] : [];
  });
  return [...saved, ...ruleset.forces.readyMade(view), ...illegal];
}

export async function typeForce(context: InteractionContext, gameRef: GameRef, text: string): Promise<Reply> {
  return { as: "panel", ...forceScreen(await updateDraft(context.app, gameRef, context.person, () => text), true) };
}

export async function openForceModal(context: InteractionContext, gameRef: GameRef): Promise<Reply> {
  const playerView = await loadSeatedView(context.app, gameRef, context.person);
  checkChoosing(playerView);
  return forceModal(playerView);
}

async function lockInDraft(context: InteractionContext, gameRef: GameRef, values: readonly string[], step?: number) {
  let unspent: string | undefined;
  const result = await attemptAction(context.app, gameRef, context, {
    step,
    choose(playerView) {
      checkChoosing(playerView);
      const { read, problems } = reviewOfDraft(playerView);
      const refusal = read ? sentences(read.brokenRules[0], read.whatToDrop) : problems[0];
      if (refusal) throw new Refusal(refusal);
      unspent = read?.unspent;
      const form = present(
        playerView.forms.find(({ verb }) => verb === "ready"),
        "the ready form",
      );
      return { form, input: { values: [draftToField(playerView), ...values], typed: true } };
    },
  });
  return { result, banners: unspent ? [`⚠️ You left ${unspent} unspent.`] : [] };
}

/** `values` answer whatever the ruleset asks after the force, such as how to deploy. */
export async function declareReady(
  context: InteractionContext,
  gameRef: GameRef,
  values: readonly string[],
  step?: number,
): Promise<Reply> {
  checkCanPost(context);
  const { result, banners } = await lockInDraft(context, gameRef, values, step);
  return replyToAttempt(result, { banners });
}

/**
 * Fields the first ready-made force in a game that this interaction has just created. If there is none, returns the
 * screen for choosing a force.
 */
export async function skipChoosing(context: InteractionContext, playerView: SeatedView): Promise<Post> {
  const { ruleset, view, gameId, seat } = playerView;
  const [force] = ruleset.forces.readyMade(view);
  if (!force) return forceScreen(playerView);
  // An interaction's id can be stored only once, and the game's first snapshot already has it.
  const { result } = await lockInDraft({ ...context, interactionId: `${context.interactionId}.ready` }, { gameId }, []);
  if (result.type !== "played") return forceScreen(playerView);
  return {
    blocks: [escapeMarkdown(`You are ${sideName(seat)}, and field ${force.label}. Its units are deployed for you.`)],
    rows: buttonRows([panelButton(gameId)]),
  };
}
