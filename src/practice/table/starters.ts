import { ClientError } from "../stand-in/errors.js";
import type { BotAnswer, Channel, OptionValues, Person, StandIn } from "../stand-in/index.js";
import { controlsIn } from "../stand-in/message-layout.js";
import type { PageActionResult } from "./view-model.js";

interface WelcomeStep {
  readonly command: string;
  readonly values?: OptionValues;
  /**
   * The id prefix of a button that the previous answer must have for this step to run. A refusal has none, and so stays
   * on show.
   */
  readonly needs?: string;
}

/** A button on the table's first screen. It does only what the person could have done by hand. */
export interface WelcomeButton {
  readonly label: string;
  /** If the bot has posted in the open channel before, the steps are taken in a new thread with this name. */
  readonly threadName?: string;
  readonly steps: readonly WelcomeStep[];
}

/** The table's first screen. */
export interface Welcome {
  readonly title: string;
  readonly text: string;
  /** The buttons, with the main one first. */
  readonly starters: readonly WelcomeButton[];
  readonly footnote?: string;
  /** Resolves once the bot has finished all that the last step set off. */
  botIsIdle?(): Promise<void>;
}

function placeFor(discord: StandIn, person: Person, open: Channel, threadName: string | undefined): Channel {
  if (threadName === undefined) return open;
  const channels = discord.channels(person);
  const isUsed = (channel: Channel): boolean =>
    discord.messages(channel, person).some(({ authorId, invoker }) => authorId === discord.botId && !invoker);
  // Direct messages can hold neither a game nor a thread.
  const here = open.recipientId ? (channels[0] ?? open) : open;
  if (!isUsed(here)) return here;
  const parent = channels.find(({ id }) => id === here.thread?.parentId) ?? here;
  const earlier = channels.filter(({ thread, name }) => thread && name.startsWith(threadName));
  return discord.addThread(person, parent, `${threadName} ${earlier.length + 1}`);
}

export async function runStarter(
  discord: StandIn,
  { starters, botIsIdle }: Welcome,
  index: number,
  person: Person,
  open: Channel,
): Promise<PageActionResult> {
  const starter = starters[index];
  if (!starter) throw new ClientError("The table has no such button. Reload the page.");
  if (!discord.isBotOnline()) throw new ClientError("The bot is offline.");
  const channel = placeFor(discord, person, open, starter.threadName);
  let message: BotAnswer["message"];
  for (const { command, values, needs } of starter.steps) {
    const offered = controlsIn(message?.components ?? []).map(({ custom_id: id }) => id);
    if (needs !== undefined && !offered.some((id) => id?.startsWith(needs))) break;
    ({ message } = await discord.command(person, channel, command, values));
    await botIsIdle?.();
  }
  return { channelId: channel.id, messageId: message?.id };
}
