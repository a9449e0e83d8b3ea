import { randomInt } from "node:crypto";
import { z } from "zod";
import { newDiceSecret } from "../../engine/core/dice.js";
import type { RestoreHook } from "../../store/backup.js";
import type { Database } from "../../store/database.js";
import { enqueue } from "../outbox/outbox.js";
import { ifReadable } from "./damage.js";

/**
 * After a restore, players may have seen a game's coming dice, or its secret if it had ended meanwhile. So each restore
 * gives the game a new secret, which nothing in the backup can predict. Earlier secrets stay, to check earlier rolls.
 */

const restoresSchema = z.array(z.object({ revision: z.int(), secret: z.string() }));

/** `secret` gives the dice of every snapshot after `revision`, until the next restore. */
export type Restore = z.infer<typeof restoresSchema>[number];

/** Oldest first. */
export function loadRestores(saved: string | null): Restore[] {
  return restoresSchema.parse(JSON.parse(saved ?? "[]"));
}

const GAMES_A_TRANSACTION = 500;

/** Discord drops a post whose nonce it has just seen, and a nonce comes from an id that may have been used since the backup. */
async function skipOutboxIds(copy: Database): Promise<void> {
  await copy.$executeRaw`UPDATE sqlite_sequence SET seq = seq + ${randomInt(1000, 1_000_000)} WHERE name = 'Outbox'`;
}

/** Names `renewDiceSecrets` for the process that loads a backup. */
export const RENEW_DICE_SECRETS: RestoreHook = { moduleUrl: import.meta.url, name: "renewDiceSecrets" };

/** Changes a private SQLite copy of a backup, before it is loaded. Each live game's channel will be given its new hash. */
export async function renewDiceSecrets(copy: Database): Promise<void> {
  await skipOutboxIds(copy);
  // These may have grown or been settled since the backup, and an edit would put their old text back.
  await copy.sentMessage.deleteMany({ where: { gameId: { not: null } } });
  const games = await copy.game.findMany({
    where: { status: { in: ["live", "damaged"] } },
    select: { id: true, status: true, revision: true, restores: true },
  });
  for (let from = 0; from < games.length; from += GAMES_A_TRANSACTION) {
    await copy.$transaction(async (transaction) => {
      for (const game of games.slice(from, from + GAMES_A_TRANSACTION)) {
        const earlier = ifReadable(() => loadRestores(game.restores)) ?? [];
        const restores: Restore[] = [...earlier, { revision: game.revision, secret: newDiceSecret() }];
        await transaction.game.updateMany({ where: { id: game.id }, data: { restores: JSON.stringify(restores) } });
        if (game.status === "live") await enqueue(transaction, new Date(), game, [{ kind: "restored" }], false);
      }
    });
  }
}
