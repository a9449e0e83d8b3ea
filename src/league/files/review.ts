import type { Choice } from "../../engine/forms/form.js";
import { allNamed } from "../../engine/text/names.js";
import type { NamedMember } from "../who.js";
import type { Answers } from "./answers.js";
import type { Attachment } from "./attachment.js";
import type { Layout } from "./columns.js";
import { type PackedLogged, unpackLogged } from "./duplicates.js";
import { type PackedImport, packImport } from "./packed-import.js";
import { namesIn, type Plan, planImport } from "./planning.js";
import { identifyPlayers, type WrittenName } from "./players.js";
import { rowsAsRead } from "./report.js";
import { type Reading, type RowNote, readResults } from "./rows.js";
import { openSheet, type Sheet } from "./sheet.js";
import { type Summary, summaryOf } from "./summary.js";

/** The parts of an import that run on a worker thread. Each returns little, however long the file is. */

const MISTAKES_KEPT = 6;

export interface FileInLeague {
  readonly text: string;
  readonly answers: Answers;
  readonly members: readonly NamedMember[];
  readonly log: PackedLogged;
  readonly storedMatches: number;
  readonly now: Date;
}

/** All of a file that the questions about its players depend on. */
export interface NamesInFile {
  readonly names: readonly WrittenName[];
  readonly isExport: boolean;
}

export type PlayerQuestion = Extract<Plan, { type: "which player" | "question" }> & { readonly about?: NamesInFile };

/** What the organiser is shown next. */
export type Review =
  | { readonly type: "which columns"; readonly sheet: Sheet }
  | {
      readonly type: "mistakes";
      readonly sheet: Sheet;
      /** The first few of `total`. */
      readonly mistakes: readonly RowNote[];
      readonly total: number;
      readonly file: Attachment;
    }
  | Extract<Plan, { type: "which date" }>
  | PlayerQuestion
  | { readonly type: "ready"; readonly sheet: Sheet; readonly summary: Summary; readonly file: Attachment };

async function readAndPlan({
  text,
  answers,
  members,
  log,
  now,
  storedMatches,
}: FileInLeague): Promise<[Reading, Plan]> {
  const reading = readResults(text, answers);
  return [reading, planImport(reading, answers, members, await unpackLogged(log), now, storedMatches)];
}

export async function reviewFile(file: FileInLeague): Promise<Review> {
  const [reading, plan] = await readAndPlan(file);
  const { sheet, matches, question, isExport } = reading;
  switch (plan.type) {
    case "which columns":
      return { ...plan, sheet };
    case "mistakes": {
      const mistakes = plan.mistakes.slice(0, MISTAKES_KEPT);
      return { type: "mistakes", sheet, mistakes, total: plan.mistakes.length, file: await rowsAsRead(reading, plan) };
    }
    case "which date":
      return plan;
    case "which player":
    case "question":
      return question ? plan : { ...plan, about: { names: namesIn(matches), isExport } };
    case "ready":
      return { type: "ready", sheet, summary: summaryOf(reading, plan), file: await rowsAsRead(reading, plan) };
  }
}

/** Returns nothing once every name is understood. */
export function nextPlayerQuestion({
  about,
  members,
  answers,
}: Pick<FileInLeague, "members" | "answers"> & { about: NamesInFile }): PlayerQuestion | undefined {
  const identified = identifyPlayers(about.names, members, answers, about.isExport);
  return identified.type === "identified" ? undefined : { ...identified, about };
}

/** Returns nothing if anything stands in the way of importing. `missions` are those of the league's system. */
export async function packFile({
  missions,
  ...file
}: FileInLeague & { missions: readonly Choice[] }): Promise<PackedImport | undefined> {
  const [, plan] = await readAndPlan(file);
  if (plan.type !== "ready") return undefined;
  const missionId = (written: string): string | undefined =>
    allNamed(written, missions, ({ label, value }) => [label, value])[0]?.value;
  return packImport(plan, missionId);
}

/** Reads only the top of the file. */
export function findSheet({ text, layout }: { text: string; layout?: Layout }): Sheet {
  return openSheet(text, layout);
}
