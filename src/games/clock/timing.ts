import type { Seat } from "../../engine/basics/seat.js";
import type { Perspective } from "../../engine/core/perspective.js";
import { type Game, isVacant, type SeatRecord } from "../game.js";
import { isReachable } from "../locations/location.js";
import { deadlineOf, idleClosingTime, type QuietHoursOf } from "./alarms.js";
import { type Clock, type WaitKey, withWaitsUpdated } from "./clock.js";
import { type ClockStop, currentStop, withStopEnded } from "./stops.js";

/** The public facts about a game's clock. */
export interface Timing extends Pick<Clock, "pace" | "forfeits" | "pausedUntil"> {
  readonly seats: readonly SeatTiming[];
  /** When the game will be closed if nobody does anything. */
  readonly closesAt: number;
}

interface SeatTiming {
  readonly seat: Seat;
  readonly bank: number;
  /** Absent unless the seat's time is running. */
  readonly deadline?: number;
  readonly isLate: boolean;
  readonly awayUntil?: number;
}

export function quietHoursIn({ seatRecords }: Pick<Game, "seatRecords">): QuietHoursOf {
  return (seat) => seatRecords[seat]?.preferences?.quietHours;
}

type Timed = Pick<Game, "clock" | "loadedAt"> & {
  readonly seatRecords: readonly Pick<SeatRecord, "seat" | "preferences">[];
};

export function timingOf({ clock, seatRecords, loadedAt }: Timed): Timing {
  const seats = seatRecords.map(({ seat, preferences }): SeatTiming => {
    const waits = clock.waits.filter((wait) => wait.seat === seat);
    const deadlines = waits.flatMap((wait) => deadlineOf(clock, wait, preferences?.quietHours) ?? []);
    return {
      seat,
      bank: clock.banks[seat] ?? 0,
      deadline: deadlines.length > 0 ? Math.min(...deadlines) : undefined,
      isLate: waits.some(({ stage }) => stage === "late"),
      awayUntil: preferences && preferences.awayUntil > loadedAt ? preferences.awayUntil : undefined,
    };
  });
  const { pace, forfeits, pausedUntil } = clock;
  return { pace, forfeits, pausedUntil, seats, closesAt: idleClosingTime(clock) };
}

/**
 * Returns the seat that loses a league game which is closed as idle: the one that it waits for. Idling would otherwise
 * avoid a loss.
 */
export function idleLoserIn({
  fixture,
  awaited,
}: Pick<Game, "fixture"> & Pick<Perspective, "awaited">): Seat | undefined {
  return fixture !== undefined && awaited.length === 1 ? awaited[0] : undefined;
}

/**
 * Returns the waits that should be running. None runs until every seat is taken, or when only one person is playing.
 */
function waitKeysIn(
  { status, seatRecords, match, revision, fixture }: Game,
  { awaited, turn }: Perspective,
): WaitKey[] {
  const isFull = seatRecords.every((seatRecord) => !isVacant(seatRecord) && !seatRecord.isInvited);
  if (status !== "live" || !isFull || seatRecords.filter(({ person }) => person).length < 2) return [];
  // A league's players may mean to play on a real table, so their clock starts only when one of them chooses a force.
  if (fixture !== undefined && turn === 0 && awaited.length === seatRecords.length) return [];
  const { pause } = match;
  return awaited
    .filter((seat) => seatRecords[seat]?.person)
    .flatMap((seat): WaitKey[] => [
      ...(pause ? [{ seat, about: "question", number: revision } as const] : []),
      ...(pause && pause.seat !== seat ? [] : [{ seat, about: "turn", number: turn } as const]),
    ]);
}

function stopsIn({ clock, location }: Game, now: number): ClockStop[] {
  const { stops: before = [], pausedUntil } = clock;
  const stops = pausedUntil === undefined ? withStopEnded(before, "pause", now) : before;
  if (!location.obstacle) return withStopEnded(stops, "cut off", now);
  return currentStop(stops, "cut off") ? stops : [...stops, { cause: "cut off", from: now }];
}

/** The game's clock, set to run against whoever is now awaited, if they can reach the game. */
export function clockFor(game: Game, seen: Perspective, now: number): Clock {
  const { clock, seatRecords, location } = game;
  const isStopped = clock.pausedUntil !== undefined || !isReachable(location);
  const runsFrom = (seat: Seat): number | null =>
    isStopped ? null : Math.max(now, seatRecords[seat]?.preferences?.awayUntil ?? 0);
  const stops = game.fixture === undefined ? undefined : stopsIn(game, now);
  return withWaitsUpdated({ ...clock, stops, awaited: [...seen.awaited] }, waitKeysIn(game, seen), now, runsFrom);
}
