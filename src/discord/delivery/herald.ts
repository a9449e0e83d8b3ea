import { RESTJSONErrorCodes as Codes } from "discord.js";
import type { Logger } from "pino";
import type { Games } from "../../games/game.js";
import { type Addressee, addresseesOf } from "../../games/outbox/addressees.js";
import type { Bulletin } from "../../games/outbox/bulletins.js";
import { type Batch, noteDirects } from "../../games/outbox/outbox.js";
import type { Sitting } from "../../games/sitting.js";
import { announce, announceBriefly, pictureFor } from "../announcements/announce.js";
import { directCall, newcomersIn } from "../announcements/places.js";
import { errorCode, isMessageRefused, loggable } from "../errors.js";
import { mention } from "../messages/markdown.js";
import { sendDirect } from "./directs.js";
import { wording } from "./dispatcher.js";
import { nonceOf, type Rest, type Sending, send } from "./sending.js";
import { addToThread, reopenThread } from "./threads.js";

function idsOf(addressees: readonly Addressee[]): string[] {
  return addressees.map(({ discordId }) => discordId);
}

/** Says one batch, and calls on each person in the way that suits them: by ping, by silent ping or by direct message. */
export class Herald {
  readonly #games: Games;
  readonly #rest: Rest;
  readonly #log: Logger;

  constructor(games: Games, rest: Rest, log: Logger) {
    this.#games = games;
    this.#rest = rest;
    this.#log = log;
  }

  async proclaim(batch: Batch, bulletin: Bulletin): Promise<void> {
    const { gameId } = batch;
    const { channelId, starterId } = bulletin.sitting.venue;
    const nonce = nonceOf(batch);
    const announcement = await wording(() => announce(bulletin));
    if (announcement.blocks.length === 0) return;
    // A ping without its picture is better than none.
    const picture = await pictureFor(bulletin).catch((error: unknown) => {
      this.#log.error({ gameId, error: loggable(error) }, "A board could not be drawn");
      return undefined;
    });
    const wanted = await addresseesOf(this.#games, announcement.pings);
    const reached = batch.directs ?? (await this.#callDirectly(batch, bulletin.sitting, wanted, announcement.direct));
    const pinged = wanted.filter(({ discordId }) => !reached.includes(discordId));
    const quiet = idsOf(pinged.filter(({ isQuiet }) => isQuiet));
    const awake = idsOf(pinged.filter(({ isQuiet }) => !isQuiet));
    const isSilent = quiet.length > 0 && awake.length === 0;
    const manner = { pings: isSilent ? quiet : awake, isSilent };
    try {
      await this.#post(channelId, { ...announcement, picture, ...manner, nonce });
    } catch (error) {
      if (!isMessageRefused(error)) throw error;
      this.#log.error({ gameId, error: loggable(error) }, "Discord refused a post");
      await this.#post(channelId, {
        ...(await wording(() => announceBriefly(bulletin))),
        ...manner,
        nonce: `${nonce}-brief`,
      });
    }
    // A message is silent for everybody or for nobody.
    if (quiet.length > 0 && !isSilent) {
      const blocks = [`-# 🔕 ${quiet.map(mention).join(" ")}, that is for you too.`];
      await this.#post(channelId, { blocks, pings: quiet, isSilent: true, nonce: `${nonce}-quiet` });
    }
    const isOwnThread = starterId === channelId;
    if (!isOwnThread) return;
    for (const discordId of newcomersIn(bulletin))
      await addToThread(this.#rest, channelId, discordId).catch((error: unknown) =>
        this.#log.info({ gameId, error: loggable(error) }, "A player could not be added to a thread"),
      );
  }

  /** Gives those whom it reached. It goes before the channel's post, which pings the rest. */
  async #callDirectly(
    batch: Batch,
    sitting: Sitting,
    wanted: readonly Addressee[],
    words: readonly string[] | undefined,
  ): Promise<string[]> {
    const willing = wanted.filter(({ takesDirects }) => takesDirects);
    if (!words || willing.length === 0) return [];
    const reached: string[] = [];
    await noteDirects(this.#games, batch, reached);
    for (const [index, addressee] of willing.entries()) {
      const call = {
        blocks: directCall(sitting, words),
        leadsTo: sitting.venue,
        nonce: `${nonceOf(batch)}-dm${index}`,
      };
      await sendDirect(this.#games, this.#rest, addressee, call).then(
        () => reached.push(addressee.discordId),
        (error: unknown) => this.#log.info({ gameId: batch.gameId, error: loggable(error) }, "A direct message failed"),
      );
    }
    await noteDirects(this.#games, batch, reached);
    return reached;
  }

  async #post(channelId: string, sending: Sending): Promise<void> {
    const rest = this.#rest;
    try {
      await send(rest, channelId, sending);
    } catch (error) {
      if (errorCode(error) !== Codes.InvalidActionOnArchivedThread) throw error;
      await reopenThread(rest, channelId);
      await send(rest, channelId, sending);
    }
  }
}
