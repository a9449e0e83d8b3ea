import type { REST } from "@discordjs/rest";
import { RESTJSONErrorCodes as Codes, type RESTPostAPIChannelMessageJSONBody, Routes } from "discord.js";
import type { Logger } from "pino";
import type { Games } from "../games/game.js";
import { type Batch, bulletinOf, claimBatch, finishBatch, postponeBatch, suspendDelivery } from "../games/outbox.js";
import { announce, announceBriefly, pictureFor } from "./announcements/announce.js";
import type { Announcement } from "./announcements/announcement.js";
import { errorCode, loggable } from "./failures.js";
import { pagesOf } from "./post.js";

/** Trying again is useless until somebody changes the channel. */
const CHANNEL_CLOSED: readonly unknown[] = [
  Codes.MissingAccess,
  Codes.MissingPermissions,
  Codes.UnknownChannel,
  Codes.ThreadLocked,
];

/** Trying again is useless with the same message. */
function isMessageRefused(error: unknown): boolean {
  const status = error instanceof Error && "status" in error ? error.status : undefined;
  return status === 400 || status === 413;
}

/** Carries each game's outbox to its channel, in order. */
export class Courier {
  readonly #games: Games;
  readonly #rest: Pick<REST, "post">;
  readonly #log: Logger;

  constructor(games: Games, rest: Pick<REST, "post">, log: Logger) {
    this.#games = games;
    this.#rest = rest;
    this.#log = log;
  }

  async deliver(gameId: string): Promise<void> {
    for (let batch = await claimBatch(this.#games, gameId); batch; batch = await claimBatch(this.#games, gameId)) {
      try {
        await this.#send(batch);
        await finishBatch(this.#games, batch);
      } catch (error) {
        const isClosed = CHANNEL_CLOSED.includes(errorCode(error));
        this.#log.warn(
          { gameId, error: loggable(error) },
          isClosed ? "A channel refuses its game's posts" : "A post will be tried again",
        );
        await (isClosed ? suspendDelivery : postponeBatch)(this.#games, batch);
      }
    }
  }

  async #send(batch: Batch): Promise<void> {
    const bulletin = await bulletinOf(this.#games, batch);
    const nonce = `${batch.gameId}${batch.id.toString(36)}`;
    // A ping without its picture is better than none.
    const picture = await pictureFor(bulletin).catch((error: unknown) => {
      this.#log.error({ gameId: batch.gameId, error: loggable(error) }, "A board could not be drawn");
      return undefined;
    });
    try {
      await this.#post(bulletin.channelId, nonce, { ...announce(bulletin), picture });
    } catch (error) {
      if (!isMessageRefused(error)) throw error;
      this.#log.error({ gameId: batch.gameId, error: loggable(error) }, "Discord refused a post");
      await this.#post(bulletin.channelId, `${nonce}-brief`, announceBriefly(bulletin));
    }
  }

  /** Discord answers a repeated nonce with the first message, so a retry posts nothing twice. */
  async #post(channelId: string, nonce: string, announcement: Announcement): Promise<void> {
    for (const [index, { content, rows, picture }] of pagesOf(announcement).entries()) {
      const body: RESTPostAPIChannelMessageJSONBody = {
        content,
        components: [...rows],
        attachments: picture && [{ id: "0", description: picture.alt }],
        allowed_mentions: { parse: [], users: [...announcement.pings] },
        nonce: `${nonce}.${index}`,
        enforce_nonce: true,
      };
      await this.#rest.post(Routes.channelMessages(channelId), {
        body,
        files: picture && [{ name: picture.name, data: picture.bytes }],
      });
    }
  }
}
