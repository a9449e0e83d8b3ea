// The built bot, on a clock that its parent moves. Each message sets the time, and is answered once all that is due is done.
import { pino } from "pino";
import { startBot } from "../../dist/bot.js";
import { readSettings, shardsOf } from "../../dist/config/settings.js";

const settings = readSettings(process.env);
const errors = [];
let time = Number(process.argv[2]);
const bot = await startBot({
  token: settings.DISCORD_TOKEN,
  apiUrl: settings.DISCORD_API_URL,
  databaseUrl: settings.DATABASE_URL,
  shards: shardsOf(settings),
  log: pino({ level: "error" }, { write: (line) => errors.push(JSON.parse(line)) }),
  now: () => new Date(time),
  longestHeartbeatGapMs: Number.POSITIVE_INFINITY,
  sweepEveryMs: 600_000,
  deferAfterMs: 600_000,
  requestsPerSecond: Number.POSITIVE_INFINITY,
});
process.on("message", async (message) => {
  time = message.time;
  await bot.settle();
  process.send({ errors: errors.splice(0) });
});
process.send({ errors });
