import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import { formatThousands } from "../../games/numbers.js";
import { membersAffectedBy } from "../approval/approvers.js";
import type { ChangeOf, MatchEffect, PreparedChange } from "../approval/changes.js";
import { recordLines } from "../approval/match-effects.js";
import { MOST_MATCHES, MOST_MEMBERS } from "../limits.js";
import { describeResult } from "../matches/outcomes.js";
import { auditAndAnnounce, escapePlaceholders, memberPlaceholder } from "../organising/audit.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { hasImportedMatchAfter } from "../storage/imports.js";
import { countMatches } from "../storage/matches.js";
import { findDiscordIdsOfMembers, findMemberIds } from "../storage/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { addImportAliases, type MatchNumbersByAlias } from "./aliases.js";
import { moveImportPages } from "./import-pages.js";
import { type MemberIdResolver, storeImportPages, storeNewNames } from "./inserting.js";
import {
  detailsOfMatch,
  type ImportedMatch,
  importedMatchesIn,
  type NameInFile,
  type PackedImport,
} from "./packed-import.js";
import type { PlayerKey } from "./players.js";

function namesUsed(
  importedMatches: readonly ImportedMatch[],
  importNumber: number,
  idOf: MemberIdResolver,
): MatchNumbersByAlias {
  const numbers = new Map<NameInFile, number[]>();
  function note(name: NameInFile, number: number): void {
    if (!numbers.get(name)?.push(number)) numbers.set(name, [number]);
  }
  for (const [index, { first, second }] of importedMatches.entries()) {
    note(first, importNumber + index);
    note(second, importNumber + index);
  }
  const used = new Map<number, Map<string, number[]>>();
  for (const [{ name, player }, own] of numbers)
    used.set(idOf(player), (used.get(idOf(player)) ?? new Map()).set(name, own));
  return used;
}

async function addImport(
  leagueTx: LeagueTransaction,
  packed: PackedImport,
  importedMatches: readonly ImportedMatch[],
): Promise<void> {
  const idOf = await storeNewNames(leagueTx, packed);
  const importNumber = await storeImportPages(leagueTx, packed, importedMatches, idOf);
  await addImportAliases(leagueTx, importNumber, namesUsed(importedMatches, importNumber, idOf));
  await moveImportPages(leagueTx);
}

/** An import that has waited for approval may repeat a later one, or name somebody who has since been linked. */
async function checkStillFits(
  { tx, league }: LeagueTransaction,
  change: ChangeOf<"import">,
  memberIds: number[],
): Promise<void> {
  const members = new Set(await findMemberIds(tx, league.id));
  const hasLaterImport = await hasImportedMatchAfter(tx, league.id, change.checkedUpTo);
  if (
    hasLaterImport ||
    memberIds.some((id) => !members.has(id)) ||
    members.size + change.newNames.length > MOST_MEMBERS
  )
    throw new Refusal("The league's players or imports have changed since the preview. Send /league import again.");
}

const ROWS_SHOWN = 8;

/** Describes the latest rows that involve a member, so that an approver can tell whether those matches happened. */
function sampleOf(packed: PackedImport, rows: readonly ImportedMatch[]): string[] {
  const ofMembers = rows.filter(
    ({ first, second }) => typeof first.player === "number" || typeof second.player === "number",
  );
  const nameOf = ({ player, name }: NameInFile): string =>
    typeof player === "number" ? memberPlaceholder(player) : escapePlaceholders(name);
  const lines = ofMembers.slice(-ROWS_SHOWN).map((row) => {
    const { result, first, second } = row;
    const outcome = describeResult(result, nameOf(first), nameOf(second));
    return `${detailsOfMatch(packed, rows.lastIndexOf(row)).playedAt.slice(0, 10)}: ${outcome}`;
  });
  return ofMembers.length > ROWS_SHOWN ? [...lines, `and ${ofMembers.length - ROWS_SHOWN} more`] : lines;
}

export async function prepareImport(leagueTx: LeagueTransaction, change: ChangeOf<"import">): Promise<PreparedChange> {
  const idOf = (player: PlayerKey): number | undefined => (typeof player === "number" ? player : undefined);
  const rows = importedMatchesIn(change);
  if ((await countMatches(leagueTx.tx, leagueTx.league)) + rows.length > MOST_MATCHES)
    throw new Refusal(`A league can have ${formatThousands(MOST_MATCHES)} matches, and no longer has room for these.`);
  const effects = rows.map(
    ({ first, second, result }): MatchEffect => ({
      players: [idOf(first.player), idOf(second.player)],
      before: null,
      after: result,
    }),
  );
  const affected = membersAffectedBy(effects);
  await checkStillFits(leagueTx, change, affected);
  const matches = count(rows.length, "past match", "past matches");
  return {
    request: `import ${matches}`,
    details: [...(await recordLines(leagueTx, effects)), ...sampleOf(change, rows)],
    effects,
    affected,
    isNeverRefused: true,
    async apply({ person }) {
      await addImport(leagueTx, change, rows);
      await auditAndAnnounce(
        leagueTx,
        { by: person, act: `imported ${matches}` },
        await findDiscordIdsOfMembers(leagueTx.tx, affected),
      );
      await enqueueStandingsUpdate(leagueTx);
    },
  };
}
