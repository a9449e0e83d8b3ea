import { RESTJSONErrorCodes as Codes, Routes, ThreadAutoArchiveDuration } from "discord.js";
import { shorten } from "../../engine/text/words.js";
import type { AppContext } from "../../games/app-context.js";
import type { LocatedGame } from "../../games/locations/location.js";
import { enterThread, recordThreadStarter } from "../../games/locations/threads.js";
import type { PlayerView } from "../../games/player-view.js";
import { hasLiveGame } from "../../games/storage/tables/game-searches.js";
import { deleteSentMessage } from "../../games/storage/tables/sent-messages.js";
import { gameName, threadStarterPost } from "../announcements/locations.js";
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

/** Puts the thread in the person's channel list, and notifies them. */
export async function addToThread(rest: RestClient, threadId: string, discordId: string): Promise<void> {
  await rest.put(Routes.threadMembers(threadId, discordId));
}

function ignoreRefusal(error: unknown): undefined {
  if (!obstacleBehind(error)) throw error;
}

/** Opens a thread on the starter message, and returns whether it has one. It cannot if the message has been deleted. */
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
    // An earlier try may have opened the thread, and lost the response.
    if (await rest.get(Routes.channel(starterId)).catch(ignoreRefusal)) return true;
    if (code === Codes.UnknownMessage) return false;
    throw error;
  }
}

/** The first starter message may have been deleted, or had its thread taken by another game, while the bot was down. */
const MOST_STARTERS = 2;

/**
 * Opens a game's thread, only once however often it is tried. The starter message is stored before the thread is asked
 * for, and Discord gives a message only one thread, which shares its id. Returns whether the game has a thread.
 */
export async function openThread(
  app: AppContext,
  rest: RestClient,
  from: LocatedGame,
  playerView: PlayerView,
  nonce: string,
): Promise<boolean> {
  const { gameId, guildId, channelId } = from;
  let { starterId } = from;
  for (let tries = 0; tries < MOST_STARTERS; tries++) {
    if (starterId === undefined || tries > 0) {
      const ownNonce = `${nonce}-${(starterId ?? channelId).slice(-7)}`;
      const starter = threadStarterPost(playerView);
      const sent = await sendPost(rest, channelId, { ...starter, nonce: ownNonce });
      if (starterId !== undefined) await deleteSentMessage(app, starterId);
      const origin = { owner: { gameId }, guildId, channelId, lastRowId: 0, canGrow: false };
      await saveCopy(app, origin, sent, starter.pending);
      await recordThreadStarter(app, { ...from, starterId }, sent.id);
      starterId = sent.id;
    }
    const hasThread = await threadOn(rest, channelId, starterId, [gameName(playerView), playerView.ruleset.name]);
    if (!hasThread || (await hasLiveGame(app.db, starterId))) continue;
    await enterThread(app, { ...from, starterId }, starterId);
    return true;
  }
  return false;
}

export async function withdrawStarter(
  app: AppContext,
  rest: RestClient,
  { channelId, starterId }: LocatedGame,
): Promise<void> {
  if (!starterId) return;
  await deleteSentMessage(app, starterId);
  await rest.delete(Routes.channelMessage(channelId, starterId)).catch(ignoreRefusal);
}
