import type { Game, Games } from "../game.js";
import type { Intent } from "../outbox/intents.js";
import { Damaged } from "../storage/damage.js";
import { type BattleReport, battleReportOf } from "./battle-report.js";
import { withHistory } from "./history.js";

/** What a game's last post discloses. */
export interface Ending {
  readonly diceSecret: string;
  /** One for each time that it was restored from a backup. */
  readonly restoreSecrets: readonly string[];
  readonly report?: BattleReport;
}

const LAST_POSTS: readonly Intent["kind"][] = ["result", "cancelled", "closed"];

/** A game whose past is damaged still has its result told. */
async function reportIfReadable(games: Games, game: Game): Promise<BattleReport | undefined> {
  try {
    return await withHistory(games, game, game.id, (history) => battleReportOf(games, game, history));
  } catch (error) {
    if (error instanceof Damaged) return undefined;
    throw error;
  }
}

export async function endingOf(games: Games, game: Game, { kind }: Intent): Promise<Ending | undefined> {
  if (game.status === "live" || !LAST_POSTS.includes(kind)) return undefined;
  return {
    diceSecret: game.diceSecret,
    restoreSecrets: game.restores.map(({ secret }) => secret),
    report: kind === "result" ? await reportIfReadable(games, game) : undefined,
  };
}
