import { Channels } from "./channels.js";
import { ENTRY_POINT } from "./command-schema.js";
import { download } from "./downloads.js";
import { ClientError } from "./errors.js";
import { GatewayServer } from "./gateway.js";
import { BOT_ID, Guild, USUAL_GUILD_ID } from "./guild.js";
import { guildIdOf, installActions } from "./installs.js";
import { CALLBACK_WINDOW, Interaction, type UserAction } from "./interaction.js";
import { listen } from "./listener.js";
import type { Channel, GuildRole, Message, Person } from "./model.js";
import { moderation } from "./moderation.js";
import { type HandshakeFailure, Network } from "./network.js";
import { peopleActions } from "./people.js";
import { API_ROOT, type BotRequest, type PlannedFailure, type RefusedRequest, RestServer } from "./rest.js";
import { accountRoutes, channelRoutes, commandRoutes, interactionRoutes } from "./routes.js";
import { wireRole } from "./wire.js";

export type { LeafCommand, OptionChoice } from "./command-schema.js";
export type { Button, Select } from "./component-schema.js";
export type { Attachment, BotAnswer, Channel, Message, Modal, OptionValues, Person, Upload } from "./model.js";
export type { BotRequest, PlannedFailure, RefusedRequest } from "./rest.js";

export interface StandInOptions {
  /** The clock for Discord's deadlines, in milliseconds since 1970. */
  readonly now?: () => number;
  readonly token?: string;
  readonly port?: number;
  readonly botName?: string;
  /** The server's id, which decides which shard receives its events. */
  readonly guildId?: string;
  /** Real milliseconds to wait for a silent bot before giving up. */
  readonly patience?: number;
  /** Sees each request before it takes effect, and refuses it by throwing. */
  readonly onRequest?: (request: BotRequest) => void;
}

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;

/** A strict local Discord with one server. Give discord.js its `apiUrl` as `rest.api`, and log in with its `token`. */
export async function startStandIn(options: StandInOptions = {}) {
  const { now = Date.now, token = "stand-in-token", port = 0, botName = "Bot", patience = 20_000 } = options;
  const listener = await listen(port);
  const guild = new Guild(options.guildId ?? USUAL_GUILD_ID, listener.origin, botName, now);
  const account = { token };
  const network = new Network(() => guild.changed());
  const gateway = new GatewayServer(guild, account);
  const channels = new Channels(guild, gateway);
  const interactions = new Map<string, Interaction>();
  const routes = {
    ...accountRoutes(guild, gateway),
    ...commandRoutes(guild),
    ...interactionRoutes(guild, interactions),
    ...channelRoutes(guild, channels),
  };
  const rest = new RestServer(routes, account, network, options.onRequest);
  const refusals: readonly RefusedRequest[] = rest.refusals;
  let servePage = async (_: Request) => new Response("Not found.", { status: 404 });
  let latest: Interaction | undefined;

  listener.serve({
    async onRequest(request) {
      const { pathname } = new URL(request.url);
      if (pathname.startsWith("/attachments/")) return download(guild.attachment(pathname.split("/")[2] ?? ""));
      if (!pathname.startsWith(`${API_ROOT}/`)) return servePage(request);
      const response = await rest.serve(request);
      response.headers.set("date", new Date(now()).toUTCString());
      if (!response.ok) guild.changed();
      return response;
    },
    onHandshake: (socket) => network.admit(socket),
    onSocket: (socket) => gateway.accept(socket),
  });

  function dispatch(interaction: Interaction): void {
    const event = interaction.event();
    gateway.dispatchFrom(event.guild_id, "INTERACTION_CREATE", event);
  }

  async function deliver(action: UserAction) {
    if (!gateway.hears(guildIdOf(guild, action.channel))) throw new ClientError("The bot is offline.");
    // Under an injected clock, a slow machine must not count against the bot's 3 seconds.
    const callback = options.now ? patience : Math.min(patience, CALLBACK_WINDOW);
    const interaction = new Interaction(guild, action, { callback, deferral: patience });
    const refusedBefore = refusals.length;
    interactions.set(interaction.token, interaction);
    latest = interaction;
    dispatch(interaction);
    const outcome = await interaction.outcome.catch((error: Error) => {
      const causes = refusals.slice(refusedBefore).filter(({ path }) => path.includes(interaction.token));
      throw new ClientError([error.message, ...causes.map(({ message }) => `Refused: ${message}`)].join("\n"));
    });
    return { ...outcome, interactionId: interaction.id };
  }

  return {
    ...peopleActions(guild, channels, deliver),
    ...moderation(guild, channels, gateway),
    ...installActions(guild, channels),
    origin: listener.origin,
    apiUrl: `${listener.origin}/api`,
    token,
    guildId: guild.id,
    botId: BOT_ID,
    botName,
    /** Every request that the stand-in refused, apart from planned failures. */
    refusals,
    close: listener.close,
    isBotOnline: () => gateway.online,
    /** Resolves once the bot has received every event so far. */
    caughtUp: () => gateway.caughtUp(),
    onChange: (listener: () => void) => guild.onChange(listener),
    failNext: (failure: PlannedFailure) => rest.failNext(failure),
    stopFailing(): void {
      rest.stopFailing();
      network.stopFailing();
    },
    /** Cuts the gateway connection, in a way that lets the bot resume unless a close code is given. */
    dropConnection: (code?: number) => gateway.drop(code),
    /** Cuts the gateway connection, and refuses the resume. */
    endSessions: () => gateway.endSessions(),
    /** Cuts the gateway connection with a TCP reset. */
    resetConnection: () => network.resetConnections(),
    /** Holds back the gateway's events until the function that it returns is called. */
    stallConnection: () => network.stall(),
    failHandshakes: (how: HandshakeFailure, times = Number.POSITIVE_INFINITY) => network.failHandshakes(how, times),
    /** Counts of the gateway's connections. A login is a new session, which a resume is not. */
    connections: () => ({ ...network.connections, logins: gateway.logins }),
    /** Limits the upload speed, so that files take real time to arrive. */
    limitUplink: (bytesPerSecond: number) => network.limitUplink(bytesPerSecond),

    /** The bot's token stops working, though a connection that is open stays so. */
    revokeToken(): void {
      account.token = `${token}-reset`;
    },

    /** Adds the Launch command. */
    enableActivities(): void {
      const launch = { name: "launch", description: "Launch an activity", integration_types: [0 as const, 1 as const] };
      guild.commands.global.push({ ...launch, id: guild.nextId(), type: ENTRY_POINT, handler: 2 });
    },

    addPerson(name: string, { id = guild.nextId(), organiser = false, roleIds }: Partial<Person> = {}): Person {
      const person = { id, name, organiser, roleIds };
      guild.people.set(id, person);
      return person;
    },

    addRole(name: string, { mentionable = false } = {}): GuildRole {
      const role = { id: guild.nextId(), name, mentionable };
      guild.roles.set(role.id, role);
      gateway.dispatch("GUILD_ROLE_CREATE", { guild_id: guild.id, role: wireRole(guild, role) });
      return role;
    },

    /** The id is known as soon as the interaction has been sent. */
    latestInteractionId: () => latest?.id,

    /** Sends an interaction again, by default the latest, whether or not it has been answered yet. */
    redeliver(id = latest?.id): void {
      const interaction = [...interactions.values()].findLast((each) => each.id === id);
      if (!interaction) throw new Error("No such interaction has been delivered.");
      dispatch(interaction);
    },

    /** Waits for something that the bot does in its own time, and returns the first truthy result of `find`. */
    until<Found>(find: () => Found | undefined | false): Promise<Found> {
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          stop();
          reject(new Error(`Waited in vain for ${find}`));
        }, patience);
        const stop = guild.onChange(() => queueMicrotask(check));
        function check() {
          const found = find();
          if (!found) return;
          clearTimeout(timer);
          stop();
          resolve(found);
        }
        check();
      });
    },

    /** Puts back an earlier run's threads, direct channels and messages. The clock must have moved on since, or ids would repeat. */
    restore(threads: readonly Channel[], messages: readonly Message[]): void {
      for (const thread of threads) guild.channels.set(thread.id, thread);
      for (const message of messages) guild.messages.set(message.id, message);
    },

    /** Serves every path outside the API with `page`. */
    mount(page: (request: Request) => Promise<Response>): void {
      servePage = page;
    },
  };
}
