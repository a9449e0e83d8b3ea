import type { Line } from "../../engine/report.js";
import { count, shorten } from "../../engine/words.js";
import type { CatchUp, Episode } from "../../games/record/catch-up.js";
import type { PlayerSitting } from "../../games/sitting.js";
import { buttonRows, panelButton } from "../messages/components.js";
import { bold, markdown, plain, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";

const TITLE = bold("Since you last acted");
/** About a phone's screen, with the menus under it. */
const DIGEST_LENGTH = 800;
const LINE_LENGTH = 220;

export function secretBlocks(lines: readonly Line[]): string[] {
  return markdown(lines).map((block) => block.replace(/^(-# )?/, "$&🔒 "));
}

const FULL_STOP = /[.!?]$/;

function sentencesOf(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => {
    if (line.kind === "dice" || line.kind === "note") return [];
    return FULL_STOP.test(line.text) ? line.text : `${line.text}.`;
  });
}

/** A long one loses its lists, and then its middle: what it was and how it came out matter most. */
function gist(lines: readonly Line[]): string {
  const whole = sentencesOf(lines).join(" ");
  if (whole.length <= LINE_LENGTH) return whole;
  const prose = lines.filter((line, index) => index === 0 || line.kind !== "text" || FULL_STOP.test(line.text));
  const [first = "", ...rest] = sentencesOf(prose);
  const from = rest.findIndex((_, index) => [first, "…", ...rest.slice(index)].join(" ").length <= LINE_LENGTH);
  return shorten([first, "…", ...rest.slice(from)].join(" "), LINE_LENGTH);
}

interface Item {
  readonly block: string;
  /** The picture shows plain moves, so they are the first to be left out. */
  readonly isWeighty: boolean;
}

function itemsOf({ news, orders, isQueued }: Episode): Item[] {
  const sentences = sentencesOf(news);
  const answers = sentencesOf(orders);
  const told = sentences.length > 0 ? [`- ${isQueued ? "Queued: " : ""}${plain(gist(news))}`] : [];
  const answered = answers.length > 0 ? [`🔒 ${plain(gist(orders))}`] : [];
  const blocks = [...told, ...answered];
  const isWeighty = answers.length > 0 || sentences.length > 1 || news.some(({ kind }) => kind === "heading");
  return blocks.length > 0 ? [{ block: blocks.join("\n"), isWeighty }] : [];
}

/** A line for each action, without dice or small print. If they are too many, the latest that matter. */
export function digestBlocks({ episodes, isCut }: CatchUp): string[] {
  const items = episodes.flatMap(itemsOf);
  const byClaim = items.toReversed().sort((a, b) => Number(b.isWeighty) - Number(a.isWeighty));
  const kept = new Set<Item>();
  let room = DIGEST_LENGTH;
  for (const item of byClaim) {
    room -= item.block.length;
    if (room < 0) break;
    kept.add(item);
  }
  const left = items.length - kept.size;
  const rest = left > 0 ? [subtext(`${isCut ? "Over " : ""}${count(left, "more action")} in the full recap.`)] : [];
  const blocks = items.filter((item) => kept.has(item)).map(({ block }) => block);
  return items.length > 0 ? [TITLE, ...blocks, ...rest] : [];
}

export function recapScreen({ gameId }: PlayerSitting, { episodes, isCut }: CatchUp): Post {
  const told = episodes.flatMap(({ news, orders, secrets }) => [
    ...markdown(news),
    ...secretBlocks([...orders, ...secrets]),
  ]);
  const earlier = isCut ? [subtext("Earlier actions are in /game log.")] : [];
  return {
    blocks: told.length > 0 ? [TITLE, ...earlier, ...told] : ["Nothing has happened since you last acted."],
    rows: buttonRows([panelButton(gameId)]),
  };
}
