import type { AutocompleteInteraction, ChatInputCommandInteraction } from "discord.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { personOf } from "../interaction/call.js";
import type { OptionSpec, OptionSpecs, OptionValues, Runnable } from "../interaction/command.js";
import { withoutNotes } from "../interaction/suggestions.js";

type Typed = ChatInputCommandInteraction | AutocompleteInteraction;

/** SQLite would cut the text short at a NUL, and PostgreSQL would refuse it. */
export function storable(text: string): string {
  return text.replaceAll("\0", "");
}

function optionValue(interaction: Typed, name: string, spec: OptionSpec): OptionValues<OptionSpecs>[string] {
  const option = interaction.options.get(name);
  switch (spec.type) {
    case "text": {
      const text = storable(String(option?.value ?? ""));
      return (spec.suggests ? withoutNotes(text) : text).trim() || undefined;
    }
    case "role":
      return option?.role ? { id: option.role.id, isMentionable: option.role.mentionable } : undefined;
    case "user":
      return option?.user && { ...personOf(option.user, option.member), isBot: option.user.bot };
    case "file":
      return option?.attachment;
    case "integer":
    case "number":
    case "boolean":
      return option?.value;
  }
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
