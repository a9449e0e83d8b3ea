import { type CommandGroup, command, type Runnable, suggested } from "../discord/interaction/command.js";
import { matching } from "../discord/interaction/suggestions.js";
import { leagueCommand } from "../discord/league/command.js";
import { matchNumber, suggestMatches } from "../discord/league/match-option.js";
import {
  accept,
  answer,
  decline,
  join,
  leave,
  replyToReport,
  review,
  showHistory,
  showProfile,
  showStandings,
  told,
} from "../discord/league/playing.js";
import { statisticsScreen } from "../discord/league/screens/records.js";
import { leagueLine } from "../discord/league/screens/rules.js";
import type { Choice } from "../engine/form.js";
import { Refusal } from "../engine/refusal.js";
import type { Games } from "../games/game.js";
import type { Person } from "../games/people/players.js";
import { challenge } from "../league/challenges.js";
import { correctionAwaiting } from "../league/corrections.js";
import { type League, leaguesOf } from "../league/league.js";
import { importedNamed, importedNames } from "../league/members.js";
import { memberIdOf } from "../league/reading/profile.js";
import { statisticsOf } from "../league/reading/statistics.js";
import { report } from "../league/reports.js";
import { missionLabel, VERDICTS } from "../league/rules.js";

const opponentOption = { type: "user", description: "Whose, if several are waiting" } as const;

/** Answers an opponent's report, or an organiser's change to a match. */
function answering(name: "confirm" | "dispute", description: string): Runnable {
  return leagueCommand({
    name,
    description,
    options: {
      opponent: opponentOption,
      match: suggested("In place of a report: the match that an organiser wants to change"),
    },
    async run(call, league, { opponent, match }) {
      const number =
        match === undefined ? await correctionAwaiting(call.games, league, call.person) : matchNumber(match);
      if (number === undefined || (opponent && !match)) return answer(call, league, name, { opponent });
      return review(call, league, name === "confirm" ? "approve" : "reject", number);
    },
    suggest: suggestMatches,
  });
}

function poolOf({ rules }: League, typed: string | undefined): Choice[] {
  return matching(
    rules.missions.map((value) => ({ value, label: missionLabel(rules, value) })),
    typed,
  );
}

const challenging = leagueCommand({
  name: "challenge",
  description: "Challenge somebody to a rated game, or anybody",
  options: {
    opponent: { type: "user", description: "Leave it out for an open challenge" },
    mission: suggested("One of the league's"),
  },
  async run(call, league, { opponent, mission }) {
    if (opponent?.isBot)
      throw new Refusal("Games against the computer are never rated. Play one with /game new computer:hard.");
    await challenge(call, league, call.person, opponent, mission);
    return told(`Your challenge is posted in <#${league.channelId}>. Take it back with /ladder decline.`);
  },
  suggest: async (_, league, { mission }) => poolOf(league, mission),
});

const reporting = leagueCommand({
  name: "report",
  description: "Tell of a game that you played on a real table",
  options: {
    result: { type: "text", description: "Yours", choices: VERDICTS, required: true },
    opponent: { type: "user", description: "Who you played, unless you have just one pairing" },
    mission: suggested("For the statistics"),
    force: { type: "text", description: "What you fielded, for the statistics" },
    "their-force": { type: "text", description: "What your opponent fielded" },
  },
  async run(call, league, { result: verdict, "their-force": theirForce, ...rest }) {
    return replyToReport(await report(call, league, call.person, { ...rest, verdict, theirForce }));
  },
  suggest: async (_, league, { mission }) => poolOf(league, mission),
});

const whose = {
  player: { type: "user", description: "Whose, if not yours" },
  "imported-name": suggested("In place of a player"),
} as const;

async function memberMeant(games: Games, league: League, person: Person, name: string | undefined): Promise<number> {
  return name === undefined ? memberIdOf(games, league, person) : (await importedNamed(games.db, league, name)).id;
}

export const ladder: CommandGroup = {
  name: "ladder",
  description: "Play in this server's leagues",
  subcommands: [
    command({
      name: "list",
      description: "This server's leagues",
      options: {},
      async run(call) {
        const leagues = await leaguesOf(call, call.guildId);
        return told(
          ...(leagues.length > 0
            ? leagues.map(leagueLine)
            : ["This server has no league yet. An organiser can make one with /league new."]),
        );
      },
    }),
    leagueCommand({
      name: "join",
      description: "Join a league and any season that it is running, or see its rules",
      options: {},
      run: join,
    }),
    leagueCommand({
      name: "leave",
      description: "Leave a league. Your record is kept",
      options: {},
      run: (call, league) => leave(call, league, false),
    }),
    challenging,
    leagueCommand({
      name: "accept",
      description: "Accept a challenge",
      options: { opponent: opponentOption },
      run: accept,
    }),
    leagueCommand({
      name: "decline",
      description: "Turn a challenge down, or take back your own",
      options: { opponent: opponentOption },
      run: decline,
    }),
    reporting,
    answering("confirm", "Confirm your opponent's report"),
    answering("dispute", "Send your opponent's report to the organisers"),
    leagueCommand({
      name: "standings",
      description: "The season's standings, or the ratings",
      options: {
        season: { type: "integer", description: "An earlier season, or 0 for the ratings", min: 0, max: 10_000 },
      },
      run: (call, league, { season }) => showStandings(call, league, season),
    }),
    leagueCommand({
      name: "profile",
      description: "A player's rating, record and head-to-head results",
      options: whose,
      run: async (call, league, { player, "imported-name": name }) =>
        showProfile(call, league, await memberMeant(call.games, league, player ?? call.person, name)),
      suggest: async ({ games }, league, { "imported-name": name }) =>
        matching(await importedNames(games.db, league), name),
    }),
    leagueCommand({
      name: "history",
      description: "A player's matches, the latest first",
      options: { ...whose, everybody: { type: "boolean", description: "The whole league's" } },
      async run(call, league, { player, "imported-name": name, everybody }) {
        return showHistory(
          call,
          league,
          everybody ? 0 : await memberMeant(call.games, league, player ?? call.person, name),
          0,
        );
      },
      suggest: async ({ games }, league, { "imported-name": name }) =>
        matching(await importedNames(games.db, league), name),
    }),
    leagueCommand({
      name: "stats",
      description: "Win rates by force, unit and mission",
      options: {},
      run: async ({ games }, league) => ({
        as: "private",
        ...statisticsScreen(league, await statisticsOf(games, league)),
      }),
    }),
  ],
};
