import type { Choice } from "../../engine/forms/form.js";
import { allNamed } from "../../engine/text/names.js";
import type { ExportedFile } from "../export/exported-file.js";
import type { MemberWithPlayer } from "../members/identity.js";
import type { ImportAnswers } from "./answers.js";
import { type PackedLoggedMatches, unpackLoggedMatches } from "./duplicates.js";
import { type PackedImport, packImport } from "./packed-import.js";
import { type ImportPlan, namesIn, planImport } from "./planning.js";
import { identifyPlayers, type WrittenName } from "./players.js";
import { rowsAsReadFile } from "./row-report.js";
import type { SheetLayout } from "./sheet/columns.js";
import { type ParsedSheet, parseSheet, type RowNote } from "./sheet/rows.js";
import { openSheet, type Sheet } from "./sheet/sheet.js";
import { type ImportSummary, summariseImport } from "./summary.js";

/** The parts of an import that run on a worker thread. A review stays small, however long the file is. */

const MISTAKES_KEPT = 6;

export interface ImportInput {
  readonly text: string;
  readonly answers: ImportAnswers;
  readonly members: readonly MemberWithPlayer[];
  readonly log: PackedLoggedMatches;
  readonly storedMatches: number;
  readonly now: Date;
}

/** The parts of a file that the questions about its players depend on. */
export interface NamesInFile {
  readonly names: readonly WrittenName[];
  readonly isExport: boolean;
}

export type PlayerQuestion = Extract<ImportPlan, { type: "which player" | "question" }> & {
  readonly about?: NamesInFile;
};

/** What the organiser is shown next. */
export type ImportReview =
  | { readonly type: "which columns"; readonly sheet: Sheet }
  | {
      readonly type: "mistakes";
      readonly sheet: Sheet;
      /** The first few mistakes, out of `total`. */
      readonly mistakes: readonly RowNote[];
      readonly total: number;
      readonly file: ExportedFile;
    }
  | Extract<ImportPlan, { type: "which date" }>
  | PlayerQuestion
  | { readonly type: "ready"; readonly sheet: Sheet; readonly summary: ImportSummary; readonly file: ExportedFile };

async function readAndPlan({
  text,
  answers,
  members,
  log,
  now,
  storedMatches,
}: ImportInput): Promise<[ParsedSheet, ImportPlan]> {
  const parsed = parseSheet(text, answers);
  return [parsed, planImport(parsed, answers, members, await unpackLoggedMatches(log), now, storedMatches)];
}

export async function reviewFile(file: ImportInput): Promise<ImportReview> {
  const [parsed, plan] = await readAndPlan(file);
  const { sheet, matches, question, isExport } = parsed;
  switch (plan.type) {
    case "which columns":
      return { ...plan, sheet };
    case "mistakes": {
      const mistakes = plan.mistakes.slice(0, MISTAKES_KEPT);
      return {
        type: "mistakes",
        sheet,
        mistakes,
        total: plan.mistakes.length,
        file: await rowsAsReadFile(parsed, plan),
      };
    }
    case "which date":
      return plan;
    case "which player":
    case "question":
      return question ? plan : { ...plan, about: { names: namesIn(matches), isExport } };
    case "ready":
      return { type: "ready", sheet, summary: summariseImport(parsed, plan), file: await rowsAsReadFile(parsed, plan) };
  }
}

/** Returns undefined once every name has been identified. */
export function nextPlayerQuestion({
  about,
  members,
  answers,
}: Pick<ImportInput, "members" | "answers"> & { about: NamesInFile }): PlayerQuestion | undefined {
  const identified = identifyPlayers(about.names, members, answers, about.isExport);
  return identified.type === "identified" ? undefined : { ...identified, about };
}

/** Returns undefined if a question or a mistake prevents the import. `missions` are those of the league's system. */
export async function packFile({
  missions,
  ...file
}: ImportInput & { missions: readonly Choice[] }): Promise<PackedImport | undefined> {
  const [, plan] = await readAndPlan(file);
  if (plan.type !== "ready") return undefined;
  const missionId = (written: string): string | undefined =>
    allNamed(written, missions, ({ label, value }) => [label, value])[0]?.value;
  return packImport(plan, missionId);
}

/** Reads only the first rows of the file. */
export function findSheet({ text, layout }: { text: string; layout?: SheetLayout }): Sheet {
  return openSheet(text, layout);
}
