import type { AppContext } from "../../games/game.js";
import { Prisma } from "../../generated/sqlite/client.js";
import type { League } from "../league.js";
import { matchLogTask } from "../match-log/worker-tasks.js";
import { missionLabels } from "../rules.js";
import { readMatchLog } from "../storage/match-log.js";
import { inReadQueue } from "../transactions/change-queue.js";
import { type LeagueStatistics, winRatesIn } from "./win-rates.js";

const winRatesInPool = matchLogTask(winRatesIn, new URL("./win-rates.js", import.meta.url), ({ log }) => log.matches);

/** Of matches that were played, so not byes or forfeits. */
export function statisticsOf(app: AppContext, league: League, ownerId: string): Promise<LeagueStatistics> {
  const played = Prisma.sql`"status" = 'done' AND "source" NOT IN ('bye', 'forfeit') AND "result" <> 'neither'`;
  return inReadQueue(app, ownerId, async () => {
    const log = await readMatchLog(app.db, league.id, ["mission", "lineUps", "result"], played);
    return winRatesInPool({ log, missionLabels: missionLabels(league.rules) }, ownerId);
  });
}
