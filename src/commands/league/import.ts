import { MEGABYTE } from "../../discord/interaction/downloads.js";
import { uploadedText } from "../../discord/interaction/uploaded-text.js";
import { leagueCommand } from "../../discord/league/command.js";
import { importScreen } from "../../discord/league/screens/import.js";
import { previewImport } from "../../league/import/previewing.js";
import { DATE_ORDERS } from "../../league/import/sheet/dates.js";

const MAX_IMPORT_BYTES = 5 * MEGABYTE;

export const leagueImportCommand = leagueCommand({
  name: "import",
  description: "Add past results from a spreadsheet, after a preview",
  options: {
    file: {
      type: "file",
      description: "CSV of up to 5 MB, with columns such as Date, Player 1, Player 2, Winner",
      required: true,
    },
    dates: { type: "text", description: "How to read 3/4/2026. I ask if the file doesn't show", choices: DATE_ORDERS },
  },
  async run(context, league, { file, dates }) {
    const text = await uploadedText(context, file, MAX_IMPORT_BYTES, "Save it as CSV, and upload that.");
    return { as: "private", ...importScreen(league, await previewImport(context, league, text, dates)) };
  },
});
