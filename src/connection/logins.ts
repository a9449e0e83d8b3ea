import type { REST } from "@discordjs/rest";
import { Routes } from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import { backOffMs, sleepUnlessAborted } from "../time/back-off.js";
import { Unreachable } from "./failures.js";

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 5 * 60_000;

const gatewaySchema = z.object({
  /** The number of shards that Discord recommends. */
  shards: z.int(),
  session_start_limit: z.object({ total: z.int(), remaining: z.int(), reset_after: z.number() }),
});
export type GatewayInfo = z.infer<typeof gatewaySchema>;

export async function gatewayInfo(rest: Pick<REST, "get">, stopping?: AbortSignal): Promise<GatewayInfo> {
  // The library never removes its listener from a signal, so it is given one that can be thrown away.
  const signal = stopping && AbortSignal.any([stopping]);
  return gatewaySchema.parse(await rest.get(Routes.gatewayBot(), { signal }));
}

/**
 * Returns how long to wait before logging in. Discord resets the token of a bot that uses up its day's logins, as one
 * that crashes and is restarted soon would. Once half are gone, the rest are spread over what is left of the day.
 * Discord keeps the count, so a crash can't lose it.
 */
export function waitBeforeLogin({ session_start_limit: limit }: GatewayInfo, shardCount: number): number {
  if (limit.remaining > limit.total / 2) return 0;
  return Math.ceil(limit.reset_after / Math.max(1, Math.floor(limit.remaining / shardCount) - 1));
}

export async function waitForLogin(
  info: GatewayInfo,
  shardCount: number,
  stopping: AbortSignal,
  log: Logger,
): Promise<void> {
  const ms = waitBeforeLogin(info, shardCount);
  if (ms === 0) return;
  log.warn({ seconds: Math.ceil(ms / 1000) }, "Waiting, because the bot has logged in too often today");
  await sleepUnlessAborted(ms, stopping);
}

/**
 * Retries until Discord can be reached, waiting twice as long each time. Any other failure is thrown, as only the host
 * can mend it.
 */
export async function keepTrying<T>(
  attempt: () => Promise<T>,
  wait: (ms: number) => Promise<void>,
  log: Logger,
): Promise<T> {
  for (let failures = 1; ; failures += 1) {
    const ms = backOffMs(failures, FIRST_WAIT_MS, LONGEST_WAIT_MS);
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      log.warn({ retryInSeconds: ms / 1000 }, error.message);
    }
    await wait(ms);
  }
}
