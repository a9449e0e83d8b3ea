import { suggested } from "../../discord/interaction/command.js";
import { decodeText } from "../../discord/interaction/decoding.js";
import { MEGABYTE } from "../../discord/interaction/downloads.js";
import { leagueCommand } from "../../discord/league/command.js";
import { suggestImportedNames } from "../../discord/league/options.js";
import { importScreen } from "../../discord/league/screens/import.js";
import { button, buttonRows } from "../../discord/messages/components.js";
import { mention, plain } from "../../discord/messages/markdown.js";
import { textFileName } from "../../discord/messages/post.js";
import { Refusal } from "../../engine/refusal.js";
import { DATE_ORDERS } from "../../league/files/dates.js";
import { matchesCsv, standingsCsv } from "../../league/files/exporting.js";
import { previewImport } from "../../league/files/importing.js";
import { planLink } from "../../league/files/linking.js";

const MAX_IMPORT_BYTES = 5 * MEGABYTE;

export const exportFile = leagueCommand({
  name: "export",
  description: "Download the standings or the matches, for a spreadsheet",
  options: {
    what: { type: "text", description: "Which file", choices: ["standings", "matches"], required: true },
    season: { type: "integer", description: "Only this season, or 0 for the ratings", min: 0, max: 10_000 },
  },
  async run({ games }, league, { what, season }) {
    const text = await (what === "matches" ? matchesCsv : standingsCsv)(games, league, season);
    const name = textFileName(`${league.name} ${what}`, what, "csv");
    return { as: "private", blocks: [plain(`The ${what} of ${league.name}.`)], file: { name, text } };
  },
});

export const importFile = leagueCommand({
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
  async run(call, league, { file, dates }) {
    const text = decodeText(await call.download(file, MAX_IMPORT_BYTES), file.name, "Save it as CSV, and upload that.");
    return { as: "private", ...importScreen(league, await previewImport(call.games, league, text, dates)) };
  },
});

export const link = leagueCommand({
  name: "link",
  description: "Give an imported name's matches to a member of the server",
  options: {
    "imported-name": { ...suggested("As the spreadsheet has it"), required: true },
    player: { type: "user", description: "Who that is", required: true },
  },
  async run(call, league, { "imported-name": name, player }) {
    if (player.isBot) throw new Refusal("A bot can't play in a league.");
    const { importedId, memberId } = await planLink(call, league, name, player);
    return {
      as: "private",
      blocks: [`Give all of ${plain(name)}'s matches to ${mention(player.discordId)}? That can't be undone.`],
      rows: buttonRows([button("Link them", ["league", league.id, "link", importedId, memberId], "danger")]),
    };
  },
  suggest: suggestImportedNames,
});
