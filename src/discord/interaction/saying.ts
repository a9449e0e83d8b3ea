import { ComponentType, type Interaction, MessageFlags } from "discord.js";
import { LINE_LIMITS, lineTextOf } from "../../games/story/lines.js";
import { heldLineIn } from "../messages/spoken-lines.js";
import type { LeafCommand } from "./command.js";

/** How a line reaches the context of a command, and of the presses that finish that command. */

export function sayOption(description: string): { type: "text"; description: string; maxLength: number } {
  return { type: "text", description, maxLength: LINE_LIMITS.length };
}

/** Adds a `say` option to a command. Its handlers find the line in their context, and never among their options. */
export function withSayOption(
  command: LeafCommand,
  description = "A line for the pilot to say, which everybody sees",
): LeafCommand {
  const { autocomplete } = command;
  return {
    ...command,
    options: { ...command.options, say: sayOption(description) },
    run: (context, { say, ...options }) =>
      command.run({ ...context, say: typeof say === "string" ? lineTextOf(say) : undefined }, options),
    autocomplete: autocomplete && ((context, { say, ...options }, focused) => autocomplete(context, options, focused)),
  };
}

/** Returns the line that waits in the private message of a pressed control. A public message holds none. */
export function heldLineOf(interaction: Interaction): string | undefined {
  if (!interaction.isMessageComponent() || !interaction.message.flags.has(MessageFlags.Ephemeral)) return undefined;
  const { components } = interaction.message;
  return heldLineIn(components.flatMap((part) => (part.type === ComponentType.TextDisplay ? part.content : [])));
}
