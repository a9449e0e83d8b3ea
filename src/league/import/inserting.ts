import { chunks, present } from "../../engine/basics/lists.js";
import { insertImportPage } from "../storage/imports.js";
import { reserveMatchNumbers } from "../storage/leagues.js";
import { findMemberNames, insertImportedMembers } from "../storage/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import type { StoredImportedMatch } from "./import-pages.js";
import { type ImportedMatch, MATCHES_PER_IMPORT_PAGE, type PackedImport } from "./packed-import.js";
import type { PlayerKey } from "./players.js";

export type MemberIdResolver = (player: PlayerKey) => number;

/** Creates a member for each new name. Returns a function that gives the member id of any player in the import. */
export async function storeNewNames(
  { tx, league }: LeagueTransaction,
  { newNames }: PackedImport,
): Promise<MemberIdResolver> {
  const names = newNames.map(([, name]) => name);
  await insertImportedMembers(tx, league.id, names);
  // The members are in order of id, so in the map a new member replaces any older namesake.
  const members = await findMemberNames(tx, league.id);
  const ids = new Map(members.map(({ id, name }) => [name, id]));
  const created = new Map(newNames.map(([key, name]) => [key, ids.get(name)]));
  return (player) => (typeof player === "number" ? player : present(created.get(player), "a new member"));
}

/** Numbers the matches, and stores them as pages that wait to be moved into the log. Returns the first number. */
export async function storeImportPages(
  leagueTx: LeagueTransaction,
  { pages }: PackedImport,
  meetings: readonly ImportedMatch[],
  idOf: MemberIdResolver,
): Promise<number> {
  const importNumber = await reserveMatchNumbers(leagueTx.tx, leagueTx.league.id, meetings.length);
  for (const [page, batch] of chunks(meetings, MATCHES_PER_IMPORT_PAGE).entries()) {
    const stored = batch.map(
      ({ first, second, result }): StoredImportedMatch => [idOf(first.player), idOf(second.player), result],
    );
    await insertImportPage(leagueTx.tx, {
      leagueId: leagueTx.league.id,
      firstNumber: importNumber + page * MATCHES_PER_IMPORT_PAGE,
      importNumber,
      meetings: JSON.stringify(stored),
      details: present(pages[page], "a page"),
    });
  }
  return importNumber;
}
