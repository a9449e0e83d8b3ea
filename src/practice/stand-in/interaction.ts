import { randomUUID } from "node:crypto";
import { z } from "zod";
import { autocompleteChoicesSchema, type CommandOption, type OptionChoice } from "./command-schema.js";
import { modalSchema } from "./component-schema.js";
import { ApiError, ClientError, parseBody } from "./errors.js";
import { BOT_ID, type Guild } from "./guild.js";
import { isForcedPrivate, isUserInstallOnly, type Owners } from "./installs.js";
import { deferralSchema, interactionMessageSchema } from "./message-schema.js";
import { asksForEphemeral, blankMessage, checkFilesCleared, editMessage, type Files, postMessage } from "./messages.js";
import type { BotAnswer, Channel, Message, Person } from "./model.js";
import { CallbackType, InstallType, InteractionType, MAX_FILE_BYTES, MessageFlag, OptionType } from "./protocol.js";
import { wireMessage, wireOrigin } from "./wire.js";

export const CALLBACK_WINDOW = 3000;
const TOKEN_LIFE = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;

const callbackSchema = z.strictObject({ type: z.enum(CallbackType), data: z.unknown().optional() });
type Callback = z.infer<typeof callbackSchema>;

/** What a person did to cause an interaction. */
export interface UserAction {
  readonly type: (typeof InteractionType)[keyof typeof InteractionType];
  readonly person: Person;
  readonly channel: Channel;
  readonly owners: Owners;
  readonly data: object;
  readonly command?: string;
  readonly focused?: CommandOption;
  /** The message that was clicked, or whose component opened the modal. */
  readonly clicked?: Message;
}

export interface InteractionResult extends BotAnswer {
  readonly choices?: readonly OptionChoice[];
}

/** Real milliseconds to wait for the bot, whatever the injected clock says. */
export interface Timeouts {
  readonly callback: number;
  readonly deferral: number;
}

/**
 * One interaction: its single callback, the deadlines of that callback and of its token, and the messages that its
 * token may touch.
 */
export class Interaction {
  readonly id: string;
  readonly token = randomUUID();
  readonly outcome: Promise<InteractionResult>;
  readonly #createdAt: number;
  readonly #followUpIds = new Set<string>();
  #callback: Callback["type"] | undefined;
  #originalId: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #resolve: (outcome: InteractionResult) => void = () => {};
  #reject: (error: Error) => void = () => {};

  constructor(
    private readonly guild: Guild,
    private readonly action: UserAction,
    private readonly patience: Timeouts,
  ) {
    this.id = guild.nextId();
    this.#createdAt = guild.now();
    this.outcome = new Promise<InteractionResult>((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    }).finally(() => clearTimeout(this.#timer));
    this.#wait(patience.callback, () => this.#fail("The bot did not answer."));
  }

  event() {
    const { type, person, channel, owners, data, clicked } = this.action;
    return {
      id: this.id,
      token: this.token,
      application_id: BOT_ID,
      version: 1,
      type,
      data,
      ...wireOrigin(this.guild, person, channel),
      message: clicked && wireMessage(this.guild, clicked),
      attachment_size_limit: MAX_FILE_BYTES,
      authorizing_integration_owners: owners,
      entitlements: [],
      locale: "en-GB",
    };
  }

  /** Takes the initial callback, and returns the body for a caller that asked `with_response`. */
  answer(body: unknown, files: Files): object {
    if (this.#callback) throw new ApiError("alreadyAnswered");
    if (this.#age() > CALLBACK_WINDOW) {
      this.#fail("The bot did not answer within 3 seconds.");
      throw new ApiError("unknownInteraction");
    }
    const callback = parseBody(callbackSchema, body);
    if (!this.#allows(callback.type)) {
      throw new ApiError("invalidBody", `callback type ${callback.type} cannot answer this interaction`);
    }
    const message = this.#carryOut(callback, files);
    this.#callback = callback.type;
    this.#originalId = message?.id;
    return {
      interaction: {
        id: this.id,
        type: this.action.type,
        response_message_id: message?.id,
        response_message_loading: message?.loading,
        response_message_ephemeral: message?.ephemeral,
      },
      resource: { type: callback.type, message: message && wireMessage(this.guild, message) },
    };
  }

  followUp(body: unknown, files: Files): Message {
    this.#checkToken();
    // Discord treats the first follow-up after a deferral as the deferred answer itself, and disregards its ephemeral
    // flag.
    if (this.guild.messages.get(this.#originalId ?? "")?.loading) return this.edit("@original", body, files);
    if (isUserInstallOnly(this.action.owners) && this.#followUpIds.size >= USER_INSTALL_FOLLOW_UPS)
      throw new ApiError("tooManyFollowUps");
    const message = this.#post(body, files);
    this.#followUpIds.add(message.id);
    this.#resolve({ message, deferred: true });
    return message;
  }

  read(reference: string): Message {
    this.#checkToken();
    const id = reference === "@original" ? this.#originalId : reference;
    const own = id === this.#originalId || this.#followUpIds.has(reference);
    return this.#message(own ? id : undefined);
  }

  edit(reference: string, body: unknown, files: Files): Message {
    const before = this.read(reference);
    const changes = parseBody(interactionMessageSchema, body);
    checkFilesCleared(before, changes);
    const message = editMessage(this.guild, before, changes, files);
    this.#resolve({ message, deferred: true });
    return message;
  }

  delete(reference: string): void {
    this.guild.remove(this.read(reference));
    this.#resolve({ deferred: true });
  }

  #allows(callback: Callback["type"]): boolean {
    const { type, clicked } = this.action;
    if (type === InteractionType.Autocomplete) return callback === CallbackType.Choices;
    if (callback === CallbackType.Update || callback === CallbackType.DeferUpdate) return clicked !== undefined;
    if (callback === CallbackType.Modal) return type !== InteractionType.ModalSubmit;
    return callback !== CallbackType.Choices;
  }

  /** Returns the message that "@original" names from now on. */
  #carryOut({ type, data }: Callback, files: Files): Message | undefined {
    switch (type) {
      case CallbackType.Reply:
        return this.#answerWith(this.#post(data, files));
      case CallbackType.Update: {
        const clicked = this.#message(this.action.clicked?.id);
        return this.#answerWith(editMessage(this.guild, clicked, parseBody(interactionMessageSchema, data), files));
      }
      case CallbackType.DeferReply: {
        const ephemeral = asksForEphemeral(parseBody(deferralSchema, data)) || this.#isForcedPrivate;
        this.#wait(this.patience.deferral, () => this.#fail("The bot deferred its answer and never gave it."));
        return this.guild.put({ ...this.#blank(), ephemeral, loading: true });
      }
      case CallbackType.DeferUpdate: {
        const message = this.#message(this.action.clicked?.id);
        // A silent deferral need not be followed by anything.
        this.#wait(this.patience.deferral, () => this.#resolve({ message, deferred: true }));
        return message;
      }
      case CallbackType.Choices: {
        const { choices } = parseBody(autocompleteChoicesSchema(this.action.focused?.type ?? OptionType.String), data);
        this.#resolve({ choices: choices.map(({ name, value }) => ({ name, value })), deferred: false });
        return undefined;
      }
      case CallbackType.Modal:
        this.#resolve({ modal: { ...parseBody(modalSchema, data), id: this.id }, deferred: false });
        return this.action.clicked;
    }
  }

  #answerWith(message: Message): Message {
    this.#resolve({ message, deferred: false });
    return message;
  }

  #blank(): Message {
    const { channel, person, owners, command } = this.action;
    const invoker = { personId: person.id, command, installerId: owners[InstallType.User] };
    return blankMessage(this.guild, channel.id, invoker);
  }

  #post(body: unknown, files: Files): Message {
    const asked = parseBody(interactionMessageSchema, body);
    const flags = (asked.flags ?? 0) | (this.#isForcedPrivate ? MessageFlag.Ephemeral : 0);
    return postMessage(this.guild, this.#blank(), { ...asked, flags }, files);
  }

  get #isForcedPrivate(): boolean {
    return isForcedPrivate(this.action.owners, this.action.channel);
  }

  #message(id: string | undefined): Message {
    const message = this.guild.messages.get(id ?? "");
    if (!message) throw new ApiError("unknownMessage");
    return message;
  }

  #checkToken(): void {
    if (!this.#callback || this.#callback === CallbackType.Choices) throw new ApiError("unknownWebhook");
    if (this.#age() <= TOKEN_LIFE) return;
    this.#fail("The bot did not finish its answer within 15 minutes.");
    throw new ApiError("expiredToken");
  }

  #age(): number {
    return this.guild.now() - this.#createdAt;
  }

  #wait(milliseconds: number, giveUp: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(giveUp, milliseconds).unref();
  }

  #fail(reason: string): void {
    this.#reject(new ClientError(reason));
  }
}
