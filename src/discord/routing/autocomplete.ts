import type { AutocompleteInteraction } from "discord.js";
import type { Choice } from "../../engine/forms/form.js";
import { loggable } from "../errors.js";
import { choiceDisplayName } from "../interaction/autocomplete-choices.js";
import { checkInsideServer, contextOf } from "../interaction/context.js";
import { MAX_MENU_ENTRIES } from "../messages/components.js";
import type { AnswerDependencies } from "./answers.js";
import type { InteractionOutcome } from "./failures.js";
import { outcomeOfError } from "./failures.js";
import { leafCommandFor, optionValuesOf } from "./options.js";

const MAX_VALUE_LENGTH = 100;

async function choicesFor(
  interaction: AutocompleteInteraction,
  { leafCommands, services }: AnswerDependencies,
): Promise<readonly Choice[]> {
  const command = leafCommandFor(interaction, leafCommands);
  if (!command.autocomplete) return [];
  const focused = interaction.options.getFocused(true).name;
  const context = await contextOf(interaction, services);
  if (!command.worksOutsideServers) checkInsideServer(context);
  return command.autocomplete(context, optionValuesOf(interaction, command), focused);
}

/** Answers an autocomplete request. Whatever goes wrong, the person just sees no choices. */
export async function autocomplete(
  interaction: AutocompleteInteraction,
  dependencies: AnswerDependencies,
): Promise<InteractionOutcome> {
  let outcome: InteractionOutcome = "answered";
  const choices = await choicesFor(interaction, dependencies).catch((error: unknown) => {
    outcome = outcomeOfError(error);
    if (outcome === "failed") dependencies.log.error({ error: loggable(error) }, "Autocomplete failed");
    return [];
  });
  const usable = choices.filter(({ value }) => value.length <= MAX_VALUE_LENGTH).slice(0, MAX_MENU_ENTRIES);
  await interaction.respond(usable.map((choice) => ({ name: choiceDisplayName(choice), value: choice.value })));
  return outcome;
}
