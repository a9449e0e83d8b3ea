import type { Seat } from "../../engine/basics/seat.js";
import type { AppContext } from "../app-context.js";
import { timingOf } from "../clock/timing.js";
import { type PlayerView, spectatorView } from "../player-view.js";
import { requestWaitingFor } from "../proposals/consent.js";
import type { Proposal } from "../proposals/proposal.js";
import { findGame } from "../storage/loading.js";
import { type GameOutline, outlinesFor } from "../storage/outlines.js";
import type { Person } from "./players.js";

/** One of a person's live games, or one that they have been asked to take a seat in. */
export interface ActiveGame {
  readonly playerView: PlayerView;
  /** Absent if the person has only been asked to take a seat over. */
  readonly seat?: Seat;
  /** What the game needs from the person, if anything. `remedy` is a choice about an opponent who is out of time. */
  readonly wants?: "joining" | "consent" | "move" | "answer" | "remedy";
  /** The proposal that waits for the person's consent. */
  readonly request?: Proposal;
  /** The person's own deadline if they are awaited, and otherwise the earliest among those who are. */
  readonly deadline?: number;
}

/** A game in a person's list, with what the list is sorted by. */
export interface RankedGame extends Pick<ActiveGame, "seat" | "deadline"> {
  readonly gameId: string;
  /** The game needs something from the person. */
  readonly isWanted: boolean;
  /** Present if the game had to be loaded in order to rank it, which is always so for somebody with no seat in it. */
  readonly activeGame?: ActiveGame;
}

type Waiting = Pick<PlayerView, "awaited" | "pausedFor" | "timing"> & {
  readonly players: readonly { readonly isInvited: boolean }[];
};

/** A proposal comes before a move, because playing on can decline it. */
function wantedOf(
  { players, awaited, pausedFor, timing }: Waiting,
  seat: Seat | undefined,
  request?: Proposal,
): ActiveGame["wants"] {
  if (seat !== undefined && players[seat]?.isInvited) return "joining";
  if (request) return "consent";
  if (seat !== undefined && awaited.includes(seat)) return pausedFor === undefined ? "move" : "answer";
  return timing.seats.some(({ isLate }) => isLate) ? "remedy" : undefined;
}

function deadlineFor({ awaited, timing }: Waiting, seat: Seat | undefined): number | undefined {
  const seats = seat !== undefined && awaited.includes(seat) ? [seat] : awaited;
  const deadlines = seats.flatMap((each) => timing.seats[each]?.deadline ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

export async function findActiveGame(app: AppContext, gameId: string, person: Person): Promise<ActiveGame | undefined> {
  const game = await findGame(app, { gameId });
  if (game?.status !== "live") return undefined;
  const seat = game.seatRecords.find((seatRecord) => seatRecord.person?.discordId === person.discordId)?.seat;
  const request = requestWaitingFor(game, person);
  if (seat === undefined && !request) return undefined;
  const playerView = spectatorView(game);
  return {
    playerView,
    seat,
    request,
    wants: wantedOf(playerView, seat, request),
    deadline: deadlineFor(playerView, seat),
  };
}

/** Returns undefined if the outline is not enough to rank the game. */
function itemFromOutline(gameId: string, outline: GameOutline, { discordId }: Person): RankedGame | undefined {
  const { clock, seatRecords, proposals } = outline;
  const seat = seatRecords.find((seatRecord) => seatRecord.discordId === discordId)?.seat;
  if (seat === undefined || !clock.awaited || proposals.open.length > 0) return undefined;
  const waiting = { players: seatRecords, awaited: clock.awaited, timing: timingOf(outline) };
  return { gameId, seat, isWanted: wantedOf(waiting, seat) !== undefined, deadline: deadlineFor(waiting, seat) };
}

async function itemFromGame(app: AppContext, gameId: string, person: Person): Promise<RankedGame | undefined> {
  const activeGame = await findActiveGame(app, gameId, person);
  if (!activeGame) return undefined;
  const { seat, wants, deadline } = activeGame;
  return { gameId, seat, isWanted: wants !== undefined, deadline, activeGame };
}

function byUrgency(a: RankedGame, b: RankedGame): number {
  const due = ({ deadline }: RankedGame): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return Number(b.isWanted) - Number(a.isWanted) || due(a) - due(b);
}

/** Returns a person's games in a server: first those that wait for them, and then by nearest deadline. */
export async function gameListOf(app: AppContext, guildId: string, person: Person): Promise<RankedGame[]> {
  const items: RankedGame[] = [];
  for (const { gameId, outline } of await outlinesFor(app, guildId, person)) {
    const item = (outline && itemFromOutline(gameId, outline, person)) ?? (await itemFromGame(app, gameId, person));
    if (item) items.push(item);
  }
  return items.sort(byUrgency);
}
