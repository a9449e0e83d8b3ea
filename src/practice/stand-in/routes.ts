import type { Channels } from "./channels.js";
import { commandsSchema, ENTRY_POINT } from "./command-schema.js";
import { ApiError, parseBody } from "./errors.js";
import type { GatewayServer } from "./gateway.js";
import { BOT_ID, GUILD_NAME, type Guild } from "./guild.js";
import { checkAvailability } from "./installs.js";
import type { Interaction } from "./interaction.js";
import type { Files } from "./messages.js";
import type { Channel, Message } from "./model.js";
import { permissionBits } from "./protocol.js";
import { wireChannel, wireCommand, wireDirectChannel, wireMember, wireMessage, wireUser } from "./wire.js";

export interface RouteRequest {
  readonly body: unknown;
  readonly files: Files;
  readonly query: URLSearchParams;
}

/** Takes the path's variable parts in order. Returning nothing answers 204. */
type Handler = (request: RouteRequest, ...parts: string[]) => unknown;

/** Handlers keyed by method and path, with `*` for each variable part. */
export type Routes = Readonly<Record<string, Handler>>;

export function accountRoutes(guild: Guild, gateway: GatewayServer): Routes {
  const sessionLimit = () => ({ total: 1000, remaining: 1000 - gateway.logins, reset_after: 0, max_concurrency: 1 });
  return {
    "GET /gateway/bot": () => ({ url: gateway.url, shards: 1, session_start_limit: sessionLimit() }),
    "GET /applications/@me": () => ({
      id: BOT_ID,
      name: guild.botName,
      flags: 0,
      bot: wireUser(guild, BOT_ID),
      bot_public: guild.isPublic,
      integration_types_config: Object.fromEntries(guild.installTypes.map((type) => [type, {}])),
    }),
    "GET /users/@me": () => wireUser(guild, BOT_ID),
    "GET /users/@me/guilds": () => {
      const permissions = String(permissionBits(guild.rolePermissions()));
      return guild.standing === "removed" ? [] : [{ id: guild.id, name: GUILD_NAME, permissions }];
    },
    "GET /users/*": (_, id) => {
      if (id !== BOT_ID && !guild.people.has(id)) throw new ApiError("unknownUser");
      return wireUser(guild, id);
    },
    "GET /guilds/*/members/*": (_, guildId, id) => {
      if (guildId !== guild.id || guild.standing === "removed") throw new ApiError("unknownGuild");
      if (!guild.hasMember(id)) throw new ApiError("unknownMember");
      return wireMember(guild, id);
    },
  };
}

export function commandRoutes(guild: Guild): Routes {
  function scope(applicationId: string, guildId?: string) {
    if (applicationId !== BOT_ID) throw new ApiError("unknownApplication");
    if (guildId === undefined) return "global";
    if (guildId !== guild.id) throw new ApiError("unknownGuild");
    return "guild";
  }

  function list(_: RouteRequest, applicationId: string, guildId?: string) {
    const owner = { application_id: applicationId, guild_id: guildId };
    return guild.commands[scope(applicationId, guildId)].map((each) => ({ ...wireCommand(each), ...owner }));
  }

  function overwrite(request: RouteRequest, applicationId: string, guildId?: string) {
    const where = scope(applicationId, guildId);
    const commands = parseBody(commandsSchema, request.body);
    for (const command of commands) checkAvailability(guild, where, command);
    const isEntryPoint = ({ type }: { type: number }): boolean => type === ENTRY_POINT;
    if (guild.commands[where].some(isEntryPoint) && !commands.some(isEntryPoint))
      throw new ApiError("entryPointOmitted");
    guild.commands[where] = commands.map((command) => {
      const earlier = guild.commands[where].find(({ type, name }) => type === command.type && name === command.name);
      return { ...command, id: earlier?.id ?? guild.nextId() };
    });
    guild.changed();
    return list(request, applicationId, guildId);
  }

  return {
    "GET /applications/*/commands": list,
    "PUT /applications/*/commands": overwrite,
    "GET /applications/*/guilds/*/commands": list,
    "PUT /applications/*/guilds/*/commands": overwrite,
  };
}

export function interactionRoutes(guild: Guild, byToken: ReadonlyMap<string, Interaction>): Routes {
  const wire = (message: Message) => wireMessage(guild, message);

  function webhook(applicationId: string, token: string): Interaction {
    const interaction = byToken.get(token);
    if (applicationId !== BOT_ID || !interaction) throw new ApiError("unknownWebhook");
    return interaction;
  }

  return {
    "POST /interactions/*/*/callback": ({ body, files, query }, id, token) => {
      const interaction = byToken.get(token);
      if (interaction?.id !== id) throw new ApiError("unknownInteraction");
      const response = interaction.answer(body, files);
      return query.get("with_response") === "true" ? response : undefined;
    },
    "POST /webhooks/*/*": ({ body, files }, app, token) => wire(webhook(app, token).followUp(body, files)),
    "GET /webhooks/*/*/messages/*": (_, app, token, id) => wire(webhook(app, token).read(id)),
    "PATCH /webhooks/*/*/messages/*": ({ body, files }, app, token, id) =>
      wire(webhook(app, token).edit(id, body, files)),
    "DELETE /webhooks/*/*/messages/*": (_, app, token, id) => webhook(app, token).delete(id),
  };
}

export function channelRoutes(guild: Guild, channels: Channels): Routes {
  const wire = (message: Message) => wireMessage(guild, message);
  const describe = (channel: Channel) =>
    channel.recipientId ? wireDirectChannel(guild, channel.id, channel.recipientId) : wireChannel(guild, channel);
  return {
    "POST /users/@me/channels": ({ body }) => describe(channels.openDirect(body)),
    "GET /channels/*": (_, id) => describe(channels.open(id)),
    "PATCH /channels/*": ({ body }, id) => wireChannel(guild, channels.editThread(id, body)),
    "POST /channels/*/messages": ({ body, files }, id) => wire(channels.send(id, body, files)),
    "GET /channels/*/messages/*": (_, id, messageId) => wire(channels.read(id, messageId)),
    "PATCH /channels/*/messages/*": ({ body, files }, id, messageId) => wire(channels.edit(id, messageId, body, files)),
    "DELETE /channels/*/messages/*": (_, id, messageId) => channels.delete(id, messageId),
    "POST /channels/*/threads": ({ body }, id) => wireChannel(guild, channels.startThread(id, body)),
    "POST /channels/*/messages/*/threads": ({ body }, id, messageId) =>
      wireChannel(guild, channels.startThread(id, body, messageId)),
    "GET /channels/*/thread-members/*": (_, id, personId) => channels.member(id, personId),
    "PUT /channels/*/thread-members/*": (_, id, personId) => channels.addMember(id, personId),
  };
}
