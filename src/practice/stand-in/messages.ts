import { ApiError } from "./errors.js";
import { BOT_ID, type Guild } from "./guild.js";
import { altTextIn, layoutProblem, mediaUrlsIn, textIn, withMedia } from "./message-layout.js";
import type { AllowedMentions, MessageBody } from "./message-schema.js";
import type { Attachment, Invoker, Message, Upload } from "./model.js";
import { MAX_FILE_BYTES, MessageFlag } from "./protocol.js";
import { wireAttachment } from "./wire.js";

const OLD_MESSAGE_AGE = 60 * 60_000;

/** A request's files, by the index in their field name. */
export type Files = ReadonlyMap<string, Upload>;

export function blankMessage(guild: Guild, channelId: string, invoker?: Invoker): Message {
  return {
    id: guild.nextId(),
    channelId,
    authorId: BOT_ID,
    sentAt: guild.now(),
    content: "",
    text: "",
    embeds: [],
    components: [],
    attachments: [],
    pinged: [],
    ephemeral: false,
    loading: false,
    invoker,
  };
}

export function asksForEphemeral(body: { flags?: number | null } | undefined): boolean {
  return Boolean((body?.flags ?? 0) & MessageFlag.Ephemeral);
}

/** Checks an edit by an interaction's token, which cannot carry an older message's files over into Components V2. */
export function checkFilesCleared({ isV2, attachments }: Message, body: MessageBody): void {
  const isKept = ({ id }: Attachment): boolean =>
    body.attachments === undefined || Boolean(body.attachments?.some((each) => each.id === id));
  if (!isV2 && asksForV2(body) && attachments.some(isKept))
    throw new ApiError("invalidBody", "an edit that adds the V2 flag must clear the message's files");
}

function asksForV2({ flags }: MessageBody): boolean {
  return Boolean((flags ?? 0) & MessageFlag.ComponentsV2);
}

export function postMessage(guild: Guild, blank: Message, body: MessageBody, files: Files): Message {
  const message = withBody(guild, blank, body, files);
  const unlessToldOtherwise: AllowedMentions = { parse: blank.invoker ? ["users"] : ["users", "roles", "everyone"] };
  const pinged = pings(guild, message.text, body.allowed_mentions ?? unlessToldOtherwise);
  const silent = Boolean((body.flags ?? 0) & MessageFlag.Silent);
  return guild.put({ ...message, pinged, silent, ephemeral: asksForEphemeral(body) });
}

/** An edit pings nobody and cannot change who sees the message, whatever its body asks for. */
export function editMessage(guild: Guild, message: Message, body: MessageBody, files: Files): Message {
  if (guild.channel(message.channelId).thread?.archived) throw new ApiError("threadArchived");
  if (guild.refusesOldEdits && guild.now() - message.sentAt > OLD_MESSAGE_AGE) throw new ApiError("oldEditLimit");
  const unlisted = [...files].find(([index]) => body.attachments?.every(({ id }) => id !== index));
  if (unlisted) throw new ApiError("invalidBody", `attachments must list ${unlisted[1].name}, though it is new`);
  checkUploadsNamed(body, files);
  const editedAt = message.loading ? undefined : guild.now();
  return guild.put({ ...withBody(guild, message, body, files), loading: false, editedAt });
}

/**
 * Refuses an edit that shows an `attachment://` file which it neither uploads nor lists by filename. Reports differ on
 * whether Discord allows any other way to keep one.
 */
function checkUploadsNamed({ components, attachments }: MessageBody, files: Files): void {
  const names = [
    ...[...files.values()].map(({ name }) => name),
    ...(attachments ?? []).map(({ filename }) => filename),
  ];
  const dangling = mediaUrlsIn(components ?? []).find(
    (url) => url.startsWith("attachment://") && !names.some((name) => url === `attachment://${name}`),
  );
  if (dangling)
    throw new ApiError("invalidBody", `${dangling} names no file that this edit uploads, or lists with its filename`);
}

/** Applies a body to a message. A field that is left out stays as it was, and one that is null is cleared. */
function withBody(guild: Guild, before: Message, body: MessageBody, files: Files): Message {
  const { content = before.content, embeds = before.embeds, components = before.components } = body;
  const message = {
    ...before,
    content: content?.trim() ?? "",
    embeds: embeds ?? [],
    isV2: before.isV2 || asksForV2(body),
    components: withMedia(components ?? [], (url) => ownUploadAt(guild, before, url)),
    attachments: attachmentsAfter(guild, before.attachments, body.attachments, files),
  };
  const parts = message.isV2
    ? [message.components]
    : [message.content, message.embeds, message.components, message.attachments];
  const problem = layoutProblem(message);
  if (problem) throw new ApiError("invalidBody", problem);
  if (parts.every((part) => part.length === 0)) throw new ApiError("emptyMessage");
  checkEmbeddedFiles(message);
  const named = mediaUrlsIn(message.components);
  const shown = message.attachments.filter(({ name }) => !message.isV2 || named.includes(`attachment://${name}`));
  const attachments = shown.map((each) => ({
    ...each,
    alt: altTextIn(message.components, each.name) ?? each.alt,
  }));
  return { ...message, attachments, text: textIn(message) };
}

/** Finds the message's own upload at a URL. Discord returns a picture with its URL, and an edit may send that again. */
function ownUploadAt(guild: Guild, { attachments }: Message, url: string): { url: string } | undefined {
  const upload = attachments.find((attachment) => wireAttachment(guild, attachment).url === url);
  return upload && { url: `attachment://${upload.name}` };
}

function attachmentsAfter(
  guild: Guild,
  existing: readonly Attachment[],
  listed: MessageBody["attachments"],
  files: Files,
): Attachment[] {
  const unknown = listed?.find(({ id }) => !files.has(id) && !existing.some((each) => each.id === id));
  if (unknown) throw new ApiError("invalidBody", `attachment ${unknown.id} is neither uploaded nor on the message`);

  const kept = existing.filter(({ id }) => listed === undefined || listed?.some((each) => each.id === id));
  const added = [...files].map(([index, file]) => {
    if (file.bytes.length > MAX_FILE_BYTES) throw new ApiError("tooLarge", file.name);
    return { ...file, id: guild.nextId(), alt: listed?.find(({ id }) => id === index)?.description ?? undefined };
  });
  if (kept.length + added.length > 10) throw new ApiError("invalidBody", "a message holds 10 files at most");
  return [...kept, ...added];
}

function checkEmbeddedFiles({ embeds, components, attachments }: Message): void {
  const available = attachments.map(({ name }) => `attachment://${name}`);
  const dangling = embeds
    .flatMap(({ image, thumbnail, author, footer }) => [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url])
    .concat(mediaUrlsIn(components))
    .find((url) => url?.startsWith("attachment://") && !available.includes(url));
  if (dangling) throw new ApiError("invalidBody", `${dangling} names no file of this message`);
}

function pings(guild: Guild, content: string, allowed: AllowedMentions): string[] {
  const mentioned = (kind: "users" | "roles", pattern: RegExp) =>
    (content.match(pattern) ?? []).filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const users = mentioned("users", /(?<=<@!?)\d+(?=>)/g);
  const roles = mentioned("roles", /(?<=<@&)\d+(?=>)/g).filter((id) => guild.roles.get(id)?.mentionable);
  const everyone = allowed.parse?.includes("everyone") && /@(everyone|here)/.test(content) ? ["everyone"] : [];
  return [...new Set([...users, ...roles, ...everyone])];
}
