import type { Line } from "../../engine/text/lines.js";
import type { SeatedView } from "../../games/player-view.js";
import type { CatchUp } from "../../games/record/catch-up.js";
import { backToPanelButton, buttonRows } from "../messages/components.js";
import { bold, markdown, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";

const TITLE = bold("Since your last turn");

export function secretBlocks(lines: readonly Line[]): string[] {
  return markdown(lines).map((block) => block.replace(/^(-# )?/, "$&🔒 "));
}

export function recapScreen({ gameId }: SeatedView, { actionReports, isCut }: CatchUp, unit?: string): Post {
  const told = actionReports.flatMap(({ news, orders, secrets, isQueued }) => [
    ...(isQueued && news.length > 0 ? [subtext("From your queue:")] : []),
    ...markdown(news),
    ...secretBlocks([...orders, ...secrets]),
  ]);
  const earlier = isCut ? [subtext("Earlier actions are in /game log.")] : [];
  return {
    blocks: told.length > 0 ? [TITLE, ...earlier, ...told] : ["Nothing has happened yet."],
    rows: buttonRows([backToPanelButton(gameId, unit)]),
  };
}
