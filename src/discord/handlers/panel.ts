import type { GameRef } from "../../games/game.js";
import { StaleButton } from "../../games/game.js";
import { resumeDelivery } from "../../games/outbox/batches.js";
import type { ActionRequest } from "../../games/play/actions.js";
import { attemptAction } from "../../games/play/actions.js";
import { forgetCaution } from "../../games/play/cautions.js";
import { attemptSuggestion } from "../../games/play/suggested-actions.js";
import { loadPlayerView, loadSeatedView, type SeatedView } from "../../games/player-view.js";
import { type ActionReport, hasDice } from "../../games/record/action-reports.js";
import { type CatchUp, loadViewWithCatchUp } from "../../games/record/catch-up.js";
import { checkCanPost, type InteractionContext } from "../interaction/context.js";
import { type FormControl, type SuggestionControl, suggestionPressOf } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { replyToAttempt, replyToPlayed } from "../screens/attempt.js";
import { textBoardScreen } from "../screens/board.js";
import { recapScreen } from "../screens/catch-up.js";
import { handScreen } from "../screens/hand.js";
import { type PanelNews, panelScreen } from "../screens/panel.js";
import { withLinksToOtherGames } from "./move-here.js";

/**
 * Back on a caution leads to the panel, so opening the panel forgets the caution, and the next typed command warns
 * again.
 */
async function backOut({ app }: InteractionContext, { gameId, seat, own }: SeatedView): Promise<void> {
  if (own.isCautioned) await forgetCaution(app, gameId, seat);
}

/**
 * Picks the recent actions that the panel reports. The player's own action is left out, unless nothing has followed it,
 * or it rolled dice and passed the turn, when the next post will have pushed its result off the screen. In co-op, that
 * action includes the enemy's turn.
 */
function actionsToReport({ actionReports }: CatchUp): readonly ActionReport[] {
  const isSeen = (actionReport: ActionReport): boolean => actionReport.isOwn && !hasDice(actionReport);
  return actionReports.every(isSeen) ? actionReports : actionReports.filter((actionReport) => !isSeen(actionReport));
}

export async function openPanel(context: InteractionContext, gameRef: GameRef, unit?: string): Promise<Reply> {
  checkCanPost(context);
  if (unit !== undefined) {
    const playerView = await loadSeatedView(context.app, gameRef, context.person);
    await backOut(context, playerView);
    return { as: "panel", ...(await panelScreen(playerView, { picked: unit })) };
  }
  const { playerView, loadCatchUp } = await loadViewWithCatchUp(context.app, gameRef, context.person);
  await backOut(context, playerView);
  async function loadNews(): Promise<PanelNews> {
    const actionReports = actionsToReport(await loadCatchUp("last action"));
    const othersOrders = actionReports.flatMap(({ orders, isOwn }) => (isOwn ? [] : orders));
    return { actionReports, secrets: [...othersOrders, ...playerView.own.news] };
  }
  const [panel] = await Promise.all([
    panelScreen(playerView, { isOpening: true }, loadNews),
    resumeDelivery(context.app, playerView.gameId),
  ]);
  return { as: "panel", ...(playerView.status === "live" ? panel : await withLinksToOtherGames(context, panel)) };
}

export async function openRecap(context: InteractionContext, gameRef: GameRef, unit?: string): Promise<Reply> {
  const { playerView, loadCatchUp } = await loadViewWithCatchUp(context.app, gameRef, context.person);
  return { as: "panel", ...recapScreen(playerView, await loadCatchUp("last turn"), unit) };
}

export async function openHand(context: InteractionContext, gameRef: GameRef, unit?: string): Promise<Reply> {
  return { as: "panel", ...handScreen(await loadSeatedView(context.app, gameRef, context.person), unit) };
}

export async function openTextBoard(context: InteractionContext, gameRef: GameRef): Promise<Reply> {
  return { as: "private", ...textBoardScreen(await loadPlayerView(context.app, gameRef, context.person)) };
}

/** Turns a pressed form control into an action request, for the game or for the queue. */
export function pressedRequest([kind, gameId, step, , formId, ...values]: FormControl): ActionRequest {
  return {
    step,
    isConfirmed: kind === "sure",
    choose({ forms }) {
      const form = forms.find(({ id }) => id === formId);
      if (!form) throw new StaleButton(gameId);
      return { form, input: { values, typed: false } };
    },
  };
}

export async function pressOnForm(context: InteractionContext, control: FormControl): Promise<Reply> {
  const [, gameId, , page] = control;
  checkCanPost(context);
  const { app, say } = context;
  const attempt = await attemptAction(app, { gameId }, context, { ...pressedRequest(control), say });
  return replyToAttempt(attempt, { page, say });
}

export async function pressOnSuggestion(context: InteractionContext, control: SuggestionControl): Promise<Reply> {
  checkCanPost(context);
  const attempts = await attemptSuggestion(context.app, context, suggestionPressOf(control));
  const played = attempts.filter((each) => each.type === "played");
  const last = played.pop();
  return last ? replyToPlayed(last, played) : replyToAttempt(attempts[0]);
}
