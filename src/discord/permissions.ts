import { PermissionFlagsBits, PermissionsBitField } from "discord.js";

const BITS = {
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Create Public Threads": PermissionFlagsBits.CreatePublicThreads,
  "Send Messages in Threads": PermissionFlagsBits.SendMessagesInThreads,
  "Attach Files": PermissionFlagsBits.AttachFiles,
} as const;

/** A permission, by its name in Discord's settings. */
export type Permission = keyof typeof BITS;

const NEEDED = {
  channel: ["View Channel", "Send Messages", "Attach Files"],
  thread: ["View Channel", "Send Messages in Threads", "Attach Files"],
  "new thread": ["View Channel", "Send Messages", "Create Public Threads", "Send Messages in Threads", "Attach Files"],
} as const;

/** Returns the permissions that the bot lacks for a game in that kind of place. */
export function missingFor(place: keyof typeof NEEDED, granted: Readonly<PermissionsBitField>): Permission[] {
  return NEEDED[place].filter((name) => !granted.has(BITS[name]));
}

/** Every permission that a game needs, and Read Message History. */
export const INVITE_PERMISSIONS = PermissionsBitField.resolve([...Object.values(BITS), "ReadMessageHistory"]);
