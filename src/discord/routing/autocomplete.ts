import type { AutocompleteInteraction } from "discord.js";
import type { Choice } from "../../engine/forms/form.js";
import { loggable } from "../errors.js";
import { callOf, checkInsideServer } from "../interaction/call.js";
import { suggestionName } from "../interaction/suggestions.js";
import { MAX_MENU_ENTRIES } from "../messages/components.js";
import type { Answering } from "./answers.js";
import type { Outcome } from "./failures.js";
import { outcomeOf } from "./failures.js";
import { optionsOf, runnableFor } from "./options.js";

const MAX_VALUE_LENGTH = 100;

async function choicesFor(
  interaction: AutocompleteInteraction,
  { runnables, services }: Answering,
): Promise<readonly Choice[]> {
  const runnable = runnableFor(interaction, runnables);
  if (!runnable.suggest) return [];
  const focused = interaction.options.getFocused(true).name;
  const call = await callOf(interaction, services);
  if (!runnable.worksOutsideServers) checkInsideServer(call);
  return runnable.suggest(call, optionsOf(interaction, runnable), focused);
}

/** Whatever goes wrong, the person just sees no suggestions. */
export async function autocomplete(interaction: AutocompleteInteraction, answering: Answering): Promise<Outcome> {
  let outcome: Outcome = "answered";
  const choices = await choicesFor(interaction, answering).catch((error: unknown) => {
    outcome = outcomeOf(error);
    if (outcome === "failed") answering.log.error({ error: loggable(error) }, "Autocomplete failed");
    return [];
  });
  const usable = choices.filter(({ value }) => value.length <= MAX_VALUE_LENGTH).slice(0, MAX_MENU_ENTRIES);
  await interaction.respond(usable.map((choice) => ({ name: suggestionName(choice), value: choice.value })));
  return outcome;
}
