import { type Client, GatewayDispatchEvents as Event, Events, type GatewayDispatchPayload } from "discord.js";
import type { Logger } from "pino";
import type { AppContext } from "../../games/app-context.js";
import { shardOf } from "../../games/clock/heartbeat.js";
import { JobQueue } from "../../games/jobs/job-queue.js";
import type { LocatedGame } from "../../games/locations/location.js";
import { recordObstacle } from "../../games/locations/obstacles.js";
import { purgeIfDue, serversDueForPurge } from "../../games/servers/removal.js";
import { liveGamesIn } from "../../games/storage/tables/game-searches.js";
import { claimReopening } from "../../games/storage/tables/games.js";
import { knownServers, recordMembership } from "../../games/storage/tables/servers.js";
import { loggable } from "../errors.js";
import { checkChannelAccess } from "./channel-access.js";
import { reopenThread } from "./threads.js";

/** Returns the server in which an event may have changed the bot's access, and the channel if only one is affected. */
function scopeOf(packet: GatewayDispatchPayload): { guildId?: string; channelId?: string } {
  switch (packet.t) {
    case Event.GuildCreate:
    case Event.GuildDelete:
      return { guildId: packet.d.id };
    case Event.GuildRoleUpdate:
    case Event.GuildRoleDelete:
    case Event.GuildMemberUpdate:
      return { guildId: packet.d.guild_id };
    case Event.ChannelUpdate:
    case Event.ChannelDelete:
    case Event.ThreadUpdate:
    case Event.ThreadDelete:
      return { guildId: packet.d.guild_id, channelId: packet.d.id };
    default:
      return {};
  }
}

/**
 * Notices when the bot loses or regains access to a game's channel, even if it has nothing to post. An event only says
 * where to check, and each login checks everywhere, so events that are missed or out of order do no harm.
 */
export class ChannelAccessMonitor {
  readonly #app: AppContext;
  readonly #client: Client;
  readonly #log: Logger;
  readonly #jobs: JobQueue<string>;
  /** The channels to check, by server. The server's own id stands for all its channels. */
  readonly #noticed = new Map<string, Set<string>>();
  readonly #shardsLoggedIn = new Set<number>();

  constructor(app: AppContext, client: Client, log: Logger) {
    this.#app = app;
    this.#client = client;
    this.#log = log;
    this.#jobs = new JobQueue(
      (guildId) => this.#inspectServer(guildId),
      (guildId, error) => log.error({ guildId, error: loggable(error) }, "A server's games could not be checked"),
    );
  }

  /** Listens to raw gateway events, as discord.js passes on none about a thread that was archived at login. */
  listen(onNoticed: () => void): void {
    this.#client.on(Events.Raw, (packet: GatewayDispatchPayload, shardId: number) => {
      if (packet.t === Event.Ready) this.#logIn(shardId, new Set(packet.d.guilds.map(({ id }) => id)));
      const { guildId, channelId } = scopeOf(packet);
      if (guildId === undefined) return;
      this.#notice(guildId, channelId);
      onNoticed();
    });
  }

  /**
   * Checks wherever access may have changed. Call it only when the bot is connected, and any outage has been recorded.
   */
  async checkChanged(): Promise<void> {
    const shardIds = [...this.#shardsLoggedIn];
    this.#shardsLoggedIn.clear();
    const shardCount = this.#client.options.shardCount ?? 1;
    for (const guildId of shardIds.length > 0 ? await knownServers(this.#app) : [])
      if (shardIds.includes(shardOf(guildId, shardCount))) this.#notice(guildId);
    for (const guildId of await serversDueForPurge(this.#app)) if (this.#app.serves(guildId)) this.#notice(guildId);
    for (const guildId of this.#noticed.keys()) this.#jobs.request(guildId);
  }

  idle(): Promise<void> {
    return this.#jobs.idle();
  }

  /** Drops from the cache any server that removed the bot between two sessions, which discord.js would keep. */
  #logIn(shardId: number, guildIds: ReadonlySet<string>): void {
    this.#client.guilds.cache.sweep((guild) => guild.shardId === shardId && !guildIds.has(guild.id));
    this.#shardsLoggedIn.add(shardId);
  }

  #notice(guildId: string, scopeId = guildId): void {
    this.#noticed.set(guildId, (this.#noticed.get(guildId) ?? new Set<string>()).add(scopeId));
  }

  async #inspectServer(guildId: string): Promise<void> {
    const scopes = this.#noticed.get(guildId);
    if (!scopes) return;
    this.#noticed.delete(guildId);
    if (scopes.has(guildId)) {
      const isMember = (): boolean => this.#client.guilds.cache.has(guildId);
      await recordMembership(this.#app, guildId, isMember());
      await purgeIfDue(this.#app, guildId, isMember);
    }
    for (const game of await liveGamesIn(this.#app, guildId)) {
      if (![guildId, game.channelId, game.parentId].some((id) => id && scopes.has(id))) continue;
      await this.#inspect(game).catch((error: unknown) =>
        this.#log.warn({ gameId: game.gameId, error: loggable(error) }, "A game's channel could not be checked"),
      );
    }
  }

  async #inspect(game: LocatedGame): Promise<void> {
    const { obstacle, isArchived } = await checkChannelAccess(this.#client, game);
    if (obstacle !== game.obstacle) await recordObstacle(this.#app, game, obstacle);
    if (isArchived && (await claimReopening(this.#app, game.gameId)))
      await reopenThread(this.#client.rest, game.channelId);
  }
}
