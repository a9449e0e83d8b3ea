import { command } from "../../discord/interaction/command.js";
import { leagueCommand } from "../../discord/league/command.js";
import { handleJoinLeague, handleLeaveLeague, panelReply } from "../../discord/league/playing.js";
import { leagueLine } from "../../discord/league/screens/rules.js";
import { leaguesOf, NO_LEAGUE } from "../../league/league.js";

export const ladderListCommand = command({
  name: "list",
  description: "This server's leagues",
  options: {},
  async run(context) {
    const leagues = await leaguesOf(context, context.guildId);
    return leagues.length > 0 ? panelReply(...leagues.map(leagueLine)) : panelReply(NO_LEAGUE);
  },
});

export const ladderJoinCommand = leagueCommand({
  name: "join",
  description: "Join a league and any season that it is running, or see its rules",
  options: {},
  run: handleJoinLeague,
});

export const ladderLeaveCommand = leagueCommand({
  name: "leave",
  description: "Leave a league. Your record is kept",
  options: {},
  run: (context, league) => handleLeaveLeague(context, league, false),
});
