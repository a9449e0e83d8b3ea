import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  RESTJSONErrorCodes,
  type RepliableInteraction,
} from "discord.js";
import type { Logger } from "pino";
import { Refusal } from "../engine/refusal.js";
import { NoGameHere } from "../games/game.js";
import { callOf, type Services } from "./call.js";
import {
  type Command,
  type OptionSpec,
  type OptionSpecs,
  type OptionValues,
  type Runnable,
  runnablesOf,
} from "./command.js";
import { MAX_MENU_ENTRIES } from "./components.js";
import { parseControl } from "./controls.js";
import { errorCode, loggable, replyToFailure } from "./failures.js";
import { signpost } from "./places/moving.js";
import type { Reply } from "./post.js";
import { press } from "./presses.js";
import { Responder } from "./responder.js";
import { suggestionName, withoutNotes } from "./suggestions.js";

export interface RouterOptions {
  readonly commands: readonly Command[];
  readonly services: Services;
  readonly log: Logger;
  /** How long a handler may take before the answer is deferred. Discord allows 3 seconds in all. */
  readonly deferAfterMs: number;
}

type Typed = ChatInputCommandInteraction | AutocompleteInteraction;

const IDS_REMEMBERED = 2000;
const MAX_SUGGESTION_LENGTH = 100;

function optionValue(interaction: Typed, name: string, spec: OptionSpec): OptionValues<OptionSpecs>[string] {
  const option = interaction.options.get(name);
  if (spec.type === "text") {
    const text = String(option?.value ?? "");
    return (spec.suggests ? withoutNotes(text) : text).trim() || undefined;
  }
  if (spec.type === "role") return option?.role?.id;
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

function optionsOf(interaction: Typed, { options }: Runnable): OptionValues<OptionSpecs> {
  return Object.fromEntries(
    Object.entries(options).map(([name, spec]) => [name, optionValue(interaction, name, spec)]),
  );
}

/** Returns the listener for every interaction. It never rejects. */
export function createRouter({
  commands,
  services,
  log,
  deferAfterMs,
}: RouterOptions): (interaction: Interaction) => Promise<void> {
  const runnables = runnablesOf(commands);
  // The database applies a repeated delivery only once. This also keeps it from racing the first for the answer.
  const seen = new Set<string>();

  function runnableFor(interaction: Typed): Runnable {
    const name = [interaction.commandName, interaction.options.getSubcommand(false)].filter(Boolean).join(" ");
    const runnable = runnables.get(name);
    if (!runnable) throw new Refusal(`/${name} is no longer one of my commands. See /help.`);
    return runnable;
  }

  async function handle(interaction: RepliableInteraction, watched: Services): Promise<Reply> {
    const call = await callOf(interaction, watched);
    if (interaction.isChatInputCommand()) {
      const runnable = runnableFor(interaction);
      const options = optionsOf(interaction, runnable);
      const blank = Object.keys(options).find(
        (name) => runnable.options[name]?.required && options[name] === undefined,
      );
      if (blank) throw new Refusal(`The ${blank} option can't be blank.`);
      try {
        return await runnable.run(call, options);
      } catch (error) {
        if (error instanceof NoGameHere) return signpost(call, error);
        throw error;
      }
    }
    if (interaction.isButton()) return press(call, parseControl(interaction.customId));
    if (interaction.isStringSelectMenu()) return press(call, parseControl(interaction.values[0] ?? ""));
    if (interaction.isModalSubmit())
      return press(call, parseControl(interaction.customId), interaction.fields.getTextInputValue("text"));
    throw new Refusal("I don't know what to do with that.");
  }

  async function answer(interaction: RepliableInteraction): Promise<void> {
    const responder = new Responder(interaction, deferAfterMs);
    let isSaved = false;
    function onChanged(gameId: string): void {
      isSaved = true;
      services.games.onChanged(gameId);
    }
    function onLeagueChanged(leagueId: number): void {
      isSaved = true;
      services.onLeagueChanged(leagueId);
    }
    const failed = (error: unknown): Reply => replyToFailure(error, isSaved, log);
    const reply = await handle(interaction, {
      ...services,
      games: { ...services.games, onChanged },
      onLeagueChanged,
    }).catch(failed);
    try {
      await responder.send(reply);
    } catch (cause) {
      // Any other failure has cost the token, or may have used it, so there is no way left to answer.
      if (errorCode(cause) !== RESTJSONErrorCodes.InvalidFormBodyOrContentType) throw cause;
      await responder.send(failed(cause));
    }
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<void> {
    const choices = await suggestionsFor(interaction).catch((error: unknown) => {
      if (!(error instanceof Refusal)) log.error({ error: loggable(error) }, "Autocomplete failed");
      return [];
    });
    const usable = choices.filter(({ value }) => value.length <= MAX_SUGGESTION_LENGTH).slice(0, MAX_MENU_ENTRIES);
    await interaction.respond(usable.map((choice) => ({ name: suggestionName(choice), value: choice.value })));
  }

  async function suggestionsFor(interaction: AutocompleteInteraction) {
    const runnable = runnableFor(interaction);
    const { name } = interaction.options.getFocused(true);
    return (
      (await runnable.suggest?.(await callOf(interaction, services), optionsOf(interaction, runnable), name)) ?? []
    );
  }

  return async (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.add(interaction.id);
    if (seen.size > IDS_REMEMBERED) seen.delete(seen.values().next().value ?? "");
    try {
      await (interaction.isAutocomplete() ? suggest(interaction) : answer(interaction));
    } catch (error) {
      log.warn({ error: loggable(error) }, "An answer did not reach Discord");
    }
  };
}
