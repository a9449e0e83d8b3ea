import type { AppContext } from "../../games/app-context.js";
import type { Caller } from "../../games/game.js";
import { workerTask } from "../../workers/pool.js";
import type { League } from "../league.js";
import { personKey } from "../members/names.js";
import {
  loadPreviewProgress,
  loadPreviewText,
  type PreviewState,
  storePreview,
  storePreviewProgress,
} from "../storage/import-previews.js";
import { readRecordedMatches } from "../storage/match-log.js";
import { countMatches } from "../storage/matches.js";
import { findAllMembers } from "../storage/members.js";
import { inReadQueue } from "../transactions/change-queue.js";
import type { ImportAnswers } from "./answers.js";
import { LOGGED_COLUMNS } from "./duplicates.js";
import type { findSheet, ImportInput, ImportReview, nextPlayerQuestion, reviewFile } from "./review.js";
import type { PlayerRecord } from "./row-report.js";
import type { SheetLayout } from "./sheet/columns.js";
import type { DateOrder } from "./sheet/dates.js";
import { questionId } from "./sheet/questions.js";
import type { Sheet } from "./sheet/sheet.js";

export const REVIEW_WORKER = { module: new URL("./review.js", import.meta.url), length: "long" } as const;
const reviewInWorker = workerTask<typeof reviewFile>({ ...REVIEW_WORKER, name: "reviewFile" });
const askInWorker = workerTask<typeof nextPlayerQuestion>({ ...REVIEW_WORKER, name: "nextPlayerQuestion" });
const findSheetInWorker = workerTask<typeof findSheet>({ ...REVIEW_WORKER, name: "findSheet" });

/** The organiser who is importing. */
type Importer = Pick<Caller, "person"> & { readonly app: AppContext };

/** An uploaded file that the organiser is reviewing. None of its matches is in the league yet. */
export interface ImportPreview {
  readonly id: number;
  readonly review: ImportReview;
}

export async function loadImportInput(
  { db, now }: AppContext,
  league: League,
  text: string,
  answers: ImportAnswers,
): Promise<ImportInput> {
  return {
    text,
    answers,
    members: await findAllMembers(db, league),
    log: await readRecordedMatches(db, league.id, LOGGED_COLUMNS),
    storedMatches: await countMatches(db, league),
    now: now(),
  };
}

async function reviewText(
  { app, person }: Importer,
  league: League,
  text: string,
  answers: ImportAnswers,
): Promise<ImportReview> {
  return reviewInWorker(await loadImportInput(app, league, text, answers), person.discordId);
}

function previewStateOf(review: ImportReview): PreviewState {
  if (review.type === "ready") return { records: review.summary.records };
  if (review.type === "question") return { topic: review.question.topic, about: review.about };
  if (review.type !== "which player") return {};
  const { row, name, candidates, about } = review;
  return { player: { row, name, memberIds: candidates.map(({ id }) => id) }, about };
}

/** Queues the work, which also keeps two presses on one preview from overwriting each other's answers. */
function inImporterQueue<T>({ app, person }: Importer, work: () => Promise<T>): Promise<T> {
  return inReadQueue(app, person.discordId, work);
}

export function previewImport(
  importer: Importer,
  league: League,
  text: string,
  dates?: DateOrder,
): Promise<ImportPreview> {
  return inImporterQueue(importer, async () => {
    const answers = { dates, players: [] };
    const review = await reviewText(importer, league, text, answers);
    return { id: await storePreview(importer.app, league, text, { answers, shown: previewStateOf(review) }), review };
  });
}

/**
 * Reviews the file with these answers. Given `about`, it skips reading the file while questions about its players
 * remain.
 */
async function reviewWith(
  importer: Importer,
  league: League,
  id: number,
  answers: ImportAnswers,
  about?: PreviewState["about"],
): Promise<ImportPreview> {
  const { app, person } = importer;
  const question =
    about && (await askInWorker({ about, answers, members: await findAllMembers(app.db, league) }, person.discordId));
  const review = question ?? (await reviewText(importer, league, await loadPreviewText(app, league, id), answers));
  await storePreviewProgress(app, id, { answers, shown: previewStateOf(review) });
  return { id, review };
}

export function reviewImport(importer: Importer, league: League, id: number): Promise<ImportPreview> {
  return inImporterQueue(importer, async () =>
    reviewWith(importer, league, id, (await loadPreviewProgress(importer.app, league, id)).answers),
  );
}

/** Returns the players' records from the last preview, or undefined unless that showed a file that is ready to import. */
export async function recordsShown(
  app: AppContext,
  league: League,
  id: number,
): Promise<readonly PlayerRecord[] | undefined> {
  return (await loadPreviewProgress(app, league, id)).shown?.records;
}

export type ImportAnswer =
  | { readonly dates: DateOrder }
  | { readonly addAnyway: "voided" | "erased" }
  | { readonly row: number; readonly memberId: number }
  | { readonly questionId: string; readonly value: string };

/** An answer holds only for the question that it was shown with, so that a double press answers once. */
function withAnswer(answers: ImportAnswers, answer: ImportAnswer, { topic, player }: PreviewState): ImportAnswers {
  if ("dates" in answer) return { ...answers, dates: answer.dates };
  if ("addAnyway" in answer) return { ...answers, addAnyway: [...new Set(answers.addAnyway).add(answer.addAnyway)] };
  if ("questionId" in answer) {
    if (topic === undefined || questionId({ topic }) !== answer.questionId) return answers;
    return { ...answers, meanings: [...(answers.meanings ?? []), [topic, answer.value]] };
  }
  if (player?.row !== answer.row || ![0, ...player.memberIds].includes(answer.memberId)) return answers;
  return { ...answers, players: [...answers.players, [personKey(player.name), answer.memberId]] };
}

export function answerImport(
  importer: Importer,
  league: League,
  id: number,
  answer: ImportAnswer,
): Promise<ImportPreview> {
  return inImporterQueue(importer, async () => {
    const { answers, ...progress } = await loadPreviewProgress(importer.app, league, id);
    const shown = progress.shown ?? previewStateOf((await reviewWith(importer, league, id, answers)).review);
    return reviewWith(
      importer,
      league,
      id,
      withAnswer(answers, answer, shown),
      "dates" in answer ? undefined : shown.about,
    );
  });
}

/** Returns the layout and the columns of a previewed file, reading only its first rows. */
export function sheetOf(importer: Importer, league: League, id: number): Promise<Sheet> {
  const { app, person } = importer;
  return inImporterQueue(importer, async () => {
    const { layout } = (await loadPreviewProgress(app, league, id)).answers;
    return findSheetInWorker({ text: await loadPreviewText(app, league, id), layout }, person.discordId);
  });
}

/** Stores a new layout. If it differs from the old one, the organiser's answers about cells are discarded. */
export function changeLayout(
  importer: Importer,
  league: League,
  id: number,
  change: (layout: SheetLayout) => SheetLayout,
): Promise<Sheet> {
  const { app, person } = importer;
  return inImporterQueue(importer, async () => {
    const { answers } = await loadPreviewProgress(app, league, id);
    const text = await loadPreviewText(app, league, id);
    const before = answers.layout ?? (await findSheetInWorker({ text }, person.discordId)).layout;
    const layout = change(before);
    const dates = (before.columns.date ?? layout.columns.date) === layout.columns.date ? answers.dates : undefined;
    await storePreviewProgress(app, id, {
      answers: layout === before ? { ...answers, layout } : { players: answers.players, dates, layout },
    });
    return findSheetInWorker({ text, layout }, person.discordId);
  });
}
