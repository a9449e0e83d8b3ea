import { type Interaction, PermissionFlagsBits } from "discord.js";
import { Refusal } from "../engine/refusal.js";
import { listOf } from "../engine/words.js";
import type { Place } from "../games/default-systems.js";
import type { Caller, Games } from "../games/game.js";
import type { Download } from "./downloads.js";
import type { Rulebooks } from "./rulebook.js";

export interface Services {
  readonly games: Games;
  readonly rulebooks: Rulebooks;
  readonly download: Download;
}

/** One interaction, as handlers need it. They answer by returning a reply, and never touch discord.js. */
export interface Call extends Services, Caller, Place {
  /** What the bot would need in order to post a game's reports here. */
  readonly missingPermissions: readonly string[];
}

export function callOf(interaction: Interaction, services: Services): Call {
  const { guildId, channelId, member, user } = interaction;
  if (guildId === null || channelId === null) throw new Refusal("Sortie works only in a server's channels.");
  const send = interaction.channel?.isThread()
    ? { name: "Send Messages in Threads", bit: PermissionFlagsBits.SendMessagesInThreads }
    : { name: "Send Messages", bit: PermissionFlagsBits.SendMessages };
  const needed = [
    { name: "View Channel", bit: PermissionFlagsBits.ViewChannel },
    send,
    { name: "Attach Files", bit: PermissionFlagsBits.AttachFiles },
  ];
  return {
    ...services,
    interactionId: interaction.id,
    person: { discordId: user.id, name: member && "displayName" in member ? member.displayName : user.displayName },
    guildId,
    channelId,
    parentId: (interaction.channel?.isThread() && interaction.channel.parentId) || undefined,
    isOrganiser: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    missingPermissions: needed.filter(({ bit }) => !interaction.appPermissions?.has(bit)).map(({ name }) => name),
  };
}

/** Replies work without any permission, so a game could otherwise go on with nobody being pinged. */
export function checkCanPost({ missingPermissions }: Call): void {
  if (missingPermissions.length === 0) return;
  const permissions = `${listOf(missingPermissions)} permission${missingPermissions.length > 1 ? "s" : ""}`;
  throw new Refusal(
    `I can't post the game here without the ${permissions}. Ask a moderator to allow that in this channel, then try again.`,
  );
}
