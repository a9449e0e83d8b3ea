import { z } from "zod";
import { newDiceSecret } from "../../engine/core/dice.js";
import type { RestoreHook } from "../../store/backup.js";
import type { Database } from "../../store/database.js";
import { enqueue } from "../outbox/batches.js";
import { ifReadable } from "./damage.js";
import { unfinishedGames } from "./tables/game-searches.js";
import { saveRestores } from "./tables/games.js";
import { skipOutboxIds } from "./tables/outbox.js";
import { deleteAllGameMessages } from "./tables/sent-messages.js";

/**
 * After a restore, players may have seen a game's coming dice, or its secret if it had ended meanwhile. So each restore
 * gives the game a new secret, which nothing in the backup can predict. Earlier secrets stay, to check earlier rolls.
 */

const restoresSchema = z.array(z.object({ revision: z.int(), secret: z.string() }));

/** `secret` generates the dice of every snapshot after `revision`, until the next restore. */
export type Restore = z.infer<typeof restoresSchema>[number];

/** Parses a game's restores, oldest first. */
export function loadRestores(saved: string | null): Restore[] {
  return restoresSchema.parse(JSON.parse(saved ?? "[]"));
}

const GAMES_PER_TRANSACTION = 500;

/** Names `renewDiceSecrets` for the process that loads a backup. */
export const RENEW_DICE_SECRETS: RestoreHook = { moduleUrl: import.meta.url, name: "renewDiceSecrets" };

/**
 * Changes a private SQLite copy of a backup, before it is loaded. Each live game's channel will be given its new hash.
 */
export async function renewDiceSecrets(copy: Database): Promise<void> {
  await skipOutboxIds(copy);
  // A game's messages may have grown or been settled since the backup, and an edit would put their old text back.
  await deleteAllGameMessages(copy);
  const games = await unfinishedGames(copy);
  for (let from = 0; from < games.length; from += GAMES_PER_TRANSACTION) {
    await copy.$transaction(async (transaction) => {
      for (const game of games.slice(from, from + GAMES_PER_TRANSACTION)) {
        const earlier = ifReadable(() => loadRestores(game.restores)) ?? [];
        const restores: Restore[] = [...earlier, { revision: game.revision, secret: newDiceSecret() }];
        await saveRestores(transaction, game.id, restores);
        if (game.status === "live") await enqueue(transaction, new Date(), game, [{ kind: "restored" }], false);
      }
    });
  }
}
