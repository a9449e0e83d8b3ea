import type { Seat } from "../../engine/seat.js";
import type { Games } from "../game.js";
import { requestWaitingFor } from "../proposals/consent.js";
import type { Proposal } from "../proposals/proposal.js";
import { type Sitting, spectatorSitting } from "../sitting.js";
import { findGame } from "../storage/loading.js";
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

/** A request comes before a move, because playing on can turn it down. */
function wantedOf(
  { players, awaited, pausedFor, timing }: Sitting,
  seat: Seat | undefined,
  request?: Proposal,
): Engagement["wants"] {
  if (seat !== undefined && players[seat]?.isInvited) return "joining";
  if (request) return "consent";
  if (seat !== undefined && awaited.includes(seat)) return pausedFor === undefined ? "move" : "answer";
  return timing.seats.some(({ isLate }) => isLate) ? "remedy" : undefined;
}

function deadlineFor({ awaited, timing }: Sitting, seat: Seat | undefined): number | undefined {
  const seats = seat !== undefined && awaited.includes(seat) ? [seat] : awaited;
  const deadlines = seats.flatMap((each) => timing.seats[each]?.deadline ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

function byUrgency(a: Engagement, b: Engagement): number {
  const due = ({ deadline }: Engagement): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return Number(a.wants === undefined) - Number(b.wants === undefined) || due(a) - due(b);
}

/** Those that wait for the person come first, and then the nearest deadline. */
export async function agendaOf(games: Games, guildId: string, person: Person): Promise<Engagement[]> {
  const { discordId } = person;
  const rows = await games.db.game.findMany({
    where: {
      guildId,
      status: "live",
      OR: [{ seats: { some: { player: { discordId } } } }, { proposals: { contains: discordId } }],
    },
    orderBy: { createdAt: "asc" },
    select: { id: true },
  });
  const agenda: Engagement[] = [];
  for (const { id } of rows) {
    const game = await findGame(games, { gameId: id });
    if (game?.status !== "live") continue;
    const seat = game.chairs.find((chair) => chair.person?.discordId === discordId)?.seat;
    const request = requestWaitingFor(game, person);
    if (seat === undefined && !request) continue;
    const sitting = spectatorSitting(game);
    agenda.push({
      sitting,
      seat,
      request,
      wants: wantedOf(sitting, seat, request),
      deadline: deadlineFor(sitting, seat),
    });
  }
  return agenda.sort(byUrgency);
}
