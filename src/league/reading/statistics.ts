import type { Games } from "../../games/game.js";
import { Prisma } from "../../generated/sqlite/client.js";
import type { League } from "../league.js";
import { readLog } from "../log/reading.js";
import { logTask } from "../log/tasks.js";
import { missionLabels } from "../rules.js";
import { inReadersTurn } from "../turns.js";
import { type Statistics, winRatesIn } from "./win-rates.js";

const winRatesInPool = logTask(winRatesIn, new URL("./win-rates.js", import.meta.url), ({ log }) => log.matches);

/** Of matches that were played, so not byes or forfeits. */
export function statisticsOf(games: Games, league: League, ownerId: string): Promise<Statistics> {
  const played = Prisma.sql`"status" = 'done' AND "source" NOT IN ('bye', 'forfeit') AND "result" <> 'neither'`;
  return inReadersTurn(games, ownerId, async () => {
    const log = await readLog(games.db, league.id, ["mission", "lineUps", "result"], played);
    return winRatesInPool({ log, missionLabels: missionLabels(league.rules) }, ownerId);
  });
}
