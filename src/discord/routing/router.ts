import { type Interaction, MessageFlags } from "discord.js";
import { loggable } from "../errors.js";
import { type Command, runnablesOf } from "../interaction/command.js";
import type { Answering } from "./answers.js";
import { answer } from "./answers.js";
import { autocomplete } from "./autocomplete.js";
import type { Outcome } from "./failures.js";
import type { Floodgate } from "./floodgate.js";

interface RouterOptions extends Omit<Answering, "runnables"> {
  readonly commands: readonly Command[];
  readonly floodgate: Floodgate;
  onHandled(handling: Handling): void;
}

/** How an interaction went, for the host's metrics. */
export interface Handling {
  readonly kind: "command" | "control" | "autocomplete";
  readonly outcome: Outcome;
  readonly seconds: number;
}

const IDS_REMEMBERED = 2000;

function kindOf(interaction: Interaction): Handling["kind"] {
  if (interaction.isAutocomplete()) return "autocomplete";
  return interaction.isChatInputCommand() ? "command" : "control";
}

/** It touches neither the database nor a game. */
async function refuseFlood(interaction: Interaction): Promise<Outcome> {
  const content = "That is more than I can take from one person at once, so I left it undone. Wait a few seconds.";
  await (interaction.isAutocomplete()
    ? interaction.respond([])
    : interaction.reply({ content, flags: MessageFlags.Ephemeral }));
  return "flood";
}

/** Returns the listener for every interaction, which admits each at most once. It never rejects. */
export function createRouter({
  commands,
  floodgate,
  onHandled,
  ...rest
}: RouterOptions): (interaction: Interaction) => Promise<void> {
  const answering = { ...rest, runnables: runnablesOf(commands) };
  // The database applies a repeated delivery only once. This also keeps it from racing the first for the answer.
  const seen = new Set<string>();

  async function serve(interaction: Interaction): Promise<Outcome> {
    const release = floodgate.admit(interaction.user.id);
    if (!release) return refuseFlood(interaction);
    const serving = interaction.isAutocomplete()
      ? autocomplete(interaction, answering)
      : answer(interaction, answering);
    return serving.finally(release);
  }

  return async (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.add(interaction.id);
    if (seen.size > IDS_REMEMBERED) seen.delete(seen.values().next().value ?? "");
    const began = performance.now();
    const outcome = await serve(interaction).catch((error: unknown): Outcome => {
      answering.log.warn({ error: loggable(error) }, "An answer did not reach Discord");
      return "lost";
    });
    onHandled({ kind: kindOf(interaction), outcome, seconds: (performance.now() - began) / 1000 });
  };
}
