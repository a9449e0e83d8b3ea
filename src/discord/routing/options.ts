import type { AutocompleteInteraction, ChatInputCommandInteraction } from "discord.js";
import type { OptionSpec, OptionSpecs, OptionValues, Runnable } from "../interaction/command.js";
import { withoutNotes } from "../interaction/suggestions.js";

export type Typed = ChatInputCommandInteraction | AutocompleteInteraction;

/** SQLite would cut the text short at a NUL, and PostgreSQL would refuse it. */
export function storable(text: string): string {
  return text.replaceAll("\0", "");
}

function optionValue(interaction: Typed, name: string, spec: OptionSpec): OptionValues<OptionSpecs>[string] {
  const option = interaction.options.get(name);
  if (spec.type === "text") {
    const text = storable(String(option?.value ?? ""));
    return (spec.suggests ? withoutNotes(text) : text).trim() || undefined;
  }
  if (spec.type === "role")
    return option?.role ? { id: option.role.id, isMentionable: option.role.mentionable } : undefined;
  if (spec.type === "file") return option?.attachment;
  if (spec.type !== "user") return option?.value;
  if (!option?.user) return undefined;
  const { user, member } = option;
  return {
    discordId: user.id,
    name: member && "displayName" in member ? member.displayName : user.displayName,
    isBot: user.bot,
  };
}

export function optionsOf(interaction: Typed, { options }: Runnable): OptionValues<OptionSpecs> {
  return Object.fromEntries(
    Object.entries(options).map(([name, spec]) => [name, optionValue(interaction, name, spec)]),
  );
}
