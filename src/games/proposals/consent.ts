import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { AppContext } from "../app-context.js";
import { type Caller, type Game, type GameRef, seatRecordOf } from "../game.js";
import type { OutboxItem } from "../outbox/items.js";
import type { Person } from "../people/players.js";
import { chargeForUndo } from "../play/past-actions.js";
import { commit, type GameChange } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { playsInLeagueOf } from "../storage/tables/league-members.js";
import { type UsageCharge, withCharges } from "../usage.js";
import { agreedChange } from "./agreed-changes.js";
import { isSameSubject, type Proposal, type ProposalParty, type ProposalTerms, seatConcerned } from "./proposal.js";

/** What is proposed, and everybody whose consent it needs. */
interface ProposalDraft {
  readonly terms: ProposalTerms;
  readonly parties: readonly ProposalParty[];
}

/** If the proposal's `wanting` is empty, it has been carried out. */
export interface ProposalResult {
  readonly gameId: string;
  readonly proposal: Proposal;
}

/**
 * Identifies a proposal. A button gives its number. A command gives a kind and a seat, or leaves them to be worked out.
 */
export type ProposalRef = { readonly number: number } | { readonly kind?: ProposalTerms["kind"]; readonly seat?: Seat };

export function everyPlayer({ seatRecords }: Game): ProposalParty[] {
  return seatRecords
    .filter(({ person, isInvited }) => person && !isInvited)
    .map(({ seat }) => ({ role: "player", seat }));
}

/** An organiser has no more say than any other player in the games of a league that they play in. */
async function callerIn(app: AppContext, game: Game, caller: Caller): Promise<Caller> {
  return { ...caller, isOrganiser: caller.isOrganiser && !(await playsInLeagueOf(app, game, caller.person)) };
}

function speaksFor(
  game: Game,
  { person, isOrganiser }: Pick<Caller, "person" | "isOrganiser">,
  party: ProposalParty,
): boolean {
  if (party.role === "newcomer") return party.person.discordId === person.discordId;
  const holder = game.seatRecords[party.seat]?.person;
  if (holder?.discordId === person.discordId) return true;
  // An organiser who is playing could otherwise replace their own opponent.
  return party.role === "owner" && (seatRecordOf(game, person) ? !holder : isOrganiser);
}

/**
 * Returns the oldest proposal that needs this person's own consent. One that any organiser could answer does not count.
 */
export function requestWaitingFor(game: Game, person: Person): Proposal | undefined {
  const caller = { person, isOrganiser: false };
  return game.proposals.open.find(({ wanting }) => wanting.some((party) => speaksFor(game, caller, party)));
}

export function proposalsWithout({ proposals }: Game, ...ended: readonly Proposal[]): Game["proposals"] {
  return { ...proposals, open: proposals.open.filter((each) => !ended.includes(each)) };
}

/** A proposal is withdrawn if its own maker ends it, and otherwise declined. */
function howEndedBy({ discordId }: Person, { by }: Proposal): "declined" | "withdrawn" {
  return by.discordId === discordId ? "withdrawn" : "declined";
}

/** In a league game a proposal does not count as activity, or repeating it would keep an idle game open. */
function proposalsChange(
  { fixture }: Game,
  proposals: Game["proposals"],
  outboxItems: readonly OutboxItem[],
): GameChange {
  return { proposals, outboxItems, isUnattended: fixture !== undefined };
}

/** A change of player ends every proposal, except one for somebody else to take another seat. */
function withSubstitutionsKept(change: GameChange, proposals: Game["proposals"]): GameChange {
  const { seatChange } = change;
  if (!seatChange) return { ...change, proposals };
  const stillOpen = proposals.open.filter(
    ({ terms }) => terms.kind === "substitute" && !isDeepStrictEqual(terms.newcomer, seatChange.newcomer),
  );
  const lapsing = proposals.open.filter((each) => !stillOpen.includes(each));
  return { ...change, seatChange: { ...seatChange, stillOpen }, proposals: { ...proposals, open: lapsing } };
}

function chargeForRequest(game: Game, { person, isOrganiser }: Caller): UsageCharge {
  const payer = seatRecordOf(game, person)?.seat ?? (isOrganiser ? "organisers" : "others");
  return { limit: "requests", payer, amount: 1 };
}

/** Checks the undo limit when an undo is proposed, so that the proposer is refused and not whoever accepts. */
function checkCanGoBack({ usage }: Game, terms: ProposalTerms): void {
  if (terms.kind === "undo") withCharges(usage, [chargeForUndo(terms.rewind, terms.seat)]);
  if (terms.kind === "referee" && "rewind" in terms.decision)
    withCharges(usage, [chargeForUndo(terms.decision.rewind, undefined)]);
}

/** Adds the caller's consent, and carries the proposal out if that was the last consent needed. */
async function consent(app: AppContext, game: Game, caller: Caller, asked: Proposal): Promise<ProposalResult> {
  const proposal = { ...asked, wanting: asked.wanting.filter((party) => !speaksFor(game, caller, party)) };
  const earlier = game.proposals.open.filter(({ terms }) => isSameSubject(terms, proposal.terms));
  const others = { ...proposalsWithout(game, ...earlier), made: Math.max(game.proposals.made, proposal.number) };
  const replaced = earlier
    .filter(({ terms }) => !isDeepStrictEqual(terms, proposal.terms))
    .map((each): OutboxItem => ({ kind: "replaced", proposal: each }));
  const isNew = proposal.number > game.proposals.made;
  const charges = isNew ? [chargeForRequest(game, caller)] : [];
  if (proposal.wanting.length === 0) {
    const change = withSubstitutionsKept(await agreedChange(app, game, proposal, caller.interactionId), others);
    const granted: OutboxItem[] = isNew ? [] : [{ kind: "granted", number: proposal.number }];
    await commit(app, game, {
      ...change,
      outboxItems: [...replaced, ...granted, ...(change.outboxItems ?? [])],
      charges: [...charges, ...(change.charges ?? [])],
    });
  } else {
    checkCanGoBack(game, proposal.terms);
    const proposed: OutboxItem[] = isNew ? [{ kind: "proposed", proposal }] : [];
    const change = proposalsChange(game, { ...others, open: [...others.open, proposal] }, [...replaced, ...proposed]);
    await commit(app, game, { ...change, charges });
  }
  return { gameId: game.id, proposal };
}

/**
 * Opens a proposal, or agrees to an identical one that is already open. `draft` refuses whatever cannot be proposed.
 */
export function propose(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  draft: (game: Game) => ProposalDraft | Promise<ProposalDraft>,
): Promise<ProposalResult> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const { terms, parties } = await draft(game);
    const open = game.proposals.open.find((each) => isDeepStrictEqual(each.terms, terms));
    const fresh = { number: game.proposals.made + 1, by: caller.person, terms, wanting: [...parties] };
    return consent(app, game, await callerIn(app, game, caller), open && parties.length > 0 ? open : fresh);
  });
}

function fits({ number, terms }: Proposal, proposalRef: ProposalRef): boolean {
  if ("number" in proposalRef) return number === proposalRef.number;
  return (
    (proposalRef.kind ?? terms.kind) === terms.kind &&
    (proposalRef.seat === undefined || proposalRef.seat === seatConcerned(terms))
  );
}

function proposalFor(game: Game, caller: Caller, proposalRef: ProposalRef, mayWithdraw: boolean): Proposal {
  const named = game.proposals.open.filter((proposal) => fits(proposal, proposalRef));
  if (named.length === 0)
    throw new Refusal(
      "number" in proposalRef
        ? "That request is no longer open: it has been settled, or play has moved on."
        : "There is no such request to answer.",
    );
  const [proposal, another] = named.filter(
    ({ by, wanting }) =>
      wanting.some((party) => speaksFor(game, caller, party)) ||
      (mayWithdraw && by.discordId === caller.person.discordId),
  );
  if (!proposal) throw new Refusal("That request isn't waiting for you. /game status shows whom it waits for.");
  if (another) {
    const option = another.terms.kind === proposal.terms.kind ? "side" : "request";
    throw new Refusal(`Several requests are open. Say which one, with the ${option} option.`);
  }
  return proposal;
}

export function acceptProposal(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  proposalRef: ProposalRef,
): Promise<ProposalResult> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const answering = await callerIn(app, game, caller);
    return consent(app, game, answering, proposalFor(game, answering, proposalRef, false));
  });
}

export function declineProposal(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  proposalRef: ProposalRef,
): Promise<"declined" | "withdrawn"> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const proposal = proposalFor(game, await callerIn(app, game, caller), proposalRef, true);
    const kind = howEndedBy(caller.person, proposal);
    await commit(app, game, proposalsChange(game, proposalsWithout(game, proposal), [{ kind, proposal }]));
    return kind;
  });
}
