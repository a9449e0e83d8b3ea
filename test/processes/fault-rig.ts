import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { pickAtRandom } from "../../src/engine/forms/random-play.js";
import { startStandIn } from "../../src/practice/stand-in/index.js";
import { openDatabase } from "../../src/store/database.js";
import { sortie } from "../support/cli.js";
import { scratchDatabase } from "../support/databases.js";
import { scratchFolder } from "../support/scratch.js";

const LONGEST_LIFE_MS = 2500;
const BETWEEN_FAULTS_MS = 200;
const LONGEST_LAG_MS = 60_000;
/** This is long enough for the bot to doubt that an interaction is still in time. */
const STALL_MS = 1600;
/** These faults are rare, as each takes up much of one run of the bot's process. */
const RARE = /gives up|gateway|401|uplink/;
const ROUTES = [
  /^\/interactions\//,
  /^\/channels\/\d+\/messages$/,
  /^\/channels\/\d+\/messages\/\d+$/,
  /^\/channels\//,
];

/** Runs `sortie run` in a process of its own, on a stand-in that keeps going wrong. Real time passes. */
export async function faultRig(random: () => number) {
  /** By id, the components that a message had before its first edit. */
  const beforeEdits = new Map<string, unknown>();
  const discord = await startStandIn({
    onRequest({ method, path }) {
      const [, channelId, id] = path.match(/^\/channels\/(\d+)\/messages\/(\d+)$/) ?? [];
      if (method !== "PATCH" || !id || beforeEdits.has(id)) return;
      beforeEdits.set(id, discord.messages({ id: channelId }, watcher).find((each) => each.id === id)?.components);
    },
  });
  const watcher = discord.addPerson("Watcher", { organiser: true });
  const DATABASE_URL = await scratchDatabase();
  const db = await openDatabase(DATABASE_URL);
  onTestFinished(async () => void (await Promise.all([db.$disconnect(), discord.close()])));
  const env = { DATABASE_URL, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: "trace" };
  const folder = scratchFolder();
  const log = [];
  const tally = {};

  const failing = (failure) => () =>
    discord.failNext({
      path: pickAtRandom(ROUTES, random),
      when: pickAtRandom(["before", "after"], random),
      ...failure,
    });
  const faults = {
    "429": failing({ status: 429, when: "before" }),
    "500": failing({ status: 500 }),
    "500 until discord.js gives up": failing({ status: 500, times: 4 }),
    "slow answer": failing({ delayMs: 700 }),
    "second delivery": () => discord.redeliver(),
    "dropped gateway": () => discord.dropConnection(),
    "reset gateway": () => discord.resetConnection(),
    "gateway that fails a handshake"() {
      discord.failHandshakes(pickAtRandom([503, "reset"], random), 1);
      discord.dropConnection();
    },
    "stalled gateway": () => setTimeout(discord.stallConnection(), STALL_MS),
    "401": failing({ path: /^\/channels\//, status: 401, when: "before" }),
    "slow uplink": () => discord.limitUplink(pickAtRandom([100_000, Number.POSITIVE_INFINITY], random)),
  };
  const weighted = Object.keys(faults).flatMap((name) => Array(RARE.test(name) ? 1 : 6).fill(name));

  /**
   * Starts the bot, skipping the half minute that a dead process's leases take to run out, and the wait before an
   * edit's next try.
   */
  async function start() {
    await db.outbox.updateMany({ data: { dueAt: new Date(0) } });
    await db.sentMessage.updateMany({ where: { editDueAt: { not: null } }, data: { editDueAt: new Date(0) } });
    const bot = sortie(folder, ["run"], env);
    async function stop(signal?: NodeJS.Signals) {
      const { code } = await bot.stop(signal);
      log.push(...bot.logged());
      return code;
    }
    return { ...bot, stop, ready: () => bot.printed(/Sortie is running/) };
  }

  /**
   * Frequent kills can delay a post for longer than Discord remembers its nonce, and no bot could then help repeating
   * it.
   */
  async function catchUpIfBehind() {
    const where = { createdAt: { lt: new Date(Date.now() - LONGEST_LAG_MS) } };
    if ((await db.outbox.count({ where })) === 0) return;
    tally["pause to catch up"] = (tally["pause to catch up"] ?? 0) + 1;
    await expect.poll(() => db.outbox.count({ where }), { timeout: 60_000, interval: 100 }).toBe(0);
  }

  return {
    discord,
    db,
    log,
    tally,
    beforeEdits,
    start,
    /** `play` is given a promise that resolves when the process has died. One in ten dies while it is starting. */
    async liveAndDie(play: (death: Promise<unknown>) => Promise<unknown>) {
      const bot = await start();
      const isStillborn = random() < 0.1;
      if (!isStillborn) await bot.ready();
      if (!isStillborn) await catchUpIfBehind();
      const playing = isStillborn || play(bot.exit);
      for (let left = random() * LONGEST_LIFE_MS; left > 0; left -= BETWEEN_FAULTS_MS) {
        await sleep(Math.min(left, BETWEEN_FAULTS_MS));
        const name = pickAtRandom(weighted, random);
        if (isStillborn) continue;
        faults[name]();
        tally[name] = (tally[name] ?? 0) + 1;
      }
      const code = await bot.stop("SIGKILL");
      if (code !== null) throw new Error(`The bot ended by itself: ${(await bot.exit).output}`);
      await playing;
      // Left to pile up, planned failures would hold a post back for longer than Discord remembers its nonce.
      discord.stopFailing();
    },
  };
}
