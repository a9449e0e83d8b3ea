import {
  answerImport,
  changeLayout,
  type ImportAnswer,
  recordsShown,
  reviewImport,
  sheetOf,
} from "../../league/import/previewing.js";
import { type ColumnRole, missingRole, type SheetLayout, withColumn } from "../../league/import/sheet/columns.js";
import type { League } from "../../league/league.js";
import { cancelImport } from "../../league/storage/import-previews.js";
import type { InteractionContext } from "../interaction/context.js";
import type { ImportControl } from "../messages/import-controls.js";
import type { Post, Reply } from "../messages/post.js";
import { importScreen } from "./screens/import.js";
import { columnsScreen } from "./screens/import-columns.js";
import { importRecordsScreen } from "./screens/import-summary.js";

/** Assigns a column to a role. The menu then moves on to the next role that still needs a column. */
async function pickColumn(
  context: InteractionContext,
  league: League,
  id: number,
  role: ColumnRole,
  column?: number,
): Promise<Post> {
  const change = (layout: SheetLayout): SheetLayout => ({
    ...layout,
    columns: withColumn(layout.columns, role, column),
  });
  const sheet = await changeLayout(context, league, id, change);
  return columnsScreen(league, id, sheet, missingRole(sheet.layout.columns) ?? role);
}

async function screenAfter(context: InteractionContext, league: League, control: ImportControl): Promise<Post> {
  const { app } = context;
  const id = control[3];
  const answered = async (answer: ImportAnswer): Promise<Post> =>
    importScreen(league, await answerImport(context, league, id, answer));
  switch (control[2]) {
    case "dates":
      return answered({ dates: control[4] });
    case "player":
      return answered({ row: control[4], memberId: control[5] });
    case "means":
      return answered({ questionId: control[4], value: control[5] });
    case "add anyway":
      return answered({ addAnyway: control[4] });
    case "columns":
      return columnsScreen(league, id, await sheetOf(context, league, id), control[4], control[5]);
    case "column":
      return pickColumn(context, league, id, control[4], control[5]);
    case "no column":
      return pickColumn(context, league, id, control[4]);
    case "top row": {
      const hasHeadings = control[4] === "headings";
      return columnsScreen(
        league,
        id,
        await changeLayout(context, league, id, (layout) => ({ ...layout, hasHeadings })),
      );
    }
    case "read":
      await changeLayout(context, league, id, (layout) => layout);
      return importScreen(league, await reviewImport(context, league, id));
    case "records": {
      const records = await recordsShown(app, league, id);
      return records
        ? importRecordsScreen(league, id, records, control[4])
        : importScreen(league, await reviewImport(context, league, id));
    }
    case "cancel":
      await cancelImport(app, league, id);
      return { blocks: ["Nothing was imported."] };
  }
}

/** Handles an organiser's press on an import preview. */
export async function pressImportPreview(
  context: InteractionContext,
  league: League,
  control: ImportControl,
): Promise<Reply> {
  return { ...(await screenAfter(context, league, control)), as: "panel" };
}
