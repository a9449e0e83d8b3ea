import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";
import type { OutboxItem } from "../outbox/items.js";
import { DamagedGame } from "../storage/damage.js";
import { type BattleReport, battleReportOf } from "./battle-report.js";
import { withHistory } from "./history.js";

/** What a game's last post discloses. */
export interface FinalPostData {
  readonly diceSecret: string;
  /** One secret for each time that the game was restored from a backup. */
  readonly restoreSecrets: readonly string[];
  readonly report?: BattleReport;
}

const LAST_POSTS: readonly OutboxItem["kind"][] = ["result", "cancelled", "closed"];

/** Returns undefined if the game's history is damaged, so that its result is still posted. */
async function reportIfReadable(app: AppContext, game: Game): Promise<BattleReport | undefined> {
  try {
    return await withHistory(app, game, game.id, (history) => battleReportOf(app, game, history));
  } catch (error) {
    if (error instanceof DamagedGame) return undefined;
    throw error;
  }
}

export async function finalPostDataOf(
  app: AppContext,
  game: Game,
  { kind }: OutboxItem,
): Promise<FinalPostData | undefined> {
  if (game.status === "live" || !LAST_POSTS.includes(kind)) return undefined;
  return {
    diceSecret: game.diceSecret,
    restoreSecrets: game.restores.map(({ secret }) => secret),
    report: kind === "result" ? await reportIfReadable(app, game) : undefined,
  };
}
