import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import { type Caller, chairOf, type Game, type Games, type Where } from "../game.js";
import { playsInLeagueOf } from "../lobby/league-players.js";
import type { Intent } from "../outbox/intents.js";
import type { Person } from "../people/players.js";
import { chargeForTakingBack } from "../play/past-actions.js";
import { type Change, commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { type Charge, charged } from "../usage.js";
import { enactment } from "./enactments.js";
import { isSameSubject, type Party, type Proposal, seatConcerned, type Terms } from "./proposal.js";

/** What is asked for, and everybody whose consent it takes. */
interface Motion {
  readonly terms: Terms;
  readonly parties: readonly Party[];
}

/** A proposal that wants nobody has been carried out. */
export interface Reception {
  readonly gameId: string;
  readonly proposal: Proposal;
}

/** A button names its proposal. A command names a kind and a seat, or leaves them to be worked out. */
export type Which = { readonly number: number } | { readonly kind?: Terms["kind"]; readonly seat?: Seat };

export function everyPlayer({ chairs }: Game): Party[] {
  return chairs.filter(({ person, isInvited }) => person && !isInvited).map(({ seat }) => ({ role: "player", seat }));
}

/** An organiser has no more say than any other player in the games of a league that they play in. */
async function callerIn(games: Games, game: Game, caller: Caller): Promise<Caller> {
  return { ...caller, isOrganiser: caller.isOrganiser && !(await playsInLeagueOf(games, game, caller.person)) };
}

function speaksFor(game: Game, { person, isOrganiser }: Pick<Caller, "person" | "isOrganiser">, party: Party): boolean {
  if (party.role === "newcomer") return party.person.discordId === person.discordId;
  const holder = game.chairs[party.seat]?.person;
  if (holder?.discordId === person.discordId) return true;
  // An organiser who is playing could otherwise replace their own opponent.
  return party.role === "owner" && (chairOf(game, person) ? !holder : isOrganiser);
}

/** The oldest that needs this person's own consent. What any organiser could answer waits for none in particular. */
export function requestWaitingFor(game: Game, person: Person): Proposal | undefined {
  const caller = { person, isOrganiser: false };
  return game.proposals.open.find(({ wanting }) => wanting.some((party) => speaksFor(game, caller, party)));
}

export function without({ proposals }: Game, ...ended: readonly Proposal[]): Game["proposals"] {
  return { ...proposals, open: proposals.open.filter((each) => !ended.includes(each)) };
}

/** Whoever made the request withdraws it. */
function howEndedBy({ discordId }: Person, { by }: Proposal): "declined" | "withdrawn" {
  return by.discordId === discordId ? "withdrawn" : "declined";
}

/** In a league game, a request is not play, or asking again and again would keep an idle game open. */
function talking({ fixture }: Game, proposals: Game["proposals"], intents: readonly Intent[]): Change {
  return { proposals, intents, isUnattended: fixture !== undefined };
}

/** A change of player ends every request, except one for somebody else to take another seat. */
function withSubstitutionsKept(change: Change, proposals: Game["proposals"]): Change {
  const { seating } = change;
  if (!seating) return { ...change, proposals };
  const stillOpen = proposals.open.filter(
    ({ terms }) => terms.kind === "substitute" && !isDeepStrictEqual(terms.newcomer, seating.newcomer),
  );
  const lapsing = proposals.open.filter((each) => !stillOpen.includes(each));
  return { ...change, seating: { ...seating, stillOpen }, proposals: { ...proposals, open: lapsing } };
}

function chargeForRequest(game: Game, { person, isOrganiser }: Caller): Charge {
  const payer = chairOf(game, person)?.seat ?? (isOrganiser ? "organisers" : "others");
  return { limit: "requests", payer, amount: 1 };
}

/** So that whoever asks is refused, and not whoever accepts. */
function checkCanGoBack({ usage }: Game, terms: Terms): void {
  if (terms.kind === "undo") charged(usage, [chargeForTakingBack(terms.rewind, terms.seat)]);
  if (terms.kind === "referee" && "rewind" in terms.decision)
    charged(usage, [chargeForTakingBack(terms.decision.rewind, undefined)]);
}

/** Adds the caller's consent, and carries the proposal out if it was the last one wanted. */
async function consent(games: Games, game: Game, caller: Caller, asked: Proposal): Promise<Reception> {
  const proposal = { ...asked, wanting: asked.wanting.filter((party) => !speaksFor(game, caller, party)) };
  const earlier = game.proposals.open.filter(({ terms }) => isSameSubject(terms, proposal.terms));
  const others = { ...without(game, ...earlier), made: Math.max(game.proposals.made, proposal.number) };
  const replaced = earlier
    .filter(({ terms }) => !isDeepStrictEqual(terms, proposal.terms))
    .map((each): Intent => ({ kind: "replaced", proposal: each }));
  const isNew = proposal.number > game.proposals.made;
  const charges = isNew ? [chargeForRequest(game, caller)] : [];
  if (proposal.wanting.length === 0) {
    const change = withSubstitutionsKept(await enactment(games, game, proposal, caller.interactionId), others);
    const granted: Intent[] = isNew ? [] : [{ kind: "granted", number: proposal.number }];
    await commit(games, game, {
      ...change,
      intents: [...replaced, ...granted, ...(change.intents ?? [])],
      charges: [...charges, ...(change.charges ?? [])],
    });
  } else {
    checkCanGoBack(game, proposal.terms);
    const proposed: Intent[] = isNew ? [{ kind: "proposed", proposal }] : [];
    const change = talking(game, { ...others, open: [...others.open, proposal] }, [...replaced, ...proposed]);
    await commit(games, game, { ...change, charges });
  }
  return { gameId: game.id, proposal };
}

/** Asking for what somebody else has already asked for agrees to it. `draft` refuses what cannot be asked. */
export function propose(
  games: Games,
  where: Where,
  caller: Caller,
  draft: (game: Game) => Motion | Promise<Motion>,
): Promise<Reception> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const { terms, parties } = await draft(game);
    const open = game.proposals.open.find((each) => isDeepStrictEqual(each.terms, terms));
    const fresh = { number: game.proposals.made + 1, by: caller.person, terms, wanting: [...parties] };
    return consent(games, game, await callerIn(games, game, caller), open && parties.length > 0 ? open : fresh);
  });
}

function fits({ number, terms }: Proposal, which: Which): boolean {
  if ("number" in which) return number === which.number;
  return (which.kind ?? terms.kind) === terms.kind && (which.seat === undefined || which.seat === seatConcerned(terms));
}

function proposalFor(game: Game, caller: Caller, which: Which, mayWithdraw: boolean): Proposal {
  const named = game.proposals.open.filter((proposal) => fits(proposal, which));
  if (named.length === 0)
    throw new Refusal(
      "number" in which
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

export function acceptProposal(games: Games, where: Where, caller: Caller, which: Which): Promise<Reception> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const answering = await callerIn(games, game, caller);
    return consent(games, game, answering, proposalFor(game, answering, which, false));
  });
}

export function declineProposal(
  games: Games,
  where: Where,
  caller: Caller,
  which: Which,
): Promise<"declined" | "withdrawn"> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const proposal = proposalFor(game, await callerIn(games, game, caller), which, true);
    const kind = howEndedBy(caller.person, proposal);
    await commit(games, game, talking(game, without(game, proposal), [{ kind, proposal }]));
    return kind;
  });
}
