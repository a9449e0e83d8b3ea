import type { Answer, Channel, OptionValues, Person, StandIn } from "../stand-in/index.js";
import { controlsIn } from "../stand-in/message-layout.js";
import { ClientError } from "../stand-in/refusal.js";
import type { ActResult } from "./view-model.js";

/** Runs a command, or presses the button on the previous answer whose id starts with `press`. */
type Step = { readonly command: string; readonly values?: OptionValues } | { readonly press: string };

/** A button on the table's first screen. It does only what the person could have done by hand. */
export interface Starter {
  readonly label: string;
  /** If the bot has posted in the open channel before, the steps are taken in a new thread with this name. */
  readonly threadName?: string;
  readonly steps: readonly Step[];
}

/** The table's first screen. */
export interface Welcome {
  readonly title: string;
  readonly text: string;
  /** The first is the main one. */
  readonly starters: readonly Starter[];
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

/** It stops at an answer that lacks the next button, as a refusal does, and leaves that answer on show. */
export async function runStarter(
  discord: StandIn,
  { starters, botIsIdle }: Welcome,
  index: number,
  person: Person,
  open: Channel,
): Promise<ActResult> {
  const starter = starters[index];
  if (!starter) throw new ClientError("The table has no such button. Reload the page.");
  if (!discord.isBotOnline()) throw new ClientError("The bot is offline.");
  const channel = placeFor(discord, person, open, starter.threadName);
  let message: Answer["message"];
  for (const step of starter.steps) {
    if ("command" in step) {
      if (message?.ephemeral) discord.dismiss(person, message);
      ({ message } = await discord.command(person, channel, step.command, step.values));
    } else {
      const id =
        message && controlsIn(message.components).find((each) => each.custom_id?.startsWith(step.press))?.custom_id;
      if (!message || !id) break;
      ({ message } = await discord.press(person, message, id));
    }
    await botIsIdle?.();
  }
  return { channelId: channel.id, messageId: message?.id };
}
