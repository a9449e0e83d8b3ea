import { join, resolve } from "node:path";
import { type Bot, startBot } from "../bot.js";
import { type Settings, StartUpError } from "../config/settings.js";
import { errorCode } from "../discord/errors.js";
import { type PracticeTable, startPracticeTable } from "../practice/table/index.js";
import { interruption, untilAborted } from "./interruption.js";
import { openLog } from "./log.js";
import { WELCOME } from "./practice-welcome.js";

export interface PracticeOptions {
  readonly port: number;
  readonly data: string;
}

async function openTable(folder: string, port: number, botIsIdle: () => Promise<void>): Promise<PracticeTable> {
  try {
    return await startPracticeTable({ folder, port, welcome: { ...WELCOME, botIsIdle }, botName: "Sortie" });
  } catch (error) {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    throw new StartUpError(
      `Port ${port} is in use, perhaps by another practice table. Stop that, or use: sortie practice --port 0 --data <another folder>`,
    );
  }
}

export async function practise(settings: Settings, { port, data }: PracticeOptions): Promise<void> {
  const folder = resolve(data);
  let bot: Bot | undefined;
  const table = await openTable(folder, port, async () => bot?.idle());
  const stopping = interruption();
  try {
    const log = openLog(settings.LOG_LEVEL === "info" ? "warn" : settings.LOG_LEVEL);
    bot = await startBot({
      token: table.token,
      apiUrl: table.apiUrl,
      databaseUrl: `file:${join(folder, "sortie.db")}`,
      hostContact: settings.HOST_CONTACT,
      log,
      signal: stopping,
    });
    console.log(`The practice table is at ${table.address}`);
    await untilAborted(stopping);
    await bot.stop();
  } catch (error) {
    const wasCalledOff = stopping.aborted && error instanceof StartUpError;
    if (!wasCalledOff) throw error;
  } finally {
    await table.close();
  }
}
