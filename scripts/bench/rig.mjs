// A bot in a process of its own, on a new SQLite file, logged in to a stand-in in this one.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startStandIn } from "../../dist/practice/stand-in/index.js";
import { openDatabase } from "../../dist/store/database.js";

export const SORTIE = [fileURLToPath(new URL("../../dist/cli.js", import.meta.url)), "run"];
export const FLOOR = [fileURLToPath(new URL("floor-bot.mjs", import.meta.url))];

/** BENCH_NODE_FLAGS is for profiling. Both programs say that they are ready on standard error. */
async function launch(program, folder, env) {
  const flags = process.env.BENCH_NODE_FLAGS?.split(" ") ?? [];
  const bot = spawn(process.execPath, [...flags, ...program], {
    cwd: folder,
    env,
    stdio: ["ignore", "inherit", "pipe"],
  });
  process.once("exit", () => bot.kill("SIGKILL"));
  const [words] = await once(bot.stderr, "data");
  if (!String(words).includes("is running")) throw new Error(`The bot did not start: ${words}`);
  bot.stderr.pipe(process.stderr);
  return bot;
}

/** `prepare` fills the database and the server before the bot starts. */
export async function startRig(program = SORTIE, prepare = () => ({})) {
  const folder = mkdtempSync(join(tmpdir(), "sortie-bench-"));
  const path = join(folder, "sortie.db");
  const db = await openDatabase(`file:${path}`);
  const awaitedPosts = new Map();
  /** When each request came that counts towards Discord's 50 a second. */
  const requestTimes = [];
  const discord = await startStandIn({
    onRequest({ path }) {
      if (!/^\/(interactions|webhooks)\//.test(path)) requestTimes.push(performance.now());
      const channelId = /^\/channels\/(\d+)\/messages$/.exec(path)?.[1];
      awaitedPosts.get(channelId)?.(performance.now());
      awaitedPosts.delete(channelId);
    },
  });
  const channel = discord.addChannel("bench");
  const prepared = await prepare({ discord, path });
  const env = { DATABASE_URL: `file:${path}`, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const bot = await launch(program, folder, { ...env, LOG_LEVEL: "warn" });
  return {
    ...prepared,
    db,
    path,
    discord,
    channel,
    requestTimes,
    /** Resolves to the moment when the bot next posts there. */
    nextPost: ({ id }) => new Promise((resolve) => awaitedPosts.set(id, resolve)),
    async residentMb() {
      const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(bot.pid)]);
      return (Number(stdout) * 1024) / 1e6;
    },
    async stop() {
      bot.kill("SIGTERM");
      await once(bot, "close");
      await Promise.all([db.$disconnect(), discord.close()]);
      rmSync(folder, { recursive: true });
    },
  };
}
