import { choicesMatching } from "../../discord/interaction/autocomplete-choices.js";
import { autocompleteOption } from "../../discord/interaction/command.js";
import { undoImportOrLink } from "../../discord/league/changes.js";
import { leagueCommand } from "../../discord/league/command.js";
import { autocompleteImportedNames, undoChoices } from "../../discord/league/options.js";
import { button, buttonRows } from "../../discord/messages/components.js";
import { escapeMarkdown, mention } from "../../discord/messages/markdown.js";
import { textFileName } from "../../discord/messages/post.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { matchesFile, standingsCsv } from "../../league/export/exporting.js";
import { planLink } from "../../league/import/name-links.js";

export const leagueExportCommand = leagueCommand({
  name: "export",
  description: "Download the standings or the matches, for a spreadsheet",
  options: {
    what: { type: "text", description: "Which file", choices: ["standings", "matches"], required: true },
    season: { type: "integer", description: "Only this season, or 0 for the ratings", min: 0, max: 10_000 },
  },
  async run(context, league, { what, season }) {
    const name = textFileName(`${league.name} ${what}`, what, "csv");
    const file =
      what === "matches"
        ? await matchesFile(context, league, name, season)
        : { name, text: await standingsCsv(context.app, league, season) };
    return { as: "private", blocks: [escapeMarkdown(`The ${what} of ${league.name}.`)], file };
  },
});

export const leagueLinkCommand = leagueCommand({
  name: "link",
  description: "Give an imported name's matches to a member of the server",
  options: {
    "imported-name": { ...autocompleteOption("As the spreadsheet has it"), required: true },
    player: { type: "user", description: "Who that is", required: true },
  },
  async run(context, league, { "imported-name": name, player }) {
    if (player.isBot) throw new Refusal("A bot can't play in a league.");
    const { importedId, memberId } = await planLink(context, league, name, player);
    return {
      as: "private",
      blocks: [
        `Give all of ${escapeMarkdown(name)}'s matches to ${mention(player.discordId)}? /league undo can give them back.`,
      ],
      rows: buttonRows([button("Link them", ["league", league.id, "link", importedId, memberId], "go")]),
    };
  },
  autocomplete: autocompleteImportedNames,
});

export const leagueUndoCommand = leagueCommand({
  name: "undo",
  description: "Take out a whole import, or part a linked name from its member",
  options: {
    what: { ...autocompleteOption("The import or the link"), required: true },
    reason: { type: "text", description: "Why. Everybody sees it", required: true },
  },
  run: (context, league, { what, reason }) => undoImportOrLink(context, league, what, reason),
  autocomplete: async (context, league, { what }) => choicesMatching(await undoChoices(context, league), what),
});
