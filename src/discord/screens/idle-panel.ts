import { ANSWER_FORM } from "../../engine/core/perspective.js";
import { activationsIn } from "../../engine/core/queue/steps.js";
import { type Field, firstField } from "../../engine/forms/form.js";
import { count } from "../../engine/text/words.js";
import { isVacant } from "../../games/game.js";
import { whyNotQueue } from "../../games/queue/planning.js";
import { type PlayerSitting, waitingFor } from "../../games/sitting.js";
import { type Button, button, buttonRows, panelButton } from "../messages/components.js";
import type { FormControl } from "../messages/controls.js";
import { computerButtons, remedyButtons, resultButtons } from "../messages/game-buttons.js";
import { escapeMarkdown } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { byTagAlone } from "./brief-news.js";
import { explainButton } from "./explain.js";
import { fieldScreen } from "./field.js";
import { LEAST_PICTURE_ROOM, pictureRoomOf } from "./phone.js";
import { statusBlocks } from "./status.js";

/** What the panel says and offers when it is not the player's own move. */

export type IdleBody = Pick<Post, "blocks" | "rows">;

/** The bottom row of every panel in a live game. */
export function lastButtons({ gameId, own, turn }: PlayerSitting, unit?: string): Button[] {
  const chosen = unit ? [unit] : [];
  return [
    ...(own.canUndo ? [button("Undo", ["undo", gameId, own.step])] : []),
    ...(turn > 0 ? [button("Recap", ["recap", gameId, ...chosen])] : []),
    explainButton(gameId, unit),
    button("More", ["hand", gameId, ...chosen]),
  ];
}

function waitingBody(sitting: PlayerSitting): IdleBody {
  const { gameId, own } = sitting;
  const queued = activationsIn(own.queue.steps).length;
  const next =
    queued > 0 ? `🔒 You have ${count(queued, "activation")} queued.` : "You will be pinged when it is your turn.";
  const queue = whyNotQueue(sitting)
    ? []
    : [button(queued > 0 ? "Your queue" : "Queue your next", ["queue", gameId], "main")];
  const late = sitting.timing.seats.find(({ isLate }) => isLate);
  return {
    blocks: [escapeMarkdown(`${waitingFor(sitting)} ${late ? "You choose what happens now." : next}`)],
    rows: [
      ...(sitting.players.some(isVacant) ? computerButtons(sitting) : []),
      ...buttonRows(late ? remedyButtons(sitting, late.seat) : []),
      ...buttonRows([...queue, panelButton(gameId, "Refresh", "plain")]),
      ...buttonRows(lastButtons(sitting)),
    ],
  };
}

function finishedBody(sitting: PlayerSitting): IdleBody {
  const { gameId, outcome, turn } = sitting;
  if (!outcome) return { blocks: ["Start another game with /game new."] };
  const recap = turn > 0 ? [button("Recap", ["recap", gameId])] : [];
  return { blocks: [escapeMarkdown(outcome.reason)], rows: buttonRows([...resultButtons(sitting), ...recap]) };
}

function withTagsAlone(sitting: PlayerSitting, field: Field): Field {
  return {
    ...field,
    prompt: byTagAlone(sitting, field.prompt),
    describe(option) {
      const description = field.describe(option);
      return { ...description, label: byTagAlone(sitting, description.label) };
    },
  };
}

/** Units lose their names if those would push the board off a phone. */
function questionBody(sitting: PlayerSitting, question: Field): IdleBody {
  const control: FormControl = ["do", sitting.gameId, sitting.own.step, 0, ANSWER_FORM];
  const named = fieldScreen(question, control, lastButtons(sitting));
  const room = pictureRoomOf({ blocks: statusBlocks(sitting), caption: named.blocks, rows: named.rows });
  if (room >= LEAST_PICTURE_ROOM) return named;
  return fieldScreen(withTagsAlone(sitting, question), control, lastButtons(sitting));
}

/** The game is over, waits for somebody else, or asks the player a question. Returns nothing in the player's own move. */
export function idleBody(sitting: PlayerSitting): IdleBody | undefined {
  const { status, forms } = sitting;
  if (status !== "live") return finishedBody(sitting);
  if (forms.length === 0) return waitingBody(sitting);
  const answer = forms.find(({ id }) => id === ANSWER_FORM);
  const question = answer && firstField(answer);
  return question && questionBody(sitting, question);
}
