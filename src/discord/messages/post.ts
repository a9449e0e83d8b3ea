import type { APIModalInteractionResponseCallbackData } from "discord.js";
import type { MetTerms } from "../../games/people/met-terms.js";
import type { Picture } from "../../render/picture.js";
import { type MessagePart, textLengthOf } from "./components.js";

/** A message before it is split to fit Discord's size limits. */
export interface Post {
  /** Pieces of markdown. Each starts a new line, and is split between messages only if no message could hold it. */
  readonly blocks: readonly string[];
  /**
   * Sends the blocks in a message of their own. Only a post's last message is ever edited, so they stay as they were
   * sent.
   */
  readonly blocksStandAlone?: boolean;
  readonly rows?: readonly MessagePart[];
  readonly picture?: Picture;
  /** Markdown that goes under the picture. */
  readonly caption?: readonly string[];
  readonly file?: TextFile;
  /**
   * The glossary terms that the reader will have met once this reply is sent. They are then stored, so that each is
   * explained once.
   */
  readonly met?: MetTerms;
  /** The error to log, if the reply had to go without its picture or its suggestions. */
  readonly failure?: unknown;
}

/** A file that is attached to a message. */
interface TextFile {
  readonly name: string;
  /** The file's contents, as bytes if they are long or compressed. */
  readonly text: string | Uint8Array;
}

/** An answer to an interaction. A `panel` replaces the private message that was pressed, if there was one. */
export type Reply =
  | ({ readonly as: "private" | "panel" | "public" } & Post)
  | { readonly as: "modal"; readonly modal: APIModalInteractionResponseCallbackData };

export function withBlocksAbove(blocks: readonly string[], post: Post): Post {
  return { ...post, blocks: [...blocks, ...post.blocks] };
}

/** The part of a post that fits one Discord message. */
export interface MessagePage {
  readonly content: string;
  readonly rows: readonly MessagePart[];
  readonly picture?: Picture;
  readonly caption?: string;
  readonly file?: TextFile;
}

/** Discord's limit on all the text of one message, in whichever components it is. */
export const MAX_TEXT = 4000;

const FENCE = "```";

/**
 * Returns where to split the text: after the last line that fits, or else the last word, and never inside an escape or
 * a character.
 */
function breakIn(text: string, room: number): number {
  const fitting = text.slice(0, room);
  const gap = ["\n", " "].map((each) => fitting.lastIndexOf(each)).find((index) => index > room / 2);
  return gap === undefined ? fitting.replace(/[\\\ud800-\udbff]$/, "").length : gap + 1;
}

/** Splits a block that is too long for a message. Each piece of a code block gets its own fences. */
function piecesOf(block: string, room: number): string[] {
  if (block.length <= room) return [block];
  const isCode = block.startsWith(FENCE) && block.endsWith(FENCE);
  const end = breakIn(block, isCode ? room - FENCE.length - 1 : room);
  const [first, rest] = [block.slice(0, end).trimEnd(), block.slice(end)];
  return isCode ? [`${first}\n${FENCE}`, ...piecesOf(`${FENCE}\n${rest}`, room)] : [first, ...piecesOf(rest, room)];
}

/** Splits a post at Discord's limit. The picture and the controls go on the last page. */
export function pagesOf(post: Post, room = MAX_TEXT): MessagePage[] {
  const { blocks, blocksStandAlone, rows = [], picture, caption = [], file } = post;
  const contents: string[] = [];
  for (const block of blocks.flatMap((each) => piecesOf(each, room))) {
    const current = contents.at(-1);
    if (current !== undefined && current.length + 1 + block.length <= room)
      contents.splice(-1, 1, `${current}\n${block}`);
    else if (block !== "") contents.push(block);
  }
  const below = caption.join("\n");
  const isFull = (contents.at(-1) ?? "").length + below.length + textLengthOf(rows) > MAX_TEXT;
  const last = isFull || blocksStandAlone ? "" : (contents.pop() ?? "");
  return [
    ...contents.map((content) => ({ content, rows: [] })),
    { content: last, rows, picture, caption: below, file },
  ];
}

/** Joins blocks into one, so that no page break parts them, unless that is too long for any message. */
export function keptTogether(blocks: readonly string[]): readonly string[] {
  const whole = blocks.join("\n");
  return blocks.length > 1 && whole.length <= MAX_TEXT ? [whole] : blocks;
}

/** Returns as many of the last blocks as fit in `room` characters, after an ellipsis if some were left out. */
export function lastThatFit(blocks: readonly string[], room: number): readonly string[] {
  const lengthOf = (from: number): number => blocks.slice(from).join("\n").length;
  if (lengthOf(0) <= room) return blocks;
  const marker = "-# …";
  const from = blocks.findIndex((_, index) => lengthOf(index) + marker.length < room);
  return from < 0 ? [] : [marker, ...blocks.slice(from)];
}

/** Makes a file name of plain ASCII, as Discord alters any other. */
export function textFileName(name: string, otherwise: string, extension = "txt"): string {
  const words = name
    .normalize("NFKD")
    .replace(/[\p{M}']/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return `${words?.join("-") ?? otherwise}.${extension}`;
}
