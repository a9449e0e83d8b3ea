import type { GameRef } from "../../games/game.js";
import type { ActionRequest } from "../../games/play/actions.js";
import { loadSeatedView, type SeatedView } from "../../games/player-view.js";
import { addQueuedAction, queuePlanOf, unqueue, whyNotQueue } from "../../games/queue/planning.js";
import { checkCanPost, type InteractionContext } from "../interaction/context.js";
import type { FormControl } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { closedQueueScreen, type QueueOptions, queueFieldScreen, queueScreen } from "../screens/queue.js";
import { pressedRequest } from "./panel.js";

async function replyWithQueue(playerView: SeatedView, options: QueueOptions): Promise<Reply> {
  const reason = whyNotQueue(playerView);
  if (reason !== undefined) return { as: "panel", ...closedQueueScreen(playerView, reason) };
  return { as: "panel", ...(await queueScreen(queuePlanOf(playerView), options)) };
}

export async function showQueue(context: InteractionContext, gameRef: GameRef, unit?: string): Promise<Reply> {
  return replyWithQueue(await loadSeatedView(context.app, gameRef, context.person), { unit, withPicture: true });
}

/** A request with no `step` came from a slash command, whose reply has no picture. */
export async function addToQueue(
  context: InteractionContext,
  gameRef: GameRef,
  request: ActionRequest,
  page = 0,
): Promise<Reply> {
  const { app, person, say } = context;
  if (say !== undefined) checkCanPost(context);
  const { plan, open } = await addQueuedAction(app, gameRef, person, { ...request, say });
  const withPicture = request.step !== undefined;
  const screen = open ? queueFieldScreen(plan, open, { page, withPicture, say }) : queueScreen(plan, { withPicture });
  return { as: "panel", ...(await screen) };
}

export function pressOnQueue(context: InteractionContext, control: FormControl): Promise<Reply> {
  const [, gameId, , page] = control;
  return addToQueue(context, { gameId }, pressedRequest(control), page);
}

export async function removeFromQueue(
  context: InteractionContext,
  gameRef: GameRef,
  extent: "last" | "all",
  step?: number,
): Promise<Reply> {
  const playerView = await unqueue(context.app, gameRef, context.person, { extent, step });
  return replyWithQueue(playerView, { withPicture: step !== undefined });
}
