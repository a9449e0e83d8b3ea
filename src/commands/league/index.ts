import type { CommandGroup } from "../../discord/interaction/command.js";
import { forOrganisers } from "../../discord/league/command.js";
import { exporting, importing, link } from "./files.js";
import { audit, result, voiding } from "./results.js";
import { closing, dropping, extending, nudging, opening, start, status, swap } from "./seasons.js";
import { configure, create } from "./settings.js";

const seasons = [start, status, swap, opening, nudging, extending, dropping, closing];

export const league: CommandGroup = {
  name: "league",
  description: "For organisers: make leagues, run seasons and correct results",
  subcommands: [create, configure, ...seasons, result, voiding, audit, exporting, importing, link].map(forOrganisers),
};
