import { activationsIn, describeQueued, type QueuedAction } from "../../engine/core/queue/queued-actions.js";
import { dotted } from "../../engine/text/words.js";
import type { SeatedView } from "../../games/player-view.js";
import { type IncompleteForm, MOST_ACTIVATIONS, type QueuePlan, queueStepOf } from "../../games/queue/planning.js";
import { type Button, button, buttonRows, panelButton } from "../messages/components.js";
import type { FormControl } from "../messages/controls.js";
import { bold, escapeMarkdown, subtext } from "../messages/markdown.js";
import { lastThatFit, MAX_TEXT, type Post } from "../messages/post.js";
import { withBoard } from "./board.js";
import { actionFieldScreen, fieldScreen } from "./field.js";
import { unitMenus } from "./unit-menus.js";
import { unitOptionsOf } from "./unit-options.js";

export interface QueueOptions {
  /** The tag of the unit to keep chosen. */
  readonly unit?: string;
  readonly withPicture: boolean;
}

const TITLE = "🔒 **Your queue**";

function describeActivation(actions: readonly QueuedAction[], number: number, failure: QueuePlan["failure"]): string {
  const unit = actions[0]?.opens;
  const described = actions.map((action) => describeQueued(action, unit)).join(" → ");
  const line = `${bold(dotted(String(number), unit))} ${escapeMarkdown(described)}`;
  return failure && actions.includes(failure.queued)
    ? `${line}\n⚠️ This would stop the queue. ${escapeMarkdown(failure.reason)}`
    : line;
}

function bodyOf({ own: { queue } }: SeatedView, closing: string, failure?: QueuePlan["failure"]): string[] {
  const listed = activationsIn(queue.steps).map((actions, index) => describeActivation(actions, index + 1, failure));
  const stopped = queue.stopped === undefined ? [] : [escapeMarkdown(`It has stopped. ${queue.stopped}`)];
  return [...lastThatFit([...listed, ...stopped], MAX_TEXT - TITLE.length - closing.length - 2), closing];
}

function adviceFor({ playerView, failure, isUnfinished }: QueuePlan): string {
  if (failure) return "Remove it, or clear the queue, to plan again.";
  if (isUnfinished) return "Add its next action, or end it. If it is not ended, you will be called to finish it.";
  if (activationsIn(playerView.own.queue.steps).length >= MOST_ACTIVATIONS)
    return "That will be played for you. The queue is full.";
  if (playerView.own.queue.steps.length > 0) return "That will be played for you. You can add another activation.";
  return "Choose what your next unit does. It is played when your turn comes, unless it or its target has changed.";
}

function removalButtons({ gameId, own }: SeatedView, step: number): Button[] {
  if (own.queue.steps.length === 0) return [];
  return [
    button("Remove last", ["unqueue", gameId, step, "last"]),
    button("Clear queue", ["unqueue", gameId, step, "all"], "danger"),
  ];
}

/** Shows the queue when nothing can be added to it. */
export function closedQueueScreen(playerView: SeatedView, reason: string): Post {
  return {
    blocks: [TITLE, ...bodyOf(playerView, escapeMarkdown(reason))],
    rows: buttonRows([...removalButtons(playerView, queueStepOf(playerView)), panelButton(playerView.gameId)]),
  };
}

/** Shows the queue so far, with the panel's own menus for adding its next action. */
export async function queueScreen(plan: QueuePlan, { unit, withPicture }: QueueOptions): Promise<Post> {
  const { playerView, failure } = plan;
  const menus = unitMenus({ playerView, options: unitOptionsOf(playerView, unit), purpose: "plan" });
  const buttons = [
    ...menus.buttons,
    ...removalButtons(playerView, playerView.own.step),
    panelButton(playerView.gameId, "Panel", "plain"),
  ];
  const rows = [...menus.rows, ...buttonRows(buttons)];
  const advice = subtext(adviceFor(plan));
  const body = bodyOf(playerView, advice, failure);
  if (!withPicture) return { blocks: [TITLE, ...body], rows };
  // The list goes above the picture, so that a long one runs off the top of a phone and the board stays beside the
  // controls.
  const blocks = [`-# ${TITLE}, as it would leave the board if the dice did little harm`, ...body.slice(0, -1)];
  return withBoard(playerView, { blocks, caption: [advice], rows }, menus.highlights);
}

export async function queueFieldScreen(
  { playerView }: QueuePlan,
  { form, field, values }: IncompleteForm,
  { page, withPicture, say }: { readonly page: number; readonly withPicture: boolean; readonly say?: string },
): Promise<Post> {
  const { gameId, own } = playerView;
  const control: FormControl = ["plan", gameId, own.step, page, form.id, ...values];
  const title = subtext(`🔒 For your queue. ${form.label}: ${form.summary}`);
  const asking = fieldScreen(field, control, [button("Back", ["queue", gameId])], say);
  return actionFieldScreen(playerView, title, asking, { unit: values[0], withPicture });
}
