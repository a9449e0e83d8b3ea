import { firstField } from "../../engine/forms/form.js";
import { isChoosing } from "../../games/play/drafts.js";
import type { SeatedView } from "../../games/player-view.js";
import { button, buttonRows, panelButton } from "../messages/components.js";
import { bold, escapeMarkdown, markdown } from "../messages/markdown.js";
import { lastThatFit, MAX_TEXT, type Post } from "../messages/post.js";
import { deadlineBlocks } from "../messages/times.js";
import { briefNews } from "./brief-news.js";
import { secretBlocks } from "./catch-up.js";
import { forceScreen } from "./force.js";
import { type IdleBody, idleBody } from "./idle-panel.js";
import type { PanelOptions } from "./panel.js";
import { pictureRoomOf } from "./phone.js";
import { scoreLine } from "./status.js";

/**
 * The reply to a typed command, or to a press that has passed the turn. It has no board, as the channel is about to
 * show one.
 */

const MOST_BRIEF_LINES = 8;

function typedBody(playerView: SeatedView): IdleBody {
  const { gameId, ruleset, view, forms, own } = playerView;
  const end = forms.filter((form) => form.verb === "end" && firstField(form) === undefined);
  const buttons = [
    panelButton(gameId),
    ...end.map(({ id, label }) => button(label, ["do", gameId, own.step, 0, id])),
    ...(own.canUndo ? [button("Undo", ["undo", gameId, own.step])] : []),
  ];
  return { blocks: [escapeMarkdown(ruleset.story.advice(view))], rows: buttonRows(buttons) };
}

/** `newsIn` words what has happened, in at most `room` characters. */
function screenWith(
  playerView: SeatedView,
  banners: readonly string[],
  newsIn: (room: number) => readonly string[],
): Post {
  if (isChoosing(playerView)) return forceScreen(playerView);
  const { blocks, rows } = idleBody(playerView) ?? typedBody(playerView);
  const score = playerView.turn > 0 ? [scoreLine(playerView)] : [];
  const below = [bold(playerView.headline), ...score, ...deadlineBlocks(playerView), ...blocks];
  const news = [...banners, ...newsIn(MAX_TEXT - [...banners, ...below].join("\n").length - 3)];
  return { blocks: [...news, ...(news.length > 0 ? [""] : []), ...below], rows };
}

/** Reports all that has just happened, with no board and no suggestions. */
export function outcomeScreen(
  playerView: SeatedView,
  { actionReports = [], secrets = playerView.own.news, banners = [] }: PanelOptions,
): Post {
  const told = markdown(actionReports.flatMap(({ news }) => news).filter(({ kind }) => kind !== "note"));
  return screenWith(playerView, banners, (room) => lastThatFit([...told, ...secretBlocks(secrets)], room));
}

/** Returns `outcomeScreen` if that fits a phone, and otherwise a summary. The channel has the full report. */
export function fittedOutcomeScreen(playerView: SeatedView, options: PanelOptions): Post {
  const whole = outcomeScreen(playerView, options);
  if (pictureRoomOf(whole) >= 0) return whole;
  const { actionReports = [], secrets = playerView.own.news, banners = [] } = options;
  const news = [...briefNews(playerView, actionReports, [], MOST_BRIEF_LINES), ...secretBlocks(secrets)];
  return screenWith(playerView, banners, (room) => lastThatFit(news, room));
}
