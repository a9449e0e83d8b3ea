import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { z } from "zod";

/** The bot cannot start. The message tells the host what to do, and needs no stack trace. */
export class StartUpError extends Error {
  override readonly name = "StartUpError";
}

const LOG_LEVELS = ["fatal", "error", "warn", "info", "debug", "trace", "silent"] as const;

const settingsSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^(Bot )?[\x21-\x7e]+$/, "must be the token alone, with no spaces")
    .optional(),
  DATABASE_URL: z.string().default("file:data/sortie.db"),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address" })
    .endsWith("/api", "must end in /api")
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .default("info"),
});

export type Settings = z.infer<typeof settingsSchema>;

/** Windows tools save with a byte-order mark, and often in UTF-16. */
function readText(path: string): string {
  const bytes = readFileSync(path);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  const lines = new TextDecoder(encoding).decode(bytes).split(/\r\n?|\n/);
  // Node's parser skips the setting that follows a line of spaces.
  return lines.map((line) => line.trim()).join("\n");
}

/** The environment outranks the file. A blank value counts as none. */
export function readSettings(environment: NodeJS.ProcessEnv, envFile = ".env"): Settings {
  const sources = [existsSync(envFile) ? parseEnv(readText(envFile)) : {}, environment];
  const given = sources.flatMap((source) =>
    Object.entries(source).map(([name, value]) => [name, String(value ?? "").trim()]),
  );
  const { data, error } = settingsSchema.safeParse(Object.fromEntries(given.filter(([, value]) => value !== "")));
  if (data) return data;
  throw new StartUpError(error.issues.map(({ path, message }) => `${path.join(".")} ${message}.`).join("\n"));
}
