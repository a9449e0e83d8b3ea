import { z } from "zod";
import { COLUMN_ROLES } from "../../league/import/sheet/columns.js";
import { DATE_ORDERS } from "../../league/import/sheet/dates.js";

const number = z.coerce.number<string | number>().int().nonnegative();
const prefix = [z.literal("league"), number] as const;
const member = number;
const pendingImport = number;
const page = number;
const role = z.enum(COLUMN_ROLES);

/**
 * The controls of an import's preview. Each starts with "league" and the league's id, and most go on with the import's
 * id.
 */
export const importControlSchema = z.union([
  z.tuple([...prefix, z.literal(["cancel", "read"]), pendingImport]),
  z.tuple([...prefix, z.literal("dates"), pendingImport, z.enum(DATE_ORDERS)]),
  /** Arguments: the row that was asked about, and the member that it means. */
  z.tuple([...prefix, z.literal("player"), pendingImport, number, member]),
  /** Arguments: the question's id, and the answer. */
  z.tuple([...prefix, z.literal("means"), pendingImport, z.string(), z.string()]),
  z.tuple([...prefix, z.literal("add anyway"), pendingImport, z.enum(["voided", "erased"])]),
  z.tuple([...prefix, z.literal("records"), pendingImport, page]),
  /** Shows a page of the columns that the role can be given. */
  z.tuple([...prefix, z.literal("columns"), pendingImport, role, page]),
  z.tuple([...prefix, z.literal("column"), pendingImport, role, number]),
  z.tuple([...prefix, z.literal("no column"), pendingImport, role]),
  z.tuple([...prefix, z.literal("top row"), pendingImport, z.enum(["headings", "match"])]),
]);

export type ImportControl = z.infer<typeof importControlSchema>;
