import type { APIModalInteractionResponseCallbackData } from "discord.js";
import type { MetTerms } from "../../games/people/met-terms.js";
import type { Picture } from "../../render/picture.js";
import { type MessagePart, textLengthOf } from "./components.js";

/** Something to say, of any length. */
export interface Post {
  /** Markdown. Each starts a new line, and is split between messages only if no message could hold it. */
  readonly blocks: readonly string[];
  /** The blocks go in a message of their own. Only a post's last message is ever edited, so they stay as they were sent. */
  readonly blocksStandAlone?: boolean;
  readonly rows?: readonly MessagePart[];
  readonly picture?: Picture;
  /** Markdown that goes under the picture. */
  readonly caption?: readonly string[];
  readonly file?: TextFile;
  /** In a reply that explains a term: what its reader has met once it has been sent. */
  readonly met?: MetTerms;
  /** In a reply that had to do without its picture or its suggestions: the error, to be logged. */
  readonly failure?: unknown;
}

/** Something to download. */
interface TextFile {
  readonly name: string;
  /** Bytes, if it is long or has been compressed. */
  readonly text: string | Uint8Array;
}

/** An answer to an interaction. A `panel` replaces the private message that was pressed, if there was one. */
export type Reply =
  | ({ readonly as: "private" | "panel" | "public" } & Post)
  | { readonly as: "modal"; readonly modal: APIModalInteractionResponseCallbackData };

/** One message's worth. */
export interface MessagePage {
  readonly content: string;
  readonly rows: readonly MessagePart[];
  readonly picture?: Picture;
  readonly caption?: string;
  readonly file?: TextFile;
}

/** All the text of one message, wherever in it that is. */
export const MAX_TEXT = 4000;

const FENCE = "```";

/** Just after the last line that fits, or else the last word, and never inside an escape or a character. */
function breakIn(text: string, room: number): number {
  const fitting = text.slice(0, room);
  const gap = ["\n", " "].map((each) => fitting.lastIndexOf(each)).find((index) => index > room / 2);
  return gap === undefined ? fitting.replace(/[\\\ud800-\udbff]$/, "").length : gap + 1;
}

/** Each piece of a code block is one too. */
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

/** As one block, which no page break can part, unless it is too long for any message. */
export function keptTogether(blocks: readonly string[]): readonly string[] {
  const whole = blocks.join("\n");
  return blocks.length > 1 && whole.length <= MAX_TEXT ? [whole] : blocks;
}

/** As many of the last blocks as fit in the room, marked if some were left out. */
export function lastThatFit(blocks: readonly string[], room: number): readonly string[] {
  const lengthOf = (from: number): number => blocks.slice(from).join("\n").length;
  if (lengthOf(0) <= room) return blocks;
  const marker = "-# …";
  const from = blocks.findIndex((_, index) => lengthOf(index) + marker.length < room);
  return from < 0 ? [] : [marker, ...blocks.slice(from)];
}

/** Discord alters a file's name unless it is plain ASCII. */
export function textFileName(name: string, otherwise: string, extension = "txt"): string {
  const words = name
    .normalize("NFKD")
    .replace(/[\p{M}']/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return `${words?.join("-") ?? otherwise}.${extension}`;
}
