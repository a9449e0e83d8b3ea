import {
  ButtonStyle,
  RESTJSONErrorCodes as Codes,
  ComponentType,
  channelLink,
  MessageFlags,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
} from "discord.js";
import type { AppContext } from "../../games/app-context.js";
import type { GameLocation } from "../../games/locations/location.js";
import type { Recipient } from "../../games/outbox/recipients.js";
import { saveDirectChannel, saveDirectsClosed } from "../../games/storage/tables/people.js";
import { errorCode } from "../errors.js";
import { createdSchema, type RestClient } from "./sending.js";

const NO_SERVER_IN_COMMON = 50278;
const CLOSED: readonly unknown[] = [Codes.CannotSendMessagesToThisUser, NO_SERVER_IN_COMMON, Codes.UnknownUser];

async function openDirectChannel(app: AppContext, rest: RestClient, discordId: string): Promise<string> {
  const { id } = createdSchema.parse(await rest.post(Routes.userChannels(), { body: { recipient_id: discordId } }));
  await saveDirectChannel(app, discordId, id);
  return id;
}

interface DirectMessage {
  /** Markdown, a few lines at most. */
  readonly blocks: readonly string[];
  readonly leadsTo: GameLocation;
  readonly nonce: string;
}

function linkRow({ guildId, channelId }: GameLocation) {
  const url = channelLink(channelId, guildId);
  const link = { type: ComponentType.Button, style: ButtonStyle.Link, label: "Go to the game", url } as const;
  return { type: ComponentType.ActionRow as const, components: [link] };
}

/** A direct message is not sent as Components V2, whose text a push notification leaves out. */
function bodyOf({ blocks, leadsTo, nonce }: DirectMessage, { isQuiet }: Recipient): RESTPostAPIChannelMessageJSONBody {
  return {
    content: blocks.join("\n"),
    components: [linkRow(leadsTo)],
    allowed_mentions: { parse: [] },
    flags: isQuiet ? MessageFlags.SuppressNotifications : undefined,
    nonce,
    enforce_nonce: true,
  };
}

/** Sends a direct message, and rejects if it may not have arrived. */
export async function sendDirectMessage(
  app: AppContext,
  rest: RestClient,
  to: Recipient,
  message: DirectMessage,
): Promise<void> {
  const { discordId, directChannelId } = to;
  try {
    const channelId = directChannelId ?? (await openDirectChannel(app, rest, discordId));
    await rest.post(Routes.channelMessages(channelId), { body: bodyOf(message, to) });
  } catch (error) {
    if (CLOSED.includes(errorCode(error))) await saveDirectsClosed(app, discordId, true);
    if (errorCode(error) === Codes.UnknownChannel) await saveDirectChannel(app, discordId, undefined);
    throw error;
  }
  await saveDirectsClosed(app, discordId, false);
}
