import type { Transaction } from "../store/database.js";
import type { Person } from "./game.js";

/** Adds the person if they are new, and keeps their name up to date. */
export async function playerIdOf(transaction: Transaction, { discordId, name }: Person): Promise<number> {
  const { id } = await transaction.player.upsert({
    where: { discordId },
    create: { discordId, name },
    update: { name },
  });
  return id;
}
