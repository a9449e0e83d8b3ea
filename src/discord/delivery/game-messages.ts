import { isDeepStrictEqual } from "node:util";
import type { Logger } from "pino";
import type { AppContext } from "../../games/app-context.js";
import type { OutboxBatch } from "../../games/outbox/batches.js";
import type { PostData } from "../../games/outbox/post-data.js";
import {
  deleteSentMessage,
  type SentMessageRow,
  sentMessagesOf,
  updateSentMessage,
} from "../../games/storage/tables/sent-messages.js";
import type { PendingResponse } from "../announcements/announcement.js";
import { requestEndedBy, revisionOf } from "../announcements/post-revisions.js";
import { loggable } from "../errors.js";
import { type MessageCopy, parseCopy, withBlocksAppended, withCopy, withRevision } from "./message-copy.js";
import { isMessageGone, type MessageEditor } from "./message-editor.js";
import { isOldEditRefused } from "./old-edits.js";

const OLD_EDIT_WAIT_MS = 60_000;

interface Dependencies {
  readonly app: AppContext;
  readonly editor: MessageEditor;
  readonly log: Logger;
}

/**
 * Edits a game's earlier messages on behalf of one outbox batch. Each edit is stored with the outbox row that it has
 * reached, so that a retry of the batch neither appends its text again nor posts it in two places.
 */
export class GameMessages {
  readonly #dependencies: Dependencies;
  readonly #postData: PostData;
  /** The messages by id, oldest first. */
  readonly #rows: Map<string, SentMessageRow>;

  private constructor(dependencies: Dependencies, postData: PostData, rows: readonly SentMessageRow[]) {
    this.#dependencies = dependencies;
    this.#postData = postData;
    this.#rows = new Map(rows.map((row) => [row.id, row]));
  }

  static async load(dependencies: Dependencies, { gameId }: OutboxBatch, postData: PostData): Promise<GameMessages> {
    return new GameMessages(dependencies, postData, await sentMessagesOf(dependencies.app, gameId));
  }

  /** Whether an earlier try has already shown that outbox row in a message. */
  hasTold(rowId: number): boolean {
    return [...this.#rows.values()].some(({ lastRowId }) => lastRowId >= rowId);
  }

  /** Whether this batch ends a request whose own post will be edited to say so. */
  get settlesRequest(): boolean {
    const ended = requestEndedBy(this.#postData.outboxItem);
    return [...this.#rows.values()].some(({ topic, number }) => topic === "request" && number === ended?.number);
  }

  /**
   * Appends text to the latest message, and returns whether it could. If not, the text has to go in a new one. With
   * `canWait` it rejects instead if Discord's limit on edits of old messages is used up, so that the batch is retried.
   */
  async extend(blocks: readonly string[], lastRowId: number, canWait = false): Promise<boolean> {
    const row = [...this.#rows.values()].findLast(({ canGrow }) => canGrow);
    const copy = row && parseCopy(row);
    if (!row || !copy || row.channelId !== this.#postData.playerView.location.channelId) return false;
    const longer = withBlocksAppended(copy, blocks);
    if (!longer) return false;
    const shown = this.#upToDate(longer);
    try {
      await this.#dependencies.editor.editNow(row, shown);
    } catch (error) {
      if (canWait && isOldEditRefused(error)) throw new Error("An old message takes no edit yet", { cause: error });
      await this.#stopGrowing(row, error);
      return false;
    }
    await this.#store({ ...withCopy(row, shown), lastRowId });
    return true;
  }

  /**
   * Brings every message from before the batch up to date, in the background. `posted` is given if the batch has made a
   * new message, after which nothing is appended to an earlier one.
   */
  async tidy({ lastId }: OutboxBatch, posted?: { readonly pending?: PendingResponse }): Promise<void> {
    const { app, editor } = this.#dependencies;
    const { channelId, parentId } = this.#postData.playerView.location;
    for (const row of [...this.#rows.values()].filter(({ lastRowId }) => lastRowId < lastId)) {
      const copy = parseCopy(row);
      // A message in another channel can't be edited, as a game moves only from a channel that cannot be reached.
      if (!copy || ![channelId, parentId].includes(row.channelId)) {
        await deleteSentMessage(app, row.id);
        continue;
      }
      const shown = this.#upToDate(copy, posted?.pending);
      if (!isDeepStrictEqual(JSON.parse(JSON.stringify(shown)), copy)) await this.#revise(row, shown);
      else if (row.editDueAt) editor.jobs.request(row.id);
      else if (posted && !copy.pending) await deleteSentMessage(app, row.id);
      else if (posted && row.canGrow) await this.#store({ ...row, canGrow: false });
    }
  }

  #upToDate(copy: MessageCopy, next?: PendingResponse): MessageCopy {
    return withRevision(copy, copy.pending && revisionOf(copy.pending, this.#postData, next));
  }

  /** Schedules an edit. One that has already been postponed is not brought forward. */
  #revise(row: SentMessageRow, copy: MessageCopy): Promise<void> {
    const { app, editor } = this.#dependencies;
    return row.editDueAt && row.editDueAt > app.now() ? this.#store(withCopy(row, copy)) : editor.editLater(row, copy);
  }

  /**
   * Stops appending to a message after a failed edit. Discord may have applied that edit, so another is scheduled to
   * put back the stored text.
   */
  async #stopGrowing(row: SentMessageRow, error: unknown): Promise<void> {
    const { app, log } = this.#dependencies;
    log.info({ gameId: row.gameId, error: loggable(error) }, "A message could not be added to");
    if (isMessageGone(error)) {
      this.#rows.delete(row.id);
      return deleteSentMessage(app, row.id);
    }
    const editDueAt = new Date(app.now().getTime() + (isOldEditRefused(error) ? OLD_EDIT_WAIT_MS : 0));
    await this.#store({ ...row, canGrow: false, editDueAt });
  }

  async #store(row: SentMessageRow): Promise<void> {
    this.#rows.set(row.id, row);
    await updateSentMessage(this.#dependencies.app, row);
  }
}
