import type { OptionValues } from "../../discord/interaction/command.js";
import { autocompleteOption } from "../../discord/interaction/command.js";
import type { InteractionContext } from "../../discord/interaction/context.js";
import { leagueCommand } from "../../discord/league/command.js";
import { autocompleteImportedNames } from "../../discord/league/options.js";
import { showMatchHistory, showMemberProfile, showStandings } from "../../discord/league/playing.js";
import { statisticsScreen } from "../../discord/league/screens/records.js";
import type { League } from "../../league/league.js";
import { resolveImportedMember } from "../../league/members/members.js";
import { memberIdOf } from "../../league/read-models/profile.js";
import { statisticsOf } from "../../league/read-models/statistics.js";

const whose = {
  player: { type: "user", description: "Whose, if not yours" },
  "imported-name": autocompleteOption("In place of a player"),
} as const;

async function memberMeant(
  { app, person }: InteractionContext,
  league: League,
  { player, "imported-name": name }: OptionValues<typeof whose>,
): Promise<number> {
  return name === undefined
    ? memberIdOf(app, league, player ?? person)
    : (await resolveImportedMember(app.db, league, name)).id;
}

export const ladderStandingsCommand = leagueCommand({
  name: "standings",
  description: "The season's standings, or the ratings",
  options: {
    season: { type: "integer", description: "An earlier season, or 0 for the ratings", min: 0, max: 10_000 },
  },
  run: (context, league, { season }) => showStandings(context, league, season),
});

export const ladderProfileCommand = leagueCommand({
  name: "profile",
  description: "A player's rating, record and head-to-head results",
  options: whose,
  run: async (context, league, options) =>
    showMemberProfile(context, league, await memberMeant(context, league, options)),
  autocomplete: autocompleteImportedNames,
});

export const ladderHistoryCommand = leagueCommand({
  name: "history",
  description: "A player's matches, the latest first",
  options: { ...whose, everybody: { type: "boolean", description: "The whole league's" } },
  async run(context, league, options) {
    const member = options.everybody ? 0 : await memberMeant(context, league, options);
    return showMatchHistory(context, league, member, 0);
  },
  autocomplete: autocompleteImportedNames,
});

export const ladderStatsCommand = leagueCommand({
  name: "stats",
  description: "Win rates by force, unit and mission",
  options: {},
  async run({ app, person }, league) {
    return { as: "private", ...statisticsScreen(league, await statisticsOf(app, league, person.discordId)) };
  },
});
