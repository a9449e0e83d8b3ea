import type { Line } from "../../engine/text/lines.js";
import type { SeatedView } from "../../games/player-view.js";
import type { ActionReport } from "../../games/record/action-reports.js";
import type { CatchUp } from "../../games/record/catch-up.js";
import { isSpokenLine } from "../../games/story/lines.js";
import { backToPanelButton, buttonRows } from "../messages/components.js";
import { bold, markdown, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { spokenLineBlock } from "../messages/spoken-lines.js";

const TITLE = bold("Since your last turn");

export function secretBlocks(lines: readonly Line[]): string[] {
  return markdown(lines).map((block) => block.replace(/^(-# )?/, "$&🔒 "));
}

function reportBlocks({ news, orders, secrets, isQueued }: ActionReport): string[] {
  return [
    ...(isQueued && news.length > 0 ? [subtext("From your queue:")] : []),
    ...markdown(news),
    ...secretBlocks([...orders, ...secrets]),
  ];
}

export function recapScreen({ gameId }: SeatedView, { story, isCut }: CatchUp, unit?: string): Post {
  const told = story.flatMap((part) => (isSpokenLine(part) ? spokenLineBlock(part) : reportBlocks(part)));
  const earlier = isCut ? [subtext("Earlier actions are in /game log.")] : [];
  return {
    blocks: told.length > 0 ? [TITLE, ...earlier, ...told] : ["Nothing has happened yet."],
    rows: buttonRows([backToPanelButton(gameId, unit)]),
  };
}
