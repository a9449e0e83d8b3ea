import { RESTJSONErrorCodes as Codes, Routes } from "discord.js";
import type { Games } from "../../games/game.js";
import { type Addressee, noteDirectChannel, noteDirectsClosed } from "../../games/outbox/addressees.js";
import { errorCode } from "../errors.js";
import { createdSchema, type Rest, type Sending, send } from "./sending.js";

const NO_SERVER_IN_COMMON = 50278;
const CLOSED: readonly unknown[] = [Codes.CannotSendMessagesToThisUser, NO_SERVER_IN_COMMON, Codes.UnknownUser];

async function openDirectChannel(games: Games, rest: Rest, discordId: string): Promise<string> {
  const { id } = createdSchema.parse(await rest.post(Routes.userChannels(), { body: { recipient_id: discordId } }));
  await noteDirectChannel(games, discordId, id);
  return id;
}

/** Rejects if it may not have arrived. */
export async function sendDirect(games: Games, rest: Rest, to: Addressee, sending: Sending): Promise<void> {
  const { discordId, directChannelId, isQuiet } = to;
  try {
    const channelId = directChannelId ?? (await openDirectChannel(games, rest, discordId));
    await send(rest, channelId, { ...sending, isSilent: isQuiet });
  } catch (error) {
    if (CLOSED.includes(errorCode(error))) await noteDirectsClosed(games, discordId, true);
    if (errorCode(error) === Codes.UnknownChannel) await noteDirectChannel(games, discordId, undefined);
    throw error;
  }
  await noteDirectsClosed(games, discordId, false);
}
