import type { Transaction } from "../../store/database.js";
import type { AppContext } from "../game.js";

/** The names of all the terms of one game system that a person has had explained. */
export interface MetTerms {
  readonly system: string;
  readonly names: readonly string[];
}

export interface TermColumns {
  readonly wantsTerms: boolean;
  readonly metTerms: string | null;
}

/** Returns nothing for somebody who wants no terms explained. */
export function metTermsOf({ wantsTerms, metTerms }: TermColumns): readonly string[] | undefined {
  return wantsTerms ? (metTerms?.split("\n") ?? []) : undefined;
}

export async function loadMetTerms(
  transaction: Transaction,
  { id: playerId, wantsTerms }: { readonly id: number; readonly wantsTerms: boolean },
  system: string,
): Promise<readonly string[] | undefined> {
  const row = await transaction.metTerms.findUnique({ where: { playerId_system: { playerId, system } } });
  return metTermsOf({ wantsTerms, metTerms: row?.names ?? null });
}

/**
 * One statement, which stores nothing for somebody who has just erased their data. Of two simultaneous replies the
 * later one's list stands, so at worst a term is explained again.
 */
export async function saveMetTerms({ db }: AppContext, discordId: string, { system, names }: MetTerms): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "MetTerms" ("playerId", "system", "names")
    SELECT "id", ${system}, ${names.join("\n")} FROM "Player" WHERE "discordId" = ${discordId}
    ON CONFLICT ("playerId", "system") DO UPDATE SET "names" = excluded."names"`;
}
