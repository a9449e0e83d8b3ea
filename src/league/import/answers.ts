import { z } from "zod";
import { sheetLayoutSchema } from "./sheet/columns.js";
import { DATE_ORDERS } from "./sheet/dates.js";

/** The organiser's answers to the questions about a file that is being previewed. */
export const importAnswersSchema = z.object({
  dates: z.enum(DATE_ORDERS).optional(),
  /** The member id chosen for each name, by `personKey`. An id of 0 means somebody who is not in the league. */
  players: z.array(z.tuple([z.string(), z.int()])),
  /** Absent unless the organiser has chosen the columns. They are otherwise guessed from the headings. */
  layout: sheetLayoutSchema.optional(),
  /** The answer to each question, by its topic. */
  meanings: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** Which rows to add although they look like matches that were voided, or that an erased player played. */
  addAnyway: z.array(z.enum(["voided", "erased"])).optional(),
});
export type ImportAnswers = z.infer<typeof importAnswersSchema>;
