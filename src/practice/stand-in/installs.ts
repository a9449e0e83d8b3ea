// Who has installed the app, and so where its commands can be used and on whose authority.

import type { Channels } from "./channels.js";
import { type Command, ENTRY_POINT, type EntryPoint } from "./command-schema.js";
import { ApiError, ClientError } from "./errors.js";
import type { Guild } from "./guild.js";
import type { Channel, Person } from "./model.js";
import { InstallType, InteractionContextType, type Permission } from "./protocol.js";

/** An interaction's `authorizing_integration_owners`. With neither, the app cannot be reached. */
export interface Owners {
  /** The server's id, or "0" in the bot's direct messages. */
  readonly [InstallType.Server]?: string;
  readonly [InstallType.User]?: string;
}

type Availability = Pick<Command | EntryPoint, "name" | "contexts" | "integration_types">;

export function contextTypeOf({ recipientId, elsewhere }: Channel): number {
  if (recipientId) return InteractionContextType.BotDirect;
  return elsewhere && !elsewhere.guildId ? InteractionContextType.PrivateChannel : InteractionContextType.Server;
}

export function guildIdOf(guild: Guild, { recipientId, elsewhere }: Channel): string | undefined {
  if (elsewhere) return elsewhere.guildId;
  return recipientId ? undefined : guild.id;
}

function serverOwner(guild: Guild, person: Person, { recipientId, elsewhere }: Channel): string | undefined {
  if (elsewhere) return undefined;
  if (recipientId) return guild.standing !== "removed" && guild.hasMember(person.id) ? "0" : undefined;
  return guild.standing === "member" || guild.hasCommandsAlone ? guild.id : undefined;
}

/** Returns the installs that authorise a command. A type of install that the command does not take is left out. */
export function commandOwners(guild: Guild, person: Person, channel: Channel, command: Command): Owners {
  const types = command.integration_types ?? [InstallType.Server];
  const isInstaller = guild.installers.has(person.id) && guild.installTypes.includes(InstallType.User);
  return {
    [InstallType.Server]: types.includes(InstallType.Server) ? serverOwner(guild, person, channel) : undefined,
    [InstallType.User]: types.includes(InstallType.User) && isInstaller ? person.id : undefined,
  };
}

/**
 * Returns the installs that authorise a control. Anybody who sees it can press it, on the authority of whoever
 * installed the app that posted it.
 */
export function controlOwners(guild: Guild, person: Person, channel: Channel, installerId?: string): Owners {
  return {
    [InstallType.Server]: serverOwner(guild, person, channel),
    [InstallType.User]: installerId !== undefined && guild.installers.has(installerId) ? installerId : undefined,
  };
}

export function hasOwner(owners: Owners): boolean {
  return Object.values(owners).some((owner) => owner !== undefined);
}

export function isUserInstallOnly(owners: Owners): boolean {
  return owners[InstallType.Server] === undefined;
}

/** The commands that Discord offers this person here, whatever their permissions. */
export function commandsOffered(guild: Guild, person: Person, channel: Channel): Command[] {
  const ownCommands = guildIdOf(guild, channel) === guild.id ? guild.commands.guild : [];
  return [...ownCommands, ...guild.commands.global]
    .filter((each) => each.type !== ENTRY_POINT)
    .filter(({ contexts }) => contexts?.some((each) => each === contextTypeOf(channel)) ?? true)
    .filter((each) => hasOwner(commandOwners(guild, person, channel, each)));
}

/** An app that is here only by a user install may not say in public what that person could not. */
export function isForcedPrivate(owners: Owners, { elsewhere }: Channel): boolean {
  const needed: readonly Permission[] = ["SendMessages", "UseExternalApps"];
  return isUserInstallOnly(owners) && needed.some((each) => elsewhere?.withheld.includes(each));
}

export function checkAvailability(guild: Guild, scope: "global" | "guild", command: Availability): void {
  const { name, contexts, integration_types: types } = command;
  const refuse = (why: string): never => {
    throw new ApiError("invalidBody", `/${name} ${why}`);
  };
  if (scope === "guild" && (contexts || types)) refuse("is not global, so it takes no contexts or integration_types");
  const disabled = types?.find((type) => !guild.installTypes.includes(type));
  if (disabled !== undefined) refuse(`lists integration type ${disabled}, which the app has not enabled`);
  if (contexts?.includes(InteractionContextType.PrivateChannel) && !types?.includes(InstallType.User))
    refuse("needs integration type 1 for context 2");
}

/** What the host sets in the developer portal, and what people do outside the stand-in's server. */
export function installActions(guild: Guild, channels: Channels) {
  function addElsewhere(name: string, people: readonly Person[], withheld: readonly Permission[], guildId?: string) {
    const elsewhere = { memberIds: people.map(({ id }) => id), withheld, guildId };
    const channel: Channel = { id: guild.nextId(), name, denied: [], elsewhere };
    guild.channels.set(channel.id, channel);
    return channel;
  }

  return {
    /** Replaces the settings on the portal's Installation and Bot pages. A new app has all three on. */
    configureApp({ serverInstalls = true, userInstalls = true, isPublic = true }): void {
      guild.installTypes = [
        ...(serverInstalls ? [InstallType.Server] : []),
        ...(userInstalls ? [InstallType.User] : []),
      ];
      guild.isPublic = isPublic;
    },

    /** The person adds the app to their own account, or removes it. The bot is not told. */
    installFor(person: Person, isInstalled = true): void {
      if (isInstalled && !guild.installTypes.includes(InstallType.User))
        throw new ClientError("This app cannot be added to an account.");
      if (isInstalled) guild.installers.add(person.id);
      else guild.installers.delete(person.id);
    },

    /** Opens the person's direct messages with the bot. */
    directChannel: (person: Person): Channel => channels.openDirect({ recipient_id: person.id }),

    /** Direct messages between two people, or a group of more. */
    addGroup: (people: readonly Person[]): Channel => addElsewhere("group", people, []),

    /** A channel of a server that has not installed the app. `withheld` is what its members may not do there. */
    addOtherServer: (people: readonly Person[], withheld: readonly Permission[] = []): Channel =>
      addElsewhere("elsewhere", people, withheld, guild.nextId()),
  };
}
