import { join } from "node:path";
import { pino } from "pino";
import type { Browser } from "playwright-core";
import { onTestFinished } from "vitest";
import { startBot } from "../../src/bot.js";
import { RATE_LIMIT } from "../../src/discord/routing/rate-limiter.js";
import { secretDice } from "../../src/engine/core/dice.js";
import { startPracticeTable } from "../../src/practice/table/index.js";
import { scratchFolder } from "../support/scratch.js";
import { SMALL_PHONE, TablePage } from "./table-page.js";

/** Opens a practice table on a small phone, with a real bot whose dice all come from one secret. */
export async function openSeededTable(browser: Browser, secret: string) {
  const folder = scratchFolder();
  const practice = await startPracticeTable({ folder, botName: "Sortie", now: Date.now });
  const bot = await startBot({
    ...practice,
    databaseUrl: `file:${join(folder, "sortie.db")}`,
    log: pino({ level: "error" }),
    rateLimit: { ...RATE_LIMIT, burst: Number.POSITIVE_INFINITY },
    newSecret: () => secret,
    dice: () => secretDice(secret),
  });
  onTestFinished(() => bot.stop().then(practice.close));
  return { table: await TablePage.open(browser, practice.address, SMALL_PHONE), bot, practice, folder };
}
