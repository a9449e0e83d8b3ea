import { z } from "zod";
import { sheetLayoutSchema } from "./sheet/columns.js";
import { DATE_ORDERS } from "./sheet/dates.js";

/** What the organiser has said about a file that is waiting to be imported. */
export const importAnswersSchema = z.object({
  dates: z.enum(DATE_ORDERS).optional(),
  /** Member ids, by name as it compares. 0 means somebody who is not in the league. */
  players: z.array(z.tuple([z.string(), z.int()])),
  /** Absent while the headings decide. */
  layout: sheetLayoutSchema.optional(),
  /** The answer to each question, by its topic. */
  meanings: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** Which rows to add although they look like matches that were voided, or that an erased player played. */
  addAnyway: z.array(z.enum(["voided", "erased"])).optional(),
});
export type ImportAnswers = z.infer<typeof importAnswersSchema>;
