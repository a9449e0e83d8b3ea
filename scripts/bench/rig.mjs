// The real bot in a process of its own, on a new SQLite file, logged in to a stand-in in this one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startStandIn } from "../../dist/practice/stand-in/index.js";
import { openDatabase } from "../../dist/store/database.js";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export async function startRig() {
  const folder = mkdtempSync(join(tmpdir(), "sortie-bench-"));
  const url = `file:${join(folder, "sortie.db")}`;
  const db = await openDatabase(url);
  const discord = await startStandIn();
  const channel = discord.addChannel("bench");
  const env = { DATABASE_URL: url, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: "error" };
  const bot = spawn(process.execPath, [CLI, "run"], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  await once(bot.stdout, "data");
  bot.stdout.resume();
  return {
    db,
    discord,
    channel,
    async stop() {
      bot.kill("SIGTERM");
      await once(bot, "close");
      await Promise.all([db.$disconnect(), discord.close()]);
      rmSync(folder, { recursive: true });
    },
  };
}

export async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { result, ms: performance.now() - began };
}

/** Times the work while others interact so many times a second. The stand-in fails any that misses its 3 seconds. */
export async function amidTraffic(interact, perSecond, work) {
  const others = [];
  let isWorking = true;
  const traffic = (async () => {
    for (; isWorking; await sleep(1000 / perSecond)) others.push(timed(interact).catch(() => undefined));
  })();
  const outcome = await timed(work).finally(() => (isWorking = false));
  await traffic;
  const answered = (await Promise.all(others)).filter(Boolean);
  return { ...outcome, missed: others.length - answered.length, slowest: Math.max(...answered.map(({ ms }) => ms)) };
}
