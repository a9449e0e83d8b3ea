import {
  ChannelType,
  type GuildBasedChannel,
  type GuildMember,
  type Interaction,
  PermissionFlagsBits,
  Routes,
} from "discord.js";
import { memoised } from "../../engine/basics/memo.js";
import type { GameLocation } from "../../games/locations/location.js";
import { errorStatus } from "../errors.js";

/**
 * Works out which channels and threads the sender of an interaction can read. Whatever cannot be proved counts as
 * hidden.
 */

export type ChannelLocation = Pick<GameLocation, "channelId" | "parentId" | "starterId">;

/** Asking about a thread takes one or two requests, from the allowance that games' posts also use. */
const MOST_THREADS_ASKED_ABOUT = 10;

function noneIfRefused(error: unknown): undefined {
  if (errorStatus(error) !== 403 && errorStatus(error) !== 404) throw error;
}

/** `ask` means that only Discord can say. */
type Visibility = boolean | "ask";

/** The gateway reports every channel's permissions, and an interaction brings its sender's present roles. */
function canView(member: GuildMember, channelId: string): boolean {
  const channel = member.guild.channels.cache.get(channelId);
  return channel?.permissionsFor(member).has(PermissionFlagsBits.ViewChannel) ?? false;
}

function visibilityOf(channel: GuildBasedChannel, isViewable: (channelId: string) => boolean): Visibility {
  if (!channel.isThread()) return isViewable(channel.id);
  if (channel.parentId === null || !isViewable(channel.parentId)) return false;
  return channel.type === ChannelType.PrivateThread ? "ask" : true;
}

async function askDiscord(member: GuildMember, channelId: string): Promise<boolean> {
  const channel = await member.guild.channels.fetch(channelId).catch(noneIfRefused);
  const verdict = channel ? visibilityOf(channel, (id) => canView(member, id)) : false;
  if (verdict !== "ask") return verdict;
  // Without the members intent, a cached list of a thread's members is never brought up to date.
  return (await member.client.rest.get(Routes.threadMembers(channelId, member.id)).catch(noneIfRefused)) !== undefined;
}

function visibilitiesOf<T extends ChannelLocation>(
  interaction: Interaction<"cached">,
  locations: readonly T[],
): Map<T, Visibility> {
  const { guild, member } = interaction;
  const isViewable = memoised((channelId: string) => canView(member, channelId));

  function withoutAsking({ channelId, parentId, starterId }: ChannelLocation): Visibility {
    if (channelId === interaction.channelId) return true;
    const channel = guild.channels.cache.get(channelId);
    if (channel) return visibilityOf(channel, isViewable);
    if (parentId === undefined) return "ask";
    // The gateway reports no archived thread, but one that was opened on a message is always public, as is a forum's
    // post.
    const isPublic = starterId === channelId || guild.channels.cache.get(parentId)?.isThreadOnly();
    return isViewable(parentId) && (isPublic || "ask");
  }

  return new Map(locations.map((location) => [location, withoutAsking(location)]));
}

/** Returns the locations that are known to be visible, in order, without making a request. */
export function knownVisibleAmong<T extends ChannelLocation>(interaction: Interaction, locations: readonly T[]): T[] {
  if (!interaction.inCachedGuild()) return [];
  const verdicts = visibilitiesOf(interaction, locations);
  return locations.filter((location) => verdicts.get(location) === true);
}

/**
 * Returns the visible locations, in order. Of the threads that Discord has to be asked about, only the first few can be
 * among them.
 */
export async function visibleAmong<T extends ChannelLocation>(
  interaction: Interaction,
  locations: readonly T[],
): Promise<T[]> {
  if (!interaction.inCachedGuild()) return [];
  const { member } = interaction;
  const verdicts = visibilitiesOf(interaction, locations);
  const doubtful = locations.filter((location) => verdicts.get(location) === "ask").slice(0, MOST_THREADS_ASKED_ABOUT);
  await Promise.all(
    doubtful.map(async (location) => verdicts.set(location, await askDiscord(member, location.channelId))),
  );
  return locations.filter((location) => verdicts.get(location) === true);
}

/** Returns the name of a channel or public thread, if the sender is known to see it without asking Discord. */
export function nameIfVisible(interaction: Interaction, channelId: string): string | undefined {
  if (!interaction.inCachedGuild()) return undefined;
  const channel = interaction.guild.channels.cache.get(channelId);
  return channel && visibilityOf(channel, (id) => canView(interaction.member, id)) === true ? channel.name : undefined;
}
