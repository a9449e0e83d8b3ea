import { RESTJSONErrorCodes as Codes, MessageFlags, Routes } from "discord.js";
import type { Logger } from "pino";
import { Jobs } from "../../games/background/jobs.js";
import type { Games } from "../../games/game.js";
import {
  finishEdit,
  forgetSent,
  postponeEdit,
  type SentRow,
  sentWithEditDue,
  updateSent,
} from "../../games/outbox/sent-messages.js";
import { errorCode, isMessageRefused, loggable } from "../errors.js";
import { componentsOf } from "../messages/message-body.js";
import { type MessageCopy, parseCopy, withCopy } from "./message-copy.js";
import { isOldEditRefused } from "./old-edits.js";
import type { RestClient } from "./sending.js";

const GONE: readonly unknown[] = [Codes.UnknownMessage, Codes.UnknownChannel];

export function isMessageGone(error: unknown): boolean {
  return GONE.includes(errorCode(error));
}

/** Edits public messages. An edit that only tidies one runs in a job of its own, so that no post waits for it. */
export class MessageEditor {
  /** By the message's id. */
  readonly jobs: Jobs<string>;
  readonly #games: Games;
  readonly #rest: RestClient;
  readonly #log: Logger;

  constructor(games: Games, rest: RestClient, log: Logger) {
    this.#games = games;
    this.#rest = rest;
    this.#log = log;
    this.jobs = new Jobs(
      (id) => this.#tidy(id),
      (id, error) => log.error({ id, error: loggable(error) }, "A message could not be tidied"),
    );
  }

  /** It sends the whole message, so repeating it changes nothing. */
  async editNow({ channelId, id }: SentRow, { page }: MessageCopy): Promise<void> {
    const body = {
      components: componentsOf(page),
      attachments: page.uploads,
      flags: MessageFlags.IsComponentsV2,
      allowed_mentions: { parse: [] },
    };
    await this.#rest.patch(Routes.channelMessage(channelId, id), { body });
  }

  /** The message grows no more, and is made to show the copy in the background. */
  async editLater(row: SentRow, copy: MessageCopy): Promise<void> {
    await updateSent(this.#games, { ...withCopy(row, copy), canGrow: false, editDueAt: this.#games.now() });
    this.jobs.request(row.id);
  }

  async #tidy(id: string): Promise<void> {
    const row = await sentWithEditDue(this.#games, id);
    if (!row) return;
    const copy = parseCopy(row);
    if (!copy) return forgetSent(this.#games, id);
    try {
      await this.editNow(row, copy);
    } catch (error) {
      this.#log.info({ id, error: loggable(error) }, "A message could not be edited");
      const isHopeless = isMessageGone(error) || (isMessageRefused(error) && !isOldEditRefused(error));
      return isHopeless ? forgetSent(this.#games, id) : postponeEdit(this.#games, row);
    }
    await finishEdit(this.#games, row);
  }
}
