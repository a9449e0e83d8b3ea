import { type StandInOptions, startStandIn } from "../stand-in/index.js";
import { lockFolder } from "./folder-lock.js";
import { loadHistory, saveHistory } from "./history.js";
import { CHANNELS, ORGANISER, PEOPLE } from "./seating.js";
import { site } from "./site.js";

export interface PracticeTableOptions extends StandInOptions {
  /** Where the chat is kept between runs. It is created if need be, and may hold other files. */
  readonly folder: string;
  /** What an empty channel suggests, such as "/help". */
  readonly firstCommand?: string;
}

export type PracticeTable = Awaited<ReturnType<typeof startPracticeTable>>;

/** The stand-in with a chat page in front of it. People open `address`; the bot takes `apiUrl` and `token`. */
export async function startPracticeTable({ folder, firstCommand, ...options }: PracticeTableOptions) {
  const unlock = lockFolder(folder);
  const history = loadHistory(folder);
  const discord = await startStandIn(options);
  for (const { name, ...person } of PEOPLE) discord.addPerson(name, person);
  for (const { name, id } of CHANNELS) discord.addChannel(name, { id });
  discord.restore(history.threads, history.messages);
  discord.mount(site(discord, firstCommand));

  let pendingSave: NodeJS.Immediate | undefined;

  function save(): void {
    const channels = discord.channels(ORGANISER);
    const messages = channels.flatMap((channel) => discord.messages(channel, ORGANISER));
    saveHistory(folder, { threads: channels.filter(({ thread }) => thread), messages });
  }

  const stopSaving = discord.onChange(() => {
    clearImmediate(pendingSave);
    pendingSave = setImmediate(save);
  });

  return {
    address: discord.origin,
    apiUrl: discord.apiUrl,
    token: discord.token,
    refusals: discord.refusals,
    async close(): Promise<void> {
      stopSaving();
      clearImmediate(pendingSave);
      await discord.close();
      save();
      unlock();
    },
  };
}
