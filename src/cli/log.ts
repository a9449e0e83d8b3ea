import { type Logger, pino } from "pino";
import type { Settings } from "../config/settings.js";

/**
 * Logs to Node's own stream, because the log may go to a file on a disk that fills. pino's stream would then crash the
 * bot, and hang as it exits. Node's drops the line, and takes the next once there is room.
 */
export function openLog(level: Settings["LOG_LEVEL"]): Logger {
  process.stdout.on("error", () => undefined);
  process.stdout.once("error", ({ message }) =>
    console.error(`Sortie can't write its log, and carries on: ${message}`),
  );
  return pino({ level }, process.stdout);
}
