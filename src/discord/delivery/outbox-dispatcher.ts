import type { Client } from "discord.js";
import type { Logger } from "pino";
import type { AppContext, CommitResult } from "../../games/app-context.js";
import type { LocatedGame, Obstacle } from "../../games/locations/location.js";
import { recordObstacle } from "../../games/locations/obstacles.js";
import { cancelIfNew } from "../../games/locations/threads.js";
import { batchOf, claimBatch, FALLBACK_ITEM, type OutboxBatch, suspendDelivery } from "../../games/outbox/batches.js";
import { type OutboxItem, outboxItemSchema } from "../../games/outbox/items.js";
import { postDataOf, viewAfter } from "../../games/outbox/post-data.js";
import { recipientsOf } from "../../games/outbox/recipients.js";
import type { GameOutboxRow } from "../../games/storage/tables/outbox.js";
import { discordIdsSeatedIn } from "../../games/storage/tables/seats.js";
import { announceDamage, postedPictureOf } from "../announcements/announce.js";
import { loggable } from "../errors.js";
import { checkChannelAccess, obstacleBehind } from "./channel-access.js";
import { type DeliveryStatus, drainOutbox, type OutboxConsumer, orUnreadable } from "./drain-outbox.js";
import type { MessageEditor } from "./message-editor.js";
import { MessageSender } from "./message-sender.js";
import { sendWithPings } from "./pinging.js";
import { nonceOf } from "./sending.js";
import { openThread, withdrawStarter } from "./threads.js";

async function drawAhead(commitResult: CommitResult): Promise<void> {
  await postedPictureOf(viewAfter(commitResult));
}

/** Delivers each game's outbox to its channel, in order, and holds it back while the bot cannot post there. */
export class OutboxDispatcher {
  readonly #app: AppContext;
  readonly #client: Client;
  readonly #log: Logger;
  readonly #sender: MessageSender;

  constructor(app: AppContext, client: Client, editor: MessageEditor, log: Logger) {
    this.#app = app;
    this.#client = client;
    this.#log = log;
    this.#sender = new MessageSender(app, client.rest, editor, log);
  }

  deliver(gameId: string, commitResult?: CommitResult): Promise<void> {
    // Another thread draws the picture while the post is claimed. Whoever then needs it reports any failure.
    if (commitResult?.callsPerson) drawAhead(commitResult).catch(() => undefined);
    const consumer: OutboxConsumer<GameOutboxRow, OutboxItem> = {
      outboxItemSchema,
      fallback: FALLBACK_ITEM,
      claim: () => claimBatch(this.#app, gameId),
      send: (claim, outboxItem) => this.#sendBatch(batchOf(claim, outboxItem), commitResult),
    };
    return drainOutbox(this.#app, consumer, this.#log);
  }

  /**
   * Posts that the game is damaged. The post is dropped if the channel refuses it, as any command there says the same.
   */
  async #sendDamageNotice(batch: OutboxBatch, { gameId, channelId }: LocatedGame): Promise<DeliveryStatus> {
    const announcement = announceDamage(gameId, await discordIdsSeatedIn(this.#app, gameId), this.#app.hostContact);
    const people = await recipientsOf(this.#app, announcement.pings);
    await sendWithPings(this.#client.rest, channelId, { ...announcement, nonce: nonceOf(batch) }, { people }).catch(
      (error: unknown) => this.#obstacleBehind(batch, error),
    );
    return "done";
  }

  async #sendBatch(batch: OutboxBatch, commitResult?: CommitResult): Promise<DeliveryStatus> {
    const locatedGame = { gameId: batch.gameId, ...batch.location };
    if (batch.outboxItem.kind === "damaged") return this.#sendDamageNotice(batch, locatedGame);
    if (locatedGame.obstacle) {
      const { obstacle } = await checkChannelAccess(this.#client, locatedGame);
      if (obstacle) return this.#hold(batch, locatedGame, obstacle);
      // The obstacle is cleared before the post is worded, so that it shows the restarted clocks' deadlines.
      await recordObstacle(this.#app, locatedGame, undefined);
    }
    const isCalledOff = batch.outboxItem.kind === "threadless";
    if (locatedGame.needsThread && !isCalledOff && !(await this.#openThread(batch, locatedGame))) return "held";
    const postData = await orUnreadable(() => postDataOf(this.#app, batch, commitResult));
    const { location } = postData.playerView;
    try {
      if (isCalledOff) await withdrawStarter(this.#app, this.#client.rest, locatedGame);
      await this.#sender.send(batch, postData);
      return "done";
    } catch (error) {
      return this.#hold(batch, { gameId: batch.gameId, ...location }, this.#obstacleBehind(batch, error));
    }
  }

  /** Returns the obstacle that the error shows, and rethrows an error that shows none. */
  #obstacleBehind({ gameId }: OutboxBatch, error: unknown): Obstacle {
    const obstacle = obstacleBehind(error);
    if (!obstacle) throw error;
    this.#log.warn({ gameId, error: loggable(error) }, "A channel refuses its game's posts");
    return obstacle;
  }

  async #hold(batch: OutboxBatch, locatedGame: LocatedGame, obstacle: Obstacle): Promise<DeliveryStatus> {
    await recordObstacle(this.#app, locatedGame, obstacle);
    await suspendDelivery(this.#app, batch, locatedGame.channelId, obstacle);
    return "held";
  }

  /** Opens the game's thread, and returns whether the batch can be sent. */
  async #openThread(batch: OutboxBatch, locatedGame: LocatedGame): Promise<boolean> {
    const { playerView } = await orUnreadable(() => postDataOf(this.#app, batch));
    let obstacle: Obstacle = "threadless";
    try {
      if (await openThread(this.#app, this.#client.rest, locatedGame, playerView, nonceOf(batch))) return true;
    } catch (error) {
      if (this.#obstacleBehind(batch, error) === "deleted") obstacle = "deleted";
    }
    if (!(await cancelIfNew(this.#app, batch.gameId))) await this.#hold(batch, locatedGame, obstacle);
    return false;
  }
}
