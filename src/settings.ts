import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { z } from "zod";
import { range } from "./engine/lists.js";

/** The bot cannot start. The message tells the host what to do, and needs no stack trace. */
export class StartUpError extends Error {
  override readonly name = "StartUpError";
}

export const TOKEN_HELP =
  "Get one at https://discord.com/developers/applications (New Application, then Bot, then Reset Token), " +
  "and put DISCORD_TOKEN=<the token> in a file named .env in this folder.";

/** Discord deals the bot's servers out among `count` shards. This process runs those in `ids`. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

export const ONE_SHARD: Shards = { count: 1, ids: [0] };

const MOST_SHARDS = 1024;

function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(least, error).max(most, error));
}

/** "0, 2-4" */
const shardIdsSchema = z
  .string()
  .regex(/^\d{1,4}(\s*-\s*\d{1,4})?(\s*,\s*\d{1,4}(\s*-\s*\d{1,4})?)*$/, "must list shards, as in 0,1 or 0-3")
  .transform((text) =>
    text.split(",").flatMap((part) => {
      const ends = part.split("-").map(Number);
      return range(Math.min(...ends), Math.max(...ends));
    }),
  );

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
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  SHARD_IDS: shardIdsSchema.optional(),
  HEALTH_PORT: wholeNumber(1, 65_535).optional(),
  HEALTH_HOST: z.string().default("127.0.0.1"),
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

/** Without `SHARD_IDS`, this process runs them all. */
export function shardsOf({ SHARD_COUNT, SHARD_IDS }: Settings): Shards {
  if (SHARD_IDS && SHARD_COUNT === undefined)
    throw new StartUpError("SHARD_IDS needs SHARD_COUNT, which is the number of shards over all the bot's processes.");
  const count = SHARD_COUNT ?? 1;
  const stray = SHARD_IDS?.find((id) => id >= count);
  if (stray !== undefined)
    throw new StartUpError(
      `SHARD_IDS has ${stray}, but with SHARD_COUNT=${count} the shards go from 0 to ${count - 1}.`,
    );
  return { count, ids: [...new Set(SHARD_IDS ?? range(0, count - 1))] };
}
