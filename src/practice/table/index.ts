import { type StandInOptions, startStandIn } from "../stand-in/index.js";
import { lockFolder } from "./folder-lock.js";
import { loadHistory, saveHistory } from "./history.js";
import { CHANNELS, PEOPLE } from "./people-and-channels.js";
import { pageRoutes } from "./routes.js";
import type { Welcome } from "./starters.js";

const PLAIN_WELCOME: Welcome = { title: "Practice table", text: "Type / to see every command.", starters: [] };

export interface PracticeTableOptions extends StandInOptions {
  /** Where the chat is kept between runs. It is created if need be, and may hold other files. */
  readonly folder: string;
  readonly welcome?: Welcome;
}

export type PracticeTable = Awaited<ReturnType<typeof startPracticeTable>>;

/** The stand-in with a chat page in front of it. People open `address`; the bot takes `apiUrl` and `token`. */
export async function startPracticeTable({ folder, welcome = PLAIN_WELCOME, ...options }: PracticeTableOptions) {
  const unlock = lockFolder(folder);
  const history = loadHistory(folder);
  const discord = await startStandIn(options);
  // A private app makes the bot offer no invite link to Discord itself, which has never heard of this app.
  discord.configureApp({ isPublic: false });
  for (const { name, ...person } of PEOPLE) discord.addPerson(name, person);
  for (const { name, id } of CHANNELS) discord.addChannel(name, { id });
  discord.restore(history.threads, history.messages);
  for (const person of PEOPLE) discord.directChannel(person);
  discord.mount(pageRoutes(discord, welcome));

  let pendingSave: NodeJS.Immediate | undefined;

  function save(): void {
    const readers = new Map(
      PEOPLE.flatMap((person) => discord.channels(person).map((each) => [each, person] as const)),
    );
    const messages = [...readers].flatMap(([channel, reader]) => discord.messages(channel, reader));
    const threads = [...readers.keys()].filter(({ thread, recipientId }) => thread || recipientId);
    try {
      saveHistory(folder, { threads, messages });
    } catch (error) {
      // The next change saves all of it again, so play can go on until a full disk has room.
      console.error(`The chat could not be saved in ${folder}. ${error}`);
    }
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
