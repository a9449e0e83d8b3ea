import { RESTJSONErrorCodes as Codes, Routes, ThreadAutoArchiveDuration } from "discord.js";
import { shorten } from "../../engine/text/words.js";
import type { Games } from "../../games/game.js";
import { forgetSent } from "../../games/outbox/sent-messages.js";
import type { Whereabouts } from "../../games/places/reach.js";
import { enterThread, isOccupied, noteStarter } from "../../games/places/threads.js";
import type { Sitting } from "../../games/sitting.js";
import { gameName, threadStarterPost } from "../announcements/places.js";
import { errorCode } from "../errors.js";
import { obstacleBehind } from "./channel-access.js";
import { saveCopy } from "./message-copy.js";
import { type RestClient, sendPost } from "./sending.js";

const MAX_NAME = 100;
const BLOCKED_BY_AUTOMOD: readonly unknown[] = [
  Codes.TitleWasBlockedByAutomaticModeration,
  Codes.MessageWasBlockedByAutomaticModeration,
];

export async function reopenThread(rest: RestClient, threadId: string): Promise<void> {
  await rest.patch(Routes.channel(threadId), { body: { archived: false } });
}

/** Puts the thread in their channel list, and notifies them. */
export async function addToThread(rest: RestClient, threadId: string, discordId: string): Promise<void> {
  await rest.put(Routes.threadMembers(threadId, discordId));
}

function ignoreRefusal(error: unknown): undefined {
  if (!obstacleBehind(error)) throw error;
}

/** Says whether the message has a thread, which it cannot be given if it has been deleted. */
async function threadOn(
  rest: RestClient,
  channelId: string,
  starterId: string,
  names: readonly string[],
): Promise<boolean> {
  const [name = "", ...plainer] = names;
  const body = { name: shorten(name, MAX_NAME), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
  try {
    await rest.post(Routes.threads(channelId, starterId), { body });
    return true;
  } catch (error) {
    const code = errorCode(error);
    if (!obstacleBehind(error)) throw error;
    if (code === Codes.ThreadAlreadyCreatedForMessage) return true;
    if (BLOCKED_BY_AUTOMOD.includes(code) && plainer.length > 0) return threadOn(rest, channelId, starterId, plainer);
    // An earlier try may have opened it, and lost the answer.
    if (await rest.get(Routes.channel(starterId)).catch(ignoreRefusal)) return true;
    if (code === Codes.UnknownMessage) return false;
    throw error;
  }
}

/** The first may have been deleted, or had its thread taken by another game, while the bot was down. */
const MOST_STARTERS = 2;

/**
 * Gives a game its thread, once however often it is tried. The starter message is stored before the thread is asked
 * for, and Discord gives a message only one thread, which shares its id. Says whether the game could be given one.
 */
export async function openThread(
  games: Games,
  rest: RestClient,
  from: Whereabouts,
  sitting: Sitting,
  nonce: string,
): Promise<boolean> {
  const { gameId, guildId, channelId } = from;
  let { starterId } = from;
  for (let tries = 0; tries < MOST_STARTERS; tries++) {
    if (starterId === undefined || tries > 0) {
      const ownNonce = `${nonce}-${(starterId ?? channelId).slice(-7)}`;
      const starter = threadStarterPost(sitting);
      const sent = await sendPost(rest, channelId, { ...starter, nonce: ownNonce });
      if (starterId !== undefined) await forgetSent(games, starterId);
      const origin = { owner: { gameId }, guildId, channelId, lastRowId: 0, canGrow: false };
      await saveCopy(games, origin, sent, starter.pending);
      await noteStarter(games, { ...from, starterId }, sent.id);
      starterId = sent.id;
    }
    const hasThread = await threadOn(rest, channelId, starterId, [gameName(sitting), sitting.ruleset.name]);
    if (!hasThread || (await isOccupied(games, starterId))) continue;
    await enterThread(games, { ...from, starterId }, starterId);
    return true;
  }
  return false;
}

export async function withdrawStarter(
  games: Games,
  rest: RestClient,
  { channelId, starterId }: Whereabouts,
): Promise<void> {
  if (!starterId) return;
  await forgetSent(games, starterId);
  await rest.delete(Routes.channelMessage(channelId, starterId)).catch(ignoreRefusal);
}
