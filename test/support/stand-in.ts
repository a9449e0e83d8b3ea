import { onTestFinished } from "vitest";
import { startStandIn } from "../../src/practice/stand-in/index.js";

/** A stand-in on the real clock, with the settings that point `sortie` at it. */
export async function standIn(options = {}) {
  const requests = [];
  const discord = await startStandIn({
    now: Date.now,
    onRequest: (request) => void requests.push(request),
    ...options,
  });
  onTestFinished(() => discord.close());
  return { discord, requests, env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } };
}
