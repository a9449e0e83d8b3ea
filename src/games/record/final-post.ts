import { perspectiveOf } from "../../engine/core/perspective.js";
import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";
import type { FieldedModel } from "../hangar/model.js";
import type { OutboxItem } from "../outbox/items.js";
import { DamagedGame } from "../storage/damage.js";
import { type BattleReport, battleReportOf } from "./battle-report.js";
import { withHistory } from "./history.js";
import { countService } from "./service-counting.js";
import { hasRecord, type ServiceRecord, withServiceRecords } from "./service-records.js";

/** What a game's last post discloses. */
export interface FinalPostData {
  readonly diceSecret: string;
  /** One secret for each time that the game was restored from a backup. */
  readonly restoreSecrets: readonly string[];
  readonly report?: BattleReport;
  readonly veterans?: readonly Veteran[];
}

/** A model that has just fought, with a service record that includes that battle. */
export type Veteran = FieldedModel & { readonly record: ServiceRecord };

const LAST_POSTS: readonly OutboxItem["kind"][] = ["result", "cancelled", "closed"];

/** Returns nothing if the game's history is damaged, so that its result is still posted. */
async function reportsOf(app: AppContext, game: Game): Promise<Pick<FinalPostData, "report" | "veterans">> {
  try {
    const report = await withHistory(app, game, game.id, (history) => battleReportOf(app, game, history));
    // A game that ends in set-up has shown no forces, and is no sortie.
    if (game.models.length === 0 || perspectiveOf(game.match, undefined).turn === 0) return { report };
    await countService(app, game, report?.tallies ?? []);
    return { report, veterans: await withServiceRecords(app, game.models.filter(hasRecord)) };
  } catch (error) {
    if (error instanceof DamagedGame) return {};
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
    ...(kind === "result" && (await reportsOf(app, game))),
  };
}
