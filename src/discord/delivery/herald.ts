import type { Logger } from "pino";
import type { Games } from "../../games/game.js";
import { type Addressee, addresseesOf } from "../../games/outbox/addressees.js";
import type { Bulletin } from "../../games/outbox/bulletins.js";
import { type Batch, noteDirects } from "../../games/outbox/outbox.js";
import type { Sitting } from "../../games/sitting.js";
import { announce, announceBriefly, pictureFor } from "../announcements/announce.js";
import { directCall, newcomersIn } from "../announcements/places.js";
import { loggable } from "../errors.js";
import { sendDirect } from "./directs.js";
import { wording } from "./dispatcher.js";
import { sendWithPings } from "./pinging.js";
import { nonceOf, type Rest } from "./sending.js";
import { addToThread } from "./threads.js";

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
    const newcomers = starterId === channelId ? newcomersIn(bulletin) : [];
    const addressees = await addresseesOf(this.#games, [...announcement.pings, ...newcomers]);
    const wanted = addressees.filter(({ discordId }) => announcement.pings.includes(discordId));
    const reached = batch.directs ?? (await this.#callDirectly(batch, bulletin.sitting, wanted, announcement.direct));
    // Being added to a thread notifies aloud. A silent mention brings somebody in too.
    const joining = addressees.filter(({ discordId }) => newcomers.includes(discordId));
    const people = addressees.filter(
      (each) =>
        (wanted.includes(each) && !reached.includes(each.discordId)) || (each.isQuiet && joining.includes(each)),
    );
    await sendWithPings(this.#rest, channelId, { ...announcement, picture, nonce }, { people }, (error) => {
      this.#log.error({ gameId, error: loggable(error) }, "Discord refused a post");
      return wording(() => announceBriefly(bulletin));
    });
    for (const { discordId } of joining.filter(({ isQuiet }) => !isQuiet))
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
}
