import {
  type AutocompleteInteraction,
  type Interaction,
  RESTJSONErrorCodes,
  type RepliableInteraction,
  Status,
} from "discord.js";
import { errorCode, loggable } from "../errors.js";
import { type Command, leafCommandsOf } from "../interaction/command.js";
import type { AnswerDependencies } from "./answers.js";
import { answerInteraction } from "./answers.js";
import { autocomplete } from "./autocomplete.js";
import { BurstSpacer } from "./burst-spacer.js";
import type { InteractionOutcome } from "./failures.js";
import type { InteractionAges } from "./interaction-ages.js";
import { MenuClearing } from "./menu-clearing.js";
import { opensModal } from "./presses.js";
import type { RateLimiter } from "./rate-limiter.js";
import { Responder } from "./responder.js";
import { UploadSpeed } from "./upload-speed.js";

interface RouterOptions extends Omit<AnswerDependencies, "leafCommands"> {
  readonly commands: readonly Command[];
  readonly rateLimiter: RateLimiter;
  readonly ages: InteractionAges;
  /** The age at which an interaction that has no answer yet is deferred. Discord allows 3 seconds in all. */
  readonly deferAfterMs: number;
  onHandled(handling: InteractionMetric): void;
}

/** How an interaction went, for the host's metrics. */
export interface InteractionMetric {
  readonly kind: "command" | "control" | "autocomplete";
  readonly outcome: InteractionOutcome;
  readonly seconds: number;
}

const IDS_REMEMBERED = 2000;
/** An interaction that seems this old on arrival may have expired, as its age is only an estimate. */
const LATE_MS = 1500;
const RATE_LIMIT_MESSAGE = "Too many commands at once. Wait a few seconds and try again.";

function kindOf(interaction: Interaction): InteractionMetric["kind"] {
  if (interaction.isAutocomplete()) return "autocomplete";
  return interaction.isChatInputCommand() ? "command" : "control";
}

/** A gateway connection that is resuming replays the interactions that it missed, however old they are. */
function mayBeReplayed({ client }: Interaction): boolean {
  return client.ws.shards.some(({ status }) => status === Status.Resuming);
}

/** Tries to defer the interaction, as a refused deferral is the only certain sign that it has expired. */
async function hasExpired(responder: Responder): Promise<boolean> {
  try {
    await responder.defer();
    return false;
  } catch (error) {
    if (errorCode(error) === RESTJSONErrorCodes.UnknownInteraction) return true;
    throw error;
  }
}

/** Returns the listener for every interaction, which admits each at most once. It never rejects. */
export function createRouter({
  commands,
  rateLimiter,
  ages,
  deferAfterMs,
  onHandled,
  ...rest
}: RouterOptions): (interaction: Interaction) => Promise<void> {
  const dependencies = { ...rest, leafCommands: leafCommandsOf(commands) };
  // The ids of recent interactions. The database already applies a repeated delivery only once, but this keeps the
  // repeat from answering first.
  const seen = new Set<string>();
  const uploads = new UploadSpeed();
  const spacer = new BurstSpacer();
  const menus = new MenuClearing();

  /** An interaction over the rate limit is refused without touching the database or a game. */
  async function unlessRateLimited(
    { user }: Interaction,
    work: () => Promise<InteractionOutcome>,
    refuse: () => Promise<void>,
  ): Promise<InteractionOutcome> {
    const release = rateLimiter.admit(user.id);
    if (release) return spacer.run(user.id, work).finally(release);
    await refuse();
    return "flood";
  }

  function serveAutocomplete(interaction: AutocompleteInteraction): Promise<InteractionOutcome> {
    return unlessRateLimited(
      interaction,
      () => autocomplete(interaction, dependencies),
      () => interaction.respond([]),
    );
  }

  async function serve(interaction: RepliableInteraction, ageMs: number): Promise<InteractionOutcome> {
    const isForModal = interaction.isButton() && opensModal(interaction.customId);
    const responder = new Responder(interaction, Math.max(0, deferAfterMs - (isForModal ? 0 : ageMs)), uploads);
    const isLate = !isForModal && (ageMs >= LATE_MS || mayBeReplayed(interaction));
    // Discord has told the sender that an expired interaction failed, and they may have sent it again.
    if (isLate && (await hasExpired(responder))) {
      dependencies.log.warn("An interaction came too late, and was not carried out");
      return "expired";
    }
    const respond = (): Promise<InteractionOutcome> =>
      unlessRateLimited(
        interaction,
        () => answerInteraction(interaction, responder, dependencies),
        () => responder.send({ as: "private", blocks: [RATE_LIMIT_MESSAGE] }),
      );
    return interaction.isMessageComponent() ? menus.after(interaction.message.id, responder, respond) : respond();
  }

  return async (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.add(interaction.id);
    if (seen.size > IDS_REMEMBERED) seen.delete(seen.values().next().value ?? "");
    const began = performance.now();
    const age = ages.onArrival(interaction.createdTimestamp);
    const serving = interaction.isAutocomplete() ? serveAutocomplete(interaction) : serve(interaction, age.ms);
    const outcome = await serving.catch((error: unknown): InteractionOutcome => {
      dependencies.log.warn({ error: loggable(error) }, "An answer did not reach Discord");
      return "lost";
    });
    if (outcome !== "lost" && outcome !== "expired") age.confirm();
    onHandled({ kind: kindOf(interaction), outcome, seconds: (performance.now() - began) / 1000 });
  };
}
