import { randomUUID } from "node:crypto";
import type { ChatInputCommandInteraction, RepliableInteraction } from "discord.js";
import type { Logger } from "pino";
import { Refusal } from "../../engine/basics/refusal.js";
import type { CommitResult } from "../../games/app-context.js";
import { NoGameHere } from "../../games/storage/loading.js";
import { saveMetTerms } from "../../games/storage/tables/people.js";
import { isAnswerRefused, loggable } from "../errors.js";
import { withLinksToOtherGames } from "../handlers/move-here.js";
import type { LeafCommand } from "../interaction/command.js";
import {
  canAttach,
  checkInsideServer,
  contextOf,
  type InteractionContext,
  isUserInstallOnly,
  type Services,
} from "../interaction/context.js";
import { heldLineOf } from "../interaction/saying.js";
import { escapeMarkdown } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import { submittedControlOf } from "../messages/text-modal.js";
import { type InteractionOutcome, outcomeOfError, refusalBehind, replyToFailure } from "./failures.js";
import { withinFollowUpLimit } from "./follow-up-limit.js";
import { leafCommandFor, optionValuesOf, withoutNuls } from "./options.js";
import { handlePress } from "./presses.js";
import type { Responder } from "./responder.js";

export interface AnswerDependencies {
  readonly leafCommands: ReadonlyMap<string, LeafCommand>;
  readonly services: Services;
  readonly log: Logger;
  /** Runs before each command or press, at a point where the answer can still be deferred. */
  prepare(): Promise<void>;
}

async function runCommand(
  context: InteractionContext,
  interaction: ChatInputCommandInteraction,
  command: LeafCommand,
): Promise<Reply> {
  if (!command.worksOutsideServers) checkInsideServer(context);
  const options = optionValuesOf(interaction, command);
  const blank = Object.keys(options).find((name) => command.options[name]?.required && options[name] === undefined);
  if (blank) throw new Refusal(`The ${blank} option can't be blank.`);
  try {
    return await command.run(context, options);
  } catch (error) {
    if (!(error instanceof NoGameHere)) throw error;
    return { as: "private", ...(await withLinksToOtherGames(context, { blocks: [escapeMarkdown(error.message)] })) };
  }
}

async function replyTo(
  context: InteractionContext,
  interaction: RepliableInteraction,
  { leafCommands }: AnswerDependencies,
): Promise<Reply> {
  if (interaction.isChatInputCommand())
    return runCommand(context, interaction, leafCommandFor(interaction, leafCommands));
  const pressed = { ...context, say: heldLineOf(interaction) };
  if (interaction.isButton()) return handlePress(pressed, interaction.customId);
  if (interaction.isStringSelectMenu()) return handlePress(pressed, interaction.values[0] ?? "");
  if (interaction.isModalSubmit())
    return handlePress(
      context,
      submittedControlOf(interaction),
      withoutNuls(interaction.fields.getTextInputValue("text")),
    );
  throw new Refusal("I don't know what to do with that.");
}

async function handle(
  interaction: RepliableInteraction,
  dependencies: AnswerDependencies,
  services: Services,
): Promise<Reply> {
  await dependencies.prepare();
  const context = await contextOf(interaction, services);
  const reply = await replyTo(context, interaction, dependencies);
  return isUserInstallOnly(interaction) ? withinFollowUpLimit(reply, canAttach(context)) : reply;
}

/**
 * Wraps the services for one interaction, so that it is applied at most once and `onSaved` hears of any change that it
 * stores.
 */
function servicesFor({ id }: RepliableInteraction, services: Services, onSaved: () => void): Services {
  function onChanged(gameId: string, commitResult?: CommitResult): void {
    onSaved();
    services.app.onChanged(gameId, commitResult);
  }
  function onLeagueChanged(leagueId: number): void {
    onSaved();
    services.onLeagueChanged(leagueId);
  }
  const interaction = { id, delivery: randomUUID() };
  return { ...services, app: { ...services.app, interaction, onChanged }, onLeagueChanged };
}

/** Runs a command or a press, and sends its reply. It rejects only if Discord could be given no answer at all. */
export async function answerInteraction(
  interaction: RepliableInteraction,
  responder: Responder,
  dependencies: AnswerDependencies,
): Promise<InteractionOutcome> {
  let isSaved = false;
  let outcome: InteractionOutcome = "answered";
  function failed(error: unknown): Reply {
    outcome = outcomeOfError(error);
    return replyToFailure(error, isSaved, dependencies.log, dependencies.services.app.hostContact);
  }
  const services = servicesFor(interaction, dependencies.services, () => {
    isSaved = true;
  });
  const reply = await handle(interaction, dependencies, services).catch(failed);
  if (reply.as !== "modal" && reply.failure !== undefined)
    dependencies.log.error({ error: loggable(reply.failure) }, "Part of an answer was left out");
  try {
    await responder.send(reply);
  } catch (cause) {
    // After any other failure the interaction's token has expired or may be used up, so there is no way left to answer.
    if (!isAnswerRefused(cause)) throw cause;
    await responder.send(failed(isSaved ? cause : (refusalBehind(cause) ?? cause)));
    return outcome;
  }
  if (reply.as !== "modal" && reply.met)
    await saveMetTerms(services.app, interaction.user.id, reply.met).catch((error: unknown) =>
      dependencies.log.warn(
        { error: loggable(error) },
        "A term could not be noted as met, so it will be explained again",
      ),
    );
  return outcome;
}
