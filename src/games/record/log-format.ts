import { createHash } from "node:crypto";
import { z } from "zod";
import { Refusal } from "../../engine/basics/refusal.js";

/**
 * The file that `/game log` gives, as docs/records.md promises it. Old files must stay readable: a field may be added
 * within a version, and any other change needs a new one.
 */

export const LOG_FORMAT = "sortie-log";
const LATEST_VERSION = 2;

/**
 * Version 2 adds restores, whose dice a reader of version 1 would call forged. Any other game's log stays in version 1.
 */
export function versionFor(restores: readonly unknown[]): Log["version"] {
  return restores.length > 0 ? LATEST_VERSION : 1;
}

const hexSchema = z.string().regex(/^[0-9a-f]{64}$/, "expected 64 hexadecimal digits");
const sidesSchema = z.array(z.string());

const lineSchema = z.union([
  z.string(),
  z.object({ only: sidesSchema.optional(), dice: z.string(), faces: z.array(z.int()) }),
  z.object({ only: sidesSchema, text: z.string() }),
]);
export type LogLine = z.infer<typeof lineSchema>;

const rollSchema = z.object({
  counter: z.int().nonnegative(),
  key: z.string(),
  sides: z.int().positive(),
  faces: z.array(z.int()),
  /** Which restore's secret generated the roll. Absent for the game's first secret. */
  restore: z.int().positive().optional(),
});
export type LogRoll = z.infer<typeof rollSchema>;

const secretSchema = z.object({ hash: hexSchema, secret: hexSchema.optional() });

const entrySchema = z.object({
  turn: z.int().nonnegative(),
  by: z.string().optional(),
  undone: z.literal(true).optional(),
  /** How many times an upgrade made the action be reported again, with the same dice. */
  retold: z.int().positive().optional(),
  /** The number of the restore that this entry reports, counting from 1. */
  restore: z.int().positive().optional(),
  /** A player's own words. Such an entry has no lines and no rolls. */
  said: z.object({ unit: z.string().optional(), speaker: z.string().optional(), text: z.string() }).optional(),
  lines: z.array(lineSchema),
  rolls: z.array(rollSchema).optional(),
});
export type LogEntry = z.infer<typeof entrySchema>;

const logSchema = z.object({
  format: z.literal(LOG_FORMAT),
  version: z.literal([1, LATEST_VERSION]),
  system: z.string(),
  status: z.enum(["live", "finished", "cancelled"]),
  seenBy: z.string(),
  players: z.array(z.object({ side: z.string(), name: z.string().optional(), computer: z.string().optional() })),
  briefing: z.array(z.string()),
  summary: z.array(z.string()),
  dice: secretSchema.extend({ counters: z.int().nonnegative().optional(), restores: z.array(secretSchema).optional() }),
  secrets: z.array(z.object({ side: z.string().optional(), lines: z.array(z.string()) })),
  entries: z.array(entrySchema),
});
export type Log = z.infer<typeof logSchema>;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The checksum depends on neither layout nor the order of keys, so a file can go through any JSON tool. */
function checksumOf(log: object): string {
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const canonical = JSON.stringify({ ...log, checksum: undefined }, sorted);
  return createHash("sha256").update(canonical.normalize("NFC")).digest("hex");
}

/** Characters that JSON allows as they are, but that could break a line, reorder it or drive a terminal. */
const UNSAFE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export function jsonText(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The lists that get a line for each item. Anything that holds none of them stays on one line. */
const LISTED = ["players", "briefing", "summary", "secrets", "entries", "lines", "rolls", "restores"];

function laidOut(value: unknown, indent: string, name = ""): string {
  const inner = `${indent}  `;
  const block = (parts: readonly string[]): string => `\n${inner}${parts.join(`,\n${inner}`)}\n${indent}`;
  if (Array.isArray(value)) {
    const items = value.map((item) => laidOut(item, inner));
    return LISTED.includes(name) && items.length > 0 ? `[${block(items)}]` : `[${items.join(", ")}]`;
  }
  if (!isObject(value)) return jsonText(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const parts = fields.map(([key, field]) => `"${key}": ${laidOut(field, inner, key)}`);
  const isOpen = name !== "" || fields.some(([key]) => LISTED.includes(key));
  return isOpen ? `{${block(parts)}}` : `{ ${parts.join(", ")} }`;
}

export function formatLog(log: Log): string {
  return `${laidOut({ ...log, checksum: checksumOf(log) }, "")}\n`;
}

/** Matches the code fence around a log that was passed on in a chat message. */
const CODE_FENCE = /^```\w*|```$/g;

const NOT_A_LOG = "That is not a Sortie log. Give me the file that /game log sends.";

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(LOG_FORMAT)) throw new Refusal(NOT_A_LOG);
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? Number.NaN);
    const where = Number.isNaN(position) ? "" : ` at line ${text.slice(0, position).split(/\r\n?|\n/).length}`;
    throw new Refusal(
      `That log is cut short or damaged: it is not valid JSON${where}. Export it again with /game log.`,
    );
  }
}

/** `isIntact` says whether the file still agrees with its checksum. */
export function parseLog(text: string): { readonly log: Log; readonly isIntact: boolean } {
  const json = jsonIn(text.trimEnd().replace(CODE_FENCE, ""));
  if (!isObject(json) || json.format !== LOG_FORMAT) throw new Refusal(NOT_A_LOG);
  if (typeof json.version === "number" && json.version > LATEST_VERSION)
    throw new Refusal(
      `That log is in version ${json.version} of the format, and I read up to ${LATEST_VERSION}. Update Sortie.`,
    );
  const { data: log, error } = logSchema.safeParse(json);
  if (log) return { log, isIntact: json.checksum === checksumOf(json) };
  const [issue] = error.issues;
  throw new Refusal(
    `That log is damaged at ${z.core.toDotPath(issue?.path ?? [])} (${issue?.message}). Export it again with /game log.`,
  );
}
