import type { CommandGroup } from "../../discord/interaction/command.js";
import { atMostOnce, forOrganisers } from "../../discord/league/command.js";
import { leagueExportCommand, leagueLinkCommand, leagueUndoCommand } from "./files.js";
import { leagueImportCommand } from "./import.js";
import { leagueAuditCommand, leagueResultCommand, leagueVoidCommand } from "./results.js";
import {
  leagueCloseCommand,
  leagueDropCommand,
  leagueExtendCommand,
  leagueNudgeCommand,
  leagueOpenCommand,
  leagueStartCommand,
  leagueStatusCommand,
  leagueSwapCommand,
} from "./seasons.js";
import { leagueNewCommand, leagueSettingsCommand } from "./settings.js";

const files = [leagueExportCommand, atMostOnce(leagueImportCommand), leagueLinkCommand, leagueUndoCommand];
const seasons = [
  leagueStartCommand,
  leagueStatusCommand,
  leagueSwapCommand,
  leagueOpenCommand,
  leagueNudgeCommand,
  leagueExtendCommand,
  leagueDropCommand,
  leagueCloseCommand,
];

export const leagueCommands: CommandGroup = {
  name: "league",
  description: "For organisers: make leagues, run seasons and correct results",
  subcommands: [
    leagueNewCommand,
    leagueSettingsCommand,
    ...seasons,
    leagueResultCommand,
    leagueVoidCommand,
    leagueAuditCommand,
    ...files,
  ].map(forOrganisers),
};
