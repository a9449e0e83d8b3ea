import { Refusal } from "../../engine/basics/refusal.js";
import type { Caller } from "../../games/game.js";
import type { Prisma } from "../../generated/sqlite/client.js";
import { rollingBackOnError } from "../../store/savepoints.js";
import { type Act, audit, auditInPublic } from "../audit.js";
import { type Card, rollOf } from "../cards.js";
import { atDesk, type Desk } from "../desk.js";
import type { League, Leagues } from "../league.js";
import { cardFor, matchNumbered } from "../matches.js";
import { findMember } from "../members.js";
import { type Approvers, approversOf, canAnswer, loadApprovers, stillWanted } from "./approvers.js";
import { askingAct, type Waiting } from "./asking.js";
import { type OrganiserChange, organiserChangeSchema } from "./changes.js";
import { prepareChange } from "./preparing.js";

type Pending = Prisma.PendingChangeGetPayload<{ include: { entry: true; player: true } }>;

type Outcome =
  | { readonly type: "made" | "turned down" | "withdrawn" }
  | ({ readonly type: "waiting" } & Waiting)
  | { readonly type: "lapsed"; readonly why: string };

/** With its match, if it was a change to one result. */
export type Answered = Outcome & { readonly card?: Card };

/** Refuses the person who answers, where any other refusal means that the change can no longer be made. */
class NotTheirs extends Refusal {}

async function checkCanAnswer(
  { tx, league }: Desk,
  { person, isOrganiser }: Caller,
  pending: Pending,
  approvers: Approvers,
  answer: "confirm" | "dispute",
): Promise<number | undefined> {
  const member = await findMember(tx, league, person);
  const isAsker = pending.player.discordId === person.discordId;
  if (canAnswer(approvers, answer, { member, isAsker, isOrganiser })) return member?.id;
  if (member && approvers.confirmed.includes(member.id))
    throw new NotTheirs("You have confirmed that. It is waiting for the other opponents, or a second organiser.");
  throw new NotTheirs(
    approvers.wanted.length > 0
      ? "That needs the opponent, or a second organiser."
      : "That needs another player of the league who gains nothing by it, or a second organiser. A player with no match yet counts only if nobody else has one.",
  );
}

/** Completes "confirmed" or "turned down". */
function subjectOf({ entry }: Pending, change: OrganiserChange): string {
  return change.kind === "result" ? `the change to #${change.number}` : entry.act.replace("asked to", "the request to");
}

function answerBy({ person, isOrganiser }: Caller, act: string): Act {
  return { by: person, isByOrganiser: isOrganiser, act };
}

async function turnDown(desk: Desk, caller: Caller, pending: Pending, change: OrganiserChange): Promise<Outcome> {
  await checkCanAnswer(desk, caller, pending, loadApprovers(pending.approvers), "dispute");
  const { discordId } = pending.player;
  const isAsker = discordId === caller.person.discordId;
  await desk.tx.pendingChange.deleteMany({ where: { id: pending.id } });
  const act = `${isAsker ? "took back" : "turned down"} ${subjectOf(pending, change)}`;
  const how = isAsker ? "withdrawn" : "turned down";
  await auditInPublic(desk, { ...answerBy(caller, act), answers: { serial: pending.serial, how } }, [discordId]);
  return { type: how };
}

/** Who must confirm is worked out afresh, as names may have been linked, or players erased, since it was asked. */
async function confirm(desk: Desk, caller: Caller, pending: Pending, change: OrganiserChange): Promise<Outcome> {
  const { tx, league } = desk;
  const { player: asker, entry } = pending;
  const prepared = await prepareChange(desk, change, asker);
  // A change to one result goes whenever its match is given another, so it is never out of date.
  if (change.kind !== "result" && askingAct(prepared) !== entry.act)
    throw new Refusal("The league has changed since it was asked for.");
  const { confirmed } = loadApprovers(pending.approvers);
  const before = { ...(await approversOf(desk, asker, change, prepared)).approvers, confirmed };
  const memberId = await checkCanAnswer(desk, caller, pending, before, "confirm");
  const approvers = { ...before, confirmed: memberId === undefined ? confirmed : [...confirmed, memberId] };
  const wanted = caller.isOrganiser ? [] : stillWanted(approvers);
  const confirmation = answerBy(caller, `confirmed ${subjectOf(pending, change)}`);
  if (wanted.length > 0) {
    await audit(desk, confirmation);
    await tx.pendingChange.updateMany({ where: { id: pending.id }, data: { approvers: JSON.stringify(approvers) } });
    return { type: "waiting", wanted: wanted.map(await rollOf(tx, league.id, wanted)) };
  }
  await auditInPublic(desk, { ...confirmation, answers: { serial: pending.serial, how: "confirmed" } }, [
    asker.discordId,
  ]);
  await tx.pendingChange.deleteMany({ where: { id: pending.id } });
  await prepared.apply({ ...caller, person: asker, isOrganiser: true }, entry.reason ?? undefined);
  return { type: "made" };
}

async function confirmOrLapse(desk: Desk, caller: Caller, pending: Pending, change: OrganiserChange): Promise<Outcome> {
  try {
    return await rollingBackOnError(desk.tx, () => confirm(desk, caller, pending, change));
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof NotTheirs) throw error;
    await desk.tx.pendingChange.deleteMany({ where: { id: pending.id } });
    const act = `found that ${subjectOf(pending, change)} is out of date, so it has lapsed`;
    await auditInPublic(desk, { ...answerBy(caller, act), answers: { serial: pending.serial, how: "out of date" } }, [
      pending.player.discordId,
    ]);
    return { type: "lapsed", why: error.message };
  }
}

export function answerChange(
  leagues: Leagues,
  league: League,
  caller: Caller,
  answer: "confirm" | "dispute",
  serial: number,
): Promise<Answered> {
  return atDesk(leagues, league, async (desk) => {
    const pending = await desk.tx.pendingChange.findUnique({
      where: { leagueId_serial: { leagueId: league.id, serial } },
      include: { entry: true, player: true },
    });
    if (!pending) throw new Refusal("That change is no longer waiting.");
    const change = organiserChangeSchema.parse(JSON.parse(pending.change));
    const outcome = await (answer === "confirm" ? confirmOrLapse : turnDown)(desk, caller, pending, change);
    if (change.kind !== "result") return outcome;
    return { ...outcome, card: await cardFor(desk, await matchNumbered(desk, change.number)) };
  });
}
