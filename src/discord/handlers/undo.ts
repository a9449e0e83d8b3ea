import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import { count, dotted } from "../../engine/text/words.js";
import type { GameRef } from "../../games/game.js";
import type { PastAction } from "../../games/play/past-actions.js";
import { actionLabel, actionValue } from "../../games/play/past-actions.js";
import { proposeUndo, type UndoRequest, undoableActions, undoFreely } from "../../games/play/undo.js";
import { loadSeatedView, type SeatedView } from "../../games/player-view.js";
import { checkCanPost, type InteractionContext } from "../interaction/context.js";
import { button, buttonRows, MAX_MENU_ENTRIES, menuRows, panelButton } from "../messages/components.js";
import { escapeMarkdown, subtext } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { cutToLines } from "../screens/brief-news.js";
import { outcomeScreen } from "../screens/outcome.js";
import { panelScreen } from "../screens/panel.js";
import { replyToRequest } from "./requests.js";

export function undoChoice(action: PastAction): Choice {
  const { rewind, seat, freeFor } = action;
  const note = dotted(
    freeFor === seat ? "free" : "past a die, reveal or decision",
    rewind.actions > 1 && `${count(rewind.actions, "action")} back`,
  );
  return { value: actionValue(action), label: actionLabel(action), note };
}

function consentScreen({ gameId, own, players, seat }: SeatedView, { number, rewind }: PastAction): Reply {
  const isAlone = players.every((player) => player.seat === seat || !player.person);
  const extent = rewind.actions > 1 ? [subtext(`That is ${count(rewind.actions, "action")} in all.`)] : [];
  return {
    as: "panel",
    blocks: [
      `To undo: ${escapeMarkdown(rewind.what)}`,
      ...extent,
      `That goes past a die, a reveal or somebody else's decision, so ${isAlone ? "any dice will be rolled afresh" : "it needs consent"}.`,
    ],
    rows: buttonRows([
      button(isAlone ? "Undo it" : "Ask to undo it", ["rewind", gameId, own.step, number], "main"),
      panelButton(gameId, "Leave it", "plain"),
    ]),
  };
}

/** Returns the tag of the unit that acted, taken to be the first of the player's own units in the action's sentence. */
function unitNamedIn({ ruleset, view, seat }: SeatedView, sentence: string): string | undefined {
  const own = ruleset.rules.pieces(view).filter((piece) => piece.seat === seat);
  return sentence.split(/\W+/).find((word) => own.some(({ tag }) => tag === word));
}

/**
 * Undoes an action if that needs no consent. Otherwise it asks the other players, but only if the player named the
 * action.
 */
export async function undoOrAsk(
  context: InteractionContext,
  gameRef: GameRef,
  request: UndoRequest,
  withPicture: boolean,
): Promise<Reply> {
  checkCanPost(context);
  const { gameId, action, isDone } = await undoFreely(context.app, gameRef, context, request);
  const isNamed = request.number !== undefined;
  if (!isDone && isNamed) {
    const result = await proposeUndo(context.app, gameRef, context, request);
    if (result.proposal.wanting.length > 0) return replyToRequest(context, result);
  }
  const playerView = await loadSeatedView(context.app, { gameId }, context.person);
  if (!isDone && !isNamed) return consentScreen(playerView, action);
  const { what } = action.rewind;
  if (!withPicture)
    return { as: "panel", ...outcomeScreen(playerView, { banners: [`↩ Taken back: ${escapeMarkdown(what)}`] }) };
  const banners = [cutToLines(`↩ Taken back: ${what}`, 2)];
  return { as: "panel", ...(await panelScreen(playerView, { banners, picked: unitNamedIn(playerView, what) })) };
}

export async function offerUndo(context: InteractionContext, gameRef: GameRef): Promise<Reply> {
  const { gameId, own } = await loadSeatedView(context.app, gameRef, context.person);
  const actions = await undoableActions(context.app, gameRef, context.person);
  if (actions.length === 0) throw new Refusal("You have nothing to undo.");
  return {
    as: "panel",
    blocks: [
      "Go back to before which of your actions?",
      subtext(
        "It is free back to the last die, reveal or opposing decision. Further back, any other people in the game are asked.",
      ),
      ...(actions.length > MAX_MENU_ENTRIES
        ? [subtext("For an earlier action, type part of it into /undo before.")]
        : []),
    ],
    rows: [
      ...menuRows(
        "undo",
        "Undo…",
        actions.map((action) => ({ ...undoChoice(action), control: ["rewind", gameId, own.step, action.number] })),
      ),
      ...buttonRows([panelButton(gameId, "Back", "plain")]),
    ],
  };
}
