import { type AutocompleteInteraction, type Interaction, MessageFlags, type RepliableInteraction } from "discord.js";
import type { Logger } from "pino";
import { Refusal } from "../../engine/refusal.js";
import type { Aftermath } from "../../games/game.js";
import { NoGameHere } from "../../games/storage/loading.js";
import { isAnswerRefused, loggable, refusalBehind, replyToFailure } from "../errors.js";
import { signposted } from "../handlers/move-here.js";
import { callOf, type Services } from "../interaction/call.js";
import { type Command, type Runnable, runnablesOf } from "../interaction/command.js";
import { suggestionName } from "../interaction/suggestions.js";
import { MAX_MENU_ENTRIES } from "../messages/components.js";
import { parseControl } from "../messages/controls.js";
import { plain } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import type { Floodgate } from "./floodgate.js";
import { optionsOf, storable, type Typed } from "./options.js";
import { press } from "./presses.js";
import { Responder } from "./responder.js";

export interface RouterOptions {
  readonly commands: readonly Command[];
  readonly services: Services;
  readonly log: Logger;
  /** How long a handler may take before the answer is deferred. Discord allows 3 seconds in all. */
  readonly deferAfterMs: number;
  readonly floodgate: Floodgate;
  /** Done before each command or press, while its answer can be deferred. */
  prepare(): Promise<void>;
  onHandled(handling: Handling): void;
}

/** How an interaction went, for the host's metrics. A "lost" one's answer did not reach Discord. */
export interface Handling {
  readonly kind: "command" | "control" | "autocomplete";
  readonly outcome: "answered" | "refused" | "failed" | "flood" | "lost";
  readonly seconds: number;
}
type Outcome = Handling["outcome"];

function kindOf(interaction: Interaction): Handling["kind"] {
  if (interaction.isAutocomplete()) return "autocomplete";
  return interaction.isChatInputCommand() ? "command" : "control";
}

function outcomeOf(error: unknown): Outcome {
  return error instanceof Refusal ? "refused" : "failed";
}

/** It touches neither the database nor a game. */
async function refuseFlood(interaction: Interaction): Promise<Outcome> {
  const content = "That is more than I can take from one person at once, so I left it undone. Wait a few seconds.";
  await (interaction.isAutocomplete()
    ? interaction.respond([])
    : interaction.reply({ content, flags: MessageFlags.Ephemeral }));
  return "flood";
}

const IDS_REMEMBERED = 2000;
const MAX_SUGGESTION_LENGTH = 100;

/** Returns the listener for every interaction. It never rejects. */
export function createRouter({
  commands,
  services,
  log,
  deferAfterMs,
  floodgate,
  prepare,
  onHandled,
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
    await prepare();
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
        if (error instanceof NoGameHere)
          return { as: "private", ...(await signposted(call, { blocks: [plain(error.message)] })) };
        throw error;
      }
    }
    if (interaction.isButton()) return press(call, parseControl(interaction.customId));
    if (interaction.isStringSelectMenu()) return press(call, parseControl(interaction.values[0] ?? ""));
    if (interaction.isModalSubmit())
      return press(call, parseControl(interaction.customId), storable(interaction.fields.getTextInputValue("text")));
    throw new Refusal("I don't know what to do with that.");
  }

  async function answer(interaction: RepliableInteraction): Promise<Outcome> {
    const responder = new Responder(interaction, deferAfterMs);
    let isSaved = false;
    function onChanged(gameId: string, aftermath?: Aftermath): void {
      isSaved = true;
      services.games.onChanged(gameId, aftermath);
    }
    function onLeagueChanged(leagueId: number): void {
      isSaved = true;
      services.onLeagueChanged(leagueId);
    }
    let outcome: Outcome = "answered";
    function failed(error: unknown): Reply {
      outcome = outcomeOf(error);
      return replyToFailure(error, isSaved, log);
    }
    const reply = await handle(interaction, {
      ...services,
      games: { ...services.games, onChanged },
      onLeagueChanged,
    }).catch(failed);
    try {
      await responder.send(reply);
    } catch (cause) {
      // Any other failure has cost the token, or may have used it, so there is no way left to answer.
      if (!isAnswerRefused(cause)) throw cause;
      await responder.send(failed(isSaved ? cause : (refusalBehind(cause) ?? cause)));
    }
    return outcome;
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<Outcome> {
    let outcome: Outcome = "answered";
    const choices = await suggestionsFor(interaction).catch((error: unknown) => {
      outcome = outcomeOf(error);
      if (outcome === "failed") log.error({ error: loggable(error) }, "Autocomplete failed");
      return [];
    });
    const usable = choices.filter(({ value }) => value.length <= MAX_SUGGESTION_LENGTH).slice(0, MAX_MENU_ENTRIES);
    await interaction.respond(usable.map((choice) => ({ name: suggestionName(choice), value: choice.value })));
    return outcome;
  }

  async function suggestionsFor(interaction: AutocompleteInteraction) {
    const runnable = runnableFor(interaction);
    const { name } = interaction.options.getFocused(true);
    return (
      (await runnable.suggest?.(await callOf(interaction, services), optionsOf(interaction, runnable), name)) ?? []
    );
  }

  async function serve(interaction: Interaction): Promise<Outcome> {
    const release = floodgate.admit(interaction.user.id);
    if (!release) return refuseFlood(interaction);
    return (interaction.isAutocomplete() ? suggest(interaction) : answer(interaction)).finally(release);
  }

  return async (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.add(interaction.id);
    if (seen.size > IDS_REMEMBERED) seen.delete(seen.values().next().value ?? "");
    const began = performance.now();
    const outcome = await serve(interaction).catch((error: unknown): Outcome => {
      log.warn({ error: loggable(error) }, "An answer did not reach Discord");
      return "lost";
    });
    onHandled({ kind: kindOf(interaction), outcome, seconds: (performance.now() - began) / 1000 });
  };
}
