import { once } from "node:events";
import { type ApplicationCommandDataResolvable, Client, Events, GatewayIntentBits, type Interaction } from "discord.js";

/** Unmodified discord.js, logged in to a stand-in with the given commands registered. */
export async function logIn(
  { apiUrl, token }: { apiUrl: string; token: string },
  commands: readonly ApplicationCommandDataResolvable[] = [],
): Promise<Client<true>> {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  if (!client.isReady()) throw new Error("The bot did not become ready.");
  await client.application.commands.set(commands);
  return client;
}

export function nextInteraction(bot: Client): Promise<Interaction> {
  return new Promise((resolve) => bot.once(Events.InteractionCreate, resolve));
}
