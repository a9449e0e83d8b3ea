import { type BaseMessageOptions, MessageFlags, type RepliableInteraction } from "discord.js";
import { isOldEditRefused } from "../delivery/old-edits.js";
import { type Page, pagesOf, type Reply } from "../messages/post.js";

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

function bodyOf({ content, rows, picture, caption, file }: Page): BaseMessageOptions {
  const files = [
    ...(picture ? [{ attachment: picture.bytes, name: picture.name, description: picture.alt }] : []),
    ...(file ? [{ attachment: Buffer.from(file.text), name: file.name }] : []),
  ];
  // An embed is the only text that Discord puts between a picture and the controls.
  return { content, components: rows, files, embeds: caption ? [{ description: caption }] : [] };
}

/**
 * The one place that decides who sees an answer.
 *
 * A deferral fixes visibility before the answer is known, so every deferral is private. A message that others can see
 * is never edited in answer to a press.
 */
export class Responder {
  readonly #interaction: RepliableInteraction;
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<unknown> | undefined;

  constructor(interaction: RepliableInteraction, deferAfterMs: number) {
    this.#interaction = interaction;
    this.#timer = setTimeout(() => {
      this.#deferral = this.#panel?.deferUpdate() ?? interaction.deferReply(PRIVATE);
      // A failure is reported by `send`, which waits for this.
      this.#deferral.catch(() => undefined);
    }, deferAfterMs);
  }

  /** The interaction, if it came from a private message that can be redrawn. */
  get #panel() {
    const interaction = this.#interaction;
    const isFromMessage =
      interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
    return isFromMessage && interaction.message.flags.has(MessageFlags.Ephemeral) ? interaction : undefined;
  }

  async send(reply: Reply): Promise<void> {
    clearTimeout(this.#timer);
    await this.#deferral;
    const interaction = this.#interaction;
    if (reply.as === "modal") {
      if (!interaction.deferred && !interaction.isModalSubmit())
        return interaction.showModal(reply.modal).then(() => undefined);
      return this.send({ as: "private", blocks: ["That took too long to open. Please press it again."] });
    }
    const visibility = reply.as === "public" ? {} : PRIVATE;
    for (const [index, page] of pagesOf(reply).entries()) {
      if (index === 0 && !interaction.replied) await this.#answerOrSendAnew(reply.as, bodyOf(page));
      else await interaction.followUp({ ...bodyOf(page), ...visibility });
    }
  }

  /** A panel that is too old to be redrawn is followed by a new one. */
  #answerOrSendAnew(as: "private" | "panel" | "public", body: BaseMessageOptions): Promise<unknown> {
    return this.#answer(as, body).catch((error: unknown) => {
      if (!isOldEditRefused(error)) throw error;
      return this.#answer("private", body);
    });
  }

  async #answer(as: "private" | "panel" | "public", body: BaseMessageOptions): Promise<unknown> {
    const interaction = this.#interaction;
    const panel = this.#panel;
    const visibility = as === "public" ? {} : PRIVATE;
    // The empty list takes the earlier picture away.
    const replacement = { ...body, attachments: [] };
    if (!interaction.deferred) {
      return panel && as === "panel" ? panel.update(replacement) : interaction.reply({ ...body, ...visibility });
    }
    if (panel)
      return as === "panel" ? interaction.editReply(replacement) : interaction.followUp({ ...body, ...visibility });
    if (as !== "public") return interaction.editReply(body);
    // The first follow-up would fill in the private placeholder, so that has to be used up first.
    await interaction.editReply("Done: see the channel.");
    return interaction.followUp(body);
  }
}
