// Discord's numbers, kept apart from discord.js so that the page can use them too.

export const ChannelType = { Text: 0, Direct: 1, Group: 3, PublicThread: 11, PrivateThread: 12, Forum: 15 } as const;
export const ComponentType = {
  Row: 1,
  Button: 2,
  Select: 3,
  TextInput: 4,
  Section: 9,
  TextDisplay: 10,
  Thumbnail: 11,
  Gallery: 12,
  File: 13,
  Separator: 14,
  Container: 17,
  Label: 18,
} as const;
export const ButtonStyle = { Primary: 1, Secondary: 2, Success: 3, Danger: 4, Link: 5 } as const;
export const TextInputStyle = { Short: 1, Paragraph: 2 } as const;
export const InteractionType = { Command: 2, Component: 3, Autocomplete: 4, ModalSubmit: 5 } as const;
export const CallbackType = { Reply: 4, DeferReply: 5, DeferUpdate: 6, Update: 7, Choices: 8, Modal: 9 } as const;
export const MessageFlag = { NoEmbeds: 4, Ephemeral: 64, Loading: 128, Silent: 4096, ComponentsV2: 32768 } as const;
export const InstallType = { Server: 0, User: 1 } as const;
export const InteractionContextType = { Server: 0, BotDirect: 1, PrivateChannel: 2 } as const;

export const OptionType = {
  Subcommand: 1,
  Group: 2,
  String: 3,
  Integer: 4,
  Boolean: 5,
  User: 6,
  Channel: 7,
  Role: 8,
  Number: 10,
  Attachment: 11,
} as const;

const PERMISSION_BITS = {
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  UseApplicationCommands: 31n,
  ManageThreads: 34n,
  CreatePublicThreads: 35n,
  CreatePrivateThreads: 36n,
  SendMessagesInThreads: 38n,
  UseExternalApps: 50n,
} as const;

export type Permission = keyof typeof PERMISSION_BITS;

export function permissionBits(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, permission) => bits | (1n << PERMISSION_BITS[permission]), 0n);
}

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_REQUEST_BYTES = 25 * 1024 * 1024;
