import { Refusal } from "../../engine/basics/refusal.js";
import type { Caller } from "../../games/game.js";
import { playerIdOf } from "../../games/storage/tables/people.js";
import { dryRun } from "../../store/savepoints.js";
import type { League, LeagueContext } from "../league.js";
import { MOST_PENDING_CHANGES } from "../limits.js";
import { identityOf, type MemberIdentity, type MemberWithPlayer } from "../members/identity.js";
import { recordAudit, resolvePlaceholders } from "../organising/audit.js";
import { enqueuePost } from "../posts/outbox.js";
import { parseRating } from "../ratings/rerating.js";
import { barFromSeason } from "../season/drops.js";
import { countAuditEntries } from "../storage/audit-log.js";
import { findAllMembers } from "../storage/members.js";
import {
  countPendingChanges,
  countPendingImports,
  deletePendingChangeToMatch,
  hasIdenticalPendingChange,
  insertPendingChange,
} from "../storage/pending-changes.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { type Approvers, approversOf, canConfirm } from "./approvers.js";
import type { OrganiserChange, PreparedChange } from "./changes.js";
import { prepareChange } from "./preparing.js";

/** Returned for a change that has been stored for approval, and has not been applied. */
export interface AwaitingApproval {
  /** The opponents who have yet to confirm it. With none, any player who gains nothing by it can. */
  readonly wanted: readonly MemberIdentity[];
}

/** How many players are pinged to confirm a change, if none of the affected members can confirm it. */
const FALLBACK_APPROVERS = 3;

export function describeRequest({ request }: PreparedChange): string {
  return `asked to ${request}`;
}

/** Picks the highest-rated players who can confirm, because they have most at stake. */
function fallbackApprovers(others: readonly MemberWithPlayer[], approvers: Approvers): MemberWithPlayer[] {
  const able = others.filter((member) => canConfirm(approvers, member));
  if (approvers.wanted.length > 0 || able.some(({ id }) => approvers.affected.includes(id))) return [];
  const ratingOf = ({ rating }: MemberWithPlayer): number => parseRating(rating)?.rating ?? 0;
  return able.toSorted((a, b) => ratingOf(b) - ratingOf(a)).slice(0, FALLBACK_APPROVERS);
}

async function checkRoomForPendingChange({ tx, league }: LeagueTransaction, { kind }: OrganiserChange): Promise<void> {
  const { ofAnyKind, imports } = MOST_PENDING_CHANGES;
  const full = (what: string): Refusal =>
    new Refusal(
      `A league can have ${what} waiting for approval. Have one confirmed, or take one back with /ladder dispute.`,
    );
  if ((await countPendingChanges(tx, league.id)) >= ofAnyKind) throw full(`${ofAnyKind} changes`);
  if (kind === "import" && (await countPendingImports(tx, league.id)) >= imports) throw full(`${imports} imports`);
}

/** A second change to one match's result replaces the first. Returns the serial of the new one. */
async function storePending(
  leagueTx: LeagueTransaction,
  { person }: Caller,
  change: OrganiserChange,
  approvers: Approvers,
  entry: { readonly act: string; readonly reason?: string },
): Promise<number> {
  const { tx, league } = leagueTx;
  const same = {
    leagueId: league.id,
    playerId: await playerIdOf(tx, person),
    change: JSON.stringify(change),
  };
  if (await hasIdenticalPendingChange(tx, same, entry.act))
    throw new Refusal("You have asked for that already, and it is waiting. /ladder dispute takes it back.");
  const matchNumber = change.kind === "result" ? change.number : undefined;
  if (matchNumber !== undefined) await deletePendingChangeToMatch(tx, league.id, matchNumber);
  await checkRoomForPendingChange(leagueTx, change);
  const entryId = await recordAudit(leagueTx, { by: person, ...entry, matchNumber });
  const serial = await countAuditEntries(tx, league.id);
  await insertPendingChange(tx, { ...same, entryId, serial, approvers: JSON.stringify(approvers) }, matchNumber);
  return serial;
}

/** Applies an organiser's change at once, or stores it and asks for approval. Every `OrganiserChange` goes through here. */
export async function applyOrRequestApproval(
  leagueTx: LeagueTransaction,
  caller: Caller,
  change: OrganiserChange,
  givenReason?: string,
): Promise<AwaitingApproval | undefined> {
  const { tx, league } = leagueTx;
  const { discordId, name } = caller.person;
  const prepared = await prepareChange(leagueTx, change, caller.person);
  const reason = givenReason ?? prepared.reason;
  const { approvers, needsApproval, isNeutral } = await approversOf(leagueTx, caller.person, change, prepared);
  if (!needsApproval) {
    if (isNeutral && !prepared.isRoutine) await barFromSeason(leagueTx, caller.person);
    await prepared.apply(caller, reason);
    return undefined;
  }
  // A dry run refuses a bad change now, so that nobody is asked to confirm one that would then fail.
  if (!prepared.isNeverRefused) await dryRun(tx, () => prepared.apply(caller, reason));
  const serial = await storePending(leagueTx, caller, change, approvers, { act: describeRequest(prepared), reason });

  const others = (await findAllMembers(tx, league)).filter(({ player }) => player && player.discordId !== discordId);
  const among = (ids: readonly number[]): MemberIdentity[] =>
    others.filter(({ id }) => ids.includes(id)).map(identityOf);
  const wanted = among(approvers.wanted);
  const [request = "", ...details] = await resolvePlaceholders(tx, league.id, [
    prepared.request,
    ...(prepared.details ?? []),
  ]);
  await enqueuePost(leagueTx, {
    kind: "change asked",
    by: { discordId, name },
    serial,
    number: change.kind === "result" ? change.number : 0,
    request,
    details,
    reason,
    wanted,
    affected: among(approvers.affected.filter((id) => !approvers.wanted.includes(id))),
    standIns: fallbackApprovers(others, approvers).map(identityOf),
  });
  return { wanted };
}

/** Runs `applyOrRequestApproval` in a transaction of its own. */
export function submitChange(
  context: LeagueContext,
  league: League,
  caller: Caller,
  change: OrganiserChange,
  reason?: string,
): Promise<AwaitingApproval | undefined> {
  return changeLeague(context, league, (leagueTx) => applyOrRequestApproval(leagueTx, caller, change, reason));
}
