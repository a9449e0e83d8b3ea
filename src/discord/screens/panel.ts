import { firstField } from "../../engine/form.js";
import { ANSWER_FORM, sceneOf } from "../../engine/perspective.js";
import { activationsIn } from "../../engine/queue/steps.js";
import type { Highlights } from "../../engine/scene.js";
import { sideName } from "../../engine/seat.js";
import { count, dotted } from "../../engine/words.js";
import { isVacant } from "../../games/game.js";
import { isChoosing } from "../../games/play/drafts.js";
import { whyNotQueue } from "../../games/queue/planning.js";
import type { CatchUp } from "../../games/record/catch-up.js";
import { type PlayerSitting, type Sitting, waitingFor } from "../../games/sitting.js";
import { type Button, button, buttonRows, MAX_ROWS, panelButton } from "../messages/components.js";
import { computerButtons, remedyButtons } from "../messages/game-buttons.js";
import { bold, plain, subtext } from "../messages/markdown.js";
import { lastThatFit, MAX_TEXT, type Post } from "../messages/post.js";
import { deadlineBlocks } from "../messages/times.js";
import { panelPictureOf } from "./board.js";
import { digestBlocks, secretBlocks } from "./catch-up.js";
import { fieldScreen } from "./field.js";
import { forceScreen } from "./force.js";
import { withTerms } from "./terms.js";
import { unitMenus } from "./unit-menus.js";

interface PanelOptions {
  /** The tag of the unit to keep chosen, if it can still do anything. */
  readonly unit?: string;
  /** What has just happened, as markdown. */
  readonly outcome?: readonly string[];
  /** For a player who is coming back. */
  readonly catchUp?: CatchUp;
  readonly withPicture: boolean;
}

type Body = Omit<Post, "picture"> & { readonly highlights?: Highlights };

export function scoreLine(sitting: Sitting): string {
  const scores = sceneOf(sitting).sides.map(
    ({ seat, score }) => `${sideName(seat)}${seat === sitting.seat ? " (you)" : ""} ${score}`,
  );
  return subtext(dotted(...scores));
}

function waitingBody(sitting: PlayerSitting, more: readonly Button[]): Body {
  const { gameId, own } = sitting;
  const queued = activationsIn(own.queue.steps).length;
  const next =
    queued > 0 ? `🔒 You have ${count(queued, "activation")} queued.` : "You will be pinged when it is your turn.";
  const queue = whyNotQueue(sitting)
    ? []
    : [button(queued > 0 ? "Your queue" : "Queue your next", ["queue", gameId], "main")];
  const late = sitting.timing.seats.find(({ isLate }) => isLate);
  return {
    blocks: [plain(`${waitingFor(sitting)} ${late ? "You choose what happens now." : next}`)],
    rows: [
      ...(sitting.players.some(isVacant) ? computerButtons(sitting) : []),
      ...buttonRows(late ? remedyButtons(sitting, late.seat) : []),
      ...buttonRows([panelButton(gameId, "Refresh", "plain"), ...queue, ...more]),
    ],
  };
}

function bodyOf(sitting: PlayerSitting, { unit, catchUp }: PanelOptions): Body {
  const { gameId, own, forms, ruleset, view } = sitting;
  const recap = catchUp?.episodes.length ? [button("Full recap", ["recap", gameId])] : [];
  const more = [
    ...(own.canUndo ? [button("Undo", ["undo", gameId, own.step])] : []),
    button("More…", ["hand", gameId]),
    ...recap,
  ];
  if (sitting.status !== "live")
    return {
      blocks: [plain(`${sitting.outcome?.reason ?? ""} Start another game with /game new.`.trim())],
      rows: buttonRows(recap),
    };
  if (forms.length === 0) return waitingBody(sitting, more);
  const answer = forms.find(({ id }) => id === ANSWER_FORM);
  const question = answer && firstField(answer);
  if (question)
    return withTerms(sitting, sitting.headline, fieldScreen(question, ["do", gameId, own.step, 0, ANSWER_FORM], more));
  const { rows, buttons, highlights } = unitMenus(sitting, unit, { form: "do", unit: "panel" });
  return {
    blocks: [plain(ruleset.story.advice(view))],
    rows: [...rows, ...buttonRows([...buttons, ...more])].slice(0, MAX_ROWS),
    highlights,
  };
}

/** The player's private panel. It always fits one message, so that a press can redraw it in place. */
export async function panelScreen(sitting: PlayerSitting, options: PanelOptions): Promise<Post> {
  const { outcome = [], catchUp, withPicture } = options;
  if (isChoosing(sitting)) return forceScreen(sitting);
  const { blocks, rows, highlights, met } = bodyOf(sitting, options);
  const status = [
    bold(sitting.headline),
    ...(sitting.turn > 0 ? [scoreLine(sitting)] : []),
    ...deadlineBlocks(sitting),
  ];
  const room = MAX_TEXT - [...status, ...blocks].join("\n").length - 2;
  const secrets = sitting.status === "live" ? secretBlocks(sitting.own.news) : [];
  const news = lastThatFit([...(catchUp ? digestBlocks(catchUp) : []), ...secrets, ...outcome], room);
  const gap = news.length > 0 ? [""] : [];
  if (!withPicture || sceneOf(sitting).tokens.length === 0) {
    return { blocks: [...news, ...gap, ...status, ...blocks], rows, met };
  }
  return {
    blocks: status,
    picture: await panelPictureOf(sitting, highlights),
    caption: [...news, ...gap, ...blocks],
    rows,
    met,
  };
}
