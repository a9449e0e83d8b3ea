import type { AutocompleteInteraction, ChatInputCommandInteraction } from "discord.js";
import { Refusal } from "../../engine/refusal.js";
import type { OptionSpec, OptionSpecs, OptionValues, Runnable } from "../interaction/command.js";
import { withoutNotes } from "../interaction/suggestions.js";

type Typed = ChatInputCommandInteraction | AutocompleteInteraction;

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

export function runnableFor(interaction: Typed, runnables: ReadonlyMap<string, Runnable>): Runnable {
  const name = [interaction.commandName, interaction.options.getSubcommand(false)].filter(Boolean).join(" ");
  const runnable = runnables.get(name);
  if (!runnable) throw new Refusal(`/${name} is no longer one of my commands. See /help.`);
  return runnable;
}
