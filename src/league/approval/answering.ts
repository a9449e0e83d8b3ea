import { Refusal } from "../../engine/basics/refusal.js";
import type { Caller } from "../../games/game.js";
import { rollingBackOnError } from "../../store/savepoints.js";
import type { League, LeagueContext } from "../league.js";
import { loadMatchCard, loadMemberLookup, type MatchCard } from "../matches/match-cards.js";
import { requireMatch } from "../matches/results.js";
import { type AuditRecord, auditAndAnnounce, recordAudit } from "../organising/audit.js";
import { findMember } from "../storage/members.js";
import {
  deletePendingChange,
  findPendingChange,
  type PendingChangeRow,
  saveApprovers,
} from "../storage/pending-changes.js";
import { changeLeague, type LeagueTransaction } from "../transactions/league-transaction.js";
import { type Approvers, approversOf, canAnswer, parseApprovers, stillWanted } from "./approvers.js";
import { type OrganiserChange, organiserChangeSchema } from "./changes.js";
import { prepareChange } from "./preparing.js";
import { type AwaitingApproval, describeRequest } from "./requesting.js";

type AnswerOutcome =
  | { readonly type: "made" | "turned down" | "withdrawn" }
  | ({ readonly type: "waiting" } & AwaitingApproval)
  | { readonly type: "lapsed"; readonly why: string };

/** `card` is the match, if the change was to a single result. */
export type AnsweredChange = AnswerOutcome & { readonly card?: MatchCard };

/** The caller may not answer this change. Any other refusal during confirmation means that the change has lapsed. */
class NotAnApprover extends Refusal {}

async function checkCanAnswer(
  { tx, league }: LeagueTransaction,
  { person, isOrganiser }: Caller,
  pending: PendingChangeRow,
  approvers: Approvers,
  answer: "confirm" | "dispute",
): Promise<number | undefined> {
  const member = await findMember(tx, league, person);
  const isAsker = pending.player.discordId === person.discordId;
  if (canAnswer(approvers, answer, { member, isAsker, isOrganiser })) return member?.id;
  if (member && approvers.confirmed.includes(member.id))
    throw new NotAnApprover("You have confirmed that. It is waiting for the other opponents, or a second organiser.");
  throw new NotAnApprover(
    approvers.wanted.length > 0
      ? "That needs the opponent, or a second organiser."
      : "That needs another player of the league who gains nothing by it, or a second organiser. A player with no match yet counts only if nobody else has one.",
  );
}

/** Names the change in words that can follow "confirmed" or "turned down". */
function subjectOf({ entry }: PendingChangeRow, change: OrganiserChange): string {
  return change.kind === "result" ? `the change to #${change.number}` : entry.act.replace("asked to", "the request to");
}

function auditRecordBy({ person, isOrganiser }: Caller, act: string): AuditRecord {
  return { by: person, isByOrganiser: isOrganiser, act };
}

async function turnDown(
  leagueTx: LeagueTransaction,
  caller: Caller,
  pending: PendingChangeRow,
  change: OrganiserChange,
): Promise<AnswerOutcome> {
  await checkCanAnswer(leagueTx, caller, pending, parseApprovers(pending.approvers), "dispute");
  const { discordId } = pending.player;
  const isAsker = discordId === caller.person.discordId;
  await deletePendingChange(leagueTx.tx, pending.id);
  const act = `${isAsker ? "took back" : "turned down"} ${subjectOf(pending, change)}`;
  const how = isAsker ? "withdrawn" : "turned down";
  await auditAndAnnounce(leagueTx, { ...auditRecordBy(caller, act), answers: { serial: pending.serial, how } }, [
    discordId,
  ]);
  return { type: how };
}

/** The approvers are worked out again, because names may have been linked or players erased since the request. */
async function confirm(
  leagueTx: LeagueTransaction,
  caller: Caller,
  pending: PendingChangeRow,
  change: OrganiserChange,
): Promise<AnswerOutcome> {
  const { tx, league } = leagueTx;
  const { player: asker, entry } = pending;
  const prepared = await prepareChange(leagueTx, change, asker);
  // A pending change to a result is deleted whenever its match gets another result, so it is never out of date.
  if (change.kind !== "result" && describeRequest(prepared) !== entry.act)
    throw new Refusal("The league has changed since it was asked for.");
  const { confirmed } = parseApprovers(pending.approvers);
  const before = { ...(await approversOf(leagueTx, asker, change, prepared)).approvers, confirmed };
  const memberId = await checkCanAnswer(leagueTx, caller, pending, before, "confirm");
  const approvers = { ...before, confirmed: memberId === undefined ? confirmed : [...confirmed, memberId] };
  const wanted = caller.isOrganiser ? [] : stillWanted(approvers);
  const confirmation = auditRecordBy(caller, `confirmed ${subjectOf(pending, change)}`);
  if (wanted.length > 0) {
    await recordAudit(leagueTx, confirmation);
    await saveApprovers(tx, pending.id, approvers);
    return { type: "waiting", wanted: wanted.map(await loadMemberLookup(tx, league.id, wanted)) };
  }
  await auditAndAnnounce(leagueTx, { ...confirmation, answers: { serial: pending.serial, how: "confirmed" } }, [
    asker.discordId,
  ]);
  await deletePendingChange(tx, pending.id);
  await prepared.apply({ ...caller, person: asker, isOrganiser: true }, entry.reason ?? undefined);
  return { type: "made" };
}

async function confirmOrLapse(
  leagueTx: LeagueTransaction,
  caller: Caller,
  pending: PendingChangeRow,
  change: OrganiserChange,
): Promise<AnswerOutcome> {
  try {
    return await rollingBackOnError(leagueTx.tx, () => confirm(leagueTx, caller, pending, change));
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof NotAnApprover) throw error;
    await deletePendingChange(leagueTx.tx, pending.id);
    const act = `found that ${subjectOf(pending, change)} is out of date, so it has lapsed`;
    await auditAndAnnounce(
      leagueTx,
      { ...auditRecordBy(caller, act), answers: { serial: pending.serial, how: "out of date" } },
      [pending.player.discordId],
    );
    return { type: "lapsed", why: error.message };
  }
}

export function answerChange(
  context: LeagueContext,
  league: League,
  caller: Caller,
  answer: "confirm" | "dispute",
  serial: number,
): Promise<AnsweredChange> {
  return changeLeague(context, league, async (leagueTx) => {
    const pending = await findPendingChange(leagueTx.tx, league.id, serial);
    if (!pending) throw new Refusal("That change is no longer waiting.");
    const change = organiserChangeSchema.parse(JSON.parse(pending.change));
    const outcome = await (answer === "confirm" ? confirmOrLapse : turnDown)(leagueTx, caller, pending, change);
    if (change.kind !== "result") return outcome;
    return { ...outcome, card: await loadMatchCard(leagueTx, await requireMatch(leagueTx, change.number)) };
  });
}
