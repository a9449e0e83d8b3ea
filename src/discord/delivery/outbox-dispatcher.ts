import type { Client } from "discord.js";
import type { Logger } from "pino";
import type { Aftermath, Games } from "../../games/game.js";
import { addresseesOf, seatedIn } from "../../games/outbox/addressees.js";
import { bulletinOf } from "../../games/outbox/bulletins.js";
import { type Intent, intentSchema } from "../../games/outbox/intents.js";
import {
  type Batch,
  batchOf,
  claimBatch,
  FALLBACK_INTENT,
  type GameRow,
  suspendDelivery,
} from "../../games/outbox/outbox.js";
import { noteObstacle, type Whereabouts } from "../../games/places/reach.js";
import { callOffIfNew } from "../../games/places/threads.js";
import type { Obstacle } from "../../games/places/venue.js";
import { announceDamage } from "../announcements/announce.js";
import { loggable } from "../errors.js";
import { checkChannelAccess, obstacleBehind } from "./channel-access.js";
import { type DeliveryStatus, drainOutbox, type OutboxConsumer, orUnreadable } from "./drain-outbox.js";
import type { MessageEditor } from "./message-editor.js";
import { MessageSender } from "./message-sender.js";
import { sendWithPings } from "./pinging.js";
import { nonceOf } from "./sending.js";
import { openThread, withdrawStarter } from "./threads.js";

/** Carries each game's outbox to its channel, in order, and holds it back while the channel cannot take it. */
export class OutboxDispatcher {
  readonly #games: Games;
  readonly #client: Client;
  readonly #log: Logger;
  readonly #herald: MessageSender;

  constructor(games: Games, client: Client, editor: MessageEditor, log: Logger) {
    this.#games = games;
    this.#client = client;
    this.#log = log;
    this.#herald = new MessageSender(games, client.rest, editor, log);
  }

  deliver(gameId: string, aftermath?: Aftermath): Promise<void> {
    const consumer: OutboxConsumer<GameRow, Intent> = {
      intentSchema,
      fallback: FALLBACK_INTENT,
      claim: () => claimBatch(this.#games, gameId),
      send: (claim, intent) => this.#carry(batchOf(claim, intent), aftermath),
    };
    return drainOutbox(this.#games, consumer, this.#log);
  }

  /** It is not worth holding for a channel that refuses it, as any command there says the same. */
  async #carryApology(batch: Batch, { gameId, channelId }: Whereabouts): Promise<DeliveryStatus> {
    const apology = announceDamage(gameId, await seatedIn(this.#games, gameId), this.#games.hostContact);
    const people = await addresseesOf(this.#games, apology.pings);
    await sendWithPings(this.#client.rest, channelId, { ...apology, nonce: nonceOf(batch) }, { people }).catch(
      (error: unknown) => this.#obstacleBehind(batch, error),
    );
    return "done";
  }

  async #carry(batch: Batch, aftermath?: Aftermath): Promise<DeliveryStatus> {
    const place = { gameId: batch.gameId, ...batch.venue };
    if (batch.intent.kind === "damaged") return this.#carryApology(batch, place);
    if (place.obstacle) {
      const { obstacle } = await checkChannelAccess(this.#client, place);
      if (obstacle) return this.#hold(batch, place, obstacle);
      // First, so that the post shows the deadlines as they now are.
      await noteObstacle(this.#games, place, undefined);
    }
    const isCalledOff = batch.intent.kind === "threadless";
    if (place.needsThread && !isCalledOff && !(await this.#openThread(batch, place))) return "held";
    const bulletin = await orUnreadable(() => bulletinOf(this.#games, batch, aftermath));
    const { venue } = bulletin.sitting;
    try {
      if (isCalledOff) await withdrawStarter(this.#games, this.#client.rest, place);
      await this.#herald.send(batch, bulletin);
      return "done";
    } catch (error) {
      return this.#hold(batch, { gameId: batch.gameId, ...venue }, this.#obstacleBehind(batch, error));
    }
  }

  /** Throws the error again unless it is a refusal. */
  #obstacleBehind({ gameId }: Batch, error: unknown): Obstacle {
    const obstacle = obstacleBehind(error);
    if (!obstacle) throw error;
    this.#log.warn({ gameId, error: loggable(error) }, "A channel refuses its game's posts");
    return obstacle;
  }

  async #hold(batch: Batch, place: Whereabouts, obstacle: Obstacle): Promise<DeliveryStatus> {
    await noteObstacle(this.#games, place, obstacle);
    await suspendDelivery(this.#games, batch, place.channelId, obstacle);
    return "held";
  }

  /** Says whether the batch can go on. */
  async #openThread(batch: Batch, place: Whereabouts): Promise<boolean> {
    const { sitting } = await orUnreadable(() => bulletinOf(this.#games, batch));
    let obstacle: Obstacle = "threadless";
    try {
      if (await openThread(this.#games, this.#client.rest, place, sitting, nonceOf(batch))) return true;
    } catch (error) {
      if (this.#obstacleBehind(batch, error) === "deleted") obstacle = "deleted";
    }
    if (!(await callOffIfNew(this.#games, batch.gameId))) await this.#hold(batch, place, obstacle);
    return false;
  }
}
