// A rig is a bot in a process of its own, on a new database, logged in to a stand-in in this process.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startStandIn } from "../../dist/practice/stand-in/index.js";
import { openDatabase } from "../../dist/store/database.js";
import { SQLITE } from "./databases.mjs";

export const SORTIE = [fileURLToPath(new URL("../../dist/cli.js", import.meta.url)), "run"];
export const FLOOR = [fileURLToPath(new URL("floor-bot.mjs", import.meta.url))];
const PROBE = new URL("probe.mjs", import.meta.url).href;
/** A deferred answer is a result, however slow. An interaction must still be acknowledged in three seconds. */
const DEFERRAL_PATIENCE_MS = 120_000;

/** BENCH_NODE_FLAGS is for profiling. Both programs say that they are ready on standard error. */
async function launch(program, folder, env, isProbed) {
  const flags = [...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? []), ...(isProbed ? ["--import", PROBE] : [])];
  const bot = spawn(process.execPath, [...flags, ...program], {
    cwd: folder,
    env,
    stdio: ["ignore", "inherit", "pipe", "ipc"],
  });
  process.once("exit", () => bot.kill("SIGKILL"));
  const [words] = await once(bot.stderr, "data");
  if (!String(words).includes("is running")) throw new Error(`The bot did not start: ${words}`);
  bot.stderr.pipe(process.stderr);
  return bot;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Reads the figures of the probe and of the bot's own metrics. */
function probeOf(bot, closed, port) {
  const waiting = new Map();
  let nextId = 0;
  let refusals = 0;
  bot.on("message", ({ id, answer }) => waiting.get(id).resolve(answer));
  closed.then(() => {
    for (const { reject } of waiting.values()) reject(new Error("The bot has exited."));
  });
  return {
    /** Sends one of the requests that probe.mjs lists. */
    ask(request) {
      const id = nextId++;
      return new Promise((resolve, reject) => {
        waiting.set(id, { resolve, reject });
        bot.send({ id, request }, (error) => error && reject(error));
      }).finally(() => waiting.delete(id));
    },
    /** How many interactions the bot has refused or failed at since this was last called. */
    async takeRefusals() {
      const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      if (!metrics.includes("sortie_interaction_seconds")) throw new Error("The bot does not count its interactions.");
      const counts = metrics.matchAll(/^sortie_interaction_seconds_count.*"(?:refused|failed|flood)".* (\d+)$/gm);
      const earlier = refusals;
      refusals = [...counts].reduce((sum, [, count]) => sum + Number(count), 0);
      return refusals - earlier;
    },
  };
}

/** Records when the bot's requests reach the stand-in. */
function requestLog() {
  const awaitedPosts = new Map();
  const tokens = new Map();
  const lastUses = new Map();
  /** When each request came that counts towards Discord's 50 a second. */
  const requestTimes = [];
  return {
    requestTimes,
    onRequest({ path }) {
      const now = performance.now();
      const [, route, id, token] = path.split("/");
      if (route === "interactions") tokens.set(id, token);
      if (route === "interactions" || route === "webhooks") lastUses.set(token, now);
      else requestTimes.push(now);
      // Within a turn, the news is an edit. The end of a turn is an edit and then a post.
      const isPost = path === `/channels/${id}/messages`;
      if (!isPost && !(path.startsWith(`/channels/${id}/messages/`) && awaitedPosts.get(id)?.orEdit)) return;
      awaitedPosts.get(id)?.resolve(now);
      awaitedPosts.delete(id);
    },
    /** Resolves to the moment when the bot next posts in the channel, or with `orEdit`, edits a message there. */
    nextPost: ({ id }, orEdit = false) => new Promise((resolve) => awaitedPosts.set(id, { resolve, orEdit })),
    /** When the last message of an interaction's answer arrived. */
    lastPageAt: (interactionId) => lastUses.get(tokens.get(interactionId)),
  };
}

/** `prepare` fills the database and the server before the bot starts. */
export async function startRig({ program = SORTIE, database = SQLITE, prepare = () => ({}), isProbed = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sortie-bench-"));
  const { url, drop } = await database.create(folder);
  const path = url.replace(/^file:/, "");
  const db = await openDatabase(url);
  const { onRequest, ...requests } = requestLog();
  const discord = await startStandIn({ onRequest, patience: DEFERRAL_PATIENCE_MS });
  const channel = discord.addChannel("bench");
  const prepared = await prepare({ discord, path });
  const env = {
    DATABASE_URL: url,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    LOG_LEVEL: "warn",
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("MALLOC_"))),
    ...(isProbed && { HEALTH_HOST: "127.0.0.1", HEALTH_PORT: await freePort() }),
  };
  const bot = await launch(program, folder, env, isProbed);
  const closed = once(bot, "close");
  return {
    ...prepared,
    ...requests,
    ...(isProbed && probeOf(bot, closed, env.HEALTH_PORT)),
    db,
    path,
    discord,
    channel,
    async residentMb() {
      const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(bot.pid)]);
      return (Number(stdout) * 1024) / 1e6;
    },
    async stop() {
      bot.kill("SIGTERM");
      await closed;
      await Promise.all([db.$disconnect(), discord.close()]);
      await drop();
      rmSync(folder, { recursive: true });
    },
  };
}
