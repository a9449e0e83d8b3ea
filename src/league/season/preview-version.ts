import { createHash } from "node:crypto";
import type { Season } from "../../generated/sqlite/client.js";
import type { Transaction } from "../../store/database.js";
import { findRoundMatches } from "../storage/season-matches.js";
import { seasonLogOf } from "./season-log.js";

const HALF = 2 ** 16;

function digest(facts: unknown): number {
  return createHash("sha256").update(JSON.stringify(facts)).digest().readUInt16BE();
}

/** Returns a hash of a previewed round. Its upper half covers the players and results, and its lower half the pairings. */
export async function previewVersion(db: Transaction, season: Season): Promise<number> {
  const { entrants, matches } = await seasonLogOf(db, season);
  const players = entrants.filter(({ isDropped }) => !isDropped).map(({ memberId }) => memberId);
  const pairings = (await findRoundMatches(db, season)).map(({ firstId, secondId }) => [firstId, secondId]);
  return HALF * digest([season.id, season.round, players, matches.map(({ result }) => result)]) + digest(pairings);
}

/** Compares the upper halves of two preview versions. Their pairings can still differ, such as after a swap. */
export function hasSamePlayersAndResults(version: number, other: number): boolean {
  return Math.floor(version / HALF) === Math.floor(other / HALF);
}
