import { present } from "../../engine/basics/lists.js";
import { sideName } from "../../engine/basics/seat.js";
import { note } from "../../engine/text/lines.js";
import { dotted, listOf } from "../../engine/text/words.js";
import type { VisibleLine } from "../../games/record/history.js";
import type { ReplayFrame } from "../../games/record/replay.js";
import { isSpokenLine } from "../../games/story/lines.js";
import { canAttach, type InteractionContext } from "../interaction/context.js";
import { type Button, button, buttonRows } from "../messages/components.js";
import type { ReplayControl } from "../messages/controls.js";
import { logButton } from "../messages/game-buttons.js";
import { bold, escapeMarkdown, markdown, subtext } from "../messages/markdown.js";
import { type Post, pagesOf } from "../messages/post.js";
import { spokenLineBlock } from "../messages/spoken-lines.js";
import { pictureOf } from "./board.js";

/** Leaves room for the heading, so that a page is always one message and the buttons can replace it. */
const PAGE_LENGTH = 1700;

function toldBlocks({ line, only }: VisibleLine): string[] {
  if (!only) return markdown([line]);
  const lock = `🔒 To ${listOf(only.map(sideName))}:`;
  return markdown(line.kind === "dice" ? [note(lock), line] : [{ ...line, text: `${lock} ${line.text}` }]);
}

function pagesIn({ turn, turns, told, playerView }: ReplayFrame): string[] {
  const { status, headline, outcome } = playerView;
  const isEnd = turn === turns.at(-1) && status !== "live";
  const blocks = [
    ...told.flatMap((each) => (isSpokenLine(each) ? spokenLineBlock(each) : toldBlocks(each))),
    ...(isEnd ? [`${bold(headline)} ${escapeMarkdown(outcome?.reason ?? "")}`] : []),
  ];
  return pagesOf({ blocks: blocks.length > 0 ? blocks : ["Nothing has happened yet."] }, PAGE_LENGTH).map(
    ({ content }) => content,
  );
}

function navigationButtons({ turn, turns, playerView }: ReplayFrame, page: number, pages: number): Button[] {
  const isFirst = turn === 0 && page === 0;
  // A live game may have gone on since this page was shown, so its buttons stay enabled.
  const isLast = turn === turns.at(-1) && page === pages - 1 && playerView.status !== "live";
  const navigation = (label: string, way: ReplayControl[2], disabled: boolean): Button => ({
    ...button(label, ["replay", playerView.gameId, way, turn, page], way === "next" ? "main" : "plain"),
    disabled,
  });
  return [
    navigation("First", "first", isFirst),
    navigation("Previous", "previous", isFirst),
    navigation("Next", "next", isLast),
    navigation("Last", "last", isLast),
  ];
}

export function pageCount(frame: ReplayFrame): number {
  return pagesIn(frame).length;
}

/** If `wanted` is past the turn's last page, the last page is shown. */
export async function replayScreen(frame: ReplayFrame, wanted: number, context: InteractionContext): Promise<Post> {
  const { turn, turns, headline, playerView } = frame;
  const pages = pagesIn(frame);
  const page = Math.min(wanted, pages.length - 1);
  const name = turn === 0 ? "set-up" : `turn ${turn} of ${turns.at(-1)}`;
  const detail = dotted(turn > 0 && headline, pages.length > 1 && `page ${page + 1} of ${pages.length}`);
  const shown = { ...playerView, headline: `Replay: ${name}`, awaited: [] };
  return {
    blocks: [bold(`Replay: ${name}`), ...(detail ? [subtext(detail)] : []), present(pages[page], "a page")],
    picture: canAttach(context) ? await pictureOf(shown, context.person.discordId) : undefined,
    rows: [...buttonRows(navigationButtons(frame, page, pages.length)), ...buttonRows([logButton(playerView.gameId)])],
  };
}
