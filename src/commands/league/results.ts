import { autocompleteOption } from "../../discord/interaction/command.js";
import { replyToCorrection } from "../../discord/league/changes.js";
import { leagueCommand } from "../../discord/league/command.js";
import { autocompleteMatches, autocompletePlayersOfMatch, parseMatchNumber } from "../../discord/league/options.js";
import { showAudit } from "../../discord/league/organising.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { enterResult, voidResult } from "../../league/organising/result-entry.js";
import { VERDICTS } from "../../league/rules.js";

const reason = { type: "text", description: "Why. Everybody sees it", required: true } as const;
const match = autocompleteOption("Its number. Type a name to find it");

export const leagueResultCommand = leagueCommand({
  name: "result",
  description: "Enter a result, or amend one",
  options: {
    result: {
      type: "text",
      description: "The result for whoever you name as player",
      choices: [...VERDICTS, "both lose"],
      required: true,
    },
    reason,
    player: { type: "user", description: "Whose result it is" },
    opponent: { type: "user", description: "Their opponent, unless you name the match" },
    match,
    name: autocompleteOption("Whose result it is, if they are not on Discord. Give the match first"),
    rated: { type: "boolean", description: "Yes, unless you say" },
    another: {
      type: "boolean",
      description: "It is another match, although the two have one open or played this week",
    },
  },
  async run(context, league, { result: verdict, rated = true, another: isAnother, ...rest }) {
    if (rest.player?.isBot || rest.opponent?.isBot) throw new Refusal("A bot can't play in a league.");
    const match = rest.match === undefined ? undefined : parseMatchNumber(rest.match);
    return replyToCorrection(
      league,
      await enterResult(context, league, context, { ...rest, match, verdict, isRated: rated, isAnother }),
    );
  },
  autocomplete: (context, league, options, focused) =>
    (focused === "name" ? autocompletePlayersOfMatch : autocompleteMatches)(context, league, options),
});

export const leagueVoidCommand = leagueCommand({
  name: "void",
  description: "Make a match count for nothing",
  options: { match: { ...match, required: true }, reason },
  run: async (context, league, options) =>
    replyToCorrection(
      league,
      await voidResult(context, league, context, parseMatchNumber(options.match), options.reason),
    ),
  autocomplete: autocompleteMatches,
});

export const leagueAuditCommand = leagueCommand({
  name: "audit",
  description: "What organisers have done, and why",
  options: {},
  run: (context, league) => showAudit(context, league, 0),
});
