import type { CommandGroup } from "../../discord/interaction/command.js";
import {
  ladderAcceptCommand,
  ladderChallengeCommand,
  ladderConfirmCommand,
  ladderDeclineCommand,
  ladderDisputeCommand,
  ladderReportCommand,
} from "./matches.js";
import { ladderJoinCommand, ladderLeaveCommand, ladderListCommand } from "./membership.js";
import { ladderHistoryCommand, ladderProfileCommand, ladderStandingsCommand, ladderStatsCommand } from "./records.js";

export const ladderCommands: CommandGroup = {
  name: "ladder",
  description: "Play in this server's leagues",
  subcommands: [
    ladderListCommand,
    ladderJoinCommand,
    ladderLeaveCommand,
    ladderChallengeCommand,
    ladderAcceptCommand,
    ladderDeclineCommand,
    ladderReportCommand,
    ladderConfirmCommand,
    ladderDisputeCommand,
    ladderStandingsCommand,
    ladderProfileCommand,
    ladderHistoryCommand,
    ladderStatsCommand,
  ],
};
