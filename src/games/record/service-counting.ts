import { present } from "../../engine/basics/lists.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { mapInChunks } from "../../workers/chunks.js";
import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";
import { DamagedGame } from "../storage/damage.js";
import { loadGame } from "../storage/loading.js";
import { abandonServiceCount, saveServiceCount } from "../storage/tables/service-counts.js";
import { keptActions, withHistory } from "./history.js";
import { combatIn, talliesOf, type UnitTally } from "./tallies.js";

/**
 * Adds a finished game to service records. The commit that ends it only marks the count as due, as reading a history is
 * long work. The result's post then makes the count, and so does a job, in case that post never goes out. Each unit's
 * figures are written and not added, so counting twice changes nothing.
 */

export function countService({ db }: AppContext, game: Game, tallies: readonly UnitTally[]): Promise<void> {
  const { winners } = present(perspectiveOf(game.match, undefined).outcome, "an outcome");
  const sorties = game.models.map(({ tag, seat }) => {
    const { kills = 0, fate = "survived" } = tallies.find((tally) => tally.tag === tag) ?? {};
    const isLost = fate !== "survived" && fate !== "left";
    return { tag, kills, losses: Number(isLost), wins: Number(winners.includes(seat)) };
  });
  return saveServiceCount(db, game.id, sorties);
}

/** A game whose record is damaged counts for nobody, and is not tried again. */
export async function countServiceOfGame(app: AppContext, gameId: string): Promise<void> {
  try {
    const game = await loadGame(app, { gameId });
    const tallies = await withHistory(app, game, gameId, async (history) => {
      const combat = await mapInChunks(keptActions(history), (action) => combatIn(game.match.ruleset, action));
      return talliesOf(game.match, combat.flat());
    });
    await countService(app, game, tallies);
  } catch (error) {
    if (!(error instanceof DamagedGame)) throw error;
    await abandonServiceCount(app.db, gameId);
  }
}
