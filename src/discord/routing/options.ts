import type { AutocompleteInteraction, ChatInputCommandInteraction } from "discord.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { stripChoiceNotes } from "../interaction/autocomplete-choices.js";
import type { LeafCommand, OptionSpec, OptionSpecs, OptionValues } from "../interaction/command.js";
import { personOfUser } from "../interaction/context.js";

type Typed = ChatInputCommandInteraction | AutocompleteInteraction;

/** SQLite would cut the text short at a NUL, and PostgreSQL would refuse it. */
export function withoutNuls(text: string): string {
  return text.replaceAll("\0", "");
}

function optionValue(interaction: Typed, name: string, spec: OptionSpec): OptionValues<OptionSpecs>[string] {
  const option = interaction.options.get(name);
  switch (spec.type) {
    case "text": {
      const text = withoutNuls(String(option?.value ?? ""));
      return (spec.hasAutocomplete ? stripChoiceNotes(text) : text).trim() || undefined;
    }
    case "role":
      return option?.role ? { id: option.role.id, isMentionable: option.role.mentionable } : undefined;
    case "user":
      return option?.user && { ...personOfUser(option.user, option.member), isBot: option.user.bot };
    case "file":
      return option?.attachment;
    case "integer":
    case "number":
    case "boolean":
      return option?.value;
  }
}

export function optionValuesOf(interaction: Typed, { options }: LeafCommand): OptionValues<OptionSpecs> {
  return Object.fromEntries(
    Object.entries(options).map(([name, spec]) => [name, optionValue(interaction, name, spec)]),
  );
}

export function leafCommandFor(interaction: Typed, leafCommands: ReadonlyMap<string, LeafCommand>): LeafCommand {
  const name = [interaction.commandName, interaction.options.getSubcommand(false)].filter(Boolean).join(" ");
  const command = leafCommands.get(name);
  if (!command) throw new Refusal(`/${name} is no longer one of my commands. See /help.`);
  return command;
}
