import { z } from "zod";
import type { Person } from "../../games/people/players.js";
import type { MatchResult, Member } from "../../generated/sqlite/client.js";
import { isErased } from "../members/identity.js";
import { totalsInPlayedMatches } from "../storage/match-totals.js";
import { findAllMembers, findMember, isPlayingMember } from "../storage/members.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import type { MatchEffect, OrganiserChange, PreparedChange } from "./changes.js";

/** Decides whether an organiser's change needs approval, and from whom. A second organiser can always approve. */

const memberIds = z.array(z.int()).readonly();

const approversSchema = z.object({
  /** The opponents who must all confirm. With none, one confirmation from any player who is not `gaining` is enough. */
  wanted: memberIds,
  affected: memberIds,
  gaining: memberIds,
  /** The active players who have played a match and could confirm. If there are any, a newcomer can't confirm. */
  established: memberIds.default([]),
  confirmed: memberIds,
});
export type Approvers = z.infer<typeof approversSchema>;

export function parseApprovers(saved: string): Approvers {
  return approversSchema.parse(JSON.parse(saved));
}

/** Having no result is better than a loss, and worse than a win. */
function resultValue(result: MatchResult | null, side: number): number {
  if (result === null || result === "draw") return 0;
  return result === (side === 0 ? "first" : "second") ? 1 : -1;
}

export function membersAffectedBy(effects: readonly MatchEffect[]): number[] {
  const ids = new Set<number | undefined>();
  for (const { players } of effects) ids.add(players[0]).add(players[1]);
  return [...ids].filter((id) => id !== undefined);
}

/** Returns the members whose result improves in every one of their affected matches. */
function gainingBy(effects: readonly MatchEffect[]): number[] {
  const others = new Set<number | undefined>();
  for (const { players, before, after } of effects)
    for (const side of [0, 1]) if (resultValue(after, side) <= resultValue(before, side)) others.add(players[side]);
  return membersAffectedBy(effects).filter((id) => !others.has(id));
}

export async function approversOf(
  { tx, league }: LeagueTransaction,
  organiser: Person,
  { kind }: OrganiserChange,
  { effects, affected, gaining = gainingBy(effects), isRoutine }: PreparedChange,
): Promise<{ approvers: Approvers; needsApproval: boolean; isNeutral: boolean }> {
  const own = await findMember(tx, league, organiser);
  const members = await findAllMembers(tx, league);
  // An erased player may have been this organiser.
  const selves = new Set<number | undefined>(
    members.filter((member) => member.id === own?.id || (kind === "result" && isErased(member))).map(({ id }) => id),
  );
  const others = members.filter(({ id, player }) => player && id !== own?.id);
  const ownMatches = effects.filter(({ players }) => players.some((id) => selves.has(id)));
  const opponents = membersAffectedBy(ownMatches).filter((id) => others.some((other) => other.id === id));
  const gainers = gainingBy(ownMatches);
  const losing = opponents.filter((id) => !gainers.includes(id));
  const records = await totalsInPlayedMatches(tx, league.id);
  const veterans = members.filter(({ id, isActive }) => isActive && records.has(id));
  const established = veterans.map(({ id }) => id).filter((id) => id !== own?.id && !gaining.includes(id));
  const approvers = { wanted: losing.length > 0 ? losing : opponents, affected, gaining, established, confirmed: [] };

  const isPlaying = own !== null && (await isPlayingMember(tx, own.id));
  const isAnybodyElseConcerned = effects.length > 0 || others.some(({ isActive }) => isActive);
  const needsApproval = ownMatches.length > 0 || (isPlaying && !isRoutine && isAnybodyElseConcerned);
  return { approvers, needsApproval, isNeutral: !isPlaying };
}

export function stillWanted({ wanted, confirmed }: Approvers): number[] {
  return wanted.filter((id) => !confirmed.includes(id));
}

/** Whether a member can confirm the change. It assumes that they are not the organiser who requested it. */
export function canConfirm(approvers: Approvers, { id, isActive }: Pick<Member, "id" | "isActive">): boolean {
  const { wanted, affected, gaining, established } = approvers;
  if (wanted.length > 0) return stillWanted(approvers).includes(id);
  if (gaining.includes(id)) return false;
  return affected.includes(id) || (established.length > 0 ? established.includes(id) : isActive);
}

/** The organiser who requested a change can only withdraw it. Anybody whom it affects can turn it down. */
export function canAnswer(
  approvers: Approvers,
  answer: "confirm" | "dispute",
  { member, isAsker, isOrganiser }: { member: Member | null; isAsker: boolean; isOrganiser: boolean },
): boolean {
  if (isAsker) return answer === "dispute";
  if (isOrganiser || (member && canConfirm(approvers, member))) return true;
  return answer === "dispute" && member !== null && [...approvers.affected, ...approvers.wanted].includes(member.id);
}
