import { type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import { Unreachable } from "../connection.js";

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 5 * 60_000;

const gatewaySchema = z.object({
  /** How many Discord recommends. */
  shards: z.int(),
  session_start_limit: z.object({ total: z.int(), remaining: z.int(), reset_after: z.number() }),
});
export type GatewayInfo = z.infer<typeof gatewaySchema>;

export async function gatewayInfo(rest: REST): Promise<GatewayInfo> {
  return gatewaySchema.parse(await rest.get(Routes.gatewayBot()));
}

/**
 * Discord resets the token of a bot that uses up its day's logins, as one that crashes and is restarted soon would.
 * Once half are gone, the rest are spread over what is left of the day. Discord keeps the count, so a crash can't lose it.
 */
export function waitBeforeLogin({ session_start_limit: limit }: GatewayInfo, shardCount: number): number {
  if (limit.remaining > limit.total / 2) return 0;
  return Math.ceil(limit.reset_after / Math.max(1, Math.floor(limit.remaining / shardCount) - 1));
}

/** Tries until Discord can be reached, waiting twice as long each time. Any other failure needs the host. */
export async function keepTrying<T>(
  attempt: () => Promise<T>,
  wait: (ms: number) => Promise<void>,
  log: Logger,
): Promise<T> {
  for (let ms = FIRST_WAIT_MS; ; ms = Math.min(LONGEST_WAIT_MS, ms * 2)) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      log.warn({ retryInSeconds: ms / 1000 }, error.message);
    }
    await wait(ms);
  }
}
