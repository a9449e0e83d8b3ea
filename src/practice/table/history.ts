import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { messagePartsSchema } from "../stand-in/component-schema.js";
import { snowflake } from "../stand-in/field-schema.js";
import type { Channel, Message } from "../stand-in/index.js";
import { textIn } from "../stand-in/message-layout.js";
import { embedSchema } from "../stand-in/message-schema.js";
import { TableError } from "./folder-lock.js";

const threadSchema = z.object({
  id: snowflake,
  name: z.string(),
  denied: z.tuple([]),
  thread: z.object({
    parentId: snowflake,
    private: z.boolean(),
    autoArchive: z.number().optional(),
    memberIds: z.array(snowflake),
    archived: z.boolean(),
    locked: z.boolean(),
  }),
});

const directSchema = z.object({ id: snowflake, name: z.string(), denied: z.tuple([]), recipientId: snowflake });

const messageSchema = z.object({
  id: snowflake,
  channelId: snowflake,
  authorId: snowflake,
  sentAt: z.number(),
  editedAt: z.number().optional(),
  content: z.string(),
  embeds: z.array(embedSchema),
  isV2: z.boolean().optional(),
  components: messagePartsSchema,
  attachments: z.array(
    z.object({ id: snowflake, name: z.string(), alt: z.string().optional(), contentType: z.string().optional() }),
  ),
  pinged: z.array(z.string()),
  silent: z.boolean().optional(),
  ephemeral: z.literal(false),
  loading: z.literal(false),
  invoker: z.object({ personId: snowflake, command: z.string().optional() }).optional(),
});

const historySchema = z.object({
  threads: z.array(z.union([threadSchema, directSchema])),
  messages: z.array(messageSchema),
});

export interface History {
  /** The threads, and the channels for direct messages. */
  readonly threads: readonly Channel[];
  readonly messages: readonly Message[];
}

function paths(folder: string) {
  return { chat: join(folder, "chat.json"), files: join(folder, "chat-files") };
}

export function loadHistory(folder: string): History {
  const { chat, files } = paths(folder);
  if (!existsSync(chat)) return { threads: [], messages: [] };
  try {
    const saved = historySchema.parse(JSON.parse(readFileSync(chat, "utf8")));
    const messages = saved.messages.map((message) => ({
      ...message,
      text: textIn(message),
      attachments: message.attachments
        .filter(({ id }) => existsSync(join(files, id)))
        .map((attachment) => ({ ...attachment, bytes: readFileSync(join(files, attachment.id)) })),
    }));
    return { threads: saved.threads, messages };
  } catch (cause) {
    throw new TableError(`The practice chat in ${chat} cannot be read. Delete that file to start a new chat.`, {
      cause,
    });
  }
}

/**
 * Saves what Discord would keep, so no ephemeral messages. Uploads are written first, so that a crash leaves a whole
 * history.
 */
export function saveHistory(folder: string, history: History): void {
  const { chat, files } = paths(folder);
  const messages = history.messages.filter(({ ephemeral, loading }) => !ephemeral && !loading);
  mkdirSync(files, { recursive: true });

  const unused = new Set(readdirSync(files));
  for (const { id, bytes } of messages.flatMap((message) => message.attachments)) {
    if (!unused.delete(id)) writeFileSync(join(files, id), bytes);
  }
  const withoutBytes = messages.map(({ text: _, ...message }) => ({
    ...message,
    attachments: message.attachments.map(({ bytes: _, ...description }) => description),
  }));
  writeFileSync(`${chat}.new`, JSON.stringify({ threads: history.threads, messages: withoutBytes }));
  renameSync(`${chat}.new`, chat);
  for (const id of unused) rmSync(join(files, id));
}
