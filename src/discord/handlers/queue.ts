import type { Where } from "../../games/game.js";
import type { ActionRequest } from "../../games/play/actions.js";
import { addStep, planOf, unqueue, whyNotQueue } from "../../games/queue/planning.js";
import { loadPlayerSitting, type PlayerSitting } from "../../games/sitting.js";
import type { InteractionContext } from "../interaction/context.js";
import type { FormControl } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { closedQueueScreen, openStepScreen, type QueueOptions, queueScreen } from "../screens/queue.js";
import { pressedRequest } from "./panel.js";

async function replyWithQueue(sitting: PlayerSitting, options: QueueOptions): Promise<Reply> {
  const reason = whyNotQueue(sitting);
  if (reason !== undefined) return { as: "panel", ...closedQueueScreen(sitting, reason) };
  return { as: "panel", ...(await queueScreen(planOf(sitting), options)) };
}

export async function showQueue(context: InteractionContext, where: Where, unit?: string): Promise<Reply> {
  return replyWithQueue(await loadPlayerSitting(context.games, where, context.person), { unit, withPicture: true });
}

/** A request with no step was typed. */
export async function addToQueue(
  context: InteractionContext,
  where: Where,
  request: ActionRequest,
  page = 0,
): Promise<Reply> {
  const { plan, open } = await addStep(context.games, where, context.person, request);
  const withPicture = request.step !== undefined;
  const screen = open ? openStepScreen(plan, open, page, withPicture) : queueScreen(plan, { withPicture });
  return { as: "panel", ...(await screen) };
}

export function pressOnQueue(context: InteractionContext, control: FormControl): Promise<Reply> {
  const [, gameId, , page] = control;
  return addToQueue(context, { gameId }, pressedRequest(control), page);
}

export async function removeFromQueue(
  context: InteractionContext,
  where: Where,
  extent: "last" | "all",
  step?: number,
): Promise<Reply> {
  const sitting = await unqueue(context.games, where, context.person, { extent, step });
  return replyWithQueue(sitting, { withPicture: step !== undefined });
}
