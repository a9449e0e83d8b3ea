import {
  type BaseMessageOptions,
  ComponentType,
  type InteractionReplyOptions,
  MessageFlags,
  type RepliableInteraction,
} from "discord.js";
import { isOldEditRefused } from "../delivery/old-edits.js";
import { componentsOf, replacementBy, unchangedBody, uploadsOf } from "../messages/message-body.js";
import { type MessagePage, pagesOf, type Reply } from "../messages/post.js";
import type { UploadSpeed } from "./upload-speed.js";

type Audience = Exclude<Reply["as"], "modal">;

function filesOf(page: MessagePage) {
  return uploadsOf(page).map(({ name, data }) => ({ name, attachment: data }));
}

function bodyOf(page: MessagePage): BaseMessageOptions {
  return { components: componentsOf(page), files: filesOf(page) };
}

function editTo(page: MessagePage) {
  return { ...replacementBy(page), files: filesOf(page) };
}

function newMessage(as: Audience, body: BaseMessageOptions): InteractionReplyOptions {
  return { ...body, flags: MessageFlags.IsComponentsV2 | (as === "public" ? 0 : MessageFlags.Ephemeral) };
}

function bytesIn({ picture, file }: MessagePage): number {
  return (picture?.bytes.length ?? 0) + Buffer.byteLength(file?.text ?? "");
}

function visibilityOf(as: Audience) {
  return as === "public" ? {} : ({ flags: MessageFlags.Ephemeral } as const);
}

/**
 * The one place that decides who sees an answer, and that gets a first answer to Discord in time.
 *
 * A deferral fixes visibility, so one that is made before the answer is known is private. An answer is never written
 * into a message that others can see.
 */
export class Responder {
  readonly #interaction: RepliableInteraction;
  readonly #uploads: UploadSpeed;
  /** When to defer, by `performance.now`. */
  readonly #deferAt: number;
  #timer: NodeJS.Timeout;
  #deferral: Promise<unknown> | undefined;
  /** Who sees the "thinking" message, if the deferral made one. */
  #placeholder: "public" | "private" | undefined;
  #isPastEditing = false;

  constructor(interaction: RepliableInteraction, deferInMs: number, uploads: UploadSpeed) {
    this.#interaction = interaction;
    this.#uploads = uploads;
    this.#deferAt = performance.now() + deferInMs;
    // A failure is reported by `send`, which waits for the deferral.
    this.#timer = setTimeout(() => this.defer().catch(() => undefined), deferInMs);
  }

  /** The interaction, if it came from a private message that can be redrawn. */
  get #panel() {
    const interaction = this.#interaction;
    const isFromMessage =
      interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
    return isFromMessage && interaction.message.flags.has(MessageFlags.Ephemeral) ? interaction : undefined;
  }

  get #menu() {
    return this.#interaction.isStringSelectMenu() ? this.#interaction : undefined;
  }

  /** Whether the pressed message has been redrawn, or is too old to be edited. */
  get isPastEditing(): boolean {
    return this.#isPastEditing;
  }

  get hasMenuToClear(): boolean {
    const menu = this.#menu;
    return menu !== undefined && !this.#isPastEditing && (menu.deferred || menu.replied);
  }

  /** Rejects if Discord refuses the deferral, as when the interaction has expired. */
  async defer(as: Audience = "private"): Promise<void> {
    clearTimeout(this.#timer);
    const source = this.#panel ?? this.#menu;
    if (!source) this.#placeholder ??= as === "public" ? "public" : "private";
    this.#deferral ??= source?.deferUpdate() ?? this.#interaction.deferReply(visibilityOf(as));
    await this.#deferral;
  }

  async send(reply: Reply): Promise<void> {
    clearTimeout(this.#timer);
    await this.#deferral;
    const interaction = this.#interaction;
    if (reply.as === "modal") {
      if (!interaction.deferred && !interaction.isModalSubmit())
        return interaction.showModal(reply.modal).then(() => undefined);
      return this.send({ as: "private", blocks: ["That took too long to open. Please try again."] });
    }
    for (const [index, page] of pagesOf(reply).entries()) {
      if (index === 0 && !interaction.replied) await this.#answerOrSendAnew(reply.as, page);
      else await this.#followUp(reply.as, page);
    }
  }

  /** A menu keeps its selection until its message is edited, and picking that entry again sends nothing. */
  async clearMenu(): Promise<void> {
    const menu = this.#menu;
    if (!menu || !this.hasMenuToClear) return;
    const components = menu.message.components.map((component) => component.toJSON());
    await menu.editReply(unchangedBody(components)).catch((error: unknown) => {
      if (!isOldEditRefused(error)) throw error;
      const controls = components.filter(({ type }) => type === ComponentType.ActionRow);
      return menu.followUp(newMessage("private", { components: controls }));
    });
  }

  /** Sends the first page. If it was to redraw a panel that is too old to edit, it is sent as a new panel. */
  async #answerOrSendAnew(as: Audience, page: MessagePage): Promise<void> {
    try {
      await this.#answer(as, page);
    } catch (error) {
      if (!isOldEditRefused(error)) throw error;
      await this.#answer("private", page);
      this.#isPastEditing = true;
    }
  }

  async #answer(as: Audience, page: MessagePage): Promise<void> {
    const redraws = as === "panel" && this.#panel !== undefined;
    const bytes = bytesIn(page);
    const isTooLarge = bytes > 0 && performance.now() + this.#uploads.expectedMs(bytes) > this.#deferAt;
    // After a plain reply, the interaction could no longer edit the menu's message.
    if (isTooLarge || (this.#menu && !redraws)) await this.defer(as);
    if (!this.#deferral) await this.#answerAtOnce(as, page);
    if (this.#deferral) await this.#answerAfterDeferral(as, page);
    this.#isPastEditing = redraws;
  }

  /**
   * Answers without deferring. If an upload is slower than expected, a deferral is sent too, and Discord takes
   * whichever arrives first.
   */
  async #answerAtOnce(as: Audience, page: MessagePage): Promise<void> {
    const panel = as === "panel" ? this.#panel : undefined;
    const sending = panel?.update(editTo(page)) ?? this.#interaction.reply(newMessage(as, bodyOf(page)));
    const bytes = bytesIn(page);
    const sent = this.#uploads.measure(bytes, sending);
    if (bytes === 0) return sent;
    const overdue = new Promise<"overdue">((resolve) => {
      this.#timer = setTimeout(resolve, this.#deferAt - performance.now(), "overdue");
    });
    if ((await Promise.race([sent, overdue]).finally(() => clearTimeout(this.#timer))) !== "overdue") return;
    await this.defer(as).catch(() => {
      this.#deferral = this.#placeholder = undefined;
      return sent;
    });
  }

  async #answerAfterDeferral(as: Audience, page: MessagePage): Promise<void> {
    const interaction = this.#interaction;
    const fitsPlaceholder = this.#placeholder === (as === "public" ? "public" : "private");
    if (fitsPlaceholder || (as === "panel" && this.#panel))
      return this.#uploads.measure(bytesIn(page), interaction.editReply(editTo(page)));
    if (!this.#placeholder) return this.#followUp(as, page);
    // The first follow-up would fill in the placeholder, whatever its own visibility, so that has to be used up first.
    await interaction.editReply(as === "public" ? "Done: see the channel." : "Answered privately.");
    await this.#followUp(as, page).finally(() => interaction.deleteReply());
  }

  #followUp(as: Audience, page: MessagePage): Promise<void> {
    return this.#uploads.measure(bytesIn(page), this.#interaction.followUp(newMessage(as, bodyOf(page))));
  }
}
