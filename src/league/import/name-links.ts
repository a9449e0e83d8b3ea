import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import { formatThousands } from "../../games/numbers.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, Member } from "../../generated/sqlite/client.js";
import type { ChangeOf, PreparedChange } from "../approval/changes.js";
import { describeRecords, effectsOf } from "../approval/match-effects.js";
import type { League, LeagueContext } from "../league.js";
import { MOST_LINKS, MOST_MEMBERS } from "../limits.js";
import { findOrCreateMember, resolveImportedMember } from "../members/members.js";
import { aliasesOf, withAliases, withoutAliases } from "../members/names.js";
import {
  auditAndAnnounce,
  escapePlaceholders,
  memberPlaceholder,
  replacePlaceholdersInAudit,
} from "../organising/audit.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { rerate } from "../ratings/rerating.js";
import { countNameLinks, deleteNameLink, findNameLink, insertNameLink } from "../storage/imported-names.js";
import { readResultsOfMember } from "../storage/match-log.js";
import { findAnyMatchBetween, reassignMatches } from "../storage/matches.js";
import {
  countMembers,
  deleteMember,
  findDiscordIdsOfMembers,
  findMemberInLeague,
  insertInactiveMember,
  updateMember,
} from "../storage/members.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { matchesOfLink } from "./aliases.js";

export type LinkRequest = Omit<ChangeOf<"link">, "kind">;

type LinkedMatch = Pick<LeagueMatch, "number" | "firstId" | "secondId" | "result">;

/** Finds the imported name and the member, so that the organiser can confirm the link. It links nothing. */
export function planLink(context: LeagueContext, league: League, name: string, person: Person): Promise<LinkRequest> {
  return changeLeague(context, league, async (leagueTx) => ({
    importedId: (await resolveImportedMember(leagueTx.tx, league, name)).id,
    memberId: (await findOrCreateMember(leagueTx, person)).id,
  }));
}

async function announce(
  leagueTx: LeagueTransaction,
  by: Person,
  memberId: number,
  act: string,
  reason?: string,
): Promise<void> {
  await rerate(leagueTx);
  await auditAndAnnounce(leagueTx, { by, act, reason }, await findDiscordIdsOfMembers(leagueTx.tx, [memberId]));
  await enqueueStandingsUpdate(leagueTx);
}

function asPlayedBy(member: Member, imported: Member, match: LinkedMatch): LinkedMatch {
  return match.firstId === imported.id ? { ...match, firstId: member.id } : { ...match, secondId: member.id };
}

/**
 * Prepares to merge an imported name into a member, who may confirm it themselves. The name appears only in the audit
 * entry's reason, which is cleared if the member erases their data.
 */
export async function prepareLink(
  leagueTx: LeagueTransaction,
  { importedId, memberId }: LinkRequest,
): Promise<PreparedChange> {
  const { tx, league } = leagueTx;
  const imported = await findMemberInLeague(tx, league.id, importedId);
  const member = await findMemberInLeague(tx, league.id, memberId);
  if (!imported?.name) throw new Refusal("That name has been linked already, or its import has been undone.");
  if (!member?.playerId) throw new Refusal("That player is no longer in the league.");
  if ((await countNameLinks(tx, league.id)) >= MOST_LINKS)
    throw new Refusal(
      `A league can have ${formatThousands(MOST_LINKS)} links. Give players their names in the league before you import a file.`,
    );
  const [name, playerId] = [imported.name, member.playerId];
  const met = await findAnyMatchBetween(tx, importedId, memberId);
  if (met) throw new Refusal(`Those two played each other in #${met.number}, so they can't be the same person.`);
  const matches = await readResultsOfMember(tx, league.id, importedId);
  const effects = effectsOf(
    matches.map((match) => asPlayedBy(member, imported, match)),
    "added",
  );
  return {
    request: `link an imported name (${describeRecords(effects).get(memberId) ?? "no match"}) to ${memberPlaceholder(memberId)}`,
    reason: `The file had them as ${name}.`,
    effects,
    affected: [memberId],
    gaining: [],
    isNeverRefused: true,
    async apply({ person }, reason) {
      const { aliases } = withAliases(imported, name);
      const numbers = JSON.stringify(matches.map(({ number }) => number));
      await insertNameLink(tx, { memberId, playerId, name, aliases, matches: numbers });
      await reassignMatches(tx, league.id, matches, importedId, memberId);
      await updateMember(tx, memberId, withAliases(member, name, ...aliasesOf(imported)));
      await replacePlaceholdersInAudit(leagueTx, new Map([[importedId, memberPlaceholder(memberId)]]));
      await deleteMember(tx, importedId);
      const act = `linked an imported name, with ${count(matches.length, "match", "matches")}, to ${memberPlaceholder(memberId)}`;
      await announce(leagueTx, person, memberId, act, reason);
    },
  };
}

/**
 * Prepares to undo a link. The imported name becomes a separate member again, and takes back its matches as they now
 * stand.
 */
export async function prepareUndoLink(
  leagueTx: LeagueTransaction,
  { linkId }: ChangeOf<"undo link">,
): Promise<PreparedChange> {
  const { tx, league } = leagueTx;
  const leagueId = league.id;
  const link = await findNameLink(tx, leagueId, linkId);
  if (!link) throw new Refusal("That link has been undone already.");
  if ((await countMembers(tx, leagueId)) >= MOST_MEMBERS)
    throw new Refusal(`A league can have ${MOST_MEMBERS} players, and this one has no room for the name.`);
  const { member, memberId, name, aliases } = link;
  const numbers = new Set(matchesOfLink(link));
  const played = await readResultsOfMember(tx, league.id, memberId);
  const matches = played.filter(({ number }) => numbers.has(number));
  const effects = effectsOf(matches, "removed");
  const subject = `an imported name (${describeRecords(effects).get(memberId) ?? "no match"}) from ${memberPlaceholder(memberId)}`;
  return {
    request: `unlink ${subject}`,
    details: [`The file had them as ${escapePlaceholders(name)}.`],
    effects,
    affected: [memberId],
    gaining: [],
    isNeverRefused: true,
    async apply({ person }, reason) {
      await deleteNameLink(tx, linkId);
      await updateMember(tx, memberId, withoutAliases(member, aliasesOf(link)));
      if (matches.length > 0) {
        const { id } = await insertInactiveMember(tx, leagueId, { name, aliases });
        await reassignMatches(tx, league.id, matches, memberId, id);
      }
      await announce(leagueTx, person, memberId, `unlinked ${subject}`, reason);
    },
  };
}
