import type { Logger } from "pino";
import type { Games } from "../../games/game.js";
import { type Addressee, addresseesOf } from "../../games/outbox/addressees.js";
import type { Bulletin } from "../../games/outbox/bulletins.js";
import { type Batch, noteDirects } from "../../games/outbox/outbox.js";
import type { Sitting } from "../../games/sitting.js";
import { announce, announceBriefly, endsTurn, isAppendable, pictureFor } from "../announcements/announce.js";
import type { Announcement, PendingResponse } from "../announcements/announcement.js";
import { directMessageBlocks, newcomersIn } from "../announcements/places.js";
import { loggable } from "../errors.js";
import { sendDirectMessage } from "./direct-messages.js";
import { orUnreadable } from "./drain-outbox.js";
import { GameMessages } from "./game-messages.js";
import { saveCopy } from "./message-copy.js";
import type { MessageEditor } from "./message-editor.js";
import { sendWithPings } from "./pinging.js";
import { nonceOf, type RestClient } from "./sending.js";
import { addToThread } from "./threads.js";

/** Any other post with buttons is about something besides the battle, so the report goes on below it. */
const EXTENDABLE_TOPICS: readonly PendingResponse["topic"][] = ["lobby", "call", "reminder"];

/**
 * By post, a turn's message is over an hour old when the turn is played, and Discord limits how often such messages are
 * edited. The outbox's waits between this many tries come to 35 seconds.
 */
const MOST_TRIES_AT_OLD_EDIT = 4;

/** The computer answers at once, and its opponent should not be kept from the next ping. */
function canWaitForEdit({ attempts }: Batch, { sitting }: Bulletin): boolean {
  return attempts < MOST_TRIES_AT_OLD_EDIT && !sitting.players.some(({ computer }) => computer);
}

/** Says one batch, and calls on each person in the way that suits them: by ping, by silent ping or by direct message. */
export class MessageSender {
  readonly #games: Games;
  readonly #rest: RestClient;
  readonly #editor: MessageEditor;
  readonly #log: Logger;

  constructor(games: Games, rest: RestClient, editor: MessageEditor, log: Logger) {
    this.#games = games;
    this.#rest = rest;
    this.#editor = editor;
    this.#log = log;
  }

  /** Adds what it can to the game's latest message, posts the rest, and then settles the posts that this has ended. */
  async send(batch: Batch, bulletin: Bulletin): Promise<void> {
    const services = { games: this.#games, editor: this.#editor, log: this.#log };
    const messages = await GameMessages.load(services, batch, bulletin);
    const { channelId, starterId } = bulletin.sitting.venue;
    const newcomers = await addresseesOf(this.#games, starterId === channelId ? newcomersIn(bulletin) : []);
    // Being added to a thread notifies aloud. A silent mention brings somebody in too, but only in a new message.
    const quiet = newcomers.filter(({ isQuiet }) => isQuiet);
    const rest = quiet.length > 0 ? bulletin : await this.#addToLatest(batch, bulletin, messages);
    const announcement = rest && (await orUnreadable(() => announce(rest)));
    if (rest && announcement && !messages.hasTold(batch.lastId)) await this.#post(batch, rest, announcement, quiet);
    await messages.tidy(batch, announcement);
    for (const { discordId } of newcomers.filter(({ isQuiet }) => !isQuiet))
      await addToThread(this.#rest, channelId, discordId).catch((error: unknown) =>
        this.#log.info({ gameId: batch.gameId, error: loggable(error) }, "A player could not be added to a thread"),
      );
  }

  /** Returns what is left for a new message. */
  async #addToLatest(batch: Batch, bulletin: Bulletin, messages: GameMessages): Promise<Bulletin | undefined> {
    const { lastId } = batch;
    const entriesAlone: Bulletin = { ...bulletin, intent: { kind: "entry" } };
    const wordsOf = (some: Bulletin): Promise<Announcement> => orUnreadable(() => announce(some));
    const isSaidByItsPost = messages.settlesRequest && (await wordsOf(bulletin)).pings.length === 0;
    const news = isSaidByItsPost ? entriesAlone : bulletin;
    if (isAppendable(news)) {
      const { blocks } = await wordsOf(news);
      // On a retry the text may be in a new message, and then the earlier ones are still to be closed.
      if (messages.hasTold(lastId)) return news;
      if (blocks.length === 0) return undefined;
      return (await messages.extend(blocks, lastId, canWaitForEdit(batch, bulletin))) ? undefined : news;
    }
    if (!endsTurn(news) || news.entries.length === 0) return news;
    // The batch's last row is the announcement, and its entries are those before.
    const isAdded =
      messages.hasTold(lastId - 1) || (await messages.extend((await wordsOf(entriesAlone)).blocks, lastId - 1));
    return isAdded ? { ...news, entries: [] } : news;
  }

  async #post(
    batch: Batch,
    bulletin: Bulletin,
    announcement: Announcement,
    quietNewcomers: readonly Addressee[],
  ): Promise<void> {
    const { gameId, owner, lastId } = batch;
    const { sitting } = bulletin;
    const { guildId, channelId } = sitting.venue;
    const { pings, direct, pending } = announcement;
    // A ping without its picture is better than none.
    const picture = await pictureFor(bulletin).catch((error: unknown) => {
      this.#log.error({ gameId, error: loggable(error) }, "A board could not be drawn");
      return undefined;
    });
    const wanted = await addresseesOf(this.#games, pings);
    const reached = batch.directs ?? (await this.#callDirectly(batch, sitting, wanted, direct));
    const pinged = wanted.filter(({ discordId }) => !reached.includes(discordId));
    const people = [
      ...pinged,
      ...quietNewcomers.filter((each) => !pinged.some(({ discordId }) => discordId === each.discordId)),
    ];
    const post = { ...announcement, picture, nonce: nonceOf(batch) };
    const sent = await sendWithPings(this.#rest, channelId, post, { people }, (error) => {
      this.#log.error({ gameId, error: loggable(error) }, "Discord refused a post");
      return orUnreadable(() => announceBriefly(bulletin));
    });
    const canGrow = pending ? EXTENDABLE_TOPICS.includes(pending.topic) : isAppendable(bulletin) && !sitting.outcome;
    await saveCopy(this.#games, { owner, guildId, channelId, lastRowId: lastId, canGrow }, sent, pending);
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
      const message = {
        blocks: directMessageBlocks(sitting, words),
        leadsTo: sitting.venue,
        nonce: `${nonceOf(batch)}-dm${index}`,
      };
      await sendDirectMessage(this.#games, this.#rest, addressee, message).then(
        () => reached.push(addressee.discordId),
        (error: unknown) => this.#log.info({ gameId: batch.gameId, error: loggable(error) }, "A direct message failed"),
      );
    }
    await noteDirects(this.#games, batch, reached);
    return reached;
  }
}
