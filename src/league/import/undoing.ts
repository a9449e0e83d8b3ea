import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import { membersAffectedBy } from "../approval/approvers.js";
import type { ChangeOf, PreparedChange } from "../approval/changes.js";
import { effectsOf, recordLines } from "../approval/match-effects.js";
import { auditAndAnnounce, escapePlaceholders, replacePlaceholdersInAudit } from "../organising/audit.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { rerate } from "../ratings/rerating.js";
import { deleteImportedMatches, type SavedImport } from "../storage/imports.js";
import { readResultsOfImport } from "../storage/match-log.js";
import {
  deleteImportedMembersWithNoMatch,
  findDiscordIdsOfMembers,
  findImportedMembersWithNoMatch,
} from "../storage/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { removeImportAliases } from "./aliases.js";

/** "3 matches, #4 to #6" */
export function describeImport({ importNumber, lastNumber, matches }: SavedImport): string {
  return `${count(matches, "match", "matches")}, #${importNumber}${matches > 1 ? ` to #${lastNumber}` : ""}`;
}

/** Deletes the imported names that have no match left. Their placeholders in the audit log become plain text. */
async function deleteNamesWithNoMatch(leagueTx: LeagueTransaction, memberIds: number[]): Promise<void> {
  const names = await findImportedMembersWithNoMatch(leagueTx.tx, memberIds);
  await replacePlaceholdersInAudit(
    leagueTx,
    new Map(names.map(({ id, name }) => [id, escapePlaceholders(name ?? "")])),
  );
  await deleteImportedMembersWithNoMatch(leagueTx.tx, memberIds);
}

/** Prepares to delete an import's matches, including any amended since, so that a corrected file can be imported. */
export async function prepareUndoImport(
  leagueTx: LeagueTransaction,
  { importNumber }: ChangeOf<"undo import">,
): Promise<PreparedChange> {
  const { tx, league } = leagueTx;
  const matches = await readResultsOfImport(tx, league.id, importNumber);
  const last = matches.at(-1);
  if (!last) throw new Refusal("That import has been undone already.");
  const saved = { importNumber, lastNumber: last.number, matches: matches.length };
  const effects = effectsOf(matches, "removed");
  const affected = membersAffectedBy(effects);
  return {
    request: `undo the import of ${describeImport(saved)}`,
    details: await recordLines(leagueTx, effects),
    effects,
    affected,
    isNeverRefused: true,
    async apply({ person }, reason) {
      await deleteImportedMatches(tx, league.id, importNumber, matches);
      await removeImportAliases(leagueTx, importNumber, affected);
      await deleteNamesWithNoMatch(leagueTx, affected);
      await rerate(leagueTx);
      const act = `undid the import of ${describeImport(saved)}`;
      await auditAndAnnounce(leagueTx, { by: person, act, reason }, await findDiscordIdsOfMembers(tx, affected));
      await enqueueStandingsUpdate(leagueTx);
    },
  };
}
