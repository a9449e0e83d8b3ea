import type { Seat } from "../../engine/basics/seat.js";
import { timingOf } from "../clock/timing.js";
import type { Games } from "../game.js";
import { requestWaitingFor } from "../proposals/consent.js";
import type { Proposal } from "../proposals/proposal.js";
import { type Sitting, spectatorSitting } from "../sitting.js";
import { findGame } from "../storage/loading.js";
import { type GameOutline, outlinesFor } from "../storage/outlines.js";
import type { Person } from "./players.js";

/** One of a person's live games, or one that they have been asked to take a seat in. */
export interface Engagement {
  readonly sitting: Sitting;
  /** Absent if they have only been asked to take one over. */
  readonly seat?: Seat;
  /** What the game wants from them, if anything. `remedy` is what to do about an opponent who is out of time. */
  readonly wants?: "joining" | "consent" | "move" | "answer" | "remedy";
  /** The request that waits for their consent. */
  readonly request?: Proposal;
  /** The earliest of whoever is awaited, or their own if they are. */
  readonly deadline?: number;
}

/** A game's place in a person's list. */
export interface AgendaEntry extends Pick<Engagement, "seat" | "deadline"> {
  readonly gameId: string;
  /** The game wants something from them. */
  readonly isWanted: boolean;
  /** Present if the game had to be loaded to find its place, as it always is for somebody with no seat in it. */
  readonly engagement?: Engagement;
}

type Waiting = Pick<Sitting, "awaited" | "pausedFor" | "timing"> & {
  readonly players: readonly { readonly isInvited: boolean }[];
};

/** A request comes before a move, because playing on can turn it down. */
function wantedOf(
  { players, awaited, pausedFor, timing }: Waiting,
  seat: Seat | undefined,
  request?: Proposal,
): Engagement["wants"] {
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

export async function findEngagement(games: Games, gameId: string, person: Person): Promise<Engagement | undefined> {
  const game = await findGame(games, { gameId });
  if (game?.status !== "live") return undefined;
  const seat = game.chairs.find((chair) => chair.person?.discordId === person.discordId)?.seat;
  const request = requestWaitingFor(game, person);
  if (seat === undefined && !request) return undefined;
  const sitting = spectatorSitting(game);
  return { sitting, seat, request, wants: wantedOf(sitting, seat, request), deadline: deadlineFor(sitting, seat) };
}

/** Returns nothing if the outline does not say enough. */
function outlinedEntry(gameId: string, outline: GameOutline, { discordId }: Person): AgendaEntry | undefined {
  const { clock, chairs, proposals } = outline;
  const seat = chairs.find((chair) => chair.discordId === discordId)?.seat;
  if (seat === undefined || !clock.awaited || proposals.open.length > 0) return undefined;
  const waiting = { players: chairs, awaited: clock.awaited, timing: timingOf(outline) };
  return { gameId, seat, isWanted: wantedOf(waiting, seat) !== undefined, deadline: deadlineFor(waiting, seat) };
}

async function loadedEntry(games: Games, gameId: string, person: Person): Promise<AgendaEntry | undefined> {
  const engagement = await findEngagement(games, gameId, person);
  if (!engagement) return undefined;
  const { seat, wants, deadline } = engagement;
  return { gameId, seat, isWanted: wants !== undefined, deadline, engagement };
}

function byUrgency(a: AgendaEntry, b: AgendaEntry): number {
  const due = ({ deadline }: AgendaEntry): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return Number(b.isWanted) - Number(a.isWanted) || due(a) - due(b);
}

/** Those that wait for the person come first, and then the nearest deadline. */
export async function agendaOf(games: Games, guildId: string, person: Person): Promise<AgendaEntry[]> {
  const agenda: AgendaEntry[] = [];
  for (const { gameId, outline } of await outlinesFor(games, guildId, person)) {
    const entry = (outline && outlinedEntry(gameId, outline, person)) ?? (await loadedEntry(games, gameId, person));
    if (entry) agenda.push(entry);
  }
  return agenda.sort(byUrgency);
}
