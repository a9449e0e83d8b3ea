import type { Logger } from "pino";
import type { AppContext } from "../../games/app-context.js";
import type { OutboxBatch } from "../../games/outbox/batches.js";
import type { PostData } from "../../games/outbox/post-data.js";
import { type Recipient, recipientsOf } from "../../games/outbox/recipients.js";
import type { PlayerView } from "../../games/player-view.js";
import { saveDirectsDelivered } from "../../games/storage/tables/outbox.js";
import type { Picture } from "../../render/picture.js";
import { announce, announceBriefly, endsTurn, isAppendable, pictureFor } from "../announcements/announce.js";
import type { Announcement, PendingResponse } from "../announcements/announcement.js";
import { directMessageBlocks, newcomersIn } from "../announcements/locations.js";
import { loggable } from "../errors.js";
import { sendDirectMessage } from "./direct-messages.js";
import { orUnreadable } from "./drain-outbox.js";
import { GameMessages } from "./game-messages.js";
import { saveCopy } from "./message-copy.js";
import type { MessageEditor } from "./message-editor.js";
import { sendWithPings } from "./pinging.js";
import { nonceOf, type RestClient } from "./sending.js";
import { addToThread } from "./threads.js";

/**
 * Later actions can be appended to posts with these topics. Any other post with buttons is about something besides the
 * battle, so they go in a new message below it.
 */
const EXTENDABLE_TOPICS: readonly PendingResponse["topic"][] = ["lobby", "call", "reminder"];

/**
 * In play by post, a turn's message is over an hour old when the turn is played, and Discord limits how often such
 * messages are edited. The outbox's waits between this many tries come to 35 seconds.
 */
const MOST_TRIES_AT_OLD_EDIT = 4;

/**
 * A game with the computer never waits to retry an edit, as the computer answers at once, and its opponent's next ping
 * would be held up.
 */
function canWaitForEdit({ attempts }: OutboxBatch, { playerView }: PostData): boolean {
  return attempts < MOST_TRIES_AT_OLD_EDIT && !playerView.players.some(({ computer }) => computer);
}

/**
 * Sends one outbox batch, and notifies each person in the way that suits them: by ping, by silent ping or by direct
 * message.
 */
export class MessageSender {
  readonly #app: AppContext;
  readonly #rest: RestClient;
  readonly #editor: MessageEditor;
  readonly #log: Logger;

  constructor(app: AppContext, rest: RestClient, editor: MessageEditor, log: Logger) {
    this.#app = app;
    this.#rest = rest;
    this.#editor = editor;
    this.#log = log;
  }

  /**
   * Appends what it can to the game's latest message, posts the rest, and then updates the earlier posts that this has
   * settled.
   */
  async send(batch: OutboxBatch, postData: PostData): Promise<void> {
    // Another thread draws the picture while the latest message is edited.
    const drawing = this.#pictureFor(postData);
    const services = { app: this.#app, editor: this.#editor, log: this.#log };
    const messages = await GameMessages.load(services, batch, postData);
    const { channelId, starterId } = postData.playerView.location;
    const newcomers = await recipientsOf(this.#app, starterId === channelId ? newcomersIn(postData) : []);
    // Being added to a thread always notifies aloud. A silent mention also adds a person, but only in a new message.
    const quiet = newcomers.filter(({ isQuiet }) => isQuiet);
    const rest = quiet.length > 0 ? postData : await this.#addToLatest(batch, postData, messages);
    const announcement = rest && (await orUnreadable(() => announce(rest)));
    if (rest && announcement && !messages.hasTold(batch.lastId))
      await this.#post(batch, rest, announcement, quiet, drawing);
    await messages.tidy(batch, announcement);
    for (const { discordId } of newcomers.filter(({ isQuiet }) => !isQuiet))
      await addToThread(this.#rest, channelId, discordId).catch((error: unknown) =>
        this.#log.info({ gameId: batch.gameId, error: loggable(error) }, "A player could not be added to a thread"),
      );
  }

  /** It never rejects, as a ping without its picture is better than none. */
  #pictureFor(postData: PostData): Promise<Picture | undefined> {
    return pictureFor(postData).catch((error: unknown) => {
      this.#log.error({ gameId: postData.playerView.gameId, error: loggable(error) }, "A board could not be drawn");
      return undefined;
    });
  }

  /** Appends what it can to the latest message, and returns what is left for a new one. */
  async #addToLatest(batch: OutboxBatch, postData: PostData, messages: GameMessages): Promise<PostData | undefined> {
    const { lastId } = batch;
    const entriesAlone: PostData = { ...postData, outboxItem: { kind: "entry" } };
    const announcementOf = (some: PostData): Promise<Announcement> => orUnreadable(() => announce(some));
    const isSaidByItsPost = messages.settlesRequest && (await announcementOf(postData)).pings.length === 0;
    const news = isSaidByItsPost ? entriesAlone : postData;
    if (isAppendable(news)) {
      const { blocks } = await announcementOf(news);
      // On a retry the text may be in a new message, and then the earlier ones are still to be closed.
      if (messages.hasTold(lastId)) return news;
      if (blocks.length === 0) return undefined;
      return (await messages.extend(blocks, lastId, canWaitForEdit(batch, postData))) ? undefined : news;
    }
    if (!endsTurn(news) || news.entries.length === 0) return news;
    // The batch's last row is the announcement, and the rows before it are its log entries.
    const isAdded =
      messages.hasTold(lastId - 1) || (await messages.extend((await announcementOf(entriesAlone)).blocks, lastId - 1));
    return isAdded ? { ...news, entries: [] } : news;
  }

  async #post(
    batch: OutboxBatch,
    postData: PostData,
    announcement: Announcement,
    quietNewcomers: readonly Recipient[],
    drawing: Promise<Picture | undefined>,
  ): Promise<void> {
    const { gameId, owner, lastId } = batch;
    const { playerView } = postData;
    const { guildId, channelId } = playerView.location;
    const { pings, direct, pending } = announcement;
    const wanted = await recipientsOf(this.#app, pings);
    const picture = await drawing;
    const reached = batch.directs ?? (await this.#sendDirectMessages(batch, playerView, wanted, direct));
    const pinged = wanted.filter(({ discordId }) => !reached.includes(discordId));
    const people = [
      ...pinged,
      ...quietNewcomers.filter((each) => !pinged.some(({ discordId }) => discordId === each.discordId)),
    ];
    const post = { ...announcement, picture, nonce: nonceOf(batch) };
    const sent = await sendWithPings(this.#rest, channelId, post, { people }, (error) => {
      this.#log.error({ gameId, error: loggable(error) }, "Discord refused a post");
      return orUnreadable(() => announceBriefly(postData));
    });
    const canGrow = pending ? EXTENDABLE_TOPICS.includes(pending.topic) : isAppendable(postData) && !playerView.outcome;
    await saveCopy(this.#app, { owner, guildId, channelId, lastRowId: lastId, canGrow }, sent, pending);
  }

  /**
   * Returns the ids of the players whose direct message was delivered. The channel's post is sent afterwards, and pings
   * the rest.
   */
  async #sendDirectMessages(
    batch: OutboxBatch,
    playerView: PlayerView,
    wanted: readonly Recipient[],
    words: readonly string[] | undefined,
  ): Promise<string[]> {
    const willing = wanted.filter(({ takesDirects }) => takesDirects);
    if (!words || willing.length === 0) return [];
    const reached: string[] = [];
    await saveDirectsDelivered(this.#app, batch, reached);
    for (const [index, addressee] of willing.entries()) {
      const message = {
        blocks: directMessageBlocks(playerView, words),
        leadsTo: playerView.location,
        nonce: `${nonceOf(batch)}-dm${index}`,
      };
      await sendDirectMessage(this.#app, this.#rest, addressee, message).then(
        () => reached.push(addressee.discordId),
        (error: unknown) => this.#log.info({ gameId: batch.gameId, error: loggable(error) }, "A direct message failed"),
      );
    }
    await saveDirectsDelivered(this.#app, batch, reached);
    return reached;
  }
}
