import type { AppContext } from "../../games/app-context.js";
import type { League } from "../league.js";
import { matchLogTask } from "../match-log/worker-tasks.js";
import { missionLabels } from "../rules.js";
import { readPlayedMatches } from "../storage/match-log.js";
import { inReadQueue } from "../transactions/change-queue.js";
import { type LeagueStatistics, winRatesIn } from "./win-rates.js";

const winRatesInPool = matchLogTask(winRatesIn, new URL("./win-rates.js", import.meta.url), ({ log }) => log.matches);

/** Covers only matches that were played, so not byes or forfeits. */
export function statisticsOf(app: AppContext, league: League, ownerId: string): Promise<LeagueStatistics> {
  return inReadQueue(app, ownerId, async () => {
    const log = await readPlayedMatches(app.db, league.id);
    return winRatesInPool({ log, missionLabels: missionLabels(league.rules) }, ownerId);
  });
}
