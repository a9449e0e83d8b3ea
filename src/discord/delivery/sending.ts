import {
  ButtonStyle,
  type Client,
  ComponentType,
  channelLink,
  MessageFlags,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
} from "discord.js";
import { z } from "zod";
import type { Batch } from "../../games/outbox/outbox.js";
import type { Venue } from "../../games/places/venue.js";
import { type Post, pagesOf } from "../messages/post.js";

export type Rest = Client["rest"];

export interface Sending extends Post {
  /** Discord answers a repeat within a few minutes with the first message, so a retry posts nothing twice. */
  readonly nonce: string;
  readonly pings?: readonly string[];
  readonly rolePings?: readonly string[];
  /** It leaves a badge, but makes no sound. */
  readonly isSilent?: boolean;
  /** Adds a button that leads there. */
  readonly leadsTo?: Venue;
}

/** Anything that Discord has made. */
export const createdSchema = z.object({ id: z.string() });

/** Short enough to leave room for a suffix within Discord's 25 characters. */
export function nonceOf({ gameId, id }: Batch): string {
  return `${gameId}${id.toString(36)}`;
}

function linkRow({ guildId, channelId }: Venue) {
  const url = channelLink(channelId, guildId);
  const link = { type: ComponentType.Button, style: ButtonStyle.Link, label: "Go to the game", url } as const;
  return { type: ComponentType.ActionRow as const, components: [link] };
}

/** Gives the id of the last message. */
export async function send(rest: Rest, channelId: string, sending: Sending): Promise<string> {
  const { nonce, pings = [], rolePings, isSilent, leadsTo } = sending;
  let sent: unknown;
  const pages = pagesOf(sending);
  for (const [index, { content, rows, picture }] of pages.entries()) {
    // A retry can take fewer pages or more, as its deadlines are worded afresh. The last must not be taken for another.
    const page = index === pages.length - 1 ? "z" : index;
    const body: RESTPostAPIChannelMessageJSONBody = {
      content,
      components: leadsTo ? [...rows, linkRow(leadsTo)] : [...rows],
      attachments: picture && [{ id: "0", description: picture.alt }],
      // Discord takes at most 100 ids, and a page has room for fewer mentions than that.
      allowed_mentions: {
        parse: [],
        users: [...new Set(pings)].filter((id) => content.includes(id)),
        roles: rolePings && [...rolePings],
      },
      flags: isSilent ? MessageFlags.SuppressNotifications : undefined,
      nonce: `${nonce}.${page}`,
      enforce_nonce: true,
    };
    const files = picture && [{ name: picture.name, data: picture.bytes }];
    sent = await rest.post(Routes.channelMessages(channelId), { body, files });
  }
  return createdSchema.parse(sent).id;
}
