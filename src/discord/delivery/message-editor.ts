import { RESTJSONErrorCodes as Codes, MessageFlags, Routes } from "discord.js";
import type { Logger } from "pino";
import type { AppContext } from "../../games/app-context.js";
import { JobQueue } from "../../games/jobs/job-queue.js";
import {
  deleteSentMessage,
  findMessageWithEditDue,
  finishEdit,
  postponeEdit,
  type SentMessageRow,
  updateSentMessage,
} from "../../games/storage/tables/sent-messages.js";
import { errorCode, isMessageRefused, loggable } from "../errors.js";
import { componentsOf } from "../messages/message-body.js";
import { type MessageCopy, parseCopy, withCopy } from "./message-copy.js";
import { isOldEditRefused } from "./old-edits.js";
import type { RestClient } from "./sending.js";

const GONE: readonly unknown[] = [Codes.UnknownMessage, Codes.UnknownChannel];

export function isMessageGone(error: unknown): boolean {
  return GONE.includes(errorCode(error));
}

/**
 * Edits public messages. An edit that only brings one up to date runs in a job of its own, so that no post waits for
 * it.
 */
export class MessageEditor {
  /** The background edits, keyed by the message's id. */
  readonly jobs: JobQueue<string>;
  readonly #app: AppContext;
  readonly #rest: RestClient;
  readonly #log: Logger;

  constructor(app: AppContext, rest: RestClient, log: Logger) {
    this.#app = app;
    this.#rest = rest;
    this.#log = log;
    this.jobs = new JobQueue(
      (id) => this.#tidy(id),
      (id, error) => log.error({ id, error: loggable(error) }, "A message could not be brought up to date"),
    );
  }

  /** The edit sends the whole message, so repeating it changes nothing. */
  async editNow({ channelId, id }: SentMessageRow, { page }: MessageCopy): Promise<void> {
    const body = {
      components: componentsOf(page),
      attachments: page.uploads,
      flags: MessageFlags.IsComponentsV2,
      allowed_mentions: { parse: [] },
    };
    await this.#rest.patch(Routes.channelMessage(channelId, id), { body });
  }

  /** Stores the copy, and edits the message to match in the background. Nothing more is appended to it. */
  async editLater(row: SentMessageRow, copy: MessageCopy): Promise<void> {
    await updateSentMessage(this.#app, { ...withCopy(row, copy), canGrow: false, editDueAt: this.#app.now() });
    this.jobs.request(row.id);
  }

  async #tidy(id: string): Promise<void> {
    const row = await findMessageWithEditDue(this.#app, id);
    if (!row) return;
    const copy = parseCopy(row);
    if (!copy) return deleteSentMessage(this.#app, id);
    try {
      await this.editNow(row, copy);
    } catch (error) {
      this.#log.info({ id, error: loggable(error) }, "A message could not be edited");
      const isHopeless = isMessageGone(error) || (isMessageRefused(error) && !isOldEditRefused(error));
      return isHopeless ? deleteSentMessage(this.#app, id) : postponeEdit(this.#app, row);
    }
    await finishEdit(this.#app, row);
  }
}
