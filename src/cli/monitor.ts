import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Bot } from "../bot.js";
import { StartUpError } from "../config/settings.js";
import { errorCode } from "../discord/errors.js";
import type { InteractionMetric } from "../discord/routing/router.js";
import type { HostMetrics } from "../games/storage/tables/host-metrics.js";

/** The health and Prometheus endpoint. It reports counts and times, and names no person, server or game. */
export interface Monitor {
  record(handling: InteractionMetric): void;
  /** Until this is called, the endpoint reports that the bot is not connected. */
  watch(bot: Bot): void;
  close(): void;
}

interface Vitals extends Partial<HostMetrics> {
  readonly discord: boolean;
  readonly database: boolean;
}

const DATABASE_PATIENCE_MS = 3000;
const BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10];

const GAUGES = [
  ["discord", "sortie_discord_connected", "1 if all of this process's shards are connected"],
  ["database", "sortie_database_up", "1 if the database answers"],
  ["liveGames", "sortie_live_games", "Games in progress, over all processes"],
  ["damagedGames", "sortie_damaged_games", "Games that have been set aside, over all processes"],
  ["outboxRows", "sortie_outbox_rows", "Posts of games and leagues that are on their way, over all processes"],
  ["outboxLagSeconds", "sortie_outbox_lag_seconds", "The age of the oldest of those"],
] as const;

async function vitalsOf(bot: Bot | undefined): Promise<Vitals> {
  const tooLate = sleep(DATABASE_PATIENCE_MS, undefined, { ref: false });
  const metrics = await Promise.race([bot?.metrics().catch(() => undefined), tooLate]);
  return { discord: bot?.isConnected() ?? false, database: metrics !== undefined, ...metrics };
}

export async function startMonitor(host: string, port: number): Promise<Monitor> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const gauges = GAUGES.map(([vital, name, help]) => ({ vital, gauge: new Gauge({ name, help, registers }) }));
  const durations = new Histogram({
    name: "sortie_interaction_seconds",
    help: "From receiving an interaction until Discord has taken its answer",
    labelNames: ["kind", "outcome"],
    buckets: BUCKETS,
    registers,
  });
  let watched: Bot | undefined;

  async function page(path: string | undefined): Promise<[status: number, type: string, body: string]> {
    if (path !== "/health" && path !== "/metrics") return [404, "text/plain", "Try /health or /metrics.\n"];
    const vitals = await vitalsOf(watched);
    if (path === "/health")
      return [vitals.discord && vitals.database ? 200 : 503, "application/json", JSON.stringify(vitals)];
    for (const { vital, gauge } of gauges) {
      if (vitals[vital] === undefined) gauge.remove();
      else gauge.set(Number(vitals[vital]));
    }
    return [200, registry.contentType, await registry.metrics()];
  }

  const server = createServer(async (request, response) => {
    const [status, type, body] = await page(request.url?.split("?")[0]);
    response.writeHead(status, { "content-type": type }).end(body);
  });
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    const reason = errorCode(error) === "EADDRINUSE" ? "it is in use" : errorCode(error);
    throw new StartUpError(`Can't listen on port ${port} of ${host}: ${reason}. Change HEALTH_PORT or HEALTH_HOST.`);
  });
  return {
    record: ({ kind, outcome, seconds }) => durations.observe({ kind, outcome }, seconds),
    watch(bot) {
      watched = bot;
    },
    close: () => server.close().closeAllConnections(),
  };
}
