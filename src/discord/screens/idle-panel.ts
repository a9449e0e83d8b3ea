import { ANSWER_FORM } from "../../engine/core/perspective.js";
import { activationsIn } from "../../engine/core/queue/queued-actions.js";
import { type Field, firstField } from "../../engine/forms/form.js";
import { count } from "../../engine/text/words.js";
import { isVacant } from "../../games/game.js";
import { type SeatedView, waitingFor } from "../../games/player-view.js";
import { whyNotQueue } from "../../games/queue/planning.js";
import { LEAST_PICTURE_ROOM } from "../../render/crop.js";
import { type Button, button, buttonRows, panelButton } from "../messages/components.js";
import type { FormControl } from "../messages/controls.js";
import { computerButtons, remedyButtons, resultButtons } from "../messages/game-buttons.js";
import { escapeMarkdown } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { byTagAlone } from "./brief-news.js";
import { explainButton } from "./explain.js";
import { fieldScreen } from "./field.js";
import { pictureRoomOf } from "./phone.js";
import { statusBlocks } from "./status.js";

/** What the panel says and offers when it is not the player's own move. */

export type IdleBody = Pick<Post, "blocks" | "rows">;

/** The bottom row of every panel in a live game. */
export function lastButtons({ gameId, own, turn }: SeatedView, unit?: string): Button[] {
  const chosen = unit ? [unit] : [];
  return [
    ...(own.canUndo ? [button("Undo", ["undo", gameId, own.step])] : []),
    ...(turn > 0 ? [button("Recap", ["recap", gameId, ...chosen])] : []),
    explainButton(gameId, unit),
    button("More", ["hand", gameId, ...chosen]),
  ];
}

function waitingBody(playerView: SeatedView): IdleBody {
  const { gameId, own } = playerView;
  const queued = activationsIn(own.queue.steps).length;
  const next =
    queued > 0 ? `🔒 You have ${count(queued, "activation")} queued.` : "You will be pinged when it is your turn.";
  const queue = whyNotQueue(playerView)
    ? []
    : [button(queued > 0 ? "Your queue" : "Queue your next", ["queue", gameId], "main")];
  const late = playerView.timing.seats.find(({ isLate }) => isLate);
  return {
    blocks: [escapeMarkdown(`${waitingFor(playerView)} ${late ? "You choose what happens now." : next}`)],
    rows: [
      ...(playerView.players.some(isVacant) ? computerButtons(playerView) : []),
      ...buttonRows(late ? remedyButtons(playerView, late.seat) : []),
      ...buttonRows([...queue, panelButton(gameId, "Refresh", "plain")]),
      ...buttonRows(lastButtons(playerView)),
    ],
  };
}

function finishedBody(playerView: SeatedView): IdleBody {
  const { gameId, outcome, turn } = playerView;
  if (!outcome) return { blocks: ["Start another game with /game new."] };
  const recap = turn > 0 ? [button("Recap", ["recap", gameId])] : [];
  return { blocks: [escapeMarkdown(outcome.reason)], rows: buttonRows([...resultButtons(playerView), ...recap]) };
}

function withTagsAlone(playerView: SeatedView, field: Field): Field {
  return {
    ...field,
    prompt: byTagAlone(playerView, field.prompt),
    describe(option) {
      const description = field.describe(option);
      return { ...description, label: byTagAlone(playerView, description.label) };
    },
  };
}

/** Asks the player a question. Units are shown by tag alone if their names would push the board off a phone. */
function questionBody(playerView: SeatedView, question: Field): IdleBody {
  const control: FormControl = ["do", playerView.gameId, playerView.own.step, 0, ANSWER_FORM];
  const named = fieldScreen(question, control, lastButtons(playerView));
  const room = pictureRoomOf({ blocks: statusBlocks(playerView), caption: named.blocks, rows: named.rows });
  if (room >= LEAST_PICTURE_ROOM) return named;
  return fieldScreen(withTagsAlone(playerView, question), control, lastButtons(playerView));
}

/**
 * Returns the panel's body when the game is over, waits for somebody else, or asks the player a question. Returns
 * nothing in the player's own move.
 */
export function idleBody(playerView: SeatedView): IdleBody | undefined {
  const { status, forms } = playerView;
  if (status !== "live") return finishedBody(playerView);
  if (forms.length === 0) return waitingBody(playerView);
  const answer = forms.find(({ id }) => id === ANSWER_FORM);
  const question = answer && firstField(answer);
  return question && questionBody(playerView, question);
}
