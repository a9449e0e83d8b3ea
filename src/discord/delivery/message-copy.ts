import { z } from "zod";
import { readJson } from "../../engine/basics/read-json.js";
import type { AppContext } from "../../games/game.js";
import type { OutboxOwner } from "../../games/outbox/outbox-table.js";
import { insertSentMessage, type SentMessageRow } from "../../games/outbox/sent-messages.js";
import { type PendingResponse, topicSchema } from "../announcements/announcement.js";
import type { PostRevision } from "../announcements/post-revisions.js";
import { type MessagePart, textLengthOf } from "../messages/components.js";
import { keptUploadSchema } from "../messages/message-body.js";
import { MAX_TEXT } from "../messages/post.js";
import type { SentPost } from "./sending.js";

/** Our copy of a public message, and the ways in which it can change. Nothing here talks to Discord. */

const pageSchema = z.object({
  content: z.string(),
  /** It stays on the message, so its bytes are not kept. */
  picture: z.object({ name: z.string(), alt: z.string() }).optional(),
  uploads: z.array(keptUploadSchema).default([]),
  caption: z.string().default(""),
  // They were ours when they were stored, and Discord checks them again.
  rows: z.array(z.custom<MessagePart>((part) => typeof part === "object" && part !== null)),
});

const copySchema = z.object({
  page: pageSchema,
  pending: z
    .object({
      topic: topicSchema,
      number: z.int().optional(),
      seats: z.array(z.int()).optional(),
      named: z.array(z.string()).optional(),
      lapsesAt: z.number().optional(),
    })
    .optional(),
});

type ShownPage = z.infer<typeof pageSchema>;

export interface MessageCopy {
  readonly page: ShownPage;
  readonly pending?: PendingResponse;
}

/** Nothing if it is damaged, and the message is then left as it is. */
export function parseCopy({ json }: SentMessageRow): MessageCopy | undefined {
  return readJson(copySchema, json);
}

export function withCopy(row: SentMessageRow, copy: MessageCopy): SentMessageRow {
  return { ...row, topic: copy.pending?.topic ?? null, json: JSON.stringify(copy) };
}

/** Nothing if the message would be too long. */
export function withBlocksAppended({ page, pending }: MessageCopy, blocks: readonly string[]): MessageCopy | undefined {
  const caption = [page.caption, ...blocks].join("\n").trim();
  const fits = page.content.length + caption.length + textLengthOf(page.rows) <= MAX_TEXT;
  return fits ? { page: { ...page, caption }, pending } : undefined;
}

/** A message that is full loses its buttons without a word. */
export function withRevision(copy: MessageCopy, revision: PostRevision | undefined): MessageCopy {
  if (!revision) return copy;
  if ("rows" in revision) return { ...copy, page: { ...copy.page, rows: [...revision.rows] } };
  const bare = { page: { ...copy.page, rows: [] } };
  return withBlocksAppended(bare, [revision.settled]) ?? bare;
}

interface Origin extends Pick<SentMessageRow, "guildId" | "channelId" | "lastRowId" | "canGrow"> {
  readonly owner: OutboxOwner;
}

/** Keeps a copy of a message that has just been sent, if it will ever be edited. */
export async function saveCopy(
  app: AppContext,
  { owner, ...origin }: Origin,
  { id, page, uploads }: SentPost,
  pending?: PendingResponse,
): Promise<void> {
  if (!pending && !origin.canGrow) return;
  await insertSentMessage(app, {
    id,
    gameId: null,
    leagueId: null,
    ...owner,
    ...origin,
    topic: pending?.topic ?? null,
    number: pending?.number ?? null,
    json: JSON.stringify({ page: pageSchema.parse({ ...page, uploads }), pending } satisfies MessageCopy),
  });
}
