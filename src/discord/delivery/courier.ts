import type { Client } from "discord.js";
import type { Logger } from "pino";
import type { Aftermath, Games } from "../../games/game.js";
import { seatedIn } from "../../games/outbox/addressees.js";
import { bulletinOf } from "../../games/outbox/bulletins.js";
import { type Batch, claimBatch, finishBatch, postponeBatch, suspendDelivery } from "../../games/outbox/outbox.js";
import { noteObstacle, type Whereabouts } from "../../games/places/reach.js";
import { callOffIfNew } from "../../games/places/threads.js";
import type { Obstacle } from "../../games/places/venue.js";
import { Damaged } from "../../games/storage/damage.js";
import { announceDamage } from "../announcements/announce.js";
import { loggable } from "../errors.js";
import { Herald } from "./herald.js";
import { obstacleBehind, survey } from "./obstacles.js";
import { nonceOf, send } from "./sending.js";
import { openThread, withdrawStarter } from "./threads.js";

/** Carries each game's outbox to its channel, in order, and holds it back while the channel cannot take it. */
export class Courier {
  readonly #games: Games;
  readonly #client: Client;
  readonly #log: Logger;
  readonly #herald: Herald;

  constructor(games: Games, client: Client, log: Logger) {
    this.#games = games;
    this.#client = client;
    this.#log = log;
    this.#herald = new Herald(games, client.rest, log);
  }

  async deliver(gameId: string, aftermath?: Aftermath): Promise<void> {
    for (let batch = await claimBatch(this.#games, gameId); batch; batch = await claimBatch(this.#games, gameId)) {
      const place = { gameId, ...batch.venue };
      try {
        if (batch.rows.at(-1)?.intent.kind === "damaged") await this.#carryApology(batch, place);
        else await this.#carry(batch, place, aftermath);
      } catch (error) {
        await this.#retryLater(batch, error);
      }
      // Whoever has added a row since has asked for another delivery.
      if (batch.isLast) return;
    }
  }

  async #retryLater(batch: Batch, error: unknown): Promise<void> {
    if (error instanceof Damaged) {
      this.#log.error({ gameId: batch.gameId, fault: error.fault }, "A post could not be worded");
      return finishBatch(this.#games, batch);
    }
    this.#log.warn({ gameId: batch.gameId, error: loggable(error) }, "A post will be tried again");
    await postponeBatch(this.#games, batch);
  }

  /** It is not worth holding for a channel that refuses it, as any command there says the same. */
  async #carryApology(batch: Batch, { gameId, channelId }: Whereabouts): Promise<void> {
    const apology = announceDamage(gameId, await seatedIn(this.#games, gameId));
    await send(this.#client.rest, channelId, { ...apology, nonce: nonceOf(batch) }).catch((error: unknown) =>
      this.#obstacleBehind(batch, error),
    );
    await finishBatch(this.#games, batch);
  }

  async #carry(batch: Batch, place: Whereabouts, aftermath?: Aftermath): Promise<void> {
    if (place.obstacle) {
      const { obstacle } = await survey(this.#client, place);
      if (obstacle) return this.#hold(batch, place, obstacle);
      // First, so that the post shows the deadlines as they now are.
      await noteObstacle(this.#games, place, undefined);
    }
    const isCalledOff = batch.rows.some(({ intent }) => intent.kind === "threadless");
    if (place.needsThread && !isCalledOff && !(await this.#openThread(batch, place))) return;
    const bulletin = await bulletinOf(this.#games, batch, aftermath);
    const { venue } = bulletin.sitting;
    try {
      if (isCalledOff) await withdrawStarter(this.#client.rest, place);
      await this.#herald.proclaim(batch, bulletin);
      await finishBatch(this.#games, batch);
    } catch (error) {
      await this.#hold(batch, { gameId: batch.gameId, ...venue }, this.#obstacleBehind(batch, error));
    }
  }

  /** Throws the error again unless it is a refusal. */
  #obstacleBehind({ gameId }: Batch, error: unknown): Obstacle {
    const obstacle = obstacleBehind(error);
    if (!obstacle) throw error;
    this.#log.warn({ gameId, error: loggable(error) }, "A channel refuses its game's posts");
    return obstacle;
  }

  async #hold(batch: Batch, place: Whereabouts, obstacle: Obstacle): Promise<void> {
    await noteObstacle(this.#games, place, obstacle);
    await suspendDelivery(this.#games, batch, place.channelId, obstacle);
  }

  /** Says whether the batch can go on. */
  async #openThread(batch: Batch, place: Whereabouts): Promise<boolean> {
    const { sitting } = await bulletinOf(this.#games, batch);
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
