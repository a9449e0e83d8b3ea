import { z } from "zod";
import { Refusal } from "../../engine/basics/refusal.js";
import type { AppContext } from "../../games/app-context.js";
import type { Transaction } from "../../store/database.js";
import { DAY } from "../../time/durations.js";
import { type ImportAnswers, importAnswersSchema } from "../import/answers.js";
import type { League } from "../league.js";
import { MOST_IMPORT_PREVIEWS_IN_SERVER } from "../limits.js";

/** Stores an uploaded file, and the organiser's answers about it, while the import is previewed. */

const PREVIEW_EXPIRED = `That import is over: it was saved or cancelled, is more than a day old, or has been followed by ${MOST_IMPORT_PREVIEWS_IN_SERVER} others. Send /league import again.`;

/** What the last preview showed, as far as a press on one of its controls needs to know. */
const previewStateSchema = z.object({
  topic: z.string().optional(),
  player: z.object({ row: z.int(), name: z.string(), memberIds: z.array(z.int()) }).optional(),
  about: z
    .object({ names: z.array(z.object({ name: z.string(), row: z.int() })).readonly(), isExport: z.boolean() })
    .optional(),
  records: z
    .array(z.object({ name: z.string(), isNew: z.boolean(), wins: z.int(), draws: z.int(), losses: z.int() }))
    .readonly()
    .optional(),
});
export type PreviewState = z.infer<typeof previewStateSchema>;

interface PreviewProgress {
  readonly answers: ImportAnswers;
  /** Absent if the answers have changed since, and in a preview that version 0.1.0 stored. */
  readonly shown?: PreviewState;
}

function columnsOf({ answers, shown }: PreviewProgress): { answers: string; shown: string | null } {
  return { answers: JSON.stringify(answers), shown: shown ? JSON.stringify(shown) : null };
}

/** Returns the new preview's id. It deletes any expired previews, and the server's oldest if there is no room. */
export async function storePreview(
  { db, now }: AppContext,
  league: League,
  text: string,
  progress: PreviewProgress,
): Promise<number> {
  const select = { id: true };
  const expired = await db.pendingImport.findMany({ where: { expiresAt: { lte: now() } }, select });
  const where = { league: { guildId: league.guildId } };
  const surplus = await db.pendingImport.findMany({
    where,
    select,
    orderBy: { id: "desc" },
    skip: MOST_IMPORT_PREVIEWS_IN_SERVER - 1,
  });
  // Previews are deleted one at a time, because each can be megabytes.
  for (const ended of [...expired, ...surplus]) await db.pendingImport.deleteMany({ where: ended });
  const data = { leagueId: league.id, text, ...columnsOf(progress), expiresAt: new Date(now().getTime() + DAY) };
  return (await db.pendingImport.create({ data, select })).id;
}

export async function loadPreviewProgress(
  { db, now }: AppContext,
  league: League,
  id: number,
): Promise<PreviewProgress> {
  const where = { id, leagueId: league.id, expiresAt: { gt: now() } };
  const row = await db.pendingImport.findFirst({ where, select: { answers: true, shown: true } });
  if (!row) throw new Refusal(PREVIEW_EXPIRED);
  const shown = row.shown === null ? undefined : previewStateSchema.parse(JSON.parse(row.shown));
  return { answers: importAnswersSchema.parse(JSON.parse(row.answers)), shown };
}

export async function loadPreviewText({ db }: AppContext, league: League, id: number): Promise<string> {
  const row = await db.pendingImport.findFirst({ where: { id, leagueId: league.id }, select: { text: true } });
  if (!row) throw new Refusal(PREVIEW_EXPIRED);
  return row.text;
}

export async function storePreviewProgress({ db }: AppContext, id: number, progress: PreviewProgress): Promise<void> {
  await db.pendingImport.updateMany({ where: { id }, data: columnsOf(progress) });
}

export async function cancelImport({ db }: AppContext, league: League, id: number): Promise<void> {
  await db.pendingImport.deleteMany({ where: { id, leagueId: league.id } });
}

/**
 * Deletes a preview as its file is imported. It refuses if the preview is already gone, so that a file is imported
 * once.
 */
export async function consumePreview(db: Transaction, id: number): Promise<void> {
  if ((await db.pendingImport.deleteMany({ where: { id } })).count === 0) throw new Refusal(PREVIEW_EXPIRED);
}
