import { z } from "zod";
import { readJson } from "../../engine/basics/read-json.js";
import type { AppContext } from "../../games/app-context.js";
import type { OutboxOwner } from "../../games/storage/tables/outbox.js";
import { insertSentMessage, type SentMessageRow } from "../../games/storage/tables/sent-messages.js";
import { type PendingResponse, topicSchema } from "../announcements/announcement.js";
import type { PostRevision } from "../announcements/post-revisions.js";
import { type MessagePart, textLengthOf } from "../messages/components.js";
import { keptUploadSchema } from "../messages/message-body.js";
import { MAX_TEXT } from "../messages/post.js";
import type { SentPost } from "./sending.js";

/** Our stored copy of a public message, and the ways in which it can change. Nothing here talks to Discord. */

const pageSchema = z.object({
  content: z.string(),
  /** The picture stays on the message, so its bytes are not stored. */
  picture: z.object({ name: z.string(), alt: z.string() }).optional(),
  uploads: z.array(keptUploadSchema).default([]),
  caption: z.string().default(""),
  // The components are barely checked, as we made them, and Discord checks them again.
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

/** Returns nothing if the stored copy is damaged, and the message is then left as it is. */
export function parseCopy({ json }: SentMessageRow): MessageCopy | undefined {
  return readJson(copySchema, json);
}

export function withCopy(row: SentMessageRow, copy: MessageCopy): SentMessageRow {
  return { ...row, topic: copy.pending?.topic ?? null, json: JSON.stringify(copy) };
}

/** Returns nothing if the message would be too long. */
export function withBlocksAppended({ page, pending }: MessageCopy, blocks: readonly string[]): MessageCopy | undefined {
  const caption = [page.caption, ...blocks].join("\n").trim();
  const fits = page.content.length + caption.length + textLengthOf(page.rows) <= MAX_TEXT;
  return fits ? { page: { ...page, caption }, pending } : undefined;
}

/** If the message has no room for the revision's closing words, it just loses its buttons. */
export function withRevision(copy: MessageCopy, revision: PostRevision | undefined): MessageCopy {
  if (!revision) return copy;
  if ("rows" in revision) return { ...copy, page: { ...copy.page, rows: [...revision.rows] } };
  const bare = { page: { ...copy.page, rows: [] } };
  return withBlocksAppended(bare, [revision.settled]) ?? bare;
}

interface Origin extends Pick<SentMessageRow, "guildId" | "channelId" | "lastRowId" | "canGrow"> {
  readonly owner: OutboxOwner;
}

/** Stores a copy of a message that has just been sent, if it may be edited later. */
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
