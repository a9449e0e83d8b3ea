import type { Seat } from "../../engine/seat.js";
import type { Games } from "../game.js";
import { type Sitting, spectatorSitting } from "../sitting.js";
import { findGame } from "../storage/loading.js";
import type { Person } from "./players.js";

/** One of a person's live games. */
export interface Engagement {
  readonly sitting: Sitting;
  readonly seat: Seat;
  /** What the game wants from them, if anything. */
  readonly wants?: "joining" | "move" | "answer" | "consent";
  /** The earliest of whoever is awaited, or their own if they are. */
  readonly deadline?: number;
}

function wantedOf({ players, awaited, pausedFor, proposals }: Sitting, seat: Seat): Engagement["wants"] {
  if (players[seat]?.isInvited) return "joining";
  if (awaited.includes(seat)) return pausedFor === undefined ? "move" : "answer";
  const parties = proposals.flatMap(({ wanting }) => wanting);
  return parties.some((party) => party.role !== "newcomer" && party.seat === seat) ? "consent" : undefined;
}

function deadlineFor({ awaited, timing }: Sitting, seat: Seat): number | undefined {
  const seats = awaited.includes(seat) ? [seat] : awaited;
  const deadlines = seats.flatMap((each) => timing.seats[each]?.deadline ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

function byUrgency(a: Engagement, b: Engagement): number {
  const due = ({ deadline }: Engagement): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return Number(a.wants === undefined) - Number(b.wants === undefined) || due(a) - due(b);
}

/** Those that wait for the person come first, and then the nearest deadline. */
export async function agendaOf(games: Games, guildId: string, { discordId }: Person): Promise<Engagement[]> {
  const seats = await games.db.seat.findMany({
    where: { player: { discordId }, game: { guildId, status: "live" } },
    orderBy: { game: { createdAt: "asc" } },
    select: { gameId: true, index: true },
  });
  const agenda: Engagement[] = [];
  for (const { gameId, index: seat } of seats) {
    const game = await findGame(games, { gameId });
    if (game?.status !== "live") continue;
    const sitting = spectatorSitting(game);
    agenda.push({ sitting, seat, wants: wantedOf(sitting, seat), deadline: deadlineFor(sitting, seat) });
  }
  return agenda.sort(byUrgency);
}
