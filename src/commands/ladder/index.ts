import type { CommandGroup } from "../../discord/interaction/command.js";
import { accept, challenge, confirm, decline, dispute, report } from "./matches.js";
import { join, leave, list } from "./membership.js";
import { history, profile, standings, stats } from "./records.js";

export const ladder: CommandGroup = {
  name: "ladder",
  description: "Play in this server's leagues",
  subcommands: [
    list,
    join,
    leave,
    challenge,
    accept,
    decline,
    report,
    confirm,
    dispute,
    standings,
    profile,
    history,
    stats,
  ],
};
