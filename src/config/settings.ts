import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { best, range } from "../engine/basics/lists.js";
import { codeOf } from "../store/store-error.js";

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
const MOST_BACKUPS_KEPT = 365;
const MOST_SLIPS = 2;
const MAX_CONTACT_LENGTH = 200;

function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(least, error).max(most, error));
}

/** Parses a list of shard ids, such as "0, 2-4". */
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

export const settingsSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^(Bot )?[\x21-\x7e]+$/, "must be the token alone, with no spaces")
    .optional(),
  DATABASE_URL: z.string().default("file:data/sortie.db"),
  BACKUP_FOLDER: z
    .string()
    .refine(
      (path) => !/^~|\$[A-Za-z_{]|%\w+%/.test(path),
      "has a ~ or a variable, which only a shell understands. Write the whole path",
    )
    .regex(/^\P{Cc}*$/u, "has a line break, which is what \\n means between double quotes. Use single quotes")
    .optional(),
  BACKUPS_KEPT: wholeNumber(1, MOST_BACKUPS_KEPT).optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address" })
    .endsWith("/api", "must end in /api")
    .optional(),
  HOST_CONTACT: z
    .string()
    .max(MAX_CONTACT_LENGTH, `must be at most ${MAX_CONTACT_LENGTH} characters`)
    .regex(/^[^\p{Cc}\u2028\u2029]*$/u, "must be one line of text")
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

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const code = codeOf(error);
    if (code === "ENOENT") return Buffer.alloc(0);
    if (code === "EISDIR") throw new StartUpError(`${resolve(path)} is a folder. It must be a file of settings.`);
    throw new StartUpError(
      `This user can't read ${resolve(path)} (${code}). Run sortie in the bot's folder as the bot's user, or give that user the file with chown.`,
    );
  }
}

/** Windows tools save with a byte-order mark, and often in UTF-16. */
function readLines(path: string): string[] {
  const bytes = readBytes(path);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  const lines = new TextDecoder(encoding).decode(bytes).split(/\r\n?|\n/);
  // Node's parser skips the setting that follows a line of spaces.
  return lines.map((line) => line.trim());
}

/** Returns what is wrong with a line of the .env file that Node's parser would silently drop or cut short. */
function faultIn(line: string): string | undefined {
  const [, name = "", rest = ""] = /^(\w+)\s*(.*)/.exec(line) ?? [];
  if (!Object.hasOwn(settingsSchema.shape, name) || rest === "") return undefined;
  if (!rest.startsWith("=")) return `write ${name}=value, with an equals sign`;
  const isCutShort = name === "HOST_CONTACT" && /^=\s*[^"'`\s#][^#]*#\S|^=\s*#\S/.test(rest);
  return isCutShort ? `a # starts a comment, so put the value of ${name} in quotes` : undefined;
}

function readEnvFile(path: string): Record<string, unknown> {
  const lines = readLines(path);
  for (const [index, fault] of lines.map(faultIn).entries())
    if (fault) throw new StartUpError(`Line ${index + 1} of ${resolve(path)}: ${fault}.`);
  // Node 20 takes a line with no equals sign as part of the next line's name.
  const settings = Object.entries(parseEnv(lines.join("\n")));
  return Object.fromEntries(settings.map(([name, value]) => [name.split("\n").at(-1), value]));
}

/** Merges the environment over the .env file. A blank value counts as unset. */
function givenIn(environment: NodeJS.ProcessEnv, envFile: string): Record<string, string> {
  const given = [readEnvFile(envFile), environment].flatMap((source) =>
    Object.entries(source).map(([name, value]) => [name, String(value ?? "").trim()]),
  );
  return Object.fromEntries(given.filter(([, value]) => value !== ""));
}

/** Returns a warning for each name that is nearly a setting's. Other unknown names may be meant for another program. */
export function misspeltSettings(environment: NodeJS.ProcessEnv, envFile = ".env"): string[] {
  return Object.keys(givenIn(environment, envFile)).flatMap((name) => {
    const slips = (setting: string): number => distance(name.toUpperCase(), setting);
    const nearest = best(Object.keys(settingsSchema.shape), (setting) => -slips(setting));
    if (nearest === undefined || nearest === name) return [];
    if (slips(nearest) > MOST_SLIPS && !/^BACKUPS?_/.test(name)) return [];
    return `${name} is not a setting, and is ignored. Did you mean ${nearest}?`;
  });
}

export function readSettings(environment: NodeJS.ProcessEnv, envFile = ".env"): Settings {
  const { data, error } = settingsSchema.safeParse(givenIn(environment, envFile));
  if (data) return data;
  throw new StartUpError(error.issues.map(({ path, message }) => `${path.join(".")} ${message}.`).join("\n"));
}

/** Without `SHARD_IDS`, this process runs every shard. */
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
