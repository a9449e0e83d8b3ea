import {
  type APIMessageTopLevelComponent,
  type Client,
  MessageFlags,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
} from "discord.js";
import { z } from "zod";
import { present } from "../../engine/basics/lists.js";
import type { OutboxBatch } from "../../games/outbox/batches.js";
import { componentsOf, type KeptUpload, uploadsOf, uploadsShownBy } from "../messages/message-body.js";
import { type MessagePage, type Post, pagesOf } from "../messages/post.js";

export type RestClient = Client["rest"];

export interface OutgoingPost extends Post {
  /**
   * Discord answers a repeat of a nonce within a few minutes with the first message, so a retry posts nothing twice.
   */
  readonly nonce: string;
  readonly pings?: readonly string[];
  readonly rolePings?: readonly string[];
  /** A silent message leaves a badge, but makes no sound. */
  readonly isSilent?: boolean;
}

/** Discord allows this many pings in one message. A post with more is split into pages too short to mention so many. */
const MOST_PINGS = 100;
const SHORTEST_MENTION = 20;

/** Discord's response to creating a message or a channel. */
export const createdSchema = z.object({ id: z.string() });

/** The nonce is short enough to leave room for a suffix within Discord's 25 characters. */
export function nonceOf({ gameId, id }: OutboxBatch): string {
  return `${gameId}${id.toString(36)}`;
}

/** The last message of a post. */
export interface SentPost {
  readonly id: string;
  readonly page: MessagePage;
  readonly uploads: readonly KeptUpload[];
}

const sentSchema = createdSchema.extend({ components: z.array(z.custom<APIMessageTopLevelComponent>()).default([]) });

export async function sendPost(rest: RestClient, channelId: string, sending: OutgoingPost): Promise<SentPost> {
  const { nonce, pings = [], rolePings, isSilent } = sending;
  let sent: unknown;
  const pages = pagesOf(sending, pings.length > MOST_PINGS ? MOST_PINGS * SHORTEST_MENTION : undefined);
  for (const [index, page] of pages.entries()) {
    // A retry can take fewer pages or more, as its deadlines are worded afresh. So the last page always has the same
    // suffix, and is never mistaken for an earlier one.
    const suffix = index === pages.length - 1 ? "z" : index;
    const components = componentsOf(page);
    const shown = pings.length > 0 ? JSON.stringify(components) : "";
    const body: RESTPostAPIChannelMessageJSONBody = {
      components,
      allowed_mentions: {
        parse: [],
        users: [...new Set(pings)].filter((id) => shown.includes(id)),
        roles: rolePings && [...rolePings],
      },
      flags: MessageFlags.IsComponentsV2 | (isSilent ? MessageFlags.SuppressNotifications : 0),
      nonce: `${nonce}.${suffix}`,
      enforce_nonce: true,
    };
    sent = await rest.post(Routes.channelMessages(channelId), { body, files: uploadsOf(page) });
  }
  const { id, components } = sentSchema.parse(sent);
  return { id, page: present(pages.at(-1), "a page"), uploads: uploadsShownBy(components) };
}
