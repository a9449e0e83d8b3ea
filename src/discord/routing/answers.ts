import { randomUUID } from "node:crypto";
import type { ChatInputCommandInteraction, RepliableInteraction } from "discord.js";
import type { Logger } from "pino";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Aftermath } from "../../games/game.js";
import { saveMetTerms } from "../../games/people/met-terms.js";
import { NoGameHere } from "../../games/storage/loading.js";
import { isAnswerRefused, loggable } from "../errors.js";
import { signposted } from "../handlers/move-here.js";
import type { Call } from "../interaction/call.js";
import { callOf, canAttach, checkInsideServer, isUserInstallOnly, type Services } from "../interaction/call.js";
import type { Runnable } from "../interaction/command.js";
import { plain } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";
import type { Outcome } from "./failures.js";
import { outcomeOf, refusalBehind, replyToFailure } from "./failures.js";
import { withinFollowUpLimit } from "./follow-up-limit.js";
import { optionsOf, runnableFor, storable } from "./options.js";
import { press } from "./presses.js";
import type { Responder } from "./responder.js";

export interface Answering {
  readonly runnables: ReadonlyMap<string, Runnable>;
  readonly services: Services;
  readonly log: Logger;
  /** Done before each command or press, while its answer can be deferred. */
  prepare(): Promise<void>;
}

async function runCommand(call: Call, interaction: ChatInputCommandInteraction, runnable: Runnable): Promise<Reply> {
  if (!runnable.worksOutsideServers) checkInsideServer(call);
  const options = optionsOf(interaction, runnable);
  const blank = Object.keys(options).find((name) => runnable.options[name]?.required && options[name] === undefined);
  if (blank) throw new Refusal(`The ${blank} option can't be blank.`);
  try {
    return await runnable.run(call, options);
  } catch (error) {
    if (!(error instanceof NoGameHere)) throw error;
    return { as: "private", ...(await signposted(call, { blocks: [plain(error.message)] })) };
  }
}

async function replyTo(call: Call, interaction: RepliableInteraction, { runnables }: Answering): Promise<Reply> {
  if (interaction.isChatInputCommand()) return runCommand(call, interaction, runnableFor(interaction, runnables));
  if (interaction.isButton()) return press(call, interaction.customId);
  if (interaction.isStringSelectMenu()) return press(call, interaction.values[0] ?? "");
  if (interaction.isModalSubmit())
    return press(call, interaction.customId, storable(interaction.fields.getTextInputValue("text")));
  throw new Refusal("I don't know what to do with that.");
}

async function handle(interaction: RepliableInteraction, answering: Answering, services: Services): Promise<Reply> {
  await answering.prepare();
  const call = await callOf(interaction, services);
  const reply = await replyTo(call, interaction, answering);
  return isUserInstallOnly(interaction) ? withinFollowUpLimit(reply, canAttach(call)) : reply;
}

/** The same services for one interaction. They apply it at most once, and tell of any change that they store. */
function servicesFor({ id }: RepliableInteraction, services: Services, onSaved: () => void): Services {
  function onChanged(gameId: string, aftermath?: Aftermath): void {
    onSaved();
    services.games.onChanged(gameId, aftermath);
  }
  function onLeagueChanged(leagueId: number): void {
    onSaved();
    services.onLeagueChanged(leagueId);
  }
  const interaction = { id, delivery: randomUUID() };
  return { ...services, games: { ...services.games, interaction, onChanged }, onLeagueChanged };
}

/** Runs a command or a press, and sends its reply. It rejects only if Discord could be given no answer at all. */
export async function answer(
  interaction: RepliableInteraction,
  responder: Responder,
  answering: Answering,
): Promise<Outcome> {
  let isSaved = false;
  let outcome: Outcome = "answered";
  function failed(error: unknown): Reply {
    outcome = outcomeOf(error);
    return replyToFailure(error, isSaved, answering.log, answering.services.games.hostContact);
  }
  const services = servicesFor(interaction, answering.services, () => {
    isSaved = true;
  });
  const reply = await handle(interaction, answering, services).catch(failed);
  if (reply.as !== "modal" && reply.failure !== undefined)
    answering.log.error({ error: loggable(reply.failure) }, "Part of an answer was left out");
  try {
    await responder.send(reply);
  } catch (cause) {
    // Any other failure has cost the token, or may have used it, so there is no way left to answer.
    if (!isAnswerRefused(cause)) throw cause;
    await responder.send(failed(isSaved ? cause : (refusalBehind(cause) ?? cause)));
    return outcome;
  }
  if (reply.as !== "modal" && reply.met)
    await saveMetTerms(services.games, interaction.user.id, reply.met).catch((error: unknown) =>
      answering.log.warn({ error: loggable(error) }, "A term could not be noted as met, so it will be explained again"),
    );
  return outcome;
}
