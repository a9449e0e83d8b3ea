import { type CommandInteractionOption, type Interaction, PermissionFlagsBits, type User } from "discord.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { listOf } from "../../engine/text/words.js";
import type { Caller } from "../../games/game.js";
import type { NewLocation } from "../../games/locations/location.js";
import type { Person } from "../../games/people/players.js";
import type { CommandChannel } from "../../games/servers/default-systems.js";
import { organiserRoleOf } from "../../games/storage/tables/servers.js";
import type { LeagueContext } from "../../league/league.js";
import type { Application } from "../application.js";
import { missingFor, type Permission } from "../permissions.js";
import type { Rulebooks } from "../rules/rulebook.js";
import { channelOfInteraction, type InteractionChannel } from "./channel.js";
import type { Download } from "./downloads.js";

export interface Services extends LeagueContext {
  readonly rulebooks: Rulebooks;
  readonly download: Download;
  /** Returns nothing between logging in and hearing from Discord how the app is set up. */
  application(): Application | undefined;
}

/** One interaction, as handlers need it. Handlers answer by returning a reply, and never touch discord.js. */
export interface InteractionContext extends Services, Caller, CommandChannel {
  /** The permissions that the bot lacks for posting a game here. */
  readonly missingPermissions: readonly Permission[];
  readonly channel: InteractionChannel;
  readonly canManageServer: boolean;
  /**
   * Whether this is a direct message, a group, or a server that has not installed the app. No server's data is read for
   * it.
   */
  readonly isOutsideServers: boolean;
  /** The line that came with this command, or with the command that this press goes on with. */
  readonly say?: string;
}

/** The `guildId` of an interaction from outside the app's servers. Nothing is stored under it. */
const NO_SERVER = "none";

/**
 * Whether the app is here only through somebody's user install, so that it can only answer, with at most five
 * follow-ups.
 */
export function isUserInstallOnly({ authorizingIntegrationOwners }: Interaction): boolean {
  return authorizingIntegrationOwners.guildId === null;
}

/** The server that the interaction came from, if that has the bot or at least its commands. */
function serverOf(interaction: Interaction): string | null {
  return interaction.guild || !isUserInstallOnly(interaction) ? interaction.guildId : null;
}

/** The person's name is the one that they go by in this server. */
export function personOfUser(user: User, member: CommandInteractionOption["member"]): Person {
  return { discordId: user.id, name: member && "displayName" in member ? member.displayName : user.displayName };
}

async function hasOrganiserRole({ member }: Interaction, { app }: Services, guildId: string): Promise<boolean> {
  const held = member && (Array.isArray(member.roles) ? member.roles : [...member.roles.cache.keys()]);
  const roles = held?.filter((id) => id !== guildId) ?? [];
  return roles.length > 0 && roles.includes((await organiserRoleOf(app, guildId)) ?? "");
}

export async function contextOf(interaction: Interaction, services: Services): Promise<InteractionContext> {
  const { channelId, member, memberPermissions, user } = interaction;
  if (channelId === null) throw new Refusal("Discord didn't tell me which channel this is. Please try again.");
  const guildId = serverOf(interaction);
  const isOutsideServers = guildId === null;
  const canManageServer = !isOutsideServers && (memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false);
  const channel = channelOfInteraction(interaction);
  const isThread = channel.kind !== "channel" && channel.kind !== "voice chat";
  return {
    ...services,
    interactionId: interaction.id,
    person: personOfUser(user, member),
    guildId: guildId ?? NO_SERVER,
    isOutsideServers,
    channelId,
    parentId: (interaction.channel?.isThread() && interaction.channel.parentId) || undefined,
    canManageServer,
    isOrganiser: canManageServer || (!isOutsideServers && (await hasOrganiserRole(interaction, services, guildId))),
    missingPermissions: missingFor(isThread ? "thread" : "channel", interaction.appPermissions),
    channel,
  };
}

export function canAttach({ missingPermissions }: InteractionContext): boolean {
  return !missingPermissions.includes("Attach Files");
}

function checkPermissions(missing: readonly Permission[], action: string, otherwise = ""): void {
  if (missing.length === 0) return;
  const permissions = `${listOf(missing)} permission${missing.length > 1 ? "s" : ""}`;
  throw new Refusal(
    `I can't ${action} here without the ${permissions}. Ask a moderator to allow that in this channel, then try again. ${otherwise}`.trimEnd(),
  );
}

/**
 * Refuses outside the app's servers. Commands and controls that belong to a server's games, leagues or settings call
 * this.
 */
export function checkInsideServer({ isOutsideServers }: InteractionContext): void {
  if (isOutsideServers) throw new Refusal("That works only in a server that I am in. /help says what works here.");
}

/** Refuses if the bot is not in the server. No permission would help then, so none is named. */
function checkBotInServer({ absentFrom }: InteractionChannel): void {
  if (absentFrom === "server")
    throw new Refusal(
      "Only my commands were added to this server, so I can't post a game. Ask a moderator to invite me with the link that the bot's host has.",
    );
}

/**
 * Refuses unless the bot can post here. Replies work without any permission, so a game could otherwise go on with
 * nobody being pinged.
 */
export function checkCanPost({ missingPermissions, channel }: InteractionContext): void {
  checkBotInServer(channel);
  checkPermissions(missingPermissions, "post the game", "Or take the game up in another channel with /game move-here.");
}

/** Returns where a game would go: this channel, or a new thread of it. Refuses if it could not be played there. */
export function destinationOf(context: InteractionContext, needsThread = false): NewLocation {
  const { guildId, channelId, parentId, channel } = context;
  checkBotInServer(channel);
  // Without View Channel the bot hears of no thread, so the refusal should name that permission instead.
  if (channel.absentFrom === "thread" && !context.missingPermissions.includes("View Channel"))
    throw new Refusal("I am not in this thread, so I can't post a game here. Mention me in it, then try again.");
  if (!needsThread) checkPermissions(context.missingPermissions, "post the game");
  else if (channel.kind === "channel") checkPermissions(channel.missingForThread, "open a game's thread");
  else {
    const elsewhere = channel.kind === "forum post" ? "make another post for another game" : "use it in a text channel";
    throw new Refusal(
      `This is a ${channel.kind}, and Discord allows no threads inside one. Leave out thread to play here, or ${elsewhere}.`,
    );
  }
  return { guildId, channelId, parentId, needsThread };
}
